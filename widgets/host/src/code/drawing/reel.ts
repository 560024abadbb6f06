/** A run's steps, with the time that each takes on a desktop, and a place in them. */

import { Scene } from "./scene";
import { legs, type Mark, type Step } from "./steps";

/** Steps that appear together once `ms` have passed. */
interface Beat {
  steps: Step[];
  ms: number;
}

/** However much is left to draw, it takes no longer. */
const MOST_MS = 20_000;
const UPDATE_MS = 10;

export class Reel {
  /** As far as it has been played. */
  scene = new Scene();
  private readonly beats: Beat[] = [];
  private held: Step[] = [];
  private pace = { tracer: 1, delay: 10 };
  private hasSlept = false;
  private next = 0;
  private intoNext = 0;
  private unplayedMs = 0;
  private haste = 1;

  get isPlayed(): boolean {
    return this.next === this.beats.length;
  }

  add(step: Step): void {
    if (step.do === "pace") {
      this.pace = step;
      if (step.tracer === 1) this.release();
    } else if (step.do === "pause") this.queue([], step.seconds * 1000);
    // A program that sleeps between its updates has set its own pace.
    else if (step.do === "update") this.release(this.hasSlept ? 0 : UPDATE_MS);
    else if (this.pace.tracer === 1) this.queue([step], hops(step) * Math.max(this.pace.delay, 1));
    else this.held.push(step);
    if (step.do === "pause" || step.do === "update") this.hasSlept = step.do === "pause";
  }

  /** Lets the steps that wait for an update be seen. */
  release(ms = 0): void {
    if (this.held.length) this.queue(this.held, ms);
    this.held = [];
  }

  play(ms: number): void {
    this.intoNext += ms * this.haste;
    for (let beat = this.beats[this.next]; beat; beat = this.beats[++this.next]) {
      if (this.intoNext < beat.ms) return;
      this.intoNext -= beat.ms;
      this.unplayedMs -= beat.ms;
      for (const step of beat.steps) this.scene.take(step);
    }
    [this.intoNext, this.unplayedMs, this.haste] = [0, 0, 1];
  }

  rewind(): void {
    [this.scene, this.next, this.intoNext] = [new Scene(), 0, 0];
    this.unplayedMs = this.beats.reduce((sum, { ms }) => sum + ms, 0);
    this.haste = Math.max(1, this.unplayedMs / MOST_MS);
  }

  seen(): Mark[] {
    const beat = this.beats[this.next];
    const step = beat?.steps[0];
    const isGradual = beat && step && "speed" in step && step.speed;
    return this.scene.seenDuring(step, isGradual ? this.intoNext / beat.ms : 0);
  }

  private queue(steps: Step[], wanted: number): void {
    const ms = wanted > 0 ? Math.min(wanted, MOST_MS) : 0;
    this.beats.push({ steps, ms });
    this.unplayedMs += ms;
    this.haste = Math.max(this.haste, this.unplayedMs / MOST_MS);
  }
}

/** How many times Python's own turtle would show the screen, and wait, in this step. */
function hops(step: Step): number {
  if (step.do === "paper") return 0;
  if (!("speed" in step) || !step.speed) return 1;
  if (step.do === "turn") return 2 + Math.floor(Math.abs(step.by) / (3 * step.speed));
  const stride = 3 * 1.1 ** step.speed * step.speed;
  const each = step.sweep ? 2 : 1;
  return legs(step.path).reduce((sum, length) => sum + each + Math.floor(length / stride), 0);
}
