/** Reads a unit as pupils write it: `m/s²`, `ms-1`, `J/kg K`, `square metres`. */

import { equal } from "../../words/rational";
import { exact, times } from "./exact";
import { EXACT, FACTOR, GUESSED, isSymbol, type Reading, readings, runsTogether } from "./lexicon";
import { NO_WORDS, type OwnWords } from "./own-words";
import { dimension, product, UNITY, type Unit } from "./unit";

const MOST_WORDS = 12;
const MOST_READINGS = 16;
const LONGEST_NAME = 3;

const TOKEN = /\^\(-?\d\)|\^?-?\d+|\p{L}+|\S/gu;
const BEFORE = new Map(Object.entries({ square: 2, sq: 2, cubic: 3, cu: 3 }));
const AFTER = new Map(Object.entries({ squared: 2, cubed: 3 }));
const PER = /^(\/|per|an|each)$/i;

interface Word {
  text: string;
  power: number;
  /** Whether it follows a stroke. */
  below: boolean;
}

/** Gives each symbol one form. Normalising first would turn 10² into 102, and 1½ into 11/2. */
export function tidy(typed: string): string {
  return typed
    .replace(/[⁻⁺]?[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC")}`)
    .replace(/[º˚]|ᵒ/g, "°")
    .replace(/[″“”]|['′’]{2}/g, '"')
    .replace(/[′’‘]/g, "'")
    .replace(/[^¼-¾⅐-⅞]+/g, (text) => text.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[−‐‑‒–—]/g, "-")
    .replace(/[⁄∕÷]/g, "/")
    .replace(/\s+/g, " ")
    .replace(/ ?(\^|\*\*) ?/g, "^")
    .trim();
}

/** All that the tidy `text` may mean. */
export function readUnit(text: string, own = NO_WORDS): Reading[] {
  return [...new Set([text, own.grammar(text)])].flatMap((each) => readWords(each, own));
}

function readWords(text: string, own: OwnWords): Reading[] {
  const words = wordsOf(text);
  if (!words?.length || words.length > MOST_WORDS) return [];
  // The readings of the first so many words.
  const upTo: Reading[][] = [[{ unit: UNITY, distance: EXACT }], ...words.map(() => [])];
  words.forEach((_, start) => {
    const likeliest = upTo[start]?.sort((a, b) => a.distance - b.distance).slice(0, MOST_READINGS);
    for (let end = start + 1; end <= Math.min(start + LONGEST_NAME, words.length); end++) {
      for (const [factors, distance] of meanings(words.slice(start, end), own)) {
        for (const before of likeliest ?? []) {
          const unit = factors.reduce((all, [one, n]) => product(all, one, n), before.unit);
          upTo[end]?.push({ unit, distance: before.distance + distance + FACTOR });
        }
      }
    }
  });
  return upTo[words.length] ?? [];
}

/** The nearest of `found`: several if the spelling is ambiguous. */
export function nearest(found: Reading[]): Unit[] {
  const least = Math.min(...found.map(({ distance }) => distance));
  const units = found.filter(({ distance }) => distance === least).map(({ unit }) => unit);
  return units.filter((unit, at) => units.findIndex((other) => isSame(unit, other)) === at);
}

export function isSame(a: Unit, b: Unit): boolean {
  const sameZero = !a.zero || !b.zero || equal(a.zero, b.zero);
  return dimension(a) === dimension(b) && equal(a.size, b.size) && sameZero;
}

type Factors = [Unit, power: number][];

function meanings(words: Word[], own: OwnWords): [Factors, distance: number][] {
  const [first, last] = [words[0] as Word, words[words.length - 1] as Word];
  // A name does not run across a stroke, nor across a power.
  if (words.slice(0, -1).some(({ power }) => power !== (last.below ? -1 : 1))) return [];
  const texts = words.map(({ text }) => text);
  // `m n` is no more a name than `m s` is, and `mN` is never the French `mn`.
  const isName = words.length > 1 ? texts.join("").length > 3 : !isSymbol(first.text);
  const ours = readings(texts);
  const whole = [...ours, ...(isName ? own.names(texts.join("")).flatMap(meaningOf) : [])];
  const found = whole.map(({ unit, distance }): [Factors, number] => [
    [[unit, last.power]],
    distance,
  ]);
  // `ms` is milliseconds, but `ms-1` is how many schools write metres per second.
  if (words.length === 1 && (first.power < 0 || !ours.some((each) => each.distance === EXACT))) {
    for (const units of runsTogether(first.text).filter(({ length }) => length > 1)) {
      const rest = first.below ? -1 : 1;
      const end = units.length - 1;
      found.push([units.map((unit, at) => [unit, at === end ? first.power : rest]), GUESSED]);
    }
  }
  return found;
}

/** What a language's name stands for: a unit in the table's words, perhaps after a number. */
function meaningOf(meaning: string): Reading[] {
  const [, factor, text = ""] = /^(?:([1-9]\d*) )?(.*)/.exec(meaning) ?? [];
  return readUnit(text).map(({ unit, distance }) => ({
    unit: factor ? { ...unit, size: times(unit.size, exact(factor)) } : unit,
    distance: distance - FACTOR,
  }));
}

/** All that follows a stroke is below the line, since `J/kg K` is how textbooks write J/(kg K). */
function wordsOf(text: string): Word[] | undefined {
  const words: Word[] = [];
  let [below, ahead, isOpen, isWanted] = [false, 1, false, false];
  let bracket: { from: number; below: boolean } | undefined;
  let raised = 0; // The first of the words that a power would raise.
  // After a space, a number is no power.
  if (/ -?\d/.test(text)) return undefined;
  const tokens = text.match(TOKEN) ?? [];
  for (const [at, token] of tokens.entries()) {
    const lower = token.toLowerCase();
    const power = /\d/.test(token) ? Number(token.replace(/[()^]/g, "")) : undefined;
    const leads = BEFORE.has(lower) && at < tokens.length - 1;
    const after = leads ? undefined : (power ?? AFTER.get(lower));
    if (after !== undefined) {
      if (!isOpen || !after || Math.abs(after) > 9) return undefined;
      for (const word of words.slice(raised)) word.power *= after;
      isOpen = false;
    } else if (leads) [ahead, isWanted] = [BEFORE.get(lower) ?? 1, true];
    else if (PER.test(token) || (token === "a" && isOpen && at < tokens.length - 1)) {
      if (isWanted) return undefined;
      [below, isOpen, isWanted] = [!bracket?.below, false, true];
    } else if (token === "(" && !bracket) bracket = { from: words.length, below };
    else if (token === ")" && bracket) {
      [raised, below, bracket, isOpen] = [bracket.from, bracket.below, undefined, true];
    } else if (!/[-.·⋅•×*]/.test(token)) {
      raised = words.push({ text: token, power: below ? -ahead : ahead, below }) - 1;
      [ahead, isOpen, isWanted] = [1, true, false];
    }
  }
  return isWanted || bracket ? undefined : words;
}
