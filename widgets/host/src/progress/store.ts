/** Where progress is kept: text, under each block's key. */

import { FORMAT } from "./format";

/** No method throws. A store that cannot be read is empty. */
export interface Store {
  get(key: string): string | null;
  keys(): string[];
  /** Returns whether it was kept. */
  set(key: string, written: string): boolean;
  remove(key: string): void;
  /** `onChange` is called whenever something else, such as another tab, may have written. */
  watch(onChange: () => void): void;
}

/** Each block has its own item in `localStorage`, so tabs on different blocks never clash. */
export function localStore(namespace: string): Store {
  const prefix = `${namespace}${FORMAT}:`;
  return {
    get: (key) => attempt(() => localStorage.getItem(prefix + key), null),
    keys: () =>
      attempt(() => Object.keys(localStorage), [])
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length)),
    set: (key, written) =>
      attempt(() => {
        localStorage.setItem(prefix + key, written);
        return true;
      }, false),
    remove: (key) => attempt(() => localStorage.removeItem(prefix + key), undefined),
    watch(onChange) {
      addEventListener("storage", onChange);
      addEventListener("pageshow", onChange); // A page hears nothing while it waits in history.
    },
  };
}

/** Storage that is full or forbidden throws, even on being named. */
function attempt<T>(act: () => T, otherwise: T): T {
  try {
    return act();
  } catch {
    return otherwise;
  }
}
