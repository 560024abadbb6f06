/** What passes between the page and a worker. */

export interface Runtime {
  wasm: WebAssembly.Module;
  core: ArrayBuffer;
  riddlebook: ArrayBuffer;
}

/** Where a started Python is kept for the next worker. */
export interface Place {
  cache: string;
  url: string;
}

export interface Call {
  id: number;
  /** JSON for `riddlebook._engine.bridge.Bridge.handle`. */
  request: string;
  /** Written to the worker's file system first. */
  file?: { path: string; bytes: ArrayBuffer };
}

/** In this order. There is no `place` if the browser has no cache. */
export type ToWorker = { place: Place | undefined } | { runtime: Runtime } | Call;

export type FromWorker =
  | { id: number; reply: string }
  | { id: number; crash: string }
  | { loaded: true }
  | { output: string };
