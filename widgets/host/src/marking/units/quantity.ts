/** Reads a quantity as pupils type it: `5cm`, `£3.50`, `1 h 30 min`, `π/2 rad`. */

import { isEnglish, type Language } from "../../words/locale";
import { inEnglish, type Numeral, type Reading, readNumeral } from "../../words/numerals";
import { equal, rational } from "../../words/rational";
import { hasDecimalComma } from "../language";
import { exact, isLess, negated, plus, times, ZERO } from "./exact";
import { defined, GUESSED, LOOSE } from "./lexicon";
import type { OwnWords } from "./own-words";
import { isSame, nearest, readUnit, tidy } from "./read-unit";
import { PI } from "./table";
import { dimension, type Unit } from "./unit";

export interface Quantity {
  numeral: Numeral;
  unit: Unit;
  /** The number as it was typed, but with English marks: the last, if there are several. */
  digits: string;
  /** The unit as it was typed. */
  spelt: string;
}

export type Trouble =
  | { trouble: "unreadable" | "missing" }
  | { trouble: "unknown"; spelt: string }
  | { trouble: "ambiguous"; spelt: string; units: Unit[] };

interface How {
  own: OwnWords;
  language: Language;
  reading?: Reading;
}

const LONGEST = 200;
const DIGITS = String.raw`[\p{Nd}¼-¾⅐-⅞]`;
const PLAIN = `[-+]? ?[.,]?${DIGITS}(?:[ .,/]*${DIGITS})*`;
const NUMBER = new RegExp(String.raw`^${PLAIN}(?:[eE][-+]?\d+| ?[xX×*] ?10\^[-+]?\d+)?`, "u");
/** Nothing is so large or so small, and rounding it would take seconds. */
const HUGE_POWER = /[e^][-+]?0*[1-9]\d\d/i;
const WITH_PI = /^(-?)([\d.,/]*) ?(?:π|pi\b)(?: ?\/ ?([1-9]\d*))?/;
const PART = new RegExp(`(${PLAIN}) ?([\\p{L}°'"£$€¢]+)\\.?(?:,? and |, | ?)`, "guy");
const MONEY = /^([-+]?) ?([£$€]) ?([-+]?[\d.,]*\d(?: \d{3}\b[\d.]*)*)/;
const MONEY_WITH_COMMA = /^([-+]?) ?([£$€]) ?([-+]?[\d.,]*\d(?: \d{3}\b[\d,]*)*)/;
/** The words are the table's, like `per` and `square`. A language's own are put into them first. */
const LEAD =
  /^(?:(?:\p{L}[\p{L}\d_]* ?)?[=≈] ?)?(?:~ ?|(?:about|approx\.?|approximately|roughly) )?/iu;
const LEFT_OUT: [unit: string, next: string, digits: number][] = [
  ["h", "min", 2],
  ["min", "s", 2],
  ["km", "m", 3],
  ["m", "cm", 2],
  ["kg", "g", 3],
];

/** `wanted` settles a spelling that has several meanings. It is no promise of the dimension. */
export function readQuantity(typed: string, wanted: Unit, how: How): Quantity | Trouble {
  if (typed.length > LONGEST) return { trouble: "unreadable" };
  const { own, language, reading } = how;
  const read = (digits: string) => readNumeral(digits, language, reading);
  const money = hasDecimalComma(language) ? MONEY_WITH_COMMA : MONEY;
  const text = own
    .asides(tidy(typed))
    .replace(LEAD, "")
    .replace(/ ?[.!?]$/, "")
    .replace(/^(£[\d ,]+\.\d\d) ?p$/, "$1")
    .replace(money, "$1$3$2 ")
    .trim();
  // In `£5m` it is a million, and no metre.
  if (/[£$€] +(k|m|bn?)$/i.test(text)) return { trouble: "unreadable" };
  // Nor is the k of `5 k€` a kelvin.
  if (!isEnglish(language) && /\d ?[km] ?[£$€]/i.test(text)) return { trouble: "unreadable" };
  const sum = readSum(hasDecimalComma(language) ? withLastUnit(text, how) : text, wanted, how);
  if (sum) return sum;
  const pi = isEnglish(language) && /^-?[\d./]*,/.test(text) ? null : WITH_PI.exec(text);
  const digits = pi?.[0] ?? NUMBER.exec(text)?.[0] ?? "";
  const numeral = pi ? withPi(pi, read) : read(digits);
  if (!numeral || HUGE_POWER.test(digits)) return { trouble: "unreadable" };
  const spelt = text.slice(digits.length).trim();
  // In `1 h 30`, it is the last number that lacks one.
  if (!spelt || /^\p{L}+ ?\d\d+$/u.test(spelt)) return { trouble: "missing" };
  // Nor is the 5 of `1m5` or `1h5` a power.
  const isCutShort = hasDecimalComma(language) && /^(?:(?:h|min|kg)\d|k?m[5-9])$/i.test(spelt);
  if (isCutShort) return { trouble: "missing" };
  const units = meant(spelt, wanted, own);
  if (units.length > 1) return { trouble: "ambiguous", spelt, units };
  if (units[0]) return { numeral, unit: units[0], spelt, digits: inEnglish(digits, language) };
  return /^[^\p{L}°/]| -?\d/u.test(spelt)
    ? { trouble: "unreadable" }
    : { trouble: "unknown", spelt };
}

