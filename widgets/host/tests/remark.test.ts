import assert from "node:assert/strict";
import { test } from "node:test";
import strings from "../../riddlebook/_words/strings/sheet.json";
import * as marking from "../src/marking";
import type { Lesson, Task } from "../src/progress/course";
import { type Entry, standing } from "../src/progress/format";
import { migrated } from "../src/progress/migrate";
import { Progress } from "../src/progress/progress";
import { Slot } from "../src/progress/slot";
import { memoryStore } from "../src/progress/store";
import { SAVED_ANSWERS, saved } from "../src/questions/saved";
import { earlierTry, joined } from "../src/questions/tried";
import { typed } from "../src/questions/typed";
import { joined as resumed } from "../src/scorm/joining";
import { remarker } from "../src/sheet/remark";
import type { Version } from "../src/sheet/remark-keys";
import { hardest, type Row } from "../src/sheet/tally";
import { makeLocale, type Strings } from "../src/words/locale";
import { fr } from "./languages";
import { dice } from "./marks";

const locale = makeLocale(
  Object.fromEntries(Object.entries(strings).map(([at, each]) => [`sheet.${at}`, each])) as Strings,
);
const TASK: Task = {
  key: "a.md#q",
  edition: "e",
  kind: "question",
  id: "q",
  title: "",
  extra: false,
};
const number = (value: number, more = {}): Version => ({
  key: { judge: "number", right: [[{ value: `${value}` }]] },
  ...more,
});

function sheet(versions: Version[], loadMarker = async (_: string): Promise<unknown> => marking) {
  const keys = `data:,${encodeURIComponent(JSON.stringify({ [TASK.key]: versions }))}`;
  const lesson: Lesson = { path: "a.md", url: "a/", title: "A", tasks: [TASK], keys };
  const root = new URL("file:///site/");
  const remark = remarker({ locale, root, loadMarker: loadMarker as never, python: {} });
  return (fields: object, task = TASK) =>
    remark(lesson, task, { kind: "question", edition: "e", complete: false, ...fields } as Entry);
}

const answered = (words: string, more = {}) => ({ typed: words, checked: true, ...more });
const ENTRY = { kind: "question", edition: "e" };
const CLAIM = { complete: true, attempts: 1, first: 1, best: 1 };

test("any honest history stands as it does on the page, and no claim turns its misses right", async () => {
  const roll = dice(14);
  const remark = sheet([0, 1, 2].map((value) => number(value)));
  const seen = new Set<string>();
  for (let pupil = 0; pupil < 300; pupil++) {
    const progress = new Progress(memoryStore(), SAVED_ANSWERS, () => {});
    const block = { dataset: { key: TASK.key, edition: "e" } };
    const slot = new Slot(progress, block, saved(typed));
    const highest = roll(2, 30);
    for (let steps = roll(1, 25); steps; steps--) {
      const [variant, value, checked] = [roll(0, 2), roll(0, highest), roll(0, 3) > 0];
      const latest = { answer: { typed: `${value}` }, variant, score: Number(value === variant) };
      const { tried } = slot.load() ?? {};
      const work = { ...latest.answer, checked, variant, tried };
      if (checked && !earlierTry(latest, tried)) {
        slot.attempt({ ...work, tried: joined(tried, [latest]) }, latest.score);
      } else slot.save(work);
    }
    const entry = slot.load() as Entry<{ tried?: object[] }>;
    const mark = await remark(entry);
    assert.deepEqual(
      [mark.standing, mark.basis, mark.disputed],
      [standing(entry), "marked", false],
    );
    seen.add(mark.standing);
    // A claim with no answer beside it is just what a learning platform leaves.
    if (!entry.tried) continue;
    for (const tried of [entry.tried, entry.tried.map((each) => ({ ...each, score: 1 }))]) {
      const forged = await remark({ ...entry, ...CLAIM, right: true, tried });
      assert.deepEqual([forged.standing, forged.disputed], [mark.standing, !entry.complete]);
    }
    const { standing: flipped } = await remark({ ...entry, complete: true });
    assert.equal(flipped, mark.standing);
  }
  assert.equal(seen.size, 3);
});

test("an answer that was right while the site was English stays right in French", async () => {
  const keys = `data:,${JSON.stringify({ [TASK.key]: [number(2500)] }).replace("#", "%23")}`;
  const lesson: Lesson = { path: "a.md", url: "a/", title: "A", tasks: [TASK], keys };
  const loadMarker = (async () => marking) as never;
  const remark = remarker({ locale: fr, root: new URL("file:///site/"), loadMarker, python: {} });
  for (const [words, score, expected] of [
    ["2,500", 1, "first"],
    ["2,500", 0, "tried"],
    ["2,400", 1, "tried"],
  ] as const) {
    const more = { ...ENTRY, ...CLAIM, tried: [{ answer: { typed: words }, score }] };
    assert.equal((await remark(lesson, TASK, answered(words, more) as never)).standing, expected);
  }
});

test("an answer counts only for the variant that it names", async () => {
  const remark = sheet([number(4), number(6)]);
  for (const variant of [1, 2, -1, "0", null, undefined]) {
    const { standing, disputed } = await remark(answered("4", { ...CLAIM, variant }));
    assert.deepEqual([standing, disputed], ["tried", true]);
  }
});

test("an entry of another kind or edition solves nothing", async () => {
  const remark = sheet([number(4)]);
  for (const kind of ["game", "quiz", "later"]) {
    assert.equal((await remark(answered("4", { ...CLAIM, kind }))).standing, "tried");
  }
  const { standing, basis } = await remark(answered("4", { ...CLAIM, edition: "old" }));
  assert.deepEqual([standing, basis], ["none", "outdated"]);
});

