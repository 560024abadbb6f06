/** The tasks that the class found hard, with the commonest wrong answers. */

import { make, quietButton } from "../page/dom";
import type { Lesson } from "../progress/course";
import type { Locale } from "../words/locale";
import { cutAt } from "./cut";
import { type Difficulty, hardest, type Row } from "./tally";
import { titleOf } from "./wording";

const TASKS_AT_A_TIME = 10;
const WRONG_ANSWERS = 5;
const LONGEST_ANSWER = 300;

export function hardTasks(rows: Row[], lessons: Lesson[], root: URL, locale: Locale): HTMLElement {
  const { text } = locale;
  const heading = make("h2", { tabindex: "-1" }, text("sheet.hard"));
  const section = make("section", { class: "rb-marks-hard" }, heading);
  const waiting = hardest(rows, lessons);
  if (!waiting.length) {
    section.append(make("p", {}, text("sheet.hard_none")));
    return section;
  }
  const list = make("ol");
  const more = quietButton(text("sheet.hard_more"), () => showMore()?.querySelector("a")?.focus());

  function item(hard: Difficulty): HTMLElement {
    const { lesson, task, begun, stuck, late, wrong } = hard;
    const title = titleOf(task, locale);
    const words = text("sheet.of_lesson", { lesson: lesson.title, task: title });
    // In this tab, the link would take the sheet away.
    const link = {
      href: new URL(`${task.url ?? lesson.url}#${task.id}`, root).href,
      target: "_blank",
    };
    const counts = Object.entries({ begun, stuck, late })
      .filter(([, n]) => n)
      .map(([key, n]) => text(`sheet.hard_${key}`, { n }));
    const answers = wrong.slice(0, WRONG_ANSWERS).map(([answer, n]) => {
      const short = cutAt(answer, LONGEST_ANSWER);
      return make("li", {}, make("bdi", {}, short), " ", text("sheet.hard_given", { n }));
    });
    const label = text("sheet.hard_wrong");
    return make(
      "li",
      {},
      make("a", link, lessons.length > 1 ? words : title),
      make("p", {}, counts.join(" ")),
      ...(answers.length
        ? [make("p", { class: "rb-label" }, label), make("ul", {}, ...answers)]
        : []),
    );
  }

  /** Returns the first of them. */
  function showMore(): HTMLElement | undefined {
    const items = waiting.splice(0, TASKS_AT_A_TIME).map(item);
    list.append(...items);
    more.hidden = !waiting.length;
    return items[0];
  }

  showMore();
  section.append(list, more);
  return section;
}
