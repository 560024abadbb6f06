/** The judge of words. */

import { isEnglish, type Locale } from "../words/locale";
import { distance } from "./distance";
import { plainly, unaccented } from "./language";
import type { Judge } from "./mark";
import { memory } from "./memory";
import { pattern } from "./vocabulary";

export interface Words {
  text: string;
}

// For one edit, and for two. A shorter word with so many is usually another word.
const SHORTEST_WITH_EDITS = [5, 9];
const MOST_EDITS = SHORTEST_WITH_EDITS.length;
// No space follows `l'`.
const ARTICLE = "<articles>(?: |(?<='))";

export const judge: Judge<Words> = {
  mark(typed, member, locale) {
    const { language } = locale;
    const given = studied(plainly(typed, language));
    const wanted = studied(plainly(member.text, language));
    if (given.closed === wanted.closed) return { result: "right" };
    const isSpeltOut = !isEnglish(language) && withoutUmlauts(given) === withoutUmlauts(wanted);
    // `l'` is so short that it would pass for a misspelling.
    const start = otherStart(given, wanted, locale);
    const isElided = start === "extra_words" && !isEnglish(language);
    const why = isSpeltOut ? "accents" : isElided ? start : (nearMiss(given, wanted) ?? start);
    return why ? { result: "unmarked", why: `marking.${why}` } : { result: "wrong" };
  },
  fault: (member) =>
    plain(member.text) ? undefined : "the answer has nothing that can be seen; write its words",
};

type Study = ReturnType<typeof study>;

// In a list, every run of words meets every member.
const studiedBefore = memory<Study>();
const studied = (words: string) => studiedBefore(words, () => study(words));

function study(typed: string) {
  const text = plain(typed);
  const bare = unaccented(text);
  const words = bare.replace(/'/g, "").match(/[^-\s.,;:!?¡¿"()]+/g) ?? [];
  return {
    text,
    closed: closedUp(text),
    spaceless: text.replace(/ /g, ""),
    unaccented: closedUp(bare),
    // No difference in a number, or in a sign of maths, is a small one.
    maths: `${text.match(/(?:^-|\.)?\p{N}+|[\p{Sm}#%*^]/gu)}`,
    words,
    letters: words.join(""),
  };
}

/** Without all that never matters, but for single spaces. */
function plain(words: string): string {
  const text = words
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’‚‛ʼ´`′]/g, "'")
    .replace(/[“”„‟«»″]/g, '"')
    // Or 10² would become 102, and 1½ would become 11/2.
    .replace(/(\d)(?=[¹²³⁰-⁻])/g, "$1^")
    .replace(/(\d)(?=[₀-₉¼-¾⅐-⅞])/g, "$1 ")
    .normalize("NFKC")
    // By way of capitals, so that ß meets SS, and ς meets σ.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/ς/g, "σ")
    .normalize("NFC")
    .replace(/[−‐-―]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/\s+/g, " ")
    .trim();
  // In Morse code a last dot is no full stop.
  if (!/[^-. ]/.test(text)) return text;
  let end = text.length;
  while (end > 1 && ". 。".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/\.(["')])$/, "$1");
}

/** A space between digits stays, since `1 2` is not `12`. */
function closedUp(words: string): string {
  return words.replace(/(\d )(?=\d)| /g, "$1");
}

/** German has `ae` for `ä` where a keyboard lacks it. */
function withoutUmlauts({ closed }: Study): string {
  return closed.normalize("NFD").replace(/\u0308/g, "e");
}

function nearMiss(given: Study, wanted: Study): string | undefined {
  if (given.spaceless === wanted.spaceless) return "spacing";
  if (given.maths !== wanted.maths || !wanted.letters) return undefined;
  if (given.unaccented === wanted.unaccented) return "accents";
  if (given.letters === wanted.letters) return "punctuation";
  return isMisspelt(given, wanted) ? "spelling" : undefined;
}

/** `the nucleus` for `nucleus` is not wrong. Nor is it surely right, as `a few` for `few` shows. */
function otherStart(given: Study, wanted: Study, locale: Locale): string | undefined {
  if (given.letters.slice(-3) !== wanted.letters.slice(-3)) return undefined;
  const start = pattern(`^(?:<opening>[:,]? ){0,3}(?:${ARTICLE})?`, locale);
  const core = wanted.text.replace(pattern(`^${ARTICLE}`, locale), "");
  if (closedUp(given.text.replace(start, "")) !== closedUp(core)) return undefined;
  return given.closed.endsWith(wanted.closed) ? "extra_words" : "article";
}

function isMisspelt(given: Study, wanted: Study): boolean {
  if (Math.abs(given.letters.length - wanted.letters.length) > MOST_EDITS) return false;
  if (given.words.length !== wanted.words.length) {
    const hasTinyWord = [...given.words, ...wanted.words].some((word) => word.length <= MOST_EDITS);
    return !hasTinyWord && edits(given.letters, wanted.letters) <= MOST_EDITS;
  }
  // Word by word, so that "vitamin A" is no near miss for "vitamin C".
  let left = MOST_EDITS;
  return wanted.words.every((word, at) => {
    left -= edits(given.words[at] ?? "", word);
    return left >= 0;
  });
}

/** Infinite if there are too many for a word of that length. */
function edits(attempt: string, word: string): number {
  const most = SHORTEST_WITH_EDITS.filter((length) => word.length >= length).length;
  const apart = distance(attempt, word, most);
  return apart > most ? Infinity : apart;
}
