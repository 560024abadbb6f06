/** Runs Pyodide, and passes each request to `riddlebook._bridge`. */

import { loadPyodide, type PyodideInterface } from "pyodide";
// @ts-expect-error: the Emscripten module has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Call, FromWorker, Runtime, ToWorker } from "./python/messages";

interface Bridge {
  pyodide: PyodideInterface;
  handle: (request: string) => string;
}

const send = (message: FromWorker) => postMessage(message);
let bridge: Promise<Bridge>;

async function boot({ wasm, core, riddlebook }: Runtime): Promise<Bridge> {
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
  });
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  performance.mark("riddlebook:interpreter");
  pyodide.pyimport("sitecustomize").finish();
  pyodide.FS.writeFile("/lib/riddlebook.zip", new Uint8Array(riddlebook));
  pyodide.pyimport("sys").path.insert(0, "/lib/riddlebook.zip");
  pyodide.registerJsModule("_riddlebook_page", { output: (output: string) => send({ output }) });
  return { pyodide, handle: pyodide.pyimport("riddlebook._bridge").handle };
}

/** Pyodide's lock file without its packages; the build defines it. */
declare const PYODIDE_LOCK: string;

async function answer({ id, request, file }: Call): Promise<void> {
  try {
    const { pyodide, handle } = await bridge;
    if (file) pyodide.FS.writeFile(file.path, new Uint8Array(file.bytes));
    send({ id, reply: handle(request) });
  } catch (error) {
    send({ id, crash: String(error).trim().split("\n").pop() ?? "" });
  }
}

globalThis.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("runtime" in data) {
    bridge = boot(data.runtime);
    bridge.catch(() => {}); // The first request reports it.
  } else answer(data);
};
send({ loaded: true });
