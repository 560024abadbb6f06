/** What rows and slots share: the saved answer, taps, keys, and the one announcement of a move. */

import { announce, make, rightwards } from "../../page/dom";
import { type Asking, inputs, ownParts } from "../kind";
import { type Dragged, watchDrags } from "./drag";

/** A second tap this soon and this near is part of the first. */
const DOUBLE_MS = 350;
const DOUBLE_PX = 16;

export interface Press {
  target: Element;
  byKeyboard: boolean;
  /** It was made before the script came, so the reader could not see their saved answer. */
  early: boolean;
}

export interface Layout {
  /** Show the desk's values, which may have come from storage or from a file. */
  restore(): void;
  press(press: Press): void;
  /** Returns whether the key did anything. */
  key(event: KeyboardEvent): boolean;
  /** What a drag from `target` would move. */
  handleAt(target: Element): HTMLElement | undefined;
  lift(handle: HTMLElement, down: PointerEvent): Dragged;
}

export class Desk {
  private readonly holders: HTMLInputElement[];
  private readonly live = make("p", { class: "rb-unseen rb-moves", "aria-live": "polite" });
  private watcher?: MutationObserver;

  constructor(readonly asking: Asking<unknown>) {
    this.holders = inputs(asking.controls);
  }

  all(selector: string): HTMLElement[] {
    return ownParts(this.asking.root, selector);
  }

  /** The value of the chip in each place, or "". */
  get values(): string[] {
    return this.holders.map(({ value }) => value);
  }

  set values(values: string[]) {
    for (const [at, holder] of this.holders.entries()) holder.value = values[at] ?? "";
    this.watcher?.takeRecords();
  }

  /** A move that changes nothing leaves the verdict standing. */
  save(values: string[]): void {
    if (this.values.every((value, at) => value === values[at])) return;
    this.values = values;
    this.asking.changed();
  }

  text(key: string, values?: Record<string, string | number>): string {
    return this.asking.locale.text(`arranging.${key}`, values);
  }

  say(key: string, values?: Record<string, string | number>): void {
    announce(this.live, this.text(key, values));
  }

  open(layout: Layout, early: Event[]): void {
    const { root, signal } = this.asking;
    const [how] = this.all(".rb-how");
    how?.after(this.live);
    const watcher = new MutationObserver(() => layout.restore());
    this.watcher = watcher;
    for (const holder of this.holders) watcher.observe(holder, { attributeFilter: ["value"] });
    signal.addEventListener("abort", () => watcher.disconnect());
    layout.restore();

    let last: MouseEvent | undefined;
    const press = (tap: MouseEvent, early = false) => {
      if (tap === last || (last && isDouble(last, tap))) return;
      last = tap;
      layout.press({ target: tap.target as Element, byKeyboard: !tap.detail, early });
    };
    for (const tap of early) press(tap as MouseEvent, true);
    // Those moves have withdrawn a "Check" that came after them.
    const check = (early.at(-1)?.target as Element | undefined)?.closest("button");
    if (early.length > 1 && check?.type === "submit") check.click();
    root.addEventListener("click", press, { signal });
    root.addEventListener(
      "keydown",
      (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
        if (event.key !== "Escape" && !isPiece(event.target as Element)) return;
        // A held Enter would pick up and put down without end.
        if ((event.repeat && event.key === "Enter") || layout.key(event)) event.preventDefault();
      },
      { signal },
    );
    watchDrags(root, layout, signal);
    how?.parentElement?.setAttribute("data-ready", "");
  }
}

const isPiece = (target: Element) => target.matches(".rb-chip, .rb-slot");

function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const soon = second.timeStamp - first.timeStamp < DOUBLE_MS;
  return first.detail > 0 && second.detail > 0 && soon && apart < DOUBLE_PX;
}

/** Where an arrow key, Home or End leads from `at`, among `count` things. */
export function stepped({ key, target }: KeyboardEvent, at: number, count: number) {
  const forward = rightwards(target as Element);
  const steps: Record<string, number> = {
    ArrowUp: -1,
    ArrowDown: 1,
    ArrowLeft: -forward,
    ArrowRight: forward,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step && Math.max(0, Math.min(at + step, count - 1));
}

/** An element as words, with its formulas and pictures as they are spoken. */
export function nameOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const each of copy.querySelectorAll("[aria-label], [alt]")) {
    each.replaceWith(each.getAttribute("aria-label") ?? each.getAttribute("alt") ?? "");
  }
  for (const code of copy.querySelectorAll(".rb-lines")) code.before(" ");
  return (copy.textContent ?? "").replace(/\s+/g, " ").trim();
}
