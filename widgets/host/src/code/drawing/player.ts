/** Plays a run's drawing as its steps arrive, which is mostly far sooner than they are seen. */

import { make, prefersStill, quietButton } from "../../page/dom";
import type { Locale } from "../../words/locale";
import type { Player } from "../pieces";
import { Camera } from "./camera";
import { describe } from "./description";
import { Easel } from "./easel";
import { Reach } from "./reach";
import { Reel } from "./reel";
import type { Step } from "./steps";
import { Ticker } from "./ticker";

/** A run that ends by then is framed to fit from the start. */
const WAIT_MS = 400;
/** How often a drawing that is not animated is shown while its program runs. */
const GLANCE_MS = 1000;

export class TurtlePlayer implements Player {
  readonly element = make("div", { class: "rb-turtle-player" });
  private readonly button = quietButton("", ({ detail }) => detail > 1 || this.press());
  private readonly reel = new Reel();
  private readonly reach = new Reach();
  private readonly camera = new Camera(this.reach);
  private readonly ticker = new Ticker((ms) => this.tick(ms));
  private readonly leaving = new AbortController();
  private readonly watcher = new IntersectionObserver((changes) => {
    this.isInView = changes.at(-1)?.isIntersecting ?? true;
    this.wake();
  });
  private easel?: Easel;
  private timer?: ReturnType<typeof setTimeout>;
  private program: "running" | "waiting" | "over" = "running";
  private isAnimated = !prefersStill();
  private isInView = true;

  constructor(private readonly locale: Locale) {
    const { signal } = this.leaving;
    addEventListener("beforeprint", () => this.print(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.catchUp(), {
      signal,
    });
    this.watcher.observe(this.element);
  }

  take(step: unknown): void {
    if (this.program === "waiting") this.isAnimated ||= !prefersStill();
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
    this.camera.knowsAll = true;
    this.reel.release();
    if (stopped) this.isAnimated = false;
    if (!this.reach.scene.isBlank) this.easel?.aim(this.camera.wide());
    this.begin();
  }

  dispose(): void {
    this.isAnimated = false;
    clearTimeout(this.timer);
    this.ticker.stop();
    this.easel?.dropBackdrop();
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

  private print(): void {
    this.catchUp();
    this.easel?.finish();
  }

  private press(): void {
    this.isAnimated = !this.isPlaying();
    if (this.isAnimated) {
      this.reel.rewind();
      if (this.program === "over") this.easel?.aim(this.camera.wide());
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
    const frame = this.isDone() ? this.camera.last() : this.camera.wide();
    const easel = new Easel(this.camera.size(frame, this.element.clientWidth), frame);
    this.element.append(easel.element, this.button);
    return easel;
  }

  private tick(ms: number): boolean {
    const { easel, reel } = this;
    if (!easel) return false;
    reel.play(ms);
    if (this.isDone()) this.camera.settle(easel);
    else this.camera.follow(easel);
    easel.glide(ms);
    easel.show(reel.seen(), reel.scene.turtles.size, reel.scene.paper.background);
    const label = this.locale.text(this.isPlaying() ? "drawing.skip" : "drawing.watch");
    if (this.button.textContent !== label) this.button.textContent = label;
    return !reel.isPlayed || !easel.isSteady;
  }

  private isDone(): boolean {
    return this.program === "over" && this.reel.isPlayed;
  }
}
