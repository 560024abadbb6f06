/** What Python tells of a drawing. riddlebook/_turtle/sketch.py says what each field means. */

export type Points = number[];

export interface Paper {
  background: string;
  width: number;
  height: number;
  sized: boolean;
}

export interface Patch {
  points: Points;
  fill: string;
  outline: string;
  width: number;
}

export interface Figure {
  x: number;
  y: number;
  heading: number;
  patches: Patch[];
  visible: boolean;
}

type Marked<Kind, Fields> = { kind: Kind; id: number; layer: number } & Fields;

export type Stroke = Marked<"stroke", { points: Points; colour: string; width: number }>;
export type Dot = Marked<"dot", { x: number; y: number; size: number; colour: string }>;
export type Stamp = Marked<"stamp", { patches: Patch[] }>;
export type Text = Marked<
  "text",
  {
    x: number;
    y: number;
    text: string;
    colour: string;
    align: "left" | "center" | "right";
    family: string;
    size: number;
    styles: string[];
    width: number;
  }
>;
export type Mark = Stroke | Dot | Stamp | Text | Marked<"fill", { points: Points; colour: string }>;

export interface Move {
  do: "move";
  who: number;
  path: Points;
  speed: number;
  sweep?: number;
  mark?: Omit<Stroke, "points">;
}

export type Step =
  | Move
  | ({ do: "paper" } & Paper)
  | ({ do: "turtle"; who: number } & Figure)
  | { do: "turn"; who: number; by: number; speed: number }
  | { do: "add"; mark: Mark }
  | { do: "remove"; ids: number[]; who?: number[] }
  | { do: "pace"; tracer: number; delay: number }
  | { do: "update" }
  | { do: "pause"; seconds: number };

export const WHITE = "#ffffff";

export type Place = [x: number, y: number];

export function pairs(points: Points): Place[] {
  const places: Place[] = [];
  for (let at = 1; at < points.length; at += 2) places.push([points[at - 1] ?? 0, points[at] ?? 0]);
  return places;
}

/** The length of each leg of a path. */
export function legs(path: Points): number[] {
  const at = (index: number) => path[index] ?? 0;
  return pairs(path.slice(2)).map(([x, y], n) => Math.hypot(x - at(2 * n), y - at(2 * n + 1)));
}

/** A reader's code can tell any step, and a paint may be an address, which would be fetched. */
export function paint(colour: string): string | undefined {
  return /^#[\da-f]{6}$/i.test(colour) ? colour : undefined;
}
