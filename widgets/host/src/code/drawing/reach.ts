/** How much of the paper an animation needs, so that it can be framed before it is played. */

import { type Box, boxOf, joined, NOWHERE } from "./frame";
import { markOf, Scene } from "./scene";
import { stampOf } from "./shapes";
import type { Step } from "./steps";

/**
 * All that was ever drawn counts, and where the turtles are now. So does the way of a turtle that
 * leaves no mark, such as a ball. One that draws may step outside between its lines.
 */
export class Reach {
  /** After every step so far. */
  readonly scene = new Scene();
  private drawn = NOWHERE;
  private readonly ways = new Map<number, Box>();
  private readonly artists = new Set<number>();
  private mover = -1;

  take(step: Step): void {
    if (step.do === "move") this.visit(step.who);
    this.scene.take(step);
    if (step.do === "move") this.visit(step.who);
    const mark = markOf(step);
    if (!mark) return;
    this.drawn = joined(this.drawn, boxOf([mark]));
    this.artists.add(this.mover);
    this.ways.delete(this.mover);
  }

  box(): Box {
    const turtles = boxOf(this.scene.figures().map(stampOf));
    return [...this.ways.values(), turtles].reduce(joined, this.drawn);
  }

  private visit(who: number): void {
    this.mover = who;
    const figure = this.scene.turtles.get(who);
    if (!figure?.visible || this.artists.has(who)) return;
    this.ways.set(who, joined(this.ways.get(who) ?? NOWHERE, boxOf([stampOf(figure)])));
  }
}
