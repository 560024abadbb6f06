/** The lower marks of a crowded picture. As SVG, they would hold the page up for seconds. */

import { make } from "../../page/dom";
import type { Frame } from "./frame";
import { runsOf, type Shape, shapesOf } from "./shapes";
import type { Mark } from "./steps";
import { Ticker } from "./ticker";

/** A picture of more marks is crowded. So many are painted at once, and the rest bit by bit. */
export const CROWD = 2000;
const MARKS_A_FRAME = 500;
const SHARPNESS = 2;
/** How far above the baseline each is, as a share of the letters' size. */
const RULES = { underline: -0.1, "line-through": 0.3 };

export interface Look {
  frame: Frame;
  /** As a `viewBox`. */
  view: [left: number, top: number, width: number, height: number];
  background: string;
}

export class Backdrop {
  readonly canvas = make("canvas", { "aria-hidden": "true" });
  private readonly ticker = new Ticker(() => this.paint(MARKS_A_FRAME));
  private marks: Mark[] = [];
  private painted = 0;
  private look?: Look;

  constructor(width: number, height: number) {
    Object.assign(this.canvas, { width: width * SHARPNESS, height: height * SHARPNESS });
  }

  show(marks: Mark[], look: Look): void {
    const carriesOn =
      JSON.stringify(look) === JSON.stringify(this.look) &&
      this.marks.every((mark, at) => at >= this.painted || mark === marks[at]);
    [this.marks, this.look] = [marks, look];
    if (!carriesOn) this.wipe(look);
    if (this.paint(carriesOn ? MARKS_A_FRAME : CROWD)) this.ticker.start();
  }

  finish(): void {
    this.paint(Infinity);
  }

  remove(): void {
    this.ticker.stop();
    this.canvas.remove();
  }

  private wipe({ view, background }: Look): void {
    this.painted = 0;
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    const [left, top, width, height] = view;
    const [across, down] = [this.canvas.width / width, this.canvas.height / height];
    pen.setTransform(across, 0, 0, down, -left * across, -top * down);
    pen.lineCap = pen.lineJoin = "round";
    pen.fillStyle = background;
    pen.fillRect(...view);
  }

  /** Says whether any are left. */
  private paint(most: number): boolean {
    const pen = this.canvas.getContext("2d");
    if (!pen || !this.look) return false;
    const marks = this.marks.slice(this.painted, this.painted + most);
    for (const run of runsOf(marks)) {
      for (const shape of shapesOf(run, this.look.frame)) {
        (shape[0] === "text" ? write : trace)(pen, shape);
      }
    }
    this.painted += marks.length;
    return this.painted < this.marks.length;
  }
}

function trace(pen: CanvasRenderingContext2D, [, look]: Shape): void {
  // Unlike SVG, a canvas leaves out a line of no length, which is what a dot is.
  const path = new Path2D(`${look.d}`.replaceAll("l0 0", "l.1 0"));
  if (look.fill) {
    pen.fillStyle = `${look.fill}`;
    pen.fill(path, "evenodd");
  }
  if (look.stroke) {
    pen.strokeStyle = `${look.stroke}`;
    pen.lineWidth = Number(look["stroke-width"]);
    pen.stroke(path);
  }
}

function write(pen: CanvasRenderingContext2D, [, look, text = ""]: Shape): void {
  const size = Number(look["font-size"]);
  const font = [look["font-style"], look["font-weight"], `${size}px`, look["font-family"]];
  pen.font = font.join(" ");
  pen.fillStyle = `${look.fill}`;
  pen.direction = "ltr";
  const { width } = pen.measureText(text);
  const before = { middle: width / 2, end: width }[`${look["text-anchor"]}`] ?? 0;
  const [x, y] = [Number(look.x) - before, Number(look.y)];
  pen.fillText(text, x, y);
  for (const [rule, rise] of Object.entries(RULES)) {
    if (`${look["text-decoration"]}`.includes(rule)) {
      pen.fillRect(x, y - rise * size, width, size / 14);
    }
  }
}
