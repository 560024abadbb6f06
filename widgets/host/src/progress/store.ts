/**
 * Saved progress. Each block has its own storage item, so tabs on different blocks never clash,
 * and a block follows what another tab saves for it.
 */

import { notify } from "../page/notice";
import { namespace, text } from "../page/site";
import { type Entry, FORMAT, isEntry, type Kind, parse, type Work } from "./format";

const PREFIX = `${namespace}${FORMAT}:`;

/** Work that the browser would not store. It lasts until the page is left, and can be exported. */
const unsaved = new Map<string, string>();
let warned = false;

/** Sends `change` when progress changes other than through a block on this page. */
export const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event("change"));
addEventListener("storage", changed);
addEventListener("pageshow", changed);

function stored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function storedKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return ours.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function read(key: string): Entry | undefined {
  const entry = parse(stored(key));
  return isEntry(entry) ? entry : undefined;
}

export function readAll(): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const key of [...storedKeys(), ...unsaved.keys()].sort()) {
    const entry = read(key);
    if (entry) entries.set(key, entry);
  }
  return entries;
}

/** Store all of `entries`, or none of them. */
export function writeAll(entries: Map<string, Entry>): boolean {
  const before = new Map<string, string | null>();
  try {
    for (const [key, entry] of entries) {
      const old = localStorage.getItem(PREFIX + key);
      localStorage.setItem(PREFIX + key, JSON.stringify(entry));
      before.set(key, old);
    }
  } catch {
    for (const key of before.keys()) localStorage.removeItem(PREFIX + key);
    for (const [key, old] of before) if (old !== null) localStorage.setItem(PREFIX + key, old);
    return false;
  }
  for (const key of entries.keys()) unsaved.delete(key);
  changed();
  return true;
}

export function eraseAll(): void {
  for (const key of storedKeys()) localStorage.removeItem(PREFIX + key);
  unsaved.clear();
  changed();
}

/** Work and links from a blog's index may have a key that lacks their post's path. */
export function formerKey({ dataset: { key = "", excerpt } }: HTMLElement): string {
  return excerpt === undefined ? key : key.slice(key.lastIndexOf("#"));
}

/** One block's saved work. Work saved for another edition of the block is not offered. */
export class Slot<K extends Kind> {
  readonly key: string;
  readonly edition: string;
  private seen: string | null = null;

  constructor(
    block: HTMLElement,
    private readonly kind: K,
  ) {
    this.key = block.dataset.key ?? "";
    this.edition = block.dataset.edition ?? "";
    const entry = !stored(this.key) && read(formerKey(block));
    if (entry && entry.edition === this.edition) writeAll(new Map([[this.key, entry]]));
  }

  load(): Entry<K> | undefined {
    this.seen = stored(this.key);
    const entry = read(this.key);
    const fits = entry?.kind === this.kind && entry.edition === this.edition;
    return fits ? (entry as unknown as Entry<K>) : undefined;
  }

  save(work: Work[K], complete: boolean): void {
    this.seen = JSON.stringify({ kind: this.kind, edition: this.edition, complete, ...work });
    try {
      localStorage.setItem(PREFIX + this.key, this.seen);
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, this.seen);
      if (!warned) notify(text("cannot_save"));
      warned = true;
    }
  }

  /** Whether another tab, an import or a reset has changed it since it was loaded or saved. */
  get stale(): boolean {
    return stored(this.key) !== this.seen;
  }

  follow(onChange: () => void, signal: AbortSignal): void {
    changes.addEventListener("change", () => this.stale && onChange(), { signal });
  }
}
