/** One pupil's work, task by task: their answers and code as text, and each block as they left it. */

import type { Written } from "../code/saved";
import { make } from "../page/dom";
import type { Lesson, Task } from "../progress/course";
import { type Entry, isTexts, RESULT } from "../progress/format";
import type { Locale } from "../words/locale";
import { cutAt } from "./cut";
import { blockAsLeft, type Shown } from "./pupil-frame";
import type { Remarked } from "./remark";
import { shownStanding, titleOf } from "./wording";

/** More would only stall the page. The block itself has it all. */
const LONGEST_CODE = 20_000;

/** No lesson is loaded until the teacher opens one of its blocks. */
export function showPupil(shown: Shown, lessons: Lesson[], root: URL, locale: Locale): HTMLElement {
  const { work, marks } = shown;
  const view = make("div", { class: "rb-pupil" });
  const isBegun = (lesson: Lesson) =>
    lesson.tasks.some((task) => marks.has(task)) || otherCode(shown, lesson).length > 0;
  for (const lesson of lessons.filter(isBegun)) {
    const items = lesson.tasks.map((task) => {
      const mark = marks.get(task);
      const source = mark?.source ?? { lesson, task };
      const entry = work.blocks.get(source.task.key);
      const item = make("li", {}, heading(task, mark, locale));
      if (!mark || !entry) return item;
      item.append(...notes(mark, locale), ...answers(mark, locale), ...texts(entry, mark, locale));
      if (mark.basis === "outdated" || entry.kind === RESULT) return item;
      item.append(blockAsLeft({ work, marks, ...source, root }, locale));
      return item;
    });
    const others = otherCode(shown, lesson).map(listing);
    const title = make("h4", {}, locale.text("sheet.pupil_other_code"));
    if (others.length) {
      items.push(make("li", {}, make("div", { class: "rb-pupil-head" }, title), ...others));
    }
    view.append(make("h3", {}, lesson.title), make("ol", { class: "rb-pupil-tasks" }, ...items));
  }
  const rest = lessons.filter((lesson) => !isBegun(lesson)).map(({ title }) => title);
  if (rest.length) {
    view.append(make("p", {}, locale.text("sheet.pupil_not_begun", { lessons: rest.join("; ") })));
  }
  return view;
}

/** What the pupil wrote in blocks that are only there to be run, or that have gone. */
function otherCode({ work }: Pick<Shown, "work">, lesson: Lesson): string[] {
  if (lesson.translations) return lesson.translations.flatMap((each) => otherCode({ work }, each));
  const { path, tasks } = lesson;
  return [...work.blocks].flatMap(([key, entry]) => {
    const isHere = entry.kind === "code" && key.startsWith(`${path}#`);
    return isHere && !tasks.some((task) => task.key === key)
      ? (entry as Entry<Written>).source
      : [];
  });
}

function heading(task: Task, mark: Remarked | undefined, locale: Locale): HTMLElement {
  const { text } = locale;
  const standing = shownStanding(mark);
  const n = mark?.attempts;
  return make(
    "div",
    { class: "rb-pupil-head" },
    make("h4", {}, titleOf(task, locale)),
    make("span", { "data-standing": standing }, text(`sheet.${standing}`)),
    ...(n && standing !== "first" ? [make("small", {}, text("sheet.attempts", { n }))] : []),
  );
}

function notes({ basis, disputed, standing }: Remarked, { text }: Locale): HTMLElement[] {
  const isClaimed = standing === "first" || standing === "solved";
  if (!disputed && (basis === "marked" || (basis === "trusted" && !isClaimed))) return [];
  return [note(text(`sheet.pupil_${disputed ? "disputed" : basis}`))];
}

function answers({ tries }: Remarked, { text }: Locale): HTMLElement[] {
  const items = tries.map(({ words, result }) => {
    const verdict = make("small", {}, text(`sheet.answer_${result}`));
    return make("li", { "data-tried": result }, make("bdi", {}, words), " ", verdict);
  });
  return items.length ? [make("ol", { class: "rb-pupil-tries" }, ...items)] : [];
}

/** Code, and whatever was typed where there is no key to mark it by. */
function texts(entry: Entry, { basis }: Remarked, { text }: Locale): HTMLElement[] {
  if (entry.kind === "code") {
    const { source, solved = source } = entry as Entry<Written>;
    if (solved === source) return [listing(source)];
    const [passed, latest] = [text("sheet.pupil_passed"), text("sheet.pupil_latest")];
    return [note(passed), listing(solved), note(latest), listing(source)];
  }
  const { typed, filled = [typed] } = entry as { typed?: unknown; filled?: unknown };
  const hasNoKey = basis === "outdated" || basis === "unchecked";
  return hasNoKey && isTexts(filled) && filled.some(Boolean) ? [listing(filled.join("; "))] : [];
}

function note(words: string): HTMLElement {
  return make("p", { class: "rb-pupil-note" }, words);
}

function listing(code: string): HTMLElement {
  return make("div", { class: "rb-pupil-code" }, cutAt(code, LONGEST_CODE).trimEnd());
}
