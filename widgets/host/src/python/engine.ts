/**
 * What plays the games. It holds nothing that `open` cannot rebuild from the page's records, so
 * it may forget a widget at any time, or give way to another engine in mid-round.
 */

import type { Asset } from "../page/site";

export type Outcome = "playing" | "won" | "lost" | null;

/** `riddlebook._engine.round.Frame`. Python has escaped all text in the HTML. */
export interface Frame {
  say: string;
  picture: string;
  controls: string;
  notes: string;
  outcome: Outcome;
  timer: [move: string, seconds: number] | null;
  /** The moves that repeat the reader's choices in another round, if the game says. */
  settings: string[] | null;
  /** How many moves an undo would leave, if the game allows one. It knows nothing of openings. */
  undo: number | null;
}

/** One game on the page, with the options that its lesson sets. */
export interface Widget {
  /** No other widget has it while this script runs. */
  id: number;
  game: string;
  options: string;
  /** The site's own modules that the game needs. */
  code?: Asset;
  slice?: SliceFile;
  /** The deal that the page's first frame shows, if it shows one. */
  shownDeal?: string;
  /** Whether formulas in its frames and refusals are to be marked for the typesetter. */
  maths?: true;
}

/** A small Python that the build has cut for a page's games. */
export interface SliceFile extends Asset {
  /** Those of the site's bundles that the whole runtime would need for the same games. */
  bundles: string[];
}

/** All that is needed to replay a round. */
export interface Played {
  /** JSON that only Python reads, since JavaScript would round its large numbers. */
  deal: string;
  moves: string[];
}

export interface Drawn {
  frame: Frame;
  /** How well the round went, from 0 to 1, once it is over. */
  score?: number;
  /** In a game with levels, the share of them that the reader's rounds have solved. */
  cleared?: number;
  /** The move as it is to be saved, if a number that was typed in it has been put into English. */
  move?: string;
}

export interface Dealt extends Drawn {
  deal: string;
}

export interface Opened extends Dealt {
  /** Whether the round in play was replayed. If not, a new one has been dealt. */
  restored: boolean;
}

/** Nothing has changed. `refused` is what to tell the reader, if the game gave a reason. */
export interface Refused {
  refused: string;
}

/** The engine does not hold the widget, and has done nothing. Open it, and ask again. */
export interface Closed {
  closed: true;
}

/** Each promise rejects with a `Failure`, after which the widget must be opened again. */
export interface Engine {
  open(widget: Widget, rounds: { done: Played[]; now?: Played; seed: number }): Promise<Opened>;
  /** Start a round and make its opening `moves`. A shared `deal` may be refused. */
  deal(
    widget: Widget,
    round: { moves: string[]; deal?: string; seed: number },
  ): Promise<Dealt | Refused | Closed>;
  move(widget: Widget, move: string): Promise<Drawn | Refused | Closed>;
  /** Keep only the round's first `at` moves. */
  undo(widget: Widget, at: number): Promise<Drawn | Closed>;
  /** Draw a move that the reader is only considering. */
  draft(widget: Widget, move: string): Promise<Drawn | Closed>;
  /**
   * Draw the round in play as it stood after `at` moves, with the next one as its draft; or an
   * earlier `round`, which is refused if it no longer fits the game.
   */
  replay(widget: Widget, at: number, round?: Played): Promise<Drawn | Refused | Closed>;
  close(widget: Widget): void;
}

/** The downloads that an engine needs before it can open a widget. */
export interface Loading {
  /** The size of the first. */
  bytes(widget: Widget): number;
  /** `onProgress` is given the share that has arrived. It starts again from 0 for another. */
  follow(widget: Widget, onProgress: (share: number) => void, signal: AbortSignal): void;
}
