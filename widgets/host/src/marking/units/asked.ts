/** The unit that a question asks for, and what to tell an author who wrote one that is not. */

import { distance as edits } from "../distance";
import { GUESSED, LOOSE, spellings } from "./lexicon";
import type { OwnWords } from "./own-words";
import { nearest, readUnit, tidy } from "./read-unit";
import type { Unit } from "./unit";

const LONGEST = 100;
/** A rise of 20 °C is a rise of 20 K. answers/quantity.py knows these words too. */
const CHANGE = /^change in /;

/** The unit, or else why there is none, as "cause; fix". */
export function askedUnit(written: string, own: OwnWords): Unit | string {
  const text = tidy(written.slice(0, LONGEST + 1).replace(CHANGE, ""));
  const cause = `\`${text}\` is not a unit that I know`;
  if (written.length > LONGEST) return `${cause}; write one such as cm, kg or m/s`;
  if (/^(%|per ?cent(age)?)$/i.test(text)) {
    return "a percentage is a number, with no unit; drop `unit`, and write it as `answer: 25%`";
  }
  // A reader's `ms-1` has the question to say whether it is per millisecond. An author's never is.
  const found = readUnit(text.replace(/\bms(?=\^?-)/, "m s"), own);
  const units = nearest(found.filter(({ distance }) => distance < GUESSED));
  const joined = nearest(found.filter(({ distance }) => distance >= GUESSED));
  // A lone C is a coulomb, but a teacher who writes it far more often means a temperature.
  if (/^[CF]$/.test(text)) {
    const other = text === "C" ? "coulombs" : "farads";
    return `\`${text}\` may be a temperature or ${other}; write \`°${text}\` or \`${other}\``;
  }
  if (/^pounds?$/i.test(text)) return `\`${text}\` may be money or a mass; write \`£\` or \`lb\``;
  // Readers see the author's spelling, so it must be the proper one.
  if (units.length === 1 && found.some(({ distance }) => distance < LOOSE)) return units[0] as Unit;
  const choices = units.map(({ name }) => `\`${name}\``).join(" or ");
  if (units.length > 1) return `\`${text}\` has several meanings; write ${choices}`;
  const looksJoined = /[A-Z\d/]/.test(text);
  const guess = units[0]?.name ?? (looksJoined ? joined[0]?.name : undefined) ?? alike(text);
  return guess
    ? `${cause}; did you mean \`${guess}\`?`
    : `${cause}; write one such as cm, kg or m/s, or drop \`unit\` if the answer is a count of things`;
}

/** `text` with each unknown word put right, if a slip or two of the keys explains them all. */
function alike(text: string): string | undefined {
  const mended = text.replace(/\p{L}{3,}/gu, (word) => {
    if (readUnit(word).some(({ distance }) => distance < GUESSED)) return word;
    const allowed = word.length < 7 ? 1 : 2;
    const near = spellings()
      .flatMap((known) => (/^[a-z]{3,}[^hsxyz]$/.test(known) ? [known, `${known}s`] : [known]))
      .filter((known) => known[0] === word[0])
      .map((known) => ({ known, edits: edits(word, known, allowed) }))
      .sort((a, b) => a.edits - b.edits)[0];
    return near && near.edits <= allowed ? near.known : word;
  });
  return mended !== text && readUnit(mended).length ? mended : undefined;
}

/** The question's unit as feedback names it, where "change in" would be English. */
export const withoutChange = (written: string) => written.replace(CHANGE, "");

/** `unit` as the question means it, for conversions: a change has no zero to allow for. */
export function asMeant(unit: Unit, written: string): Unit {
  return CHANGE.test(written) ? { ...unit, zero: undefined } : unit;
}
