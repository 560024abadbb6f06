/** One widget in play. What the reader does waits in a queue, and happens in order. */

import type { Visit } from "../page/visit";
import type { Frame } from "../python/engine";
import { Failure } from "../python/failure";
import type { Board, Occasion } from "./board";
import type { Extras } from "./extras";
import type { Player } from "./gestures";
import type { Invitation } from "./link";
import type { Session } from "./session";

type Step = () => Promise<void>;

/** A table touches no element itself. */
export type Display = Pick<
  Board,
  "waiting" | "ready" | "failed" | "show" | "say" | "notify" | "confirm" | "focusControls"
>;

export class Table implements Player {
  private readonly steps: Step[] = [];
  private pendingDraft?: string;
  private frame?: Frame;
  private opened = false;
  private busy = false;
  private earlyMoves = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: Session,
    private readonly board: Display,
    private readonly extras: Pick<Extras, "update">,
    private readonly visit: Visit,
  ) {
    session.slot.follow(() => this.opened && this.work(), visit.signal);
    visit.signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      session.close();
    });
  }

  /** Open the game without waiting for a move. */
  start(): void {
    if (!this.opened) this.work();
  }

  move(move: string): void {
    this.pendingDraft = undefined;
    if (!this.opened) this.board.say(this.visit.locale.text("kept", { n: ++this.earlyMoves }));
    this.add(async () => {
      if (this.session.over) return; // A move that was queued behind the last one.
      const reply = await this.session.move(move);
      if ("refused" in reply) this.board.say(reply.refused, true);
      else this.show(reply.frame, "move");
    });
  }

  /** Only the newest draft is worth drawing. */
  draft(move: string): void {
    this.pendingDraft = move;
    this.work();
  }

  again(moves: string[]): void {
    this.pendingDraft = undefined;
    this.add(async () => {
      this.show(await this.session.deal(moves), "move");
      this.board.focusControls();
    });
  }

  accept(invitation: Invitation, onAnswered: () => void): void {
    // Ahead of early moves, which were meant for the friend's round.
    this.steps.unshift(() => this.join(invitation).then(onAnswered));
    this.work();
  }

  add(step: Step): void {
    this.steps.push(step);
    this.work();
  }

  private async join({ deal, moves }: Invitation): Promise<void> {
    const { frame, session } = this;
    const { text } = this.visit.locale;
    const { now } = session;
    if (now && now.moves.length > now.opening && !session.over) {
      const setup = frame?.settings ?? now.moves.slice(0, now.opening);
      // A link that is opened again in mid-round must not start that round afresh.
      if (now.deal === deal && String(setup) === String(moves)) {
        return this.show(frame, "move", text("share_opened"));
      }
      if (!this.board.confirm(text("share_confirm"))) {
        this.steps.length = 0; // They were not meant for this round.
        return;
      }
    }
    const dealt = await session.deal(moves, deal);
    if (dealt) this.show(dealt, "move", text("share_opened"));
    else this.board.notify(text("share_stale"));
  }

  private async work(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      while (!this.visit.signal.aborted && (await this.next()));
    } catch (error) {
      this.fail(Failure.from(error));
    } finally {
      this.busy = false;
    }
  }

  /** Do the next thing that is due. Returns whether there was one. */
  private async next(): Promise<boolean> {
    const draft = this.pendingDraft;
    if (!this.opened || this.session.slot.stale) await this.open();
    else if (this.steps[0]) await this.steps.shift()?.();
    else if (draft !== undefined) {
      this.pendingDraft = undefined;
      this.show(await this.session.draft(draft), "draft");
    } else return false;
    return true;
  }

  private async open(): Promise<void> {
    if (this.session.slot.stale) this.session.load();
    const { text } = this.visit.locale;
    if (!this.opened) this.board.waiting(text(this.session.now ? "restoring" : "loading"));
    const { frame, lost } = await this.session.open();
    // Early moves were made on the opening frame, so they belong to a new round.
    const shown = this.earlyMoves && this.session.over ? await this.session.deal([]) : frame;
    this.opened = true;
    this.earlyMoves = 0;
    this.show(shown, "quiet", lost ? text("not_restored") : "");
    this.board.ready();
  }

  private show(frame: Frame | undefined, occasion: Occasion, preface = ""): void {
    if (!frame || this.visit.signal.aborted) return;
    // A slider that the reader has moved since must not jump back.
    this.board.show(frame, occasion, preface, this.pendingDraft !== undefined);
    if (occasion === "draft") return;
    this.frame = frame;
    this.extras.update(frame, () => this.show(frame, "move"));
    clearTimeout(this.timer);
    if (frame.timer) {
      const [move, seconds] = frame.timer;
      // By its turn in the queue, a move of the reader's may have brought another frame.
      const tick = async () => {
        if (this.frame !== frame) return;
        const reply = await this.session.move(move);
        if ("frame" in reply) this.show(reply.frame, "quiet");
      };
      this.timer = setTimeout(() => this.add(tick), seconds * 1000);
    }
  }

  private fail(failure: Failure): void {
    // Moves that wait for Python to load are kept. Those behind a move that failed are not.
    if (this.opened) this.steps.length = 0;
    this.opened = false;
    clearTimeout(this.timer);
    this.board.failed(failure.words(this.visit.locale), () => this.work());
  }
}
