/** What one word of a unit may mean. */

import { exact, times } from "./exact";
import { type Entry, PI, PREFIXES, TABLE } from "./table";
import { dimension, product, UNITY, type Unit } from "./unit";

/** How far a spelling is from the proper one. A nearer reading of the right dimension wins. */
export const EXACT = 0;
/** For each factor, so that "degrees Celsius" is not degrees times Celsius. */
export const FACTOR = 1;
export const LOOSE = 20;
/** Too far to be believed, unless its dimension is the one that was asked for. */
export const GUESSED = 1000;

export interface Reading {
  unit: Unit;
  distance: number;
}

const symbols = new Map<string, Unit>();
const names = new Map<string, Unit>();
const inLowerCase = new Map<string, Unit[]>();
const inContext = new Map<string, Unit[]>();

const listed = (list = "") => list.split(", ").filter(Boolean);
const squeezed = (name: string) => name.toLowerCase().replace(/ /g, "");
const append = (to: Map<string, Unit[]>, word: string, unit: Unit) =>
  to.set(word, [...(to.get(word) ?? []), unit]);

/** Symbols with their powers, as the table writes them. */
export function defined(terms: string[]): Unit {
  return terms.reduce((unit, term) => {
    const [, symbol = "", power] = /^(.+?)(-?\d)?$/.exec(term) ?? [];
    const factor = symbol === "π" ? { ...UNITY, size: exact(PI) } : symbols.get(symbol);
    if (!factor) throw new Error(`riddlebook: the unit ${symbol} is used before it is defined`);
    return product(unit, factor, Number(power ?? 1));
  }, UNITY);
}

function enter(entry: Entry): void {
  const [own, spelt] = [listed(entry.symbols), listed(entry.names)];
  const name = (entry.system ? spelt[0] : (own[0] ?? spelt[0])) ?? "";
  const [number = "1", ...terms] = entry.is?.split(" ") ?? [];
  const { size, powers } = entry.is ? defined(terms) : { ...UNITY, powers: { [name]: 1 } };
  const { system, varies } = entry;
  const zero = entry.zero ? exact(entry.zero) : undefined;
  const plain = { size: times(size, exact(number)), powers, zero, name, system, varies };
  for (const word of listed(entry.also)) append(inContext, word.replace(/ /g, ""), plain);
  for (const prefix of ["", ...(entry.prefixes?.split(" ") ?? [])]) {
    const [word, factor] = PREFIXES[prefix] ?? ["", "1"];
    const unit = { ...plain, size: times(plain.size, exact(factor)), name: prefix + name };
    for (const symbol of own) {
      // Few keyboards have a μ.
      for (const each of prefix === "μ" ? [prefix, "u"] : [prefix]) {
        symbols.set(each + symbol, unit);
        append(inLowerCase, (each + symbol).toLowerCase(), unit);
      }
    }
    for (const each of spelt) names.set(squeezed(word + each), unit);
  }
}

TABLE.forEach(enter);

/** Every symbol and name, for suggesting one. */
export function spellings(): string[] {
  return [...symbols.keys(), ...names.keys()];
}

export const isSymbol = (word: string) => symbols.has(word);

/** The units whose symbols differ from `word` only in case. */
export function inAnyCase(word: string): Unit[] {
  return inLowerCase.get(word.toLowerCase()) ?? [];
}

/** `words` are taken as one name, such as "light years" or "degrees C". */
export function readings(words: string[]): Reading[] {
  const at = (distance: number, units: (Unit | undefined)[] = []) =>
    units.flatMap((unit) => (unit ? [{ unit, distance }] : []));
  const word = words.join("");
  const lower = word.toLowerCase();
  const singular = lower.replace(/s$/, "");
  const firstSingular = words.join(" ").toLowerCase().replace(/s /, "").replace(/ /g, "");
  const name = names.get(lower) ?? names.get(singular) ?? names.get(firstSingular);
  const found = [...at(EXACT, [name]), ...at(LOOSE, inContext.get(word) ?? inContext.get(lower))];
  // `m s` is not `ms`, but `° C` is `°C`.
  if (words.length > 1 && words[0] !== "°" && word !== "mmHg") return found;
  const symbol = symbols.get(word);
  // A keyboard may have made a capital of one letter. Otherwise `nm` is never `Nm`, nor `t` `T`.
  if (symbol) {
    const small = word.length === 1 && word !== lower ? symbols.get(lower) : undefined;
    return [...at(EXACT, [symbol]), ...at(LOOSE, [small]), ...found];
  }
  if (name) return found;
  const cased = inAnyCase(word);
  // As in `kgs` and `hrs`.
  const plural = cased.length || singular.length < 2 ? [] : [symbols.get(singular)];
  return [...found, ...at(LOOSE, [...cased, ...plural])];
}

/** The ways to cut `word` into symbols, as in `kgm` and `Jkg`. */
export function runsTogether(word: string, most = 4): Unit[][] {
  const ways: Unit[][] = [];
  for (let end = 1; end <= Math.min(word.length, 4) && most; end++) {
    const first = symbols.get(word.slice(0, end));
    if (!first) continue;
    for (const rest of end < word.length ? runsTogether(word.slice(end), most - 1) : [[]]) {
      // Nobody writes `mm` for square metres.
      if (rest.every((unit) => dimension(unit) !== dimension(first))) ways.push([first, ...rest]);
    }
  }
  return ways;
}
