/** Marks a text with gaps: each by its own key, and then the whole. */

import { ENGLISH, type Locale } from "../words/locale";
import type { Mark, TypedKey } from "./mark";
import { isEmpty, markTyped } from "./typed";

export interface GapKey extends TypedKey {
  /** For a gap that takes both a number and words, the key of the other judge. */
  or?: TypedKey;
  /** Its word comes from a bank, so one that is nearly right is just another word. */
  chosen?: boolean;
  /** Which of the page's boxes it is, where a formula draws its gaps in another order. */
  box?: number;
}

export function markGap(typed: string, key: GapKey, page: Locale): Mark {
  // A chip sends its value as keys have it, whatever it shows.
  const locale = key.chosen ? { ...page, language: ENGLISH } : page;
  if (isEmpty(typed)) return { result: "unmarked" };
  const own = markTyped(typed, key, locale);
  const other = key.or ? markTyped(typed, key.or, locale) : own;
  if (own.result === "right" || other.result === "right") return { result: "right" };
  if (key.chosen) return { result: "wrong" };
  if (!key.or) return own;
  // That words are no number is no news in a gap that takes words too.
  const [number, words] = key.judge === "number" ? [own, other] : [other, own];
  return words.result === "wrong" && /\p{N}/u.test(typed) ? number : words;
}

/** Until every gap is filled, the whole is not wrong. */
export function markGaps(
  typed: string[],
  keys: GapKey[],
  locale: Locale,
): Mark & { marks: Mark[] } {
  const marks = keys.map((key, at) => markGap(typed[at] ?? "", key, locale));
  const parts = marks.map(({ result }) => result);
  if (parts.every((each) => each === "right")) return { result: "right", parts, marks };
  const isFull = keys.every((_, at) => !isEmpty(typed[at] ?? ""));
  return { result: isFull && parts.includes("wrong") ? "wrong" : "unmarked", parts, marks };
}
