/** Workers that have been handed the runtime, and are starting Python. */

import type { ToWorker } from "./messages";
import { checkBrowser, loadRuntime, savingData } from "./runtime";
import { spawn } from "./spawn";

let spare: Promise<Worker> | undefined;
let taken = false;

/** Start a worker ahead of the page's first game, unless the reader is saving data. */
export function warmUp(): void {
  if (savingData()) return;
  // Just after the first paint, so that the lesson's text never waits behind the download.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (taken) return;
      spare = launch();
      spare.catch(() => {}); // Whoever takes it reports the failure.
    }),
  );
}

export function takeWorker(): Promise<Worker> {
  const worker = spare ?? launch();
  spare = undefined;
  taken = true;
  return worker;
}

async function launch(): Promise<Worker> {
  checkBrowser();
  const spawned = spawn();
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
