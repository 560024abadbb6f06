/** Runs Pyodide, and passes each request to `riddlebook._engine.bridge`. */

import { loadPyodide, type PyodideInterface } from "pyodide";
// @ts-expect-error: the Emscripten module has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import {
  type Call,
  type FromWorker,
  type Runtime,
  type ToWorker,
  WITHOUT_WASM_GC,
} from "./messages";

type Handle = (request: string) => string;

interface Bridge {
  pyodide: PyodideInterface;
  python: { handle: Handle & { callPromising(request: string): Promise<string> } };
}

const PACKAGE = "/lib/riddlebook.zip";

const send = (message: FromWorker) => postMessage(message);
let bridge: Promise<Bridge>;
/** The call that the next reply answers. */
let latest = 0;
let resume: ((request: string) => void) | undefined;

/** Whether Python can wait in the middle of a call, by JavaScript Promise Integration. */
const canSuspend = () => "Suspending" in WebAssembly && self.name !== WITHOUT_WASM_GC;

/** Python replies early, and carries on when the page repeats its request. */
function suspend(reply: string): { request: Promise<string> } {
  send({ id: latest, reply });
  const request = new Promise<string>((resolve) => {
    resume = resolve;
  });
  return { request }; // Pyodide would import asyncio to convert a promise that is returned bare.
}

async function boot(runtime: Runtime): Promise<Bridge> {
  const pyodide = await load(runtime);
  pyodide.FS.writeFile(PACKAGE, new Uint8Array(runtime.riddlebook));
  pyodide.pyimport("sys").path.insert(0, PACKAGE);
  pyodide.pyimport("sitecustomize").finish();
  const output = (output: string) => send({ output });
  pyodide.registerJsModule("_riddlebook_page", { output, canSuspend, suspend });
  return { pyodide, python: pyodide.pyimport("riddlebook._engine.bridge").Bridge() };
}

async function load({ wasm, core }: Runtime): Promise<PyodideInterface> {
  // Pyodide takes only addresses, and the page has the files already: stand in for the network.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? core : null);
  const pyodide = await new Promise<PyodideInterface>((resolve, reject) => {
    // Pyodide only logs a failure to instantiate, and then waits for ever.
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    loadPyodide({
      indexURL: "file:///",
      createPyodideModule,
      lockFileContents: PYODIDE_LOCK,
      packageBaseUrl: "file:///",
      // As in the build, so that a game that walks a set draws the same frames each time.
      env: { PYTHONHASHSEED: "0" },
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
  performance.mark("riddlebook:interpreter");
  return pyodide;
}

/** Pyodide's lock file without its packages; the build defines it. */
declare const PYODIDE_LOCK: string;

async function answer({ id, request, file }: Call): Promise<void> {
  try {
    const { pyodide, python } = await bridge;
    if (file) pyodide.FS.writeFile(file.path, new Uint8Array(file.bytes));
    latest = id;
    const maySuspend = canSuspend() && Array.isArray(JSON.parse(request).typed);
    if (maySuspend && resume) return resume(request);
    const reply = maySuspend ? await python.handle.callPromising(request) : python.handle(request);
    send({ id: latest, reply });
  } catch (error) {
    send({ id: Math.max(id, latest), crash: String(error).trim().split("\n").pop() ?? "" });
  }
}

globalThis.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("runtime" in data) {
    bridge = boot(data.runtime);
    bridge.catch(() => {}); // The first request reports it.
  } else answer(data);
};
send({ loaded: true });
