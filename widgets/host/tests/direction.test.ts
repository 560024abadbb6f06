import assert from "node:assert/strict";
import { test } from "node:test";
import {
  leftToRightStretches,
  marksFor,
  OBJECT,
  readsRightToLeft,
  withLinesTurned,
  withMarks,
} from "../src/words/direction";

const [HE, AR, FA] = ["שלום", "مرحبا", "پاسخ"];
const kept = (text: string) => leftToRightStretches(text).map((each) => text.slice(...each));
const NUMBERS = [
  ..."-3 −2.5 +4 -.5 1–100 1-100 3/5 $745 -$1,234.50 50% 20° 3:4 10² ±1 x=-3 -۳".split(" "),
  ...[
    "3 / 5",
    "745 €",
    "1 1/2",
    "1 + 2 + … + 9",
    "3 + ? = 7",
    "(x + 3)²",
    "-3 °C",
    "(2, -3)",
    "[0, 1)",
    "2 × (3 + 4) = 14",
    "1 < 2",
    "1 000",
  ],
  ...[`3 + ${OBJECT} = 7`, `${OBJECT} − 2`, `3+\u2060${OBJECT}\u2060=7`],
];

test("a paragraph goes by its sentences, and not by its first letter", () => {
  for (const text of [`${HE}.`, `Python ${HE} ${HE}`, `${AR} for i in range`, `Not yet. ${FA}!`]) {
    assert.ok(readsRightToLeft(text), text);
  }
  for (const text of ["Not yet.", `Well done, ${AR}!`, "3 / 5", "-3", "٣", ""]) {
    assert.ok(!readsRightToLeft(text), text);
  }
});

test("each number is kept whole, whatever its neighbours, and without their punctuation", () => {
  for (const word of [HE, AR, FA]) {
    for (const first of NUMBERS) {
      for (const second of NUMBERS) {
        for (const between of [` ${word} `, ", ", `، ${word}: `]) {
          const text = `${word} ${first}${between}${second}.`;
          assert.deepEqual(kept(text), [first, second], text);
        }
      }
    }
  }
});

test("what a browser already orders well is left alone", () => {
  for (const text of ["3", "1,234.5", "3, 4, 5", "Python", `(${HE} 3)`, "1: 5", `1 ${OBJECT}`]) {
    assert.deepEqual(kept(`${HE} ${text} ${HE}`), [], text);
  }
  assert.deepEqual(kept(`${HE} \u2066-3\u2069`), []);
});

test("a hyphen after a Hebrew prefix is no minus, and after an Arabic one it is", () => {
  assert.deepEqual(kept("מ-1 עד ל-100"), []);
  assert.deepEqual(kept("ל-−3 וב-50%"), ["−3", "50%"]);
  assert.deepEqual(kept("3 و-3"), ["-3"]);
});

test("English sentences among others keep their stops, and their order", () => {
  assert.deepEqual(kept(`${AR}! Not yet. 3 guesses left. ${AR}.`), ["Not yet. 3 guesses left."]);
  assert.deepEqual(kept(`${HE} Python.`), []);
});

test("of what a program prints, only a line that starts with a right-to-left word is turned", () => {
  const code = `-3 ${HE}\n['${AR}', 1]\n`;
  const turned = withLinesTurned(`${code}${HE} -3? `);
  assert.equal(turned, `${code}\u2067${HE} \u2066-3\u2069?\u2069 `);
  assert.equal(withLinesTurned(turned), turned);
});

test("an English sentence stays English round a quotation, which reads its own way", () => {
  const text = `-3 (to “${HE} ${HE} 8 × 7?”)`;
  assert.ok(!readsRightToLeft(text));
  const shown = withMarks(text, marksFor(text, false));
  assert.equal(shown, `-3 (to “\u2067${HE} ${HE} \u20668 × 7\u2069?\u2069”)`);
});
