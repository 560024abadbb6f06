/** The list of files: what was left out and why, what needs a look, and then the rest. */

import { make, quietButton } from "../page/dom";
import { MOST_BYTES } from "../progress/hand-in";
import type { Locale } from "../words/locale";
import type { Held, Pile } from "./pile";
import { tidy } from "./roll";
import { notesOn, whenShown } from "./wording";

export interface Listed {
  /** The files that were left out, or have a note. */
  flagged: HTMLElement[];
  plain: HTMLElement[];
}

export function listFiles(pile: Pile, locale: Locale, remove: (file: Held) => void): Listed {
  const { text } = locale;
  const listed: Listed = { flagged: [], plain: [] };

  function add(file: Held, state: "refused" | "noted" | "read", ...lines: string[]): void {
    const path = tidy(file.path);
    const button = quietButton(text("sheet.remove"), () => remove(file));
    button.setAttribute("aria-label", text("sheet.remove_file", { file: path }));
    const about = lines.filter(Boolean).map((line) => make("p", {}, line));
    const words = make("div", {}, make("bdi", {}, path), ...about);
    const item = make("li", { "data-file": state }, words, button);
    (state === "read" ? listed.plain : listed.flagged).push(item);
  }

  for (const file of pile.refused) {
    const reason = text(`sheet.refused_${file.problem}`, {
      site: tidy(file.site?.name ?? ""),
      address: tidy(file.site?.address ?? ""),
      megabytes: MOST_BYTES / 1e6,
    });
    add(file, "refused", text("sheet.refused", { reason }));
  }
  for (const row of pile.rows) {
    const name = row.pupil.label;
    const notes = notesOn(row, locale).join(" ");
    for (const paper of row.pupil.papers) {
      const date = whenShown(paper.handIn.date, locale);
      add(
        paper,
        notes ? "noted" : "read",
        date ? text("sheet.dated", { name, date }) : name,
        notes,
      );
    }
  }
  return listed;
}
