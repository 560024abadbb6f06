/** Progress as a file that moves between browsers. */

import { make } from "../page/dom";
import { text } from "../page/site";
import { type Entry, FORMAT, isEntry, isFields, parse } from "./format";
import { read, readAll, writeAll } from "./store";

const NAME = "riddlebook-progress";
const MOST_BYTES = 20_000_000;

/** Each function returns what to tell the reader. */
export function exportProgress(): string {
  const blocks = readAll();
  const file = { format: NAME, version: FORMAT, blocks: Object.fromEntries(blocks) };
  const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
  make("a", { href, download: `${NAME}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return text("exported", { n: blocks.size });
}

export async function importProgress(chosen: File): Promise<string> {
  const file = chosen.size <= MOST_BYTES && parse(await chosen.text().catch(() => null));
  if (!isFields(file) || file.format !== NAME) return text("import_wrong");
  if (Number(file.version) > FORMAT) return text("import_newer");
  if (file.version !== FORMAT || !isFields(file.blocks)) return text("import_wrong");
  const entries = new Map<string, Entry>();
  const current = editionsOnPage();
  let kept = 0;
  for (const [key, entry] of Object.entries(file.blocks)) {
    if (!isEntry(entry)) return text("import_wrong");
    const here = read(key);
    // In doubt the browser's work stays, since the file can be imported again.
    if (here && ![here.edition, current.get(key)].includes(entry.edition)) kept++;
    else entries.set(key, merge(here, entry));
  }
  if (!writeAll(entries)) return text("import_full");
  const imported = text("imported", { n: entries.size });
  return kept ? `${imported} ${text("import_kept", { n: kept })}` : imported;
}

/** The current edition of each block that is on this page, or on one of its cards. */
function editionsOnPage(): Map<string, string> {
  const found = document.querySelectorAll<HTMLElement>(".rb-block:is([data-key], [data-lesson])");
  return new Map(
    [...found].flatMap(({ dataset: { key = "", edition = "", lesson } }) =>
      Object.entries<string>(lesson ? JSON.parse(lesson) : { [key]: edition }),
    ),
  );
}

/** The file wins, but rounds that were finished only in this browser are kept. */
function merge(here: Entry | undefined, imported: Entry): Entry {
  if (here?.kind !== "game" || imported.kind !== "game") return imported;
  if (here.edition !== imported.edition) return imported;
  const same = ({ deal, moves }: Entry<"game">["now"]) => JSON.stringify([deal, moves]);
  const known = new Set([...imported.done, imported.now].map(same));
  const extra = [...here.done, here.now].filter(
    (round) => round.outcome !== "playing" && !known.has(same(round)),
  );
  const complete = here.complete || imported.complete;
  return { ...imported, complete, done: [...extra, ...imported.done] };
}
