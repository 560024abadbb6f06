/** One widget in play. What the reader does waits in a queue, and happens in order. */

import { notify } from "../page/notice";
import { text } from "../page/site";
import { Failure } from "../python/failure";
import { runtimeSize, savingData } from "../python/runtime";
import { Board, type Occasion } from "./board";
import { Extras } from "./extras";
import type { Frame } from "./frame";
import { listen, type Player } from "./gestures";
import type { Invitation } from "./link";
import { type Reply, Session, type Setup } from "./session";

type Step = () => Promise<void>;

export const tables = new WeakMap<HTMLElement, Table>();

export function mountGame(root: HTMLElement, signal: AbortSignal): void {
  tables.set(root, new Table(root, signal));
}

class Table implements Player {
  private readonly board: Board;
  private readonly session: Session;
  private readonly extras: Extras;
  private readonly steps: Step[] = [];
  private pendingDraft?: string;
  private frame?: Frame;
  private opened = false;
  private busy = false;
  private earlyMoves = 0;
  private timer = 0;

  constructor(
    root: HTMLElement,
    private readonly signal: AbortSignal,
  ) {
    const setup: Setup = JSON.parse(root.dataset.setup ?? "");
    this.board = new Board(root, signal);
    this.session = new Session(root, setup);
    this.extras = new Extras(this.board, this.session, setup.chance, (step) => this.add(step));
    // Until Python has replayed a saved round, the opening frame is not what the reader plays on.
    root.classList.toggle("rb-restoring", Boolean(this.session.now?.moves.length));
    listen(root, this);
    this.session.slot.follow(() => this.opened && this.work(), signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      this.session.close();
    });
    if (savingData()) {
      this.board.waiting(text("touch_to_load", { size: Math.ceil(runtimeSize / 1e6) }));
      for (const type of ["pointerdown", "focusin"]) {
        root.addEventListener(type, () => this.opened || this.work(), { once: true });
      }
    } else this.work();
  }

  move(move: string): void {
    this.pendingDraft = undefined;
    if (!this.opened) this.board.say(text("kept", { n: ++this.earlyMoves }));
    this.add(async () => {
      if (this.session.over) return; // A move that was queued behind the last one.
      const reply = await this.session.move(move);
      if (reply.refused !== undefined) this.board.say(reply.refused, true);
      this.show(reply, "move");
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

  private async join({ deal, moves }: Invitation): Promise<void> {
    const { frame, session } = this;
    const { now } = session;
    if (now && now.moves.length > now.opening && !session.over) {
      const setup = frame?.settings ?? now.moves.slice(0, now.opening);
      // A link that is opened again in mid-round must not start that round afresh.
      if (now.deal === deal && String(setup) === String(moves)) {
        return this.show({ frame }, "move", text("share_opened"));
      }
      if (!confirm(text("share_confirm"))) {
        this.steps.length = 0; // They were not meant for this round.
        return;
      }
    }
    const reply = await session.deal(moves, deal);
    if (reply.frame) this.show(reply, "move", text("share_opened"));
    else notify(text("share_stale"));
  }

  private add(step: Step): void {
    this.steps.push(step);
    this.work();
  }

  private async work(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      while (!this.signal.aborted && (await this.next()));
    } catch (error) {
      this.fail(error instanceof Failure ? error : new Failure("error", String(error)));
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
      this.show(await this.session.ask("draft", { move: draft }), "draft");
    } else return false;
    return true;
  }

  private async open(): Promise<void> {
    if (this.session.slot.stale) this.session.load();
    const saved = this.session.now !== undefined;
    if (!this.opened) this.board.waiting(text(saved ? "restoring" : "loading"));
    let reply = await this.session.open();
    const lost = saved && !reply.restored;
    // Early moves were made on the opening frame, so they belong to a new round.
    if (this.earlyMoves && this.session.over) reply = await this.session.deal([]);
    this.opened = true;
    this.earlyMoves = 0;
    this.show(reply, "quiet", lost ? text("not_restored") : "");
    this.board.ready();
  }

  private show({ frame }: Reply, occasion: Occasion, preface = ""): void {
    if (!frame || this.signal.aborted) return;
    // A slider that the reader has moved since must not jump back.
    this.board.show(frame, occasion, preface, this.pendingDraft !== undefined);
    if (occasion === "draft") return;
    this.frame = frame;
    this.extras.update(frame, () => this.show({ frame }, "move"));
    clearTimeout(this.timer);
    if (frame.timer) {
      const [move, seconds] = frame.timer;
      // By its turn in the queue, a move of the reader's may have brought another frame.
      const tick = async () => {
        if (this.frame === frame) this.show(await this.session.move(move), "quiet");
      };
      this.timer = window.setTimeout(() => this.add(tick), seconds * 1000);
    }
  }

  private fail(failure: Failure): void {
    // Moves that wait for Python to load are kept. Those behind a move that failed are not.
    if (this.opened) this.steps.length = 0;
    this.opened = false;
    clearTimeout(this.timer);
    this.board.failed(failure.message, () => this.work());
  }
}
