/** One block's saved work. */

import type { Entry, Kind } from "./format";
import type { Progress } from "./progress";

type Block = Pick<HTMLElement, "dataset">;

/** Work and links from a blog's index may have a key that lacks their post's path. */
export function formerKey({ dataset: { key = "", excerpt } }: Block): string {
  return excerpt === undefined ? key : key.slice(key.lastIndexOf("#"));
}

export class Slot<Work extends object> {
  readonly key: string;
  readonly edition: string;
  private seen: string | null = null;

  constructor(
    private readonly progress: Progress,
    block: Block,
    private readonly kind: Kind<Work>,
  ) {
    this.key = block.dataset.key ?? "";
    this.edition = block.dataset.edition ?? "";
    const entry = !progress.written(this.key) && progress.read(formerKey(block));
    if (entry && entry.edition === this.edition) progress.writeAll(new Map([[this.key, entry]]));
  }

  /** Work saved for another edition of the block is not offered. */
  load(): Entry<Work> | undefined {
    const entry = this.loadAnyEdition();
    return entry?.edition === this.edition ? entry : undefined;
  }

  loadAnyEdition(): Entry<Work> | undefined {
    this.seen = this.progress.written(this.key);
    const entry = this.progress.read(this.key);
    return entry?.kind === this.kind.name ? (entry as Entry<Work>) : undefined;
  }

  save(work: Work, complete: boolean): void {
    const entry = { kind: this.kind.name, edition: this.edition, complete, ...work };
    this.seen = JSON.stringify(entry);
    this.progress.write(this.key, entry);
  }

  /** Whether another tab, an import or a reset has changed it since it was loaded or saved. */
  get stale(): boolean {
    return this.progress.written(this.key) !== this.seen;
  }

  follow(onChange: () => void, signal: AbortSignal): void {
    this.progress.follow(() => this.stale && onChange(), signal);
  }
}
