/** Workers that have been handed the runtime, and are starting Python. */

import { firstPaint } from "../page/paint";
import { site } from "../page/site";
import { runtimeCache } from "./cache";
import { diagnose } from "./diagnose";
import { downloadBytes } from "./download";
import type { ToWorker } from "./messages";
import { Python } from "./python";
import { checkBrowser, loadRuntime } from "./runtime";
import { spawn } from "./spawn";

let spare: Promise<Worker> | undefined;

/** It starts a worker when it is first asked for something. `of` may be another language's. */
export function newPython(of = site): Python {
  return new Python(of, { takeWorker, downloadBytes, diagnose });
}

/** Start a worker ahead of the page's first game. */
export function warmUp(): void {
  runtimeCache(); // The browser takes a while to open it, and needs little from the page.
  spare = firstPaint().then(launch); // The lesson's text must never wait behind the download.
  spare.catch(() => {}); // Whoever takes it reports the failure.
}

function takeWorker(): Promise<Worker> {
  const worker = spare ?? launch();
  spare = undefined;
  return worker;
}

async function launch(): Promise<Worker> {
  checkBrowser();
  const spawned = spawn("worker");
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
