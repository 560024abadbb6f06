/** A browser's saved work, files of it, and work made up from a seed. */

import { keeping, SAVED_CODE } from "../src/code/saved";
import { exportProgress } from "../src/progress/export";
import type { Entry } from "../src/progress/format";
import { type HandIn, readHandIn } from "../src/progress/hand-in";
import { joining } from "../src/progress/import";
import { Progress } from "../src/progress/progress";
import { Slot } from "../src/progress/slot";
import { storeImport } from "../src/progress/undo";
import { seedOf } from "../src/questions/shuffle";
import { joined } from "../src/questions/tried";
import { SAVED_KINDS } from "../src/saved";
import { FakeStore } from "./fakes";

export const KINDS = SAVED_KINDS;
export const SITE = { name: "Riddles", address: "https://example.org/riddles/" };

export const entry = (kind: string, work: object) => ({
  kind,
  edition: "e",
  complete: false,
  ...work,
});
export const round = (deal: string, outcome: string) => ({
  deal,
  moves: ["1"],
  opening: 0,
  outcome,
});
export const WORK = {
  code: entry("code", { source: "x = 1" }),
  game: entry("game", { done: [round("1", "won")], now: round("2", "playing") }),
  question: entry("question", { typed: "7", checked: true }),
  quiz: entry("quiz", { chosen: ["ab"], checked: false }),
};
export const UNKNOWN = entry("sketch", { strokes: [[1, 2], { pen: null }] });

/** `old` are its entries of version 1. */
export function browser(blocks: object = {}, old: object = {}) {
  const storeOf = (entries: object) =>
    new FakeStore(new Map(Object.entries(entries).map(([k, v]) => [k, JSON.stringify(v)])));
  const [store, former] = [storeOf(blocks), storeOf(old)];
  const told = { warnings: 0 };
  const progress = new Progress(store, KINDS, () => told.warnings++, { former });
  const exported = () => exportProgress(progress, SITE, "No name").file;
  /** Returns how many blocks changed and how many gave way, or else the problem. */
  const take = async (chosen: Blob, editions = {}) => {
    const handIn = await readHandIn(chosen, KINDS);
    if ("problem" in handIn) return handIn.problem;
    const plan = joining(handIn, progress, new Map(Object.entries(editions)));
    if (!plan || (plan.count && !storeImport(progress, plan.items, false))) return "full";
    return [plan.count, plan.kept];
  };
  const work = () => JSON.parse(JSON.stringify(Object.fromEntries(progress.readAll())));
  const slot = (dataset: DOMStringMap = {}) =>
    new Slot(progress, { dataset: { key: "code", edition: "e", ...dataset } }, SAVED_CODE);
  return { store, former, progress, told, exported, take, work, slot };
}

export function file(blocks: unknown, more = {}): Blob {
  return new Blob([JSON.stringify({ format: "riddlebook-progress", version: 2, blocks, ...more })]);
}

export async function opened(chosen: Blob): Promise<HandIn> {
  const handIn = await readHandIn(chosen, KINDS);
  if ("problem" in handIn) throw new Error(handIn.problem);
  return handIn;
}

/** Gives a whole number below its argument. */
export type Dice = (sides: number) => number;

export function dice(seed: number): Dice {
  let rolls = 0;
  return (sides) => seedOf(`${seed} ${rolls++}`) % sides;
}

const several = <Item>(n: number, make: () => Item) => Array.from({ length: n }, make);

/** Of the first `outcomes` sorts. A round's deal and moves decide how it ends. */
function anyRound(roll: Dice, outcomes: number) {
  const outcome = roll(outcomes);
  return round(`${3 * roll(3) + outcome}`, ["won", "lost", "playing"][outcome] as string);
}

/** Any entry of version 1, of a few alike enough to clash. */
export function anyOldEntry(kind: string, roll: Dice): Entry {
  const checked = roll(3) > 0;
  const complete = checked && roll(3) === 0;
  const variant = roll(3) ? {} : { variant: roll(3) };
  const [done, now] = [several(roll(4), () => anyRound(roll, 2)), anyRound(roll, 3)];
  const works: Record<string, object> = {
    code: { source: `x = ${roll(9)}`, ...(roll(3) ? {} : { aside: `y = ${roll(9)}` }) },
    game: { done, now, complete: done.length > 0 || now.outcome !== "playing" },
    question: { typed: `${roll(9)}`, checked, ...variant },
    quiz: { chosen: [`${roll(3)}`], checked, ...variant },
    gaps: { filled: [`${roll(3)}`, ""], checked },
    order: { placed: [`${roll(2)}`, "2"], checked },
    sketch: { strokes: [roll(9)] },
  };
  return entry(kind, { complete, ...works[kind] });
}

export const ALL_KINDS = ["code", "game", "question", "quiz", "gaps", "order", "sketch"];

/** Any entry of version 2, up to and past the limits of its lists. */
export function anyEntry(kind: string, roll: Dice): Entry {
  const old = anyOldEntry(kind, roll) as Entry<{ source: string }>;
  const scores = several(roll(4) * roll(7), () => [0, 0, 0, 0.5, 1][roll(5)] as number);
  const work: Record<string, () => object> = {
    code: () => ({
      ...keeping(old, ...several(scores.length, () => `z = ${roll(60)}`)),
      solved: scores.includes(1) ? `solved = ${roll(9)}` : undefined,
    }),
    question: () => ({
      tried: joined(scores.map((score) => ({ answer: { typed: `${roll(40)}` }, score }))),
    }),
  };
  const tally = scores.length ? { attempts: scores.length, first: scores[0] } : {};
  const best = scores.length ? Math.max(...scores) : undefined;
  const at = roll(4) ? roll(3) : undefined;
  const whole = { ...old, ...work[kind]?.(), complete: best === 1, ...tally, best, at };
  return JSON.parse(JSON.stringify(whole));
}
