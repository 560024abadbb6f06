/** Workers that have been handed the runtime, and are starting Python. */

import { firstPaint } from "../page/paint";
import { runtimeCache, snapshotPlace } from "./cache";
import type { ToWorker } from "./messages";
import { checkBrowser, loadRuntime, savingData } from "./runtime";
import { spawn } from "./spawn";

let spare: Promise<Worker> | undefined;

/** Start a worker ahead of the page's first game, unless the reader is saving data. */
export function warmUp(): void {
  if (savingData()) return;
  runtimeCache(); // The browser takes a while to open it, and needs little from the page.
  spare = firstPaint().then(launch); // The lesson's text must never wait behind the download.
  spare.catch(() => {}); // Whoever takes it reports the failure.
}

export function takeWorker(): Promise<Worker> {
  const worker = spare ?? launch();
  spare = undefined;
  return worker;
}

async function launch(): Promise<Worker> {
  checkBrowser();
  const spawned = spawn().then(async (worker) => {
    // Ahead of the runtime, so that the snapshot is read while the wasm compiles.
    worker.postMessage({ place: await snapshotPlace() } satisfies ToWorker);
    return worker;
  });
  try {
    const [worker, runtime] = await Promise.all([spawned, loadRuntime()]);
    performance.mark("riddlebook:fetched");
    worker.postMessage({ runtime } satisfies ToWorker);
    return worker;
  } catch (error) {
    spawned.then((worker) => worker.terminate()).catch(() => {});
    throw error;
  }
}
