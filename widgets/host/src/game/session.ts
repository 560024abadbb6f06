/** A widget's rounds: their records, kept in step with Python and with storage. */

import { type Asset, site } from "../page/site";
import type { Round } from "../progress/format";
import { Slot } from "../progress/store";
import { Python } from "../python/python";
import type { Frame } from "./frame";

/** From the build, in `data-setup`. */
export interface Setup {
  game: string;
  options: string;
  code?: Asset;
  chance: boolean;
}

export interface Reply {
  frame?: Frame;
  frames?: Frame[];
  deal?: string;
  refused?: string;
  restored?: boolean;
  closed?: boolean;
}

const MOVE_MS = site.limits.move * 1000;
const OPEN_MS = site.limits.open * 1000;

/** One worker serves every game, and outlives instant navigation. */
const python = new Python();
let tables = 0;

export class Session {
  readonly slot: Slot<"game">;
  now?: Round;
  private done: Round[] = [];
  private readonly table = ++tables;

  constructor(
    root: HTMLElement,
    private readonly setup: Setup,
  ) {
    this.slot = new Slot(root, "game");
    this.load();
  }

  get over(): boolean {
    return this.now?.outcome === "won" || this.now?.outcome === "lost";
  }

  load(): void {
    const saved = this.slot.load();
    this.done = saved?.done ?? [];
    this.now = saved?.now;
  }

  /** Give Python the records. If it cannot replay the round in play, it deals a new one. */
  async open(): Promise<Reply> {
    const { game, options } = this.setup;
    const records = { done: this.done, now: this.now ?? null };
    const reply = await this.send("open", { game, options, ...records, seed: seed() }, OPEN_MS);
    if (!reply.restored) this.begin(reply, []);
    return reply;
  }

  async move(move: string): Promise<Reply> {
    const reply = await this.ask("move", { move });
    if (reply.frame && this.now) {
      this.now.moves.push(move);
      this.now.outcome = reply.frame.outcome;
      this.save();
    }
    return reply;
  }

  /** Start a new round, with a shared `deal` or a fresh one. */
  async deal(moves: string[], deal?: string): Promise<Reply> {
    const reply = await this.ask("deal", { moves, deal, seed: seed() });
    if (reply.frame) {
      this.begin(reply, moves);
      this.save();
    }
    return reply;
  }

  async ask(action: string, fields: object = {}): Promise<Reply> {
    for (;;) {
      const reply = await this.send(action, fields, MOVE_MS);
      if (!reply.closed) return reply;
      await this.open(); // The worker was replaced, or dropped the table after an error.
    }
  }

  close(): void {
    if (python.running) this.send("close", {}, MOVE_MS).catch(() => {});
  }

  private send(action: string, fields: object, limitMs: number): Promise<Reply> {
    return python.ask({ action, table: this.table, ...fields }, { limitMs, code: this.setup.code });
  }

  private begin({ deal = "", frame }: Reply, moves: string[]): void {
    if (this.now && this.over) this.done.push(this.now);
    this.now = { deal, moves: [...moves], opening: moves.length, outcome: frame?.outcome ?? null };
  }

  save(): void {
    if (!this.now?.outcome) return; // An explorer has no progress to keep.
    this.slot.save({ done: this.done, now: this.now }, this.over || this.done.length > 0);
  }
}

function seed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
