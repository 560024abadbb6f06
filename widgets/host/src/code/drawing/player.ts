/** Plays a run's drawing as its steps arrive, which is mostly far sooner than they are seen. */

import { make, quietButton } from "../../page/dom";
import type { Locale } from "../../words/locale";
import type { Player } from "../pieces";
import { describe } from "./description";
import { Easel, type Size } from "./easel";
import { type Box, boxOf, Frame, PHONE } from "./frame";
import { Reach } from "./reach";
import { Reel } from "./reel";
import type { Step } from "./steps";
import { Ticker } from "./ticker";

/** A run that ends by then is framed to fit from the start. */
const WAIT_MS = 400;
/** How often a drawing that is not animated is shown while its program runs. */
const GLANCE_MS = 1000;
/** For a drawing whose size is not yet known. */
const ROOMY: Size = { width: 560, height: 420 };
/** A drawing that outgrows its frame gets this share of its size to spare, on each side. */
const SPARE = 0.15;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export class TurtlePlayer implements Player {
  readonly element = make("div", { class: "rb-turtle-player" });
  private readonly button = quietButton("", ({ detail }) => detail > 1 || this.press());
  private readonly reel = new Reel();
  private readonly reach = new Reach();
  private readonly ticker = new Ticker((ms) => this.tick(ms));
  private readonly leaving = new AbortController();
  private readonly watcher = new IntersectionObserver((changes) => {
    this.isInView = changes.at(-1)?.isIntersecting ?? true;
    this.wake();
  });
  private easel?: Easel;
  private timer?: ReturnType<typeof setTimeout>;
  private program: "running" | "waiting" | "over" = "running";
  private isAnimated = !STILL.matches;
  private isInView = true;
  private paper = this.reach.scene.paper;

  constructor(private readonly locale: Locale) {
    const { signal } = this.leaving;
    addEventListener("beforeprint", () => this.catchUp(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.catchUp(), {
      signal,
    });
    this.watcher.observe(this.element);
  }

  take(step: unknown): void {
    if (this.program === "waiting") this.isAnimated ||= !STILL.matches;
    this.program = "running";
    this.reach.take(step as Step);
    this.reel.add(step as Step);
    if (!this.easel) this.timer ??= setTimeout(() => this.begin(), WAIT_MS);
    else if (this.isAnimated && !document.hidden) this.wake();
    else this.timer ??= setTimeout(() => this.catchUp(), GLANCE_MS);
  }

  rest(): void {
    this.program = "waiting";
    this.begin();
  }

  end(stopped = false): void {
    this.program = "over";
    this.reel.release();
    if (stopped) this.isAnimated = false;
    this.begin();
  }

  dispose(): void {
    this.isAnimated = false;
    clearTimeout(this.timer);
    this.ticker.stop();
    this.watcher.disconnect();
    this.leaving.abort();
  }

  private begin(): void {
    if (!this.isAnimated || document.hidden) this.catchUp();
    else {
      this.prepare();
      this.tick(0);
      this.wake();
    }
  }

  private catchUp(): void {
    this.ticker.stop();
    this.reel.play(Infinity);
    this.prepare();
    this.tick(Infinity);
  }

  private press(): void {
    this.isAnimated = !this.isPlaying();
    if (this.isAnimated) {
      this.reel.rewind();
      if (this.program === "over") this.easel?.aim(new Frame(this.reach.box(), this.paper));
      this.easel?.glide(Infinity);
    }
    this.begin();
  }

  private isPlaying(): boolean {
    return this.isAnimated && (!this.reel.isPlayed || this.program === "running");
  }

  /** A drawing that is out of view waits for its reader. */
  private wake(): void {
    if (this.easel && this.isAnimated && this.isInView) this.ticker.start();
    else this.ticker.stop();
  }

  private prepare(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.easel ??= this.setUp();
    this.easel.svg.setAttribute("aria-label", describe(this.reach.scene, this.locale));
  }

  private setUp(): Easel {
    this.paper = this.reach.scene.paper;
    const frame = this.isDone() ? this.lastFrame() : new Frame(this.reach.box(), this.paper);
    const width = Math.min(Math.max(this.element.clientWidth, PHONE), ROOMY.width);
    const isKnown = this.program === "over" || this.paper.sized;
    const size = isKnown ? frame : { width, height: Math.min(width, ROOMY.height) };
    const easel = new Easel(size, frame);
    this.element.append(easel.svg, this.button);
    return easel;
  }

  private tick(ms: number): boolean {
    const { easel, reel } = this;
    if (!easel) return false;
    reel.play(ms);
    this.aim(easel);
    easel.glide(ms);
    easel.show(reel.seen(), reel.scene.paper.background);
    const label = this.locale.text(this.isPlaying() ? "drawing.skip" : "drawing.watch");
    if (this.button.textContent !== label) this.button.textContent = label;
    return !reel.isPlayed || !easel.isSteady;
  }

  private aim(easel: Easel): void {
    const { paper } = this.reach.scene;
    const box = this.reach.box();
    if (this.isDone()) easel.aim(this.lastFrame());
    else if (!easel.holds(box) || (paper.sized && paper !== this.paper)) {
      const mayGrow = this.program === "running" && !paper.sized;
      easel.aim(new Frame(mayGrow ? widened(box) : box, paper));
    }
    this.paper = paper;
  }

  private isDone(): boolean {
    return this.program === "over" && this.reel.isPlayed;
  }

  /** The one that the build would choose. */
  private lastFrame(): Frame {
    const { scene } = this.reach;
    return new Frame(boxOf(scene.seen()), scene.paper);
  }
}

function widened([left, bottom, right, top]: Box): Box {
  const [x, y] = [(right - left) * SPARE, (top - bottom) * SPARE];
  return [left - x, bottom - y, right + x, top + y];
}
