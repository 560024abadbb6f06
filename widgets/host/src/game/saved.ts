/** What a game saves. See docs/formats.md. */

import { isFields, isTexts, type Kind } from "../progress/format";
import type { Outcome, Played } from "../python/engine";

export interface Round extends Played {
  /** How many of the moves set the round up, such as a choice of level. */
  opening: number;
  outcome: Outcome;
}

export interface Rounds {
  done: Round[];
  now: Round;
}

export const SAVED_GAME: Kind<Rounds> = {
  name: "game",
  isWork: ({ done, now }) => Array.isArray(done) && done.every(isRound) && isRound(now),
  /** The file wins, but rounds that were finished only in this browser are kept. */
  merge(here, imported) {
    const same = ({ deal, moves }: Round) => JSON.stringify([deal, moves]);
    const known = new Set([...imported.done, imported.now].map(same));
    const extra = [...here.done, here.now].filter(
      (round) => round.outcome !== "playing" && !known.has(same(round)),
    );
    const complete = here.complete || imported.complete;
    return { ...imported, complete, done: [...extra, ...imported.done] };
  },
};

function isRound(value: unknown): boolean {
  return (
    isFields(value) &&
    typeof value.deal === "string" &&
    isTexts(value.moves) &&
    Number.isInteger(value.opening) &&
    ["playing", "won", "lost", null].includes(value.outcome as string)
  );
}
