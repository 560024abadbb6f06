import assert from "node:assert/strict";
import { test } from "node:test";
import { SAVED_GAME } from "../src/game/saved";
import type { Entry } from "../src/progress/format";
import { joining } from "../src/progress/import";
import { Progress } from "../src/progress/progress";
import { memoryStore } from "../src/progress/store";
import { shuffled } from "../src/questions/shuffle";
import { csvName, textKeeper } from "../src/sheet/csv";
import {
  allWork,
  type Joins,
  join,
  type Paper,
  type Pupil,
  roll,
  separate,
} from "../src/sheet/roll";
import { ENGLISH, makeLocale } from "../src/words/locale";

const locale = makeLocale({
  "sheet.nameless_label": "No name ({file})",
  "sheet.namesake_label": "{name} ({n})",
});

function paper(path: string, name: string, reader: string, day = 1, entry?: Entry): Paper {
  const date = new Date(Date.UTC(2027, 0, day)).toISOString();
  const blocks = new Map(entry ? [["task", entry]] : []);
  const site = { name: "", address: "" };
  return { path, handIn: { version: 2, name, reader, site, date, blocks } };
}

function called(papers: Paper[], joins: Joins = new Map()): [string, string[]][] {
  return roll(papers, joins, locale).map((each) => [each.label, each.papers.map((at) => at.path)]);
}

/** One of `items`, the same for the same `seed`. */
function drawn<Item>(items: Item[], seed: number): Item {
  return shuffled(items, seed)[0] as Item;
}

test("a spreadsheet is kept from running or changing a text", () => {
  const asText = textKeeper("de");
  const changed = ["=1+1", "+44", "-3", "@x", "\t=1", " =1", "＝1", "3/4", "1-2", "007", "1e5"];
  changed.push("0.50", "50%", "$5", "(1)", "12:30", "TRUE", "March 4", "Okt 3", "'a", "1234567890");
  for (const words of changed) assert.equal(asText(words), `'${words}`);
  for (const words of ["", "0", "42", "May", "April Jones", "李", "x = 2", 'a, "b"\nc']) {
    assert.equal(asText(words), words);
  }
  assert.equal(asText("a".repeat(40_000)).length, 32_001);
});

test("nor does it read a date or a truth into the site's language", () => {
  const changed = {
    fr: ["VRAI", "faux ", "mars 4", "Févr. 2027", "aout-27", "1,125", "1 000"],
    de: ["Wahr", "Mrz 4", "März 2027", "1.5", "3.4."],
    es: ["falso", "ene-27", "marzo de 2027", "sep 3"],
  };
  for (const [tag, all] of Object.entries(changed)) {
    const asText = textKeeper("en-GB", `${tag}-u-nu-latn`);
    for (const words of all) assert.equal(asText(words), `'${words}`);
    for (const words of ["Mars", "Vraiment", "Abril de León"]) assert.equal(asText(words), words);
  }
  assert.equal(textKeeper("en")("Vrai"), "Vrai");
});

test("names are in the order of the site's language", () => {
  const papers = ["Ñandú", "Nz", "Örn", "Zoe"].map((name) => paper(name, name, name));
  const order = (tag: string) =>
    roll(papers, new Map(), makeLocale({}, { ...ENGLISH, tag })).map(({ label }) => label);
  assert.deepEqual(order("es"), ["Nz", "Ñandú", "Örn", "Zoe"]);
  assert.deepEqual(order("sv"), ["Ñandú", "Nz", "Zoe", "Örn"]);
});

