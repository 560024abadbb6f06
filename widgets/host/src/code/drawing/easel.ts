/** The picture in the page. Its size is settled once; what it looks at may change, by a glide. */

import { make } from "../../page/dom";
import { Backdrop, CROWD, type Look } from "./backdrop";
import type { Box, Frame } from "./frame";
import { type Attributes, type Run, runsOf, SHARED, shapesOf } from "./shapes";
import { type Mark, paint, WHITE } from "./steps";

const GLIDE_MS = 400;
/** The top marks of a crowded picture stay in SVG, since a fill may yet go under them. */
const UNSETTLED = 200;

export interface Size {
  width: number;
  height: number;
}

export class Easel {
  readonly element = make("div", { class: "rb-easel" });
  readonly svg: SVGElement;
  private readonly ground = element("rect", {
    x: "-100%",
    y: "-100%",
    width: "300%",
    height: "300%",
  });
  private readonly group = element("g", SHARED);
  /** What is in the page, by the first mark of its run. */
  private drawn = new Map<Mark, { run: Run; elements: SVGElement[] }>();
  private backdrop?: Backdrop;
  private from: Box;
  private glided = 1;

  constructor(
    private readonly size: Size,
    private frame: Frame,
  ) {
    const { width, height } = size;
    this.svg = element("svg", { class: "rb-turtle", role: "img", width, height });
    this.svg.append(this.ground, this.group);
    this.element.append(this.svg);
    this.from = this.goal();
  }

  get isSteady(): boolean {
    return this.glided === 1;
  }

  holds([left, bottom, right, top]: Box): boolean {
    const goal = this.goal();
    return goal[0] <= left && goal[1] <= bottom && right <= goal[2] && top <= goal[3];
  }

  aim(frame: Frame): void {
    if (frame.equals(this.frame)) return;
    [this.from, this.frame, this.glided] = [this.sight(), frame, 0];
    this.drawn.clear();
    this.group.replaceChildren();
  }

  glide(ms: number): void {
    this.glided = Math.min(this.glided + ms / GLIDE_MS, 1);
  }

  /** `marks` ends with the turtles, of which there are at most `turtles`. */
  show(marks: Mark[], turtles: number, background: string): void {
    const settled = marks.length - turtles > CROWD ? marks.length - turtles - UNSETTLED : 0;
    if (settled) this.glide(Infinity);
    const [left, bottom, right, top] = this.sight();
    const { frame } = this;
    const view: Look["view"] = [
      frame.x(left),
      frame.y(top),
      frame.length(right - left),
      frame.length(top - bottom),
    ];
    const colour = paint(background) ?? WHITE;
    set(this.svg, { viewBox: view.join(" ") });
    set(this.ground, { fill: settled ? "none" : colour });
    this.svg.style.background = settled ? "none" : colour; // A glide may look past the ground.
    if (settled) this.settle(marks.slice(0, settled), { frame, view, background: colour });
    else this.dropBackdrop();
    this.draw(runsOf(marks.slice(settled)));
  }

  /** Paints at once whatever is left for later frames. */
  finish(): void {
    this.backdrop?.finish();
  }

  dropBackdrop(): void {
    this.backdrop?.remove();
    this.backdrop = undefined;
  }

  private settle(marks: Mark[], look: Look): void {
    if (!this.backdrop) {
      this.backdrop = new Backdrop(this.size.width, this.size.height);
      this.svg.before(this.backdrop.canvas);
    }
    this.backdrop.show(marks, look);
  }

  /** Only the runs that have changed are made again. */
  private draw(runs: Run[]): void {
    const before = this.drawn;
    this.drawn = new Map();
    let last: SVGElement | undefined;
    for (const run of runs) {
      let entry = before.get(run[0]);
      if (entry?.run.length === run.length && entry.run.every((mark, at) => mark === run[at])) {
        before.delete(run[0]);
      } else {
        entry = { run, elements: shapesOf(run, this.frame).map((shape) => element(...shape)) };
        if (last) last.after(...entry.elements);
        else this.group.prepend(...entry.elements);
      }
      this.drawn.set(run[0], entry);
      last = entry.elements.at(-1) ?? last;
    }
    for (const { elements } of before.values()) for (const each of elements) each.remove();
  }

  /** The frame in the middle of the easel, and no larger than its own size. */
  private goal(): Box {
    const { left, top, zoom, width, height } = this.frame;
    const shrink = Math.max(1, width / this.size.width, height / this.size.height);
    const [x, y] = [left + width / zoom / 2, top - height / zoom / 2];
    const [wide, high] = [(this.size.width * shrink) / zoom, (this.size.height * shrink) / zoom];
    return [x - wide / 2, y - high / 2, x + wide / 2, y + high / 2];
  }

  private sight(): Box {
    const left = (1 - this.glided) ** 2;
    return this.goal().map((edge, at) => edge + ((this.from[at] ?? edge) - edge) * left) as Box;
  }
}

function element(name: string, attributes: Attributes, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  set(made, attributes);
  made.textContent = text;
  return made;
}

/** Setting what is already there would have the whole picture painted again. */
function set(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && target.getAttribute(name) !== `${value}`) {
      target.setAttribute(name, `${value}`);
    }
  }
}
