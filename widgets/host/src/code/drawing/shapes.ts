/** Marks as SVG elements, with no DOM. The twin of picture/shapes.py. */

import type { Frame } from "./frame";
import { DESCENT, fontFamily, LINE, linesOf, startOf } from "./lettering";
import type { Figure, Mark, Patch, Place, Points, Stamp, Text } from "./steps";
import { paint, pairs } from "./steps";

export type Attributes = Record<string, string | number | undefined>;
export type Shape = [name: "path" | "text", attributes: Attributes, text?: string];

export const SHARED: Attributes = {
  fill: "none",
  "fill-rule": "evenodd",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};
const MOST_JOINED = 200;
const ANCHORS = { left: undefined, center: "middle", right: "end" };
const DECORATIONS = Object.entries({ underline: "underline", overstrike: "line-through" });

/** Marks that are drawn as one: lines and dots by the same pen, or any other mark alone. */
export type Run = [Mark, ...Mark[]];

export function runsOf(marks: Mark[]): Run[] {
  const runs: Run[] = [];
  for (const mark of marks) {
    const run = runs.at(-1);
    if (run && run.length < MOST_JOINED && isAlike(run[0], mark)) run.push(mark);
    else runs.push([mark]);
  }
  return runs;
}

export function shapesOf(run: Run, frame: Frame): Shape[] {
  const [mark] = run;
  if (mark.kind === "stamp") {
    return mark.patches.filter(({ points }) => points.length).map((each) => patch(each, frame));
  }
  const colour = paint(mark.colour);
  if (!colour) return [];
  if (mark.kind === "text") return text(mark, frame);
  if (mark.kind === "fill") return [["path", { d: path([mark.points], frame), fill: colour }]];
  const lines = run.flatMap((each) => (each.kind === "stroke" ? [each.points] : []));
  const dots = run.flatMap((each) => (each.kind === "dot" ? [[each.x, each.y]] : []));
  const d = path([...lines, ...dots], frame);
  return [["path", { d, stroke: colour, "stroke-width": frame.thickness(penOf(mark)) }]];
}

export function stampOf(figure: Figure): Stamp {
  const angle = (figure.heading * Math.PI) / 180;
  const [along, across] = [Math.cos(angle), Math.sin(angle)];
  const placed = ([x, y]: Place) => [
    figure.x + x * along - y * across,
    figure.y + x * across + y * along,
  ];
  const patches = figure.patches.map((it) => ({ ...it, points: pairs(it.points).flatMap(placed) }));
  return { kind: "stamp", id: 0, layer: 0, patches };
}

/** Its width. Of a mark that no pen makes it is NaN, which is like nothing. */
function penOf(mark: Mark): number {
  return mark.kind === "stroke" ? mark.width : mark.kind === "dot" ? mark.size : Number.NaN;
}

function isAlike(one: Mark, other: Mark): boolean {
  if (one.kind === "stamp" || other.kind === "stamp") return false;
  return one.colour === other.colour && penOf(one) === penOf(other);
}

function patch({ points, fill, outline, width }: Patch, frame: Frame): Shape {
  const d = `${path([points], frame)}z`;
  const paints = { fill: paint(fill), stroke: paint(outline) };
  return ["path", { d, ...paints, "stroke-width": frame.thickness(width) }];
}

function text(mark: Text, frame: Frame): Shape[] {
  const lines = linesOf(mark);
  const isBlock = lines.length > 1;
  const has = (style: string) => (mark.styles.includes(style) ? style : undefined);
  const decorations = DECORATIONS.filter(([style]) => has(style)).map(([, name]) => name);
  return lines.map((line, index) => [
    "text",
    {
      x: frame.x(isBlock ? startOf(mark, mark.width) : mark.x),
      y: frame.y(mark.y + (DESCENT - (index + 1 - lines.length) * LINE) * mark.size),
      fill: mark.colour,
      "text-anchor": isBlock ? undefined : ANCHORS[mark.align],
      "font-family": fontFamily(mark.family),
      "font-size": frame.length(mark.size),
      "font-weight": has("bold"),
      "font-style": has("italic"),
      "text-decoration": decorations.join(" ") || undefined,
    },
    line,
  ]);
}

function path(lines: Points[], frame: Frame): string {
  let d = "";
  let [atX, atY] = [Number.NaN, Number.NaN];
  let isBare = false;
  for (const line of lines) {
    const places = pairs(line).map(([x, y]): Place => [frame.x(x), frame.y(y)]);
    for (const [index, [x, y]] of places.entries()) {
      const hasMoved = x !== atX || y !== atY;
      if (index === 0 && hasMoved) {
        d += `M${x} ${y}l`;
        [atX, atY, isBare] = [x, y, true];
      }
      if (index === 0 && places.length > 1) continue;
      if (hasMoved || isBare) d += `${x - atX} ${y - atY} `;
      [atX, atY, isBare] = [x, y, false];
    }
  }
  return d.replaceAll(" -", "-").replaceAll(" M", "M").trimEnd();
}