test("no text comes out as a formula, and none is lost", () => {
  const asText = textKeeper("en");
  const signs = [..."=+-@\t\n '\"a1/é", "\u200b"];
  for (let seed = 0; seed < 2000; seed++) {
    const words = shuffled(signs, seed)
      .slice(seed % signs.length)
      .join("");
    assert.match(asText(words), /^['\p{L}\d]/u);
    assert.equal(asText(words).replace(/^'/, ""), words);
  }
});

test("the CSV's name is safe on any disk", () => {
  const day = new Date(2027, 2, 4);
  assert.equal(csvName("../Größe: 1/2?", day), "marks-größe-1-2-2027-03-04.csv");
  assert.equal(csvName("???", day), "marks-2027-03-04.csv");
});

test("a pupil is a name in a browser", () => {
  const papers = [
    paper("forgot", "", "a", 1),
    paper("again", "Ann", "a", 2),
    paper("sam", "Sam", "b", 1),
    paper("other sam", "SAM", "c", 2),
    paper("joker", "Sam (2)", "d"),
    paper("x.json", "", "e"),
  ];
  assert.deepEqual(called(papers), [
    ["Ann", ["forgot", "again"]],
    ["No name (x)", ["x.json"]],
    ["Sam", ["sam"]],
    ["Sam (2)", ["joker"]],
    ["SAM (3)", ["other sam"]],
  ]);
  const shared = roll([paper("1", "Ann", "a"), paper("2", "Bo", "a")], new Map(), locale);
  assert.deepEqual(
    shared.map(({ sharesWith }) => sharesWith),
    ["Bo", "Ann"],
  );
});

test("each file has one row, whatever their order, and combining can be undone", () => {
  const names = ["", "Ann", "ann ", "Ann (2)", "Bo"];
  for (let seed = 0; seed < 200; seed++) {
    const papers = Array.from({ length: 8 }, (_, at) => {
      const own = 100 * seed + 3 * at;
      const [name, reader] = [drawn(names, own), drawn(["", "a", "b", "c"], own + 1)];
      return paper(`${at}`, name, reader, drawn([1, 2], own + 2));
    });
    const rows = called(papers);
    assert.deepEqual(called(shuffled(papers, seed)), rows);
    assert.equal(
      rows
        .flatMap(([, paths]) => paths)
        .toSorted()
        .join(""),
      "01234567",
    );
    assert.equal(new Set(rows.map(([label]) => label)).size, rows.length);

    const joins: Joins = new Map();
    const [one, other] = shuffled(roll(papers, joins, locale), seed);
    if (!one || !other) continue;
    join(joins, one, other);
    assert.equal(called(papers, joins).length, rows.length - 1);
    separate(joins, one);
    assert.deepEqual(called(papers, joins), rows);
  }
});

test("a newer file from an older copy of the page does not undo current work", () => {
  const current = { kind: "quiz", edition: "now", complete: true };
  const stale = { kind: "quiz", edition: "then", complete: false };
  const papers = [paper("1", "Ann", "a", 1, current), paper("2", "Ann", "a", 2, stale)];
  const work = roll(papers, new Map(), locale).map((pupil) =>
    allWork(pupil, () => ({ edition: "now" }), []).blocks.get("task"),
  );
  assert.deepEqual(work, [current]);
});

test("one level from version 1 does not solve a game by meeting a later copy of it", () => {
  const now = { deal: "1", moves: ["a"], opening: 0, outcome: "won" };
  const old = { kind: "game", edition: "e", done: [], now, complete: true, best: 1 };
  const later = { ...old, complete: false, best: 1 / 3, at: 5 };
  for (const levels of [3, undefined]) {
    for (const [one, other] of [
      [old, later],
      [later, old],
    ] as const) {
      const papers = [paper("1", "Ann", "a", 1, one), paper("2", "Ann", "a", 2, other)];
      const [pupil] = roll(papers, new Map(), locale) as [Pupil];
      const onSheet = allWork(pupil, () => ({ edition: "e", levels }), [SAVED_GAME]);

      const progress = new Progress(memoryStore(), [SAVED_GAME], () => {});
      progress.write("task", one);
      const { handIn } = paper("2", "Ann", "a", 2, other);
      const plan = () => joining(handIn, progress, new Map(), new Map([["task", levels]]));
      progress.writeAll(plan()?.items ?? []);
      assert.equal(plan()?.count, 0);
      for (const entry of [onSheet.blocks.get("task"), progress.read("task")]) {
        assert.deepEqual([entry?.complete, entry?.best], levels ? [false, 1 / 3] : [true, 1]);
      }
    }
  }
});
