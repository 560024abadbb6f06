/** Progress as a file that moves between browsers. */

import type { Locale } from "../words/locale";
import { type Entry, FORMAT, isFields, parse } from "./format";
import type { Progress } from "./progress";

const NAME = "riddlebook-progress";
const MOST_BYTES = 20_000_000;

export function exportProgress(progress: Progress): { file: File; count: number } {
  const blocks = progress.readAll();
  const content = { format: NAME, version: FORMAT, blocks: Object.fromEntries(blocks) };
  const file = new File([JSON.stringify(content)], `${NAME}.json`, { type: "application/json" });
  return { file, count: blocks.size };
}

/** `editions` holds the current edition of some blocks, by key. Returns what to tell the reader. */
export async function importProgress(
  progress: Progress,
  chosen: Blob,
  editions: Map<string, string>,
  { text }: Locale,
): Promise<string> {
  const file = chosen.size <= MOST_BYTES && parse(await chosen.text().catch(() => null));
  if (!isFields(file) || file.format !== NAME) return text("import_wrong");
  if (Number(file.version) > FORMAT) return text("import_newer");
  if (file.version !== FORMAT || !isFields(file.blocks)) return text("import_wrong");
  const entries = new Map<string, Entry>();
  let kept = 0;
  for (const [key, entry] of Object.entries(file.blocks)) {
    if (!progress.isEntry(entry)) return text("import_wrong");
    const here = progress.read(key);
    // In doubt the browser's work stays, since the file can be imported again.
    if (here && ![here.edition, editions.get(key)].includes(entry.edition)) kept++;
    else if (here && here.kind !== entry.kind && !progress.kind(entry.kind)) kept++;
    else if (here?.kind !== entry.kind || here.edition !== entry.edition) entries.set(key, entry);
    else entries.set(key, progress.kind(entry.kind)?.merge?.(here, entry) ?? entry);
  }
  if (!progress.writeAll(entries)) return text("import_full");
  const imported = text("imported", { n: entries.size });
  return kept ? `${imported} ${text("import_kept", { n: kept })}` : imported;
}
