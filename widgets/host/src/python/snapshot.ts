/**
 * A started Python's memory, kept in the browser so that later workers skip the start.
 *
 * It is taken before any request, so it holds nothing of a game or of the reader. This runs in
 * the worker. Every failure here only means an ordinary start.
 */

import type { Place } from "./messages";

/** Pyodide notes in memory which wasm features it found, and an updated browser may differ. */
const MADE_BY = { "Made-By": encodeURIComponent(navigator.userAgent) };
/** Writing waits, so as not to compete with the first move. */
const WRITE_AFTER_MS = 500;

export async function readSnapshot({ cache, url }: Place): Promise<ArrayBuffer | undefined> {
  try {
    const kept = await caches.match(url, { cacheName: cache });
    if (kept?.headers.get("Made-By") === MADE_BY["Made-By"]) return await kept.arrayBuffer();
  } catch {}
  return undefined;
}

export function writeSnapshot({ cache, url }: Place, take: () => Uint8Array): void {
  try {
    const memory = take() as Uint8Array<ArrayBuffer>;
    setTimeout(() => {
      const response = new Response(withoutTrailingZeros(memory), { headers: MADE_BY });
      caches
        .open(cache)
        .then((opened) => opened.put(url, response))
        .catch(() => {});
    }, WRITE_AFTER_MS);
  } catch {}
}

/** A new interpreter's memory is zero there already. */
function withoutTrailingZeros(memory: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const words = new Uint32Array(memory.buffer);
  let end = words.length;
  while (end && !words[end - 1]) end--;
  return memory.subarray(0, end * 4);
}
