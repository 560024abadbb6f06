/** What the page and the CSV both say. */

import type { Task } from "../progress/course";
import { nameKey } from "../progress/hand-in";
import { dateAndTime, plainTime, tagsOf } from "../words/dates";
import type { Locale } from "../words/locale";
import type { Remarked } from "./remark";
import type { Row } from "./tally";

export function titleOf({ title, extra }: Task, { text }: Locale): string {
  return extra ? text("sheet.extra_title", { title }) : title;
}

export function shownStanding(mark: Remarked | undefined): Remarked["standing"] | "outdated" {
  return mark?.basis === "outdated" ? "outdated" : (mark?.standing ?? "none");
}

export function standingWords(mark: Remarked | undefined, { text }: Locale): string {
  return text(`sheet.${shownStanding(mark)}`);
}

/** Version 1 gives no date. */
export function when(date: string): string {
  return date && plainTime(new Date(date));
}

/** As `when`, but for the page, which writes it as its language does. */
export function whenShown(date: string, locale: Locale): string {
  return date && tagsOf(locale).length ? dateAndTime(date, "medium", locale) : when(date);
}

/** All that a teacher should know about a pupil's files. */
export function notesOn({ pupil, work, marks, gone }: Row, { text }: Locale): string[] {
  const count = (test: (mark: Remarked) => boolean) => [...marks.values()].filter(test).length;
  const counts = {
    nameless: Number(!nameKey(work.name) && work.version > 1),
    version_1: Number(work.version === 1),
    second: pupil.papers.length > 1 ? pupil.papers.length : 0,
    namesake: Number(pupil.hasNamesake),
    shared: Number(pupil.sharesWith !== undefined),
    no_work: Number(!work.blocks.size),
    outdated: count(({ basis }) => basis === "outdated"),
    gone,
    disputed: count(({ disputed }) => disputed),
    unchecked: count(({ basis }) => basis === "unchecked" || basis === "believed"),
  };
  return Object.entries(counts)
    .filter(([, n]) => n)
    .map(([note, n]) => text(`sheet.note_${note}`, { n, other: pupil.sharesWith ?? "" }));
}