test("a result that a learning platform kept without its answer is believed", async () => {
  const { standing, basis } = await sheet([number(4)])({ kind: "result", ...CLAIM });
  assert.deepEqual([standing, basis], ["first", "believed"]);
});

test("an answer that the key has come to accept is solved, as on the page", async () => {
  const tried = [{ answer: { typed: "4" }, score: 0 }];
  const mark = await sheet([number(4)])(answered("4", { attempts: 1, first: 0, tried }));
  assert.equal(mark.standing, "first");
});

test("version 1 is marked by its one answer, and is believed only where it dropped that", async () => {
  const remark = sheet([number(4), number(6)]);
  const old = async (fields: object) => {
    const entry = { kind: "question", edition: "e", complete: true, variant: 0, ...fields };
    const { standing, basis } = await remark(migrated(entry, SAVED_ANSWERS));
    return `${standing} ${basis}`;
  };
  assert.equal(await old(answered("4")), "solved marked");
  assert.equal(await old(answered("5")), "solved believed");
  assert.equal(await old({ typed: "", checked: false }), "solved believed");
  assert.equal(await old(answered("5", { complete: false })), "tried marked");
  const unvaried = migrated({ ...ENTRY, complete: true, ...answered("5") }, SAVED_ANSWERS);
  assert.equal((await sheet([number(4)])(unvaried)).disputed, true);
});

test("a task stays solved when its answer was dropped and the pupil works on it again", async () => {
  const result = { ...ENTRY, kind: "result", complete: true, attempts: 1, best: 1 };
  const miss = { ...ENTRY, ...answered("5"), complete: false, attempts: 1, first: 0, best: 0 };
  const missed = { ...miss, tried: [{ answer: { typed: "5" }, score: 0 }] };
  const movedOn = { ...ENTRY, complete: true, typed: "", checked: false, variant: 0 };
  const starts: [Entry, Version[], string][] = [
    [{ ...result, ...CLAIM }, [number(4)], "first"],
    [result, [number(4)], "solved"],
    [{ ...miss, complete: true, attempts: 2, best: 1 }, [number(4)], "solved"],
    [resumed(missed, result, SAVED_ANSWERS, "e"), [number(4)], "solved"],
    [migrated(movedOn, SAVED_ANSWERS), [number(4), number(6)], "solved"],
  ];
  for (const [start, versions, expected] of starts) {
    const progress = new Progress(memoryStore(), SAVED_ANSWERS, () => {});
    progress.write(TASK.key, start);
    const slot = new Slot(progress, { dataset: { key: TASK.key, edition: "e" } }, saved(typed));
    const seen = async () => {
      const { standing, basis, disputed } = await sheet(versions)(slot.load() as Entry);
      return [standing, basis, disputed];
    };
    for (const words of ["7", "8"]) {
      const { tried } = slot.load() ?? {};
      const latest = { answer: { typed: words }, variant: 0, score: 0 };
      const work = { ...latest.answer, checked: false, variant: 0, tried };
      slot.save(work);
      assert.deepEqual(await seen(), [expected, "believed", false]);
      slot.attempt({ ...work, checked: true, tried: joined(tried, [latest]) }, 0);
      assert.deepEqual(await seen(), [expected, "believed", false]);
    }
  }
});

/** Each pupil is marked by a new remarker, as when their files are added one at a time. */
async function commonest(versions: Version[], entries: object[], task = TASK) {
  const marks = await Promise.all(entries.map((entry) => sheet(versions)(entry, task)));
  const rows = marks.map((mark) => ({ marks: new Map([[task, mark]]) }) as Row);
  return hardest(rows, [{ tasks: [task] } as Lesson])[0]?.wrong;
}

test("wrong answers that differ only in case and spacing are counted as one", async () => {
  const versions = [{ key: { judge: "text", right: [[{ text: "Canberra" }]] } }];
  const entries = ["New  York", " new york", "Perth"].map((words) => answered(words));
  assert.deepEqual(await commonest(versions, entries), [
    ["New York", 2],
    ["Perth", 1],
  ]);
});

test("a wrong answer to a variant says which, by its title if that tells them apart", async () => {
  const versions = ["Twice 2?", "Twice it?", "Twice it?"].map((asks) => number(4, { asks }));
  const entries = [0, 2].map((variant) => answered("5", { variant }));
  assert.deepEqual(await commonest(versions, entries), [
    ["5 (to “Twice 2?”)", 1],
    ["5 (variant 3)", 1],
  ]);
});

test("a known slip is counted over the variants, and is shown with an example", async () => {
  const versions = [3, 4].map((n) => ({
    key: { judge: "number", right: [[{ value: `${2 * n}` }]], slips: [[{ value: `${n * n}` }]] },
    slips: ["it.square"],
    asks: `Twice ${n}?`,
  }));
  const entries = ["9", "16"].map((words, variant) => answered(words, { variant }));
  assert.deepEqual(await commonest(versions, entries), [
    ["The known slip “it.square”, such as 9 (to “Twice 3?”)", 2],
  ]);
});

test("a choice that the quiz does not have is named as such", async () => {
  const versions = [{ key: ["a"], names: { a: "Yes" } }];
  const entry = { kind: "quiz", chosen: ["constructor"], checked: true };
  const wrong = await commonest(versions, [entry], { ...TASK, kind: "quiz" });
  assert.deepEqual(wrong, [["(not one of the choices)", 1]]);
});

test("a marker that does not come is asked for once, and the file's word is marked as such", async () => {
  let asked = 0;
  const remark = sheet([number(4)], () => Promise.reject(new Error(`${++asked}`)));
  for (const words of ["4", "5"]) {
    const { standing, basis } = await remark(answered(words, CLAIM));
    assert.deepEqual([standing, basis], ["first", "unchecked"]);
  }
  assert.equal(asked, 1);
});
