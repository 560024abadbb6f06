/** Which part of the paper a picture shows, and how large. The twin of picture/frame.py. */

import { roomFor } from "./lettering";
import type { Mark, Paper, Points } from "./steps";

export type Box = [left: number, bottom: number, right: number, top: number];

export const NOWHERE: Box = [Infinity, Infinity, -Infinity, -Infinity];
const GRAIN = 5;
export const PHONE = 320;
const MOST_ZOOM = 2;
const LEAST_HEIGHT = 120;
const MOST_WIDTH = 720;
const MOST_HEIGHT = 560;
const FINEST = 500;
const MARGIN = 0.06;
const LEAST_MARGIN = 10;

export class Frame {
  readonly left: number;
  readonly top: number;
  readonly zoom: number;
  readonly width: number;
  readonly height: number;

  /** Around what lies in `box`. */
  constructor(box: Box, paper: Paper) {
    const drawn: Box = box[0] <= box[2] ? box : [0, 0, 0, 0];
    const [left, bottom, right, top] = paper.sized ? joined(drawn, cropped(drawn, paper)) : drawn;
    const longer = Math.max(right - left, top - bottom);
    const margin = paper.sized ? 0 : Math.max(MARGIN * longer, LEAST_MARGIN);
    const wide = Math.max(right - left + 2 * margin, 1);
    const high = Math.max(top - bottom + 2 * margin, 1);
    const wanted = Math.max(PHONE / Math.max(wide, high), 1);
    this.zoom = Math.min(wanted, MOST_ZOOM, MOST_WIDTH / wide, MOST_HEIGHT / high);
    this.width = Math.max(Math.floor(wide * this.zoom + 0.5), PHONE);
    this.height = Math.max(Math.floor(high * this.zoom + 0.5), LEAST_HEIGHT);
    this.left = (left + right - this.width / this.zoom) / 2;
    this.top = (bottom + top + this.height / this.zoom) / 2;
  }

  equals(other: Frame): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }

  x(x: number): number {
    return this.length(x - this.left);
  }

  y(y: number): number {
    return this.length(this.top - y);
  }

  length(length: number): number {
    return Math.floor(length * this.zoom * GRAIN + 0.5);
  }

  thickness(width: number): number {
    const finest = Math.floor((this.width * GRAIN) / FINEST);
    return Math.max(this.length(Math.max(width, 1)), GRAIN, finest);
  }
}

export function windowOf({ width, height }: Paper): Box {
  const [x, y] = [Math.max(width, 1) / 2, Math.max(height, 1) / 2];
  return [-x, -y, x, y];
}

function cropped([left, bottom, right, top]: Box, paper: Paper): Box {
  const [, , x, y] = windowOf(paper);
  const used = Math.max(-left / x, right / x, -bottom / y, top / y);
  const share = Math.min(Math.max(used * (1 + 2 * MARGIN), PHONE / 2 / x), 1);
  return [-x * share, -y * share, x * share, y * share];
}

export function joined(one: Box, other: Box): Box {
  const { min, max } = Math;
  return [
    min(one[0], other[0]),
    min(one[1], other[1]),
    max(one[2], other[2]),
    max(one[3], other[3]),
  ];
}

export function boxOf(marks: Mark[]): Box {
  return marks.reduce((all, mark) => boxes(mark).reduce(joined, all), NOWHERE);
}

function boxes(mark: Mark): Box[] {
  if (mark.kind === "stamp") {
    const seen = mark.patches.filter(({ fill, outline }) => fill || outline);
    return seen.map(({ points, width }) => box(points, width));
  }
  if (!mark.colour) return [];
  if (mark.kind === "text") return [roomFor(mark)];
  if (mark.kind === "dot") return [box([mark.x, mark.y], mark.size)];
  return [box(mark.points, mark.kind === "stroke" ? mark.width : 0)];
}

function box(points: Points, pen: number): Box {
  const reach = Math.max(pen, 0) / 2;
  const around: Box = [...NOWHERE];
  points.forEach((value, at) => {
    const [low, high] = at % 2 ? ([1, 3] as const) : ([0, 2] as const);
    around[low] = Math.min(around[low], value - reach);
    around[high] = Math.max(around[high], value + reach);
  });
  return around;
}
