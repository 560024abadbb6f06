/** Makes one lesson of a lesson's translations, so that a task has one column in any language. */

import type { Course, Lesson, Task } from "../progress/course";
import type { Locale } from "../words/locale";
import type { Remarked, Source } from "./remark-question";

export interface Place extends Source {
  /** Its own or its counterpart's, in the sheet's course. */
  column: Task;
  /** The name of its language, if that is not the sheet's. */
  foreign?: string;
}

/** `places` has every task of every language, by its key. */
export function joined(whole: Course, { language, text }: Locale) {
  const places = new Map<string, Place>();
  const groups = new Map<string, Lesson[]>();
  for (const lesson of whole.lessons) {
    const name = lesson.shared ?? lesson.path;
    groups.set(name, [...(groups.get(name) ?? []), lesson]);
  }
  const isOwn = (lesson: Lesson) => (lesson.language ?? language.tag) === language.tag;
  const lessons = [...groups.values()].map((group): Lesson => {
    const translations = group.toSorted((a, b) => +isOwn(b) - +isOwn(a));
    const columns: Task[] = [];
    for (const [at, lesson] of translations.entries()) {
      const name = whole.languages?.[lesson.language ?? ""]?.name;
      const earlier = translations.slice(0, at).map(({ tasks }) => paired(lesson.tasks, tasks));
      for (const task of lesson.tasks) {
        const twins = earlier.flatMap((pairs) => places.get(pairs.get(task)?.key ?? "") ?? []);
        const isFree = ({ column }: Place) =>
          lesson.tasks.every(({ key }) => places.get(key)?.column !== column);
        const title = text("sheet.in_language", { words: task.title, language: name ?? "" });
        const column =
          twins.find(isFree)?.column ?? (at ? { ...task, title, url: lesson.url } : task);
        if (!columns.includes(column)) columns.push(column);
        places.set(task.key, { lesson, task, column, foreign: isOwn(lesson) ? undefined : name });
      }
    }
    const [first] = translations as [Lesson];
    return group.length > 1 ? { ...first, tasks: columns, translations } : first;
  });
  return { course: { ...whole, lessons }, places };
}

/** By the ends of their keys, as with one `id`. The rest go in order, if they are alike in kind. */
function paired(tasks: Task[], others: Task[]): Map<Task, Task> {
  const end = ({ key }: Task) => key.slice(key.lastIndexOf("#"));
  const byEnd = new Map(others.map((other) => [end(other), other]));
  const pairs = new Map<Task, Task>();
  for (const task of tasks) {
    const other = byEnd.get(end(task));
    if (other && byEnd.delete(end(task))) pairs.set(task, other);
  }
  const [rest, theirs] = [tasks.filter((task) => !pairs.has(task)), [...byEnd.values()]];
  const shape = (list: Task[]) => list.map(({ kind, extra }) => [kind, extra]).join();
  if (shape(rest) === shape(theirs)) {
    for (const [at, task] of rest.entries()) pairs.set(task, theirs[at] as Task);
  }
  return pairs;
}

/** `1,125` is not one answer in English and in French, so it is shown and counted with its language. */
export function placed(
  mark: Remarked,
  { lesson, task, foreign }: Place,
  { text }: Locale,
): Remarked {
  const source = { lesson, task };
  if (!foreign || mark.basis === "trusted") return { ...mark, source };
  const said = (words: string) => words && text("sheet.in_language", { words, language: foreign });
  return {
    ...mark,
    source,
    answer: said(mark.answer),
    wrong: mark.wrong.map(([alike, words]) => [said(alike), said(words)]),
    tries: mark.tries.map((each) => ({ ...each, words: said(each.words) })),
  };
}

const WORST_FIRST = ["none", "tried", "solved", "first"];

/** One pupil's marks for a task in two languages. A miss in either is a miss. */
export function together(one: Remarked, other: Remarked): Remarked {
  const rank = ({ standing }: Remarked) => WORST_FIRST.indexOf(standing);
  const [worse, better] = rank(other) > rank(one) ? [one, other] : [other, one];
  const hasMissed = worse.standing !== "first" && Boolean(worse.attempts);
  return {
    ...better,
    standing: better.standing === "first" && hasMissed ? "solved" : better.standing,
    basis: worse.basis === "unchecked" ? "unchecked" : better.basis,
    attempts: (one.attempts ?? 0) + (other.attempts ?? 0) || undefined,
    wrong: [...one.wrong, ...other.wrong],
    tries: [...worse.tries, ...better.tries],
  };
}