/** `1h30`, `1 m 50` and `2 kg 500` leave out a unit, which the count of digits makes plain. */
function withLastUnit(text: string, { own }: How): string {
  const [, spelt = "", digits = ""] = /(?:^|\p{L} ?)-?\d+ ?(\p{L}+) ?(\d{2,3})$/u.exec(text) ?? [];
  const [, last] =
    LEFT_OUT.find(([first, , length]) => {
      const unit = defined([first]);
      const fits = length === digits.length && (!unit.powers.s || Number(digits) < 60);
      return fits && meant(spelt, unit, own).some((each) => isSame(each, unit));
    }) ?? [];
  return last ? `${text} ${last}` : text;
}

/** Several only if each has the dimension that is wanted. */
function meant(spelt: string, wanted: Unit, own: OwnWords): Unit[] {
  const all = readUnit(spelt, own);
  // Where siemens and henries are in play, `S` and `H` are not seconds and hours in capitals.
  const isStrict = wanted.powers.A && all.some(({ distance }) => distance < LOOSE);
  const found = all.filter(({ distance }) => !isStrict || distance % GUESSED < LOOSE);
  const fitting = nearest(found.filter(({ unit }) => dimension(unit) === dimension(wanted)));
  // The `k` of `5 k` is no more a kelvin than it is a kilometre.
  const believed = spelt.length > 1 ? GUESSED : LOOSE;
  if (!fitting.length) return nearest(found.filter((each) => each.distance < believed)).slice(0, 1);
  // A bare "pint" is of the question's own kind, and bare "degrees" are on its own scale.
  const alike = fitting.filter((unit) =>
    wanted.system ? unit.system === wanted.system : unit.zero && isSame(unit, wanted),
  );
  return alike.length === 1 ? alike : fitting;
}

function withPi(
  [, sign, before, below = "1"]: string[],
  read: (digits: string) => Numeral | undefined,
): Numeral | undefined {
  const factor = read(`${sign}${before || "1"}`)?.value;
  return factor && { value: times(times(factor, exact(PI)), rational(below), -1) };
}

/** Parts in ever smaller units, as a number of the smallest. */
function readSum(
  text: string,
  wanted: Unit,
  { own, language, reading }: How,
): Quantity | undefined {
  const parts = [...text.matchAll(PART)];
  if (parts.length < 2 || parts.map(([all]) => all).join("") !== text) return undefined;
  let sum: Quantity | undefined;
  for (const [, digits = "", word = ""] of parts) {
    // After hours, `m` cannot be metres.
    const spelt = sum?.unit.powers.s && /^m$/i.test(word) ? "min" : word;
    const [unit, other] = meant(spelt, sum?.unit ?? wanted, own);
    const numeral = readNumeral(digits.replace(/^-/, sum ? "?" : ""), language, reading);
    if (!numeral || !unit || other || unit.zero) return undefined;
    if (sum && (dimension(unit) !== dimension(sum.unit) || !isLess(unit.size, sum.unit.size))) {
      return undefined;
    }
    const before = sum ? times(times(sum.numeral.value, sum.unit.size), unit.size, -1) : ZERO;
    sum = {
      numeral: added(numeral, before),
      unit,
      digits: inEnglish(digits, language),
      spelt: word,
    };
  }
  if (sum && text.startsWith("-")) sum.numeral.value = negated(sum.numeral.value);
  return sum;
}

/** The total is as precise as `numeral`, if it can be written to as many places. */
function added({ value, places }: Numeral, more: Numeral["value"]): Numeral {
  const total = plus(value, more);
  const decimal = { top: (total.top * value.bottom) / total.bottom, bottom: value.bottom };
  return places !== undefined && equal(decimal, total)
    ? { value: decimal, places }
    : { value: total };
}
