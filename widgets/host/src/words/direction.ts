/** Which way a paragraph reads, and which stretches of a right-to-left one must keep their order. */

/** Stands in a paragraph's text for a formula, some code or a box. */
export const OBJECT = "\ufffc";

const SCRIPTS = String.raw`\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}`;
const RTL_LETTER = new RegExp(String.raw`(?=\p{L})[${SCRIPTS}]`, "u");

/**
 * A browser goes by the first letter, and would turn a Hebrew sentence about Python round.
 * Here every sentence must start with a left-to-right word, and have more of those than of others.
 */
export function readsRightToLeft(text: string): boolean {
  return text.split(/[.!?؟]\s/).some((sentence) => {
    const words = sentence.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
    const theirs = words.filter((word) => RTL_LETTER.test(word));
    return theirs.length > 0 && (theirs[0] === words[0] || theirs.length * 2 >= words.length);
  });
}

const DIGIT = "[0-9۰-۹]";
const LETTER = String.raw`(?![${SCRIPTS}])\p{L}`;
const INK = String.raw`(?:${LETTER}|${DIGIT}|[\p{Sc}\p{No}%‰°√∞′″])`;
// Hebrew joins a prefix to a number with a hyphen, which is no minus. Arabic needs none.
const SIGN = String.raw`(?<!\p{N})(?:(?<!\p{sc=Hebr}|${LETTER})-|[−+±~#])`;
const WORD = String.raw`(?:\.(?<![\p{L}\p{N}.]\.)(?=\d))?${INK}(?:${INK}|[.,'’_](?=${INK}))*`;
const INSIDE = String.raw`[^${SCRIPTS}\n\u2066-\u2069()[\]{}]`;
const BRACKETS = String.raw`[([{](?:${INSIDE}|\(${INSIDE}*\))+[)\]}]`;
const TERM = `${SIGN}?(?:${WORD}|${BRACKETS}|\u2060?${OBJECT}\u2060?)`;
const OPERATOR = "[-–−+±×÷·*/⁄^=≠≈<>≤≥:]{1,2}";
const SPACE = String.raw`[ \u00a0\u2009\u202f]`;
const JOIN = `(?:${OPERATOR}|${SPACE}${OPERATOR}${SPACE}|(?<!${OBJECT})${SPACE}?(?!${OBJECT}))`;
const SENTENCE =
  String.raw`(?<=^\s*|[.!?؟]\s+)(?=(?:\d\S* )?\p{Lu}|\d\S* \p{Ll})` +
  String.raw`[^${SCRIPTS}\n\u2066-\u2069]*?[.!?…]["”’)]?(?=\s|$)`;
const ISOLATED = String.raw`[\u2066-\u2068][^\u2069]*\u2069`;
const STRETCH = new RegExp(
  `(?<isolated>${ISOLATED})|(?<sentence>(?:${SENTENCE})(?: +${SENTENCE})*)|${TERM}(?:${JOIN}${TERM})*`,
  "gu",
);
const HAS_DIGIT = new RegExp(DIGIT);
const PLAIN_NUMBER = new RegExp(`^${DIGIT}+(?:[.,]${DIGIT}+)*$`);

/** The start and end of each signed number, range, sum, price or left-to-right sentence. */
export function leftToRightStretches(text: string): [number, number][] {
  return [...text.matchAll(STRETCH)]
    .filter(({ 0: found, groups }) => {
      if (groups?.isolated) return false;
      return groups?.sentence || (HAS_DIGIT.test(found) && !PLAIN_NUMBER.test(found));
    })
    .map(({ 0: found, index }) => [index, index + found.length]);
}
