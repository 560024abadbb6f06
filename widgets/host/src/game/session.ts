/** A widget's rounds: their records, kept in step with the engine and with saved progress. */

import type { Tally } from "../progress/format";
import type { Slot } from "../progress/slot";
import type {
  Closed,
  Dealt,
  Drawn,
  Engine,
  Frame,
  Played,
  Refused,
  Widget,
} from "../python/engine";
import { isOver, type Round, type Rounds } from "./saved";

export class Session {
  now?: Round;
  /** What to do when the engine has forgotten the round. It must call `open`. */
  reopen: () => Promise<unknown> = () => this.open();
  /** Nothing is saved: someone else is looking at the rounds, or they have been erased. */
  readOnly = false;
  private done: Round[] = [];
  private streak?: true;
  /** As the engine last gave it. */
  private cleared?: number;

  constructor(
    private readonly engine: Engine,
    readonly widget: Widget,
    readonly slot: Slot<Rounds>,
  ) {
    this.load();
  }

  get over(): boolean {
    return isOver(this.now);
  }

  /** The finished rounds, oldest first, and then the one in play if it has had a move. */
  get rounds(): Round[] {
    return this.now && (this.played || this.over) ? [...this.done, this.now] : this.done;
  }

  /** How many moves the round has had since its setting up. */
  get played(): number {
    return this.now ? this.now.moves.length - this.now.opening : 0;
  }

  /** Whether the page's first frame is of another round than the one that is saved. */
  get resumes(): boolean {
    return (Boolean(this.now?.moves.length) || this.redealt) && !this.over;
  }

  /** Whether the round is on another deal than the one that the page's first frame shows. */
  get redealt(): boolean {
    const { shownDeal } = this.widget;
    return Boolean(shownDeal && this.now && this.now.deal !== shownDeal);
  }

  load(): void {
    const saved = this.slot.load();
    this.done = saved?.done ?? [];
    this.now = saved?.now;
    this.streak = saved?.streak;
  }

  /** Note that a challenge link with these `moves` leads to the round in play. */
  link(moves: string[]): void {
    if (this.now) this.now.link = moves;
    this.save();
  }

  /** Give the engine the records. If it cannot replay the round in play, that round is `lost`. */
  async open(): Promise<Drawn & { lost: boolean }> {
    const { done, now, widget, slot } = this;
    const shown = widget.shownDeal ? { deal: widget.shownDeal, moves: [] } : undefined;
    const rounds = { done: done.map(record), now: now ? record(now) : shown, seed: seed() };
    const opened = await this.engine.open(widget, rounds);
    if (!now || !opened.restored) this.begin(opened, []);
    const { cleared = 1 } = opened;
    this.cleared = opened.cleared;
    // Version 1 took any win to have solved the game. Only now is it known which levels were won.
    const saved = cleared < 1 && !slot.stale ? slot.load() : undefined;
    if (saved?.complete && saved.at === undefined) this.save({ complete: false, best: cleared });
    return { frame: opened.frame, lost: now !== undefined && !opened.restored };
  }

  /** Start a new round, with a shared `deal` or a fresh one. There is none if that is refused. */
  async deal(moves: string[], deal?: string): Promise<Frame | undefined> {
    const round = { moves, deal, seed: seed() };
    const reply = await this.ask(() => this.engine.deal(this.widget, round));
    if ("refused" in reply) return undefined;
    const isGivenUp = this.played && !this.over && !this.now?.undone;
    this.begin(reply, moves);
    if (isGivenUp) this.count(0);
    this.settle(reply);
    return reply.frame;
  }

  async move(move: string): Promise<Drawn | Refused> {
    const reply = await this.ask(() => this.engine.move(this.widget, move));
    if ("frame" in reply && this.now) {
      this.now.moves.push(reply.move ?? move);
      this.settle(reply);
    }
    return reply;
  }

  /** Where an undo of `frame` would leave the round. The moves that set it up stay. */
  undoPoint(frame: Frame | undefined): number | undefined {
    const at = frame?.undo ?? -1;
    return this.now && at >= this.now.opening ? at : undefined;
  }

  async undo(at: number): Promise<Frame> {
    const reply = await this.ask(() => this.engine.undo(this.widget, at));
    const { now, over } = this;
    if (now) {
      // The reader keeps what the move showed them, so the attempt ends here, unless it had.
      if (!over && !now.undone) this.count(0);
      now.undone = true;
      now.moves.splice(at);
      this.settle(reply);
    }
    return reply.frame;
  }

  async draft(move: string): Promise<Frame> {
    return (await this.ask(() => this.engine.draft(this.widget, move))).frame;
  }

  /** The frame that came `moves` after the round's setting up, if it still fits the game. */
  async replay(round: Round, moves: number): Promise<Frame | undefined> {
    const earlier = round === this.now ? undefined : record(round);
    const at = round.opening + moves;
    const reply = await this.ask(() => this.engine.replay(this.widget, at, earlier));
    return "frame" in reply ? reply.frame : undefined;
  }

  close(): void {
    this.engine.close(this.widget);
  }

  private async ask<Reply extends object>(request: () => Promise<Reply | Closed>): Promise<Reply> {
    for (;;) {
      const reply = await request();
      if (!("closed" in reply)) return reply;
      await this.reopen();
    }
  }

  /** None for an explorer, which has no progress to keep. */
  private get work(): Rounds | undefined {
    const { done, now, streak } = this;
    return now?.outcome && !this.readOnly ? { done, now, streak } : undefined;
  }

  private save(amends?: Partial<Tally>): void {
    if (this.work) this.slot.save(this.work, amends);
  }

  /** Save the round in play as the engine has now drawn it. */
  private settle({ frame, score, cleared }: Drawn): void {
    if (this.now) this.now.outcome = frame.outcome;
    this.cleared = cleared;
    if (score === undefined) this.save();
    else this.count(score);
  }

  /** Count a round that has come to `ownScore`. Levels that are solved in a row are one attempt. */
  private count(ownScore: number): void {
    const { slot, streak } = this;
    const score = this.cleared ?? ownScore;
    this.streak = (ownScore === 1 && score < 1) || undefined;
    if (!this.work) return;
    const was = streak && slot.load();
    if (!was) slot.attempt(this.work, score);
    else {
      this.save({
        complete: was.complete || score === 1,
        first: was.attempts === 1 && was.first === was.best ? score : was.first,
        best: Math.max(was.best ?? 0, score),
      });
    }
  }

  private begin({ deal, frame }: Dealt, moves: string[]): void {
    if (this.now && this.over) this.done.push(this.now);
    this.now = { deal, moves: [...moves], opening: moves.length, outcome: frame.outcome };
  }
}

function record({ deal, moves }: Round): Played {
  return { deal, moves };
}

function seed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
