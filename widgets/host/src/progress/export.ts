/** A reader's progress as a file, to hand in or to take to another browser. See docs/formats.md. */

import { plainDay } from "../words/dates";
import { FORMAT } from "./format";
import { NAME, type Site } from "./hand-in";
import type { Progress } from "./progress";

/** In letters. With these, a file's name fits in 255 bytes in any script. */
const LONGEST = { name: 36, site: 20 };

/** `nameless` stands in the file's name for a reader who has given none. */
export function exportProgress(progress: Progress, site: Site, nameless: string, now = new Date()) {
  const blocks = progress.readAll();
  const { reader } = progress;
  const name = progress.name.trim();
  const about = { format: NAME, version: FORMAT, name, reader, site, date: now.toISOString() };
  const content = JSON.stringify({ ...about, blocks: Object.fromEntries(blocks) });
  const parts = [
    safe(name, LONGEST.name) || safe(nameless, LONGEST.name),
    safe(site.name, LONGEST.site),
    plainDay(now),
    safe(reader, Infinity).slice(-6),
  ];
  const fileName = `${parts.filter(Boolean).join("_")}.json`;
  return { file: new File([content], fileName, { type: "application/json" }), count: blocks.size };
}

/** Only letters and digits, which every system takes, with a dash for whatever lay between. */
function safe(text: string, longest: number): string {
  const words = text.normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return [...words.join("-")].slice(0, longest).join("").replace(/-$/, "");
}
