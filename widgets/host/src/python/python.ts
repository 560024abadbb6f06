/** One Python worker. It answers one request at a time, and is replaced if it hangs or crashes. */

import type { Asset, Site } from "../page/site";
import { Failure } from "./failure";
import type { Call, FromWorker, ToWorker } from "./messages";

/** What a `Python` needs from the browser. */
export interface Supplies {
  /** A worker that has been handed its runtime. */
  takeWorker(): Promise<Worker>;
  downloadBytes(asset: Asset): Promise<ArrayBuffer>;
  /** The failure to report when either of those rejects. */
  diagnose(error: unknown): Promise<Failure>;
}

export interface Request {
  action: string;
  [key: string]: unknown;
}

export interface Terms {
  /** How long Python may take. Time spent downloading does not count. */
  limitMs: number;
  /** The site's own modules that the request needs. */
  code?: Asset;
}

interface Pending {
  id: number;
  resolve: (reply: string) => void;
  reject: (failure: Failure) => void;
}

export class Python {
  /** Receives text that the running code streams out. */
  onOutput: (output: string) => void = () => {};
  private worker?: Worker;
  private pending?: Pending;
  private mounted = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private lastId = 0;
  private importingUntil = 0;
  private starting?: Promise<void>;

  constructor(
    private readonly site: Pick<Site, "bundles" | "overrides" | "language" | "limits">,
    private readonly supplies: Supplies,
  ) {}

  get running(): boolean {
    return this.worker !== undefined;
  }

  /** Rejects with a `Failure`. */
  async ask<Reply>(request: Request, terms: Terms): Promise<Reply> {
    await this.start(); // Outside the queue, so that all who wait share one failed start.
    const answer = this.queue.then(() => this.answer(request, terms));
    this.queue = answer.catch(() => {});
    return answer as Promise<Reply>;
  }

  /** End the worker now. The next request starts another. */
  stop(failure = new Failure("stopped")): void {
    this.worker?.terminate();
    this.worker = this.starting = undefined;
    this.mounted.clear();
    this.pending?.reject(failure);
  }

  start(): Promise<void> {
    this.starting ??= this.boot().catch(async (error) => {
      const failure = await this.supplies.diagnose(error);
      this.stop(failure);
      throw failure;
    });
    return this.starting;
  }

  private async boot(): Promise<void> {
    this.worker = await this.supplies.takeWorker();
    this.worker.onmessage = ({ data }) => this.receive(data);
    const { site } = this;
    const bundles = Object.entries(site.bundles).map(([name, { modules }]) => [name, modules]);
    const { overrides: strings, language } = site;
    const setup = { strings, language, bundles: Object.fromEntries(bundles) };
    await this.call({ action: "setup", ...setup }).catch((failure: Failure) => {
      throw failure.reason === "stopped" ? failure : new Failure("start", failure.detail);
    });
  }

  private async answer(request: Request, { limitMs, code }: Terms): Promise<unknown> {
    await this.start();
    if (code) await this.mount(code.file, code);
    for (;;) {
      const allowed = Math.max(limitMs, this.importingUntil - performance.now());
      const reply = await this.call(request, undefined, allowed);
      if (!reply.missing) return reply;
      await this.mountBundle(reply.missing);
      // Importing what was just fetched compiles it, which is slow on a phone and is not a hang.
      this.importingUntil = performance.now() + this.site.limits.open * 1000;
    }
  }

  /** Fetch one of the site's bundles, unless this worker has it. */
  async mountBundle(name: string): Promise<void> {
    for (const each of [...(this.site.bundles[name]?.needs ?? []), name]) {
      const bundle = this.site.bundles[each];
      if (bundle) await this.mount(each, bundle);
    }
  }

  private async mount(bundle: string, asset: Asset): Promise<void> {
    if (this.mounted.has(bundle)) return;
    const bytes = await this.supplies.downloadBytes(asset).catch(async (error) => {
      throw await this.supplies.diagnose(error);
    });
    const path = `/lib/${asset.file}`;
    const { missing } = await this.call({ action: "mount", bundle, path }, { path, bytes });
    if (missing) {
      // Unpacking can itself need the rest of the library, for a file name's encoding.
      await this.mountBundle(missing);
      return this.mount(bundle, asset);
    }
    this.mounted.add(bundle);
  }

  private async call(
    request: Request,
    file?: Call["file"],
    limitMs = this.site.limits.start * 1000,
  ) {
    const worker = this.worker;
    if (!worker) throw new Failure("stopped");
    const id = ++this.lastId;
    const timer = setTimeout(() => this.stop(new Failure("hang")), limitMs);
    try {
      const written = await new Promise<string>((resolve, reject) => {
        this.pending = { id, resolve, reject };
        worker.postMessage({ id, request: JSON.stringify(request), file } satisfies ToWorker);
      });
      const reply: { missing?: string; error?: string } = JSON.parse(written);
      if (reply.error) throw new Failure("error", reply.error);
      return reply;
    } finally {
      clearTimeout(timer);
      this.pending = undefined;
    }
  }

  private receive(message: FromWorker): void {
    if ("output" in message) this.onOutput(message.output);
    else if (!("id" in message) || message.id !== this.pending?.id) return;
    else if ("reply" in message) this.pending.resolve(message.reply);
    else this.stop(new Failure("error", message.crash));
  }
}
