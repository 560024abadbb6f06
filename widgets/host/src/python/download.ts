/**
 * Fetches the runtime's files, once for all lessons.
 *
 * The large ones are published gzipped and unpacked here, so they are small on every host and
 * their MIME type does not matter. They are cached unpacked, under their content-hashed names.
 */

import { type Asset, assetUrl, site } from "../page/site";
import { runtimeCache } from "./cache";
import { Failure } from "./failure";

const STALL_MS = site.limits.stall * 1000;

type Bytes = Uint8Array<ArrayBuffer>;
export type OnProgress = (share: number) => void;

/** Hands the unpacked file to `use` as it arrives. */
export async function download<T>(
  asset: Asset,
  use: (response: Response) => Promise<T>,
  onProgress: OnProgress = () => {},
): Promise<T> {
  const url = assetUrl(asset.file);
  const cache = await runtimeCache();
  const cached = await cache?.match(url).catch(() => undefined);
  if (cached) {
    onProgress(1);
    try {
      return await use(cached);
    } catch {
      await cache?.delete(url);
    }
  }
  const transfer = new Transfer(asset, onProgress);
  const type = asset.file.includes(".wasm") ? "application/wasm" : "application/zip";
  const response = new Response(await transfer.open(url), { headers: { "Content-Type": type } });
  // A stream that fails is never stored. Nor is one that does not fit, which is no matter.
  cache?.put(url, response.clone()).catch(() => {});
  try {
    return await use(response);
  } catch (error) {
    suspect.add(url);
    throw transfer.failure ?? error;
  }
}

export function downloadBytes(asset: Asset, onProgress?: OnProgress): Promise<ArrayBuffer> {
  return download(asset, (response) => response.arrayBuffer(), onProgress);
}

/** Files that arrived broken. The browser's own cache may hold them, so a retry goes around it. */
const suspect = new Set<string>();

class Transfer {
  failure?: Failure;
  private readonly abort = new AbortController();
  private timer = 0;

  constructor(
    private readonly asset: Asset,
    private readonly onProgress: OnProgress,
  ) {}

  async open(url: string): Promise<ReadableStream<Bytes>> {
    const cache = suspect.has(url) ? "reload" : "default";
    const response = await this.patiently(fetch(url, { signal: this.abort.signal, cache }));
    if (!response.ok || !response.body) {
      suspect.add(url);
      throw new Failure("missing", `${response.status}, ${this.asset.file}`);
    }
    const reader = response.body.getReader();
    let chunk = (await this.patiently(reader.read(), "damaged")).value;
    // A host that sends `.gz` files with Content-Encoding has had them unpacked already.
    const packed = chunk?.[0] === 0x1f;
    const expected = packed ? this.asset.size : this.asset.unpacked;
    let received = 0;
    const raw = new ReadableStream<Bytes>({
      pull: async (controller) => {
        if (!chunk) {
          if (received !== expected) throw this.fail("damaged");
          return controller.close();
        }
        received += chunk.length;
        this.onProgress(Math.min(1, received / expected));
        controller.enqueue(chunk);
        chunk = (await this.patiently(reader.read(), "damaged")).value;
      },
    });
    return packed ? raw.pipeThrough(new DecompressionStream("gzip")) : raw;
  }

  /** A slow line is fine, but a silent one is not. */
  private async patiently<T>(step: Promise<T>, cause: "network" | "damaged" = "network") {
    this.timer = window.setTimeout(() => this.abort.abort(), STALL_MS);
    try {
      return await step;
    } catch {
      throw this.fail(this.abort.signal.aborted ? "network" : cause);
    } finally {
      clearTimeout(this.timer);
    }
  }

  private fail(cause: "network" | "damaged"): Failure {
    this.failure ??= new Failure(cause);
    return this.failure;
  }
}
