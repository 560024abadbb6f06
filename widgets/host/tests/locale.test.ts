import assert from "node:assert/strict";
import { test } from "node:test";
import { makeLocale } from "../src/words/locale";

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
