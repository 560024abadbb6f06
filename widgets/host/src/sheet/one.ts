/** All that stands round one pupil's work: their name and notes, and the ways to the others. */

import { enable, make, quietButton } from "../page/dom";
import type { Lesson } from "../progress/course";
import type { Locale } from "../words/locale";
import { showPupil } from "./pupil";
import type { Row } from "./tally";
import type { SheetVisit } from "./visit";
import { notesOn, whenShown } from "./wording";

interface Shown {
  row: Row;
  rows: Row[];
  lessons: Lesson[];
}

interface Ways {
  toClass(): void;
  toPupil(row: Row): void;
  join(other: Row): void;
  separate(): void;
}

export function onePupil(place: HTMLElement, shown: Shown, ways: Ways, visit: SheetVisit): void {
  const { row, rows, lessons } = shown;
  const { locale } = visit;
  const { text } = locale;
  const step = (label: string, by: number) => {
    const other = rows[rows.indexOf(row) + by];
    const button = quietButton(label, () => other && ways.toPupil(other));
    enable(button, Boolean(other));
    return button;
  };
  const date = whenShown(row.work.date, locale);
  const notes = notesOn(row, locale).map((note) => make("p", { class: "rb-marks-flag" }, note));
  const section = make(
    "section",
    { class: "rb-marks-pupil" },
    make("h2", { tabindex: "-1" }, make("bdi", {}, row.pupil.label)),
    ...(date ? [make("p", { class: "rb-marks-note" }, text("sheet.handed_in_on", { date }))] : []),
    make(
      "div",
      { class: "rb-row" },
      quietButton(text("sheet.back"), ways.toClass),
      step(text("sheet.previous"), -1),
      step(text("sheet.next"), 1),
    ),
    ...notes,
    showPupil(row, lessons, visit.root, locale),
    ...combining(shown, ways, locale),
  );
  place.replaceChildren(section);
}

/** Only the teacher can know that two browsers, or two spellings, are one pupil's. */
function combining({ row, rows }: Shown, ways: Ways, { text }: Locale): HTMLElement[] {
  const others = rows.filter((each) => each !== row);
  const controls: HTMLElement[] = [];
  if (others.length) {
    const options = others.map(({ pupil }) => make("option", {}, pupil.label));
    const choice = make("select", {}, make("option", {}, text("sheet.nobody")), ...options);
    const button = quietButton(text("sheet.combine"), () => {
      const other = others[choice.selectedIndex - 1];
      if (other) ways.join(other);
      else choice.focus();
    });
    const label = make("span", {}, text("sheet.same_as"));
    controls.push(make("label", { class: "rb-field" }, label, choice), button);
  }
  if (row.pupil.isCombined) controls.push(quietButton(text("sheet.separate"), ways.separate));
  return controls.length ? [make("div", { class: "rb-row rb-marks-controls" }, ...controls)] : [];
}
