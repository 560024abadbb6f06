import assert from "node:assert/strict";
import { test } from "node:test";
import type { Lesson } from "../src/progress/course";
import type { Remarked } from "../src/sheet/remark";
import { joined, together } from "../src/sheet/translations";
import { ENGLISH, makeLocale } from "../src/words/locale";

const languages = Object.fromEntries(
  ["en", "fr", "de"].map((tag) => [tag, { name: tag.toUpperCase(), site: "" }]),
);

/** Each task is `kind:end of its key`. */
function lesson(language: string, ...tasks: string[]): Lesson {
  const path = `x.${language}.md`;
  return {
    ...{ path, url: `${language}/x/`, title: language, language, shared: "x.md" },
    tasks: tasks.map((task) => {
      const [kind = "", id = ""] = task.split(":");
      return { key: `${path}#${id}`, edition: "", kind, id, title: id, extra: false };
    }),
  };
}

/** Each column's title, and the tasks that it stands for. */
function columns(tag: string, ...lessons: Lesson[]): string[] {
  const locale = makeLocale({ "sheet.in_language": "{words} ({language})" }, { ...ENGLISH, tag });
  const { course, places } = joined({ name: "", lessons, languages }, locale);
  assert.equal(course.lessons.length, 1);
  return (course.lessons[0] as Lesson).tasks.map((column) => {
    const own = [...places.values()].filter((place) => place.column === column);
    return `${column.title}: ${own.map(({ task }) => task.id).join(" ")}`;
  });
}

test("tasks are paired by their ids, and the rest by their order", () => {
  const english = lesson("en", "quiz:top", "quiz:~a", "gaps:~b");
  const french = lesson("fr", "quiz:~c", "gaps:~d", "quiz:top");
  assert.deepEqual(columns("en", english, french), ["top: top top", "~a: ~a ~c", "~b: ~b ~d"]);
  assert.deepEqual(columns("fr", english, french), ["~c: ~c ~a", "~d: ~d ~b", "top: top top"]);
});

test("tasks that do not line up are never paired", () => {
  const all = [
    lesson("en", "quiz:~a"),
    lesson("fr", "quiz:~b", "quiz:~c"),
    lesson("de", "quiz:~d", "quiz:~e"),
  ];
  assert.deepEqual(columns("en", ...all), ["~a: ~a", "~b (FR): ~b ~d", "~c (FR): ~c ~e"]);
});

test("a miss in one language is not undone by a first try in another", () => {
  const mark = (standing: Remarked["standing"], attempts?: number): Remarked => ({
    ...{ standing, attempts, basis: "marked", disputed: false },
    ...{ answer: standing, wrong: [], tries: [] },
  });
  for (const [one, other, standing, attempts] of [
    [mark("tried", 2), mark("first", 1), "solved", 3],
    [mark("tried"), mark("first", 1), "first", 1],
    [mark("first", 1), mark("first", 1), "first", 2],
  ] as const) {
    for (const both of [together(one, other), together(other, one)]) {
      assert.deepEqual([both.standing, both.attempts, both.answer], [standing, attempts, "first"]);
    }
  }
});
