/** What is on the paper after some steps. */

import { stampOf } from "./shapes";
import { type Figure, legs, type Mark, type Move, type Paper, type Step, WHITE } from "./steps";

export class Scene {
  paper: Paper = { background: WHITE, width: 0, height: 0, sized: false };
  readonly turtles = new Map<number, Figure>();
  private readonly byId = new Map<number, Mark>();

  get isBlank(): boolean {
    return !this.byId.size;
  }

  take(step: Step): void {
    if (step.do === "paper") this.paper = step;
    else if (step.do === "turtle") this.turtles.set(step.who, step);
    else if (step.do === "remove") {
      for (const id of step.ids) this.byId.delete(id);
      for (const who of step.who ?? []) this.turtles.delete(who);
    } else if (step.do === "turn") this.shift(step.who, step.by);
    else if (step.do === "move") this.shift(step.who, step.sweep ?? 0, step.path.slice(-2));
    const mark = markOf(step);
    if (mark) this.byId.set(mark.id, mark);
  }

  /** From the bottom to the top. */
  marks(): Mark[] {
    return [...this.byId.values()].sort(
      (one, other) => one.layer - other.layer || one.id - other.id,
    );
  }

  figures(): Figure[] {
    return [...this.turtles.values()].filter(({ visible }) => visible);
  }

  /** The marks, and over them the turtles. */
  seen(): Mark[] {
    return this.marks().concat(this.figures().map(stampOf));
  }

  /** As `seen`, with a share of the next step taken. */
  seenDuring(step: Step | undefined, share: number): Mark[] {
    if (!share || (step?.do !== "move" && step?.do !== "turn")) return this.seen();
    const figure = this.turtles.get(step.who);
    this.take(step.do === "move" ? partOf(step, share) : { ...step, by: step.by * share });
    const seen = this.seen();
    if (figure) this.turtles.set(step.who, figure);
    if (step.do === "move" && step.mark) this.byId.delete(step.mark.id);
    return seen;
  }

  private shift(who: number, turn: number, place: number[] = []): void {
    const figure = this.turtles.get(who);
    if (!figure) return;
    const [x = figure.x, y = figure.y] = place;
    const heading = (figure.heading + turn) % 360;
    this.turtles.set(who, { ...figure, x, y, heading: heading < 0 ? heading + 360 : heading });
  }
}

/** The mark that a step leaves. */
export function markOf(step: Step): Mark | undefined {
  if (step.do === "add") return step.mark;
  return step.do === "move" && step.mark ? { ...step.mark, points: step.path } : undefined;
}

function partOf(move: Move, share: number): Move {
  const lengths = legs(move.path);
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  let done = 0;
  for (; done < lengths.length - 1 && left > (lengths[done] ?? 0); done++)
    left -= lengths[done] ?? 0;
  const [x = 0, y = 0, toX = x, toY = y] = move.path.slice(2 * done, 2 * done + 4);
  const along = left / (lengths[done] || 1);
  const path = [...move.path.slice(0, 2 * done + 2), x + (toX - x) * along, y + (toY - y) * along];
  return { ...move, path, sweep: (move.sweep ?? 0) * share };
}
