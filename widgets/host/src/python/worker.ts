/** Runs Pyodide, and passes each request to `riddlebook._engine.bridge`. */

import { loadPyodide, type PyodideInterface } from "pyodide";
// @ts-expect-error: the Emscripten module has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Call, FromWorker, Place, Runtime, ToWorker } from "./messages";
import { readSnapshot, writeSnapshot } from "./snapshot";

interface Bridge {
  pyodide: PyodideInterface;
  python: { handle(request: string): string };
}

const PACKAGE = "/lib/riddlebook.zip";

const send = (message: FromWorker) => postMessage(message);
let place: Place | undefined;
let kept: Promise<ArrayBuffer | undefined> | undefined;
let bridge: Promise<Bridge>;

async function boot(runtime: Runtime): Promise<Bridge> {
  const memory = await kept;
  kept = undefined;
  const restored = memory && (await restore(runtime, memory).catch(() => undefined));
  const pyodide = restored ?? (await startAfresh(runtime));
  // Not before the snapshot: a restored Pyodide sets itself up again, and needs the stand-ins.
  pyodide.pyimport("sitecustomize").finish();
  pyodide.registerJsModule("_riddlebook_page", { output: (output: string) => send({ output }) });
  return { pyodide, python: pyodide.pyimport("riddlebook._engine.bridge").Bridge() };
}

async function startAfresh(runtime: Runtime): Promise<PyodideInterface> {
  const pyodide = await load(runtime, { _makeSnapshot: place !== undefined });
  pyodide.pyimport("sys").path.insert(0, PACKAGE);
  pyodide.pyimport("riddlebook._engine.bridge");
  if (place) writeSnapshot(place, () => pyodide.makeMemorySnapshot());
  return pyodide;
}

async function restore(runtime: Runtime, memory: ArrayBuffer): Promise<PyodideInterface> {
  const pyodide = await load(runtime, { _loadSnapshot: memory });
  pyodide.pyimport("random").seed(); // Or every worker would draw the same numbers.
  performance.mark("riddlebook:restored");
  return pyodide;
}

async function load({ wasm, core, riddlebook }: Runtime, options: object) {
  // Pyodide takes only addresses, and the page has the files already: stand in for the network.
  const { fetch } = globalThis;
  const { instantiateStreaming, Module } = WebAssembly;
  WebAssembly.Module = compilingEachOnce(Module);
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
      ...options,
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    Object.assign(WebAssembly, { instantiateStreaming, Module });
  });
  performance.mark("riddlebook:interpreter");
  pyodide.FS.writeFile(PACKAGE, new Uint8Array(riddlebook));
  return pyodide;
}

/** Emscripten compiles a tiny module for each JavaScript function, though few of them differ. */
function compilingEachOnce(Module: typeof WebAssembly.Module): typeof WebAssembly.Module {
  const compiled = new Map<string, WebAssembly.Module>();
  return new Proxy(Module, {
    construct(_, [bytes]) {
      if (!(bytes instanceof Uint8Array) || bytes.length > 100) return new Module(bytes);
      const module = compiled.get(bytes.join()) ?? new Module(bytes as BufferSource);
      compiled.set(bytes.join(), module);
      return module;
    },
  });
}

/** Pyodide's lock file without its packages; the build defines it. */
declare const PYODIDE_LOCK: string;

async function answer({ id, request, file }: Call): Promise<void> {
  try {
    const { pyodide, python } = await bridge;
    if (file) pyodide.FS.writeFile(file.path, new Uint8Array(file.bytes));
    send({ id, reply: python.handle(request) });
  } catch (error) {
    send({ id, crash: String(error).trim().split("\n").pop() ?? "" });
  }
}

globalThis.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("place" in data) {
    place = data.place;
    kept = place && readSnapshot(place);
  } else if ("runtime" in data) {
    bridge = boot(data.runtime);
    bridge.catch(() => {}); // The first request reports it.
  } else answer(data);
};
send({ loaded: true });
