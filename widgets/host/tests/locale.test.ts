import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH, makeLocale } from "../src/words/locale";

test("each locale has its own words, in the singular only for one", () => {
  const english = makeLocale({ "page.left": ["{n} guess", "{n} guesses"], "code.run": "Run" });
  const welsh = makeLocale({ "code.run": "Rhedeg" });
  assert.deepEqual(
    [0, 1, 2].map((n) => english.text("left", { n })),
    ["0 guesses", "1 guess", "2 guesses"],
  );
  assert.deepEqual([english.text("code.run"), welsh.text("code.run")], ["Run", "Rhedeg"]);
});

test("a value is put in as it is", () => {
  const { text } = makeLocale({ "page.failed": "Failed ({detail})." });
  assert.equal(text("failed", { detail: "$& {detail}" }), "Failed ($& {detail}).");
});

test("a count that is written in the language chooses its plural as the number does", () => {
  const forms = { one: "one", few: "few", many: "many", other: "other" };
  const language = { ...ENGLISH, tag: "pl", point: ",", group: "\u00a0" };
  const { text, number } = makeLocale({ "page.lines": forms }, language);
  const chosen = [1, 1000, 12_002, 1.5].map((n) => text("lines", { n: number(n, true) }));
  assert.deepEqual(chosen, ["one", "many", "few", "other"]);
});
