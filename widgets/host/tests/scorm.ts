/** What the tests of scorm/ share. */

import { seedOf } from "../src/questions/shuffle";
import { SAVED_KINDS } from "../src/saved";

export const KINDS = SAVED_KINDS;

export function tasksOf(length: number) {
  return Array.from({ length }, (_, at) => ({
    key: `lessons/${Math.floor(at / 10)}.md#task-${at}`,
    edition: seedOf(`${at}`).toString(16),
    extra: false,
  }));
}

/** Returns what draws a whole number below a bound. */
export function chance(seed: number): (bound: number) => number {
  let draws = 0;
  return (bound) => seedOf(`${seed} ${draws++}`) % bound;
}

const LETTERS = [
  ..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .\n\"'\\<&é数🙂",
];

/** Text that hardly deflates. */
export function noise(below: (bound: number) => number, length: number): string {
  return Array.from({ length }, () => LETTERS[below(LETTERS.length)]).join("");
}

/** As JSON would hold it, with objects for maps. */
export function plain(value: unknown): unknown {
  const flat = (_: string, each: unknown) =>
    each instanceof Map ? Object.fromEntries(each) : each;
  return JSON.parse(JSON.stringify(value ?? null, flat));
}
