/** The judge of numbers: how one is written, and what a reader may have meant by it. */

import type { Locale } from "../words/locale";
import {
  inEnglish,
  type Numeral,
  readNumeral,
  scaled,
  secondReading,
  tidy,
} from "../words/numerals";
import { abs, equal, gcd, type Rational, rational } from "../words/rational";
import { askWhich } from "./language";
import type { Judge, Mark } from "./mark";
import { type Key, markNumeral } from "./numeral";
import { type Phrase, readPhrase } from "./phrase";
import { pattern } from "./vocabulary";

export type { Key };

const WRONG: Mark = { result: "wrong" };
const MORE_DIGITS = "page.unmarked_more_digits";

const unmarked = (why: string): Mark => ({ result: "unmarked", why });

let last: ReturnType<typeof read> | undefined;

export const judge: Judge<Key> = {
  mark(typed, key, locale) {
    // In a list, one piece meets each member in turn.
    if (last?.typed !== typed || last.locale !== locale) last = read(typed, locale);
    const { phrase, numeral, other, why } = last;
    if (!phrase || !numeral) return unmarked(why);
    if (phrase.doubt) return { ...unmarked("marking.word"), values: { word: phrase.doubt } };
    const markAs = phrase.goesOn ? markEndless : markNumeral;
    const mark = markAs(numeral, key);
    if (mark.result !== "right" && other && markAs(other, key).result !== "wrong") {
      return askWhich(phrase.digits, locale);
    }
    return mark.result === "wrong"
      ? markMisreading(numeral, phrase, key, locale)
      : inForm(mark, inEnglish(phrase.digits, locale.language), key);
  },
};

function read(typed: string, locale: Locale) {
  const { language } = locale;
  const plain = readNumeral(typed, language);
  const phrase: Phrase | undefined = plain ? { digits: typed } : readPhrase(typed, locale);
  const numeral = plain ?? (phrase && readNumeral(phrase.digits, language));
  const other = phrase && secondReading(phrase.digits, language);
  const isTwo =
    !numeral && pattern(String.raw`\d[^\d ]*(?: [^\d ]+)? <joining> |±`, locale).test(typed);
  const why = isTwo ? "marking.one_number" : "page.unmarked_unreadable";
  return { typed, locale, phrase, numeral, other, why };
}

/** A mark for the value of English `digits`, held back if they are not written as the key asks. */
export function inForm(mark: Mark, digits: string, { form }: Key): Mark {
  if (!form || mark.result === "wrong") return mark;
  const text = tidy(digits).replace(/^[-+$£€ ]+|[$£€ .]+$/g, "");
  if (form === "decimal") {
    if (/[^\d., ]/.test(text)) return unmarked("marking.decimal");
    return mark.why === MORE_DIGITS ? unmarked("marking.more_decimals") : mark;
  }
  const ungrouped = text.replace(/([1-9]\d{0,2})((?:,\d{3})+)(?!\d)/g, (all) =>
    all.replace(/,/g, ""),
  );
  const [, before = "", top = "", bottom = ""] =
    /^([\d ]+ )?(\d+)\/([\d ]+)$/.exec(ungrouped) ?? [];
  const below = BigInt(bottom.replace(/ /g, ""));
  // What stands before the top is a whole number, or else the top's own thousands.
  const isMixed = /^[1-9]/.test(top) && BigInt(top) < below && !bottom.includes(" ");
  const above = BigInt(isMixed ? top : before.replace(/ /g, "") + top);
  const isLowest = bottom ? below > 1n && gcd(above, below) === 1n : /^[\d ]+$/.test(ungrouped);
  return isLowest && mark.why !== MORE_DIGITS ? mark : unmarked("marking.lowest_terms");
}

/** Dots say that more digits follow, so `0.333...` is a third, and is not 333/1000. */
function markEndless(numeral: Numeral, key: Key): Mark {
  const answer = rational(key.value);
  if (recurring(numeral).some((value) => equal(value, answer))) {
    return markNumeral({ value: answer }, key);
  }
  const mark = markNumeral(numeral, key);
  const stopsHere = key.within === undefined && equal(numeral.value, answer);
  return stopsHere ? { ...unmarked("marking.word"), values: { word: "…" } } : mark;
}

/** The values of a decimal whose last digits, having come twice, go on coming. */
function recurring({ value: { top, bottom }, places = 0 }: Numeral): Rational[] {
  const digits = `${abs(top)}`.padStart(places, "0");
  const found: Rational[] = [];
  for (let length = 1; 2 * length <= places; length++) {
    const block = digits.slice(-length);
    if (!digits.endsWith(block + block)) continue;
    const nines = 10n ** BigInt(length) - 1n;
    found.push({
      top: top * nines + BigInt(top < 0n ? `-${block}` : block),
      bottom: bottom * nines,
    });
  }
  return found;
}

/** A wrong number may be the right one with a percent sign too few or too many. */
function markMisreading(numeral: Numeral, phrase: Phrase, key: Key, { language }: Locale): Mark {
  const { digits, isShare } = phrase;
  // "3 out of 4" also answers "How many of the 4?".
  const top = isShare && readNumeral(digits.replace(/\/.*/, ""), language);
  if (top && markNumeral(top, key).result === "right") return unmarked("marking.one_number");
  const answer = rational(key.value);
  const hasSign = inEnglish(digits, language).includes("%");
  if (!hasSign && (key.form || abs(answer.top) >= answer.bottom)) return WRONG;
  // A tolerance or a rounding that reaches 0 would take any small number for the key.
  if (markNumeral({ value: rational("0") }, key).result === "right") return WRONG;
  const { result } = markNumeral(scaled(numeral, hasSign ? 2 : -2), key);
  // 90 is 11/12 in per cent only if its 0 is not a digit, which is one guess too many.
  if (result === "wrong" || (result === "unmarked" && numeral.value.top % 10n === 0n)) return WRONG;
  return unmarked(hasSign ? "marking.no_percent" : "page.wrong_percent");
}
