/** The reader types a number. */

import { type Controls, inputs, type QuestionKind } from "./kind";
import { isRightAsPercent, type Key, mark } from "./marking";

const box = (controls: Controls) => inputs(controls)[0] as HTMLInputElement;

export const number: QuestionKind<{ typed: string }, Key> = {
  name: "question",
  isAnswer: ({ typed }) => typeof typed === "string",
  read: (controls) => ({ typed: box(controls).value }),
  write(controls, answer) {
    box(controls).value = answer?.typed ?? "";
  },
  mark(controls, key, locale) {
    const typed = box(controls).value;
    const { result, why } = mark(typed, key, locale);
    if (result === "wrong" && isRightAsPercent(typed, key, locale)) {
      return { result, words: locale.text("wrong_percent") };
    }
    return { result, words: locale.text(why ? `unmarked_${why}` : result, { n: key.places ?? 0 }) };
  },
};
