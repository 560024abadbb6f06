/** Which way a paragraph reads, and which stretches of a right-to-left one must keep their order. */

/** Stands in a paragraph's text for a formula, some code or a box. */
export const OBJECT = "\ufffc";

const [ISOLATE, RTL_ISOLATE, END_ISOLATE] = ["\u2066", "\u2067", "\u2069"];
const QUOTED = /(?<=“)[^“”]+(?=”)/g;

const SCRIPTS = String.raw`\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}`;
const RTL_LETTER = new RegExp(String.raw`(?=\p{L})[${SCRIPTS}]`, "u");

/**
 * A browser goes by the first letter, and would turn a Hebrew sentence about Python round.
 * Here every sentence must start with a left-to-right word, and have more of those than of others.
 * What it quotes, such as a title, does not count.
 */
export function readsRightToLeft(text: string): boolean {
  const own = text.replace(QUOTED, "");
  return (/\p{L}/u.test(own) ? own : text).split(/[.!?؟]\s/).some((sentence) => {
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
const LINK = `(?:${OPERATOR}|${SPACE}${OPERATOR}${SPACE})`;
const BLANK = String.raw`(?:[…⋯?؟□]|\.{3}|_+)`;
const JOIN = `(?:${LINK}(?:${BLANK}${LINK})?|(?<!${OBJECT})${SPACE}?(?!${OBJECT}))`;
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

/** What to put at each place in a text, so that it is drawn in order. */
export type Marks = { before: Map<number, string>; after: Map<number, string> };

/** In left-to-right text it is `turned` that finds what may read the other way. */
export function marksFor(text: string, isRightToLeft: boolean, turned = QUOTED): Marks {
  const marks: Marks = { before: new Map(), after: new Map() };
  const isolate = (start: number, end: number, opener: string) => {
    marks.before.set(start, (marks.before.get(start) ?? "") + opener);
    marks.after.set(end - 1, (marks.after.get(end - 1) ?? "") + END_ISOLATE);
  };
  const within = (words: string, at: number) => {
    for (const [start, end] of leftToRightStretches(words)) isolate(at + start, at + end, ISOLATE);
  };
  if (isRightToLeft) within(text, 0);
  else {
    for (const { 0: words, index } of text.matchAll(turned)) {
      if (!readsRightToLeft(words) || words.includes(RTL_ISOLATE)) continue;
      isolate(index, index + words.length, RTL_ISOLATE);
      within(words, index);
    }
  }
  return marks;
}

/** `piece` stands at `from` in the text that the marks are for. */
export function withMarks(piece: string, { before, after }: Marks, from = 0): string {
  if (!before.size) return piece;
  const around = (unit: string, at: number) =>
    (before.get(from + at) ?? "") + unit + (after.get(from + at) ?? "");
  return piece.replace(/./gs, around);
}

const RTL_LINE = new RegExp(String.raw`^${RTL_LETTER.source}(?:.*\S)?`, "gmu");

/** For left-to-right text: each line that starts with a right-to-left word is made to read so. */
export function withLinesTurned(text: string): string {
  return withMarks(text, marksFor(text, false, RTL_LINE));
}
