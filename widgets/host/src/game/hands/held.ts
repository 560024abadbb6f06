/** Shows each handle where the reader has put it, until a frame has caught up. */

import type { Queue } from "../gestures/gesture";
import { type Stops, shareOf, stopFor, written } from "./stops";

/** A frame may replace a handle's element, so a hold knows it by its number, `at`. */
export interface Hold {
  at: number;
  axes: Stops[];
  from: number[];
  stops: number[];
}

export class Held {
  /** The hold that the reader has not let go of. */
  active?: Hold;
  /** A handle that was tapped takes the next tap on its plot, though another be nearer. */
  chosen?: number;
  private wipes: (() => void)[] = [];

  constructor(
    readonly root: HTMLElement,
    private readonly player: Queue,
  ) {
    let focused = -1;
    root.addEventListener("rb:drawing", () => {
      focused = this.grips.indexOf(document.activeElement as HTMLElement);
      this.wipe();
    });
    root.addEventListener("rb:drawn", () => {
      if (!root.contains(document.activeElement)) this.focus(focused);
      this.paint();
    });
    // A move leaves the queue just after its frame is drawn, or when Undo withdraws it.
    for (const type of ["rb:drawn", "click"]) {
      root.addEventListener(type, () => this.wipes.length && setTimeout(() => this.paint()));
    }
    this.paint();
  }

  get grips(): HTMLElement[] {
    return [...this.root.querySelectorAll<HTMLElement>("[data-handle]")];
  }

  /** The styles hide a grip in a still, and once the round is over. */
  isLive(grip: HTMLElement): boolean {
    return grip.offsetWidth > 0 && !this.root.matches(".rb-restoring");
  }

  focus(at: number): void {
    this.grips[at]?.focus({ preventScroll: true });
  }

  take(grip: HTMLElement): Hold {
    const axes: Stops[] = JSON.parse(grip.dataset.handle ?? "");
    const from = this.waiting(grip, axes) ?? axes.map(({ now }) => now);
    return { at: this.grips.indexOf(grip), axes, from, stops: from };
  }

  slide(hold: Hold, stops: number[]): void {
    const moved = String(stops) !== String(hold.stops);
    hold.stops = stops;
    this.active = hold;
    this.paint();
    if (moved) this.player.draft(this.moveOf(hold));
  }

  /** A handle that ends where it began makes no move. */
  release(cancelled = false): void {
    const hold = this.active;
    this.active = undefined;
    if (hold && !cancelled && String(hold.stops) !== String(hold.from)) {
      this.player.move(this.moveOf(hold));
    } else if (hold) this.player.draft();
    this.paint();
  }

  private moveOf({ at, axes, stops }: Hold): string {
    return (this.grips[at]?.dataset.prefix ?? "") + wordsOf(axes, stops);
  }

  /** Where the moves in the queue will leave it. They outlast a reload. */
  private waiting(grip: HTMLElement, axes: Stops[]): number[] | undefined {
    const prefix = grip.dataset.prefix ?? "";
    for (const act of [...this.player.acts].reverse()) {
      if (typeof act !== "string" || !act.startsWith(prefix)) continue;
      const words = act.slice(prefix.length).split(" ");
      const stops = axes.flatMap((axis, n) => stopFor(axis, words[n] ?? "") ?? []);
      if (stops.length === axes.length && words.length === axes.length) return stops;
    }
    return undefined;
  }

  private paint(): void {
    this.wipe();
    for (const [at, grip] of this.grips.entries()) {
      const mark = grip.parentElement as HTMLElement;
      const hold = this.active?.at === at ? this.active : undefined;
      if (hold || this.chosen === at) this.set(mark, "data-held", "");
      const axes: Stops[] = hold?.axes ?? JSON.parse(grip.dataset.handle ?? "");
      const stops = hold?.stops ?? this.waiting(grip, axes);
      if (!stops) continue;
      const places = axes.map(
        (axis, n) => `;--held-${"xy"[n]}:${100 * shareOf(axis, stops[n] ?? 0)}%`,
      );
      this.set(mark, "style", mark.getAttribute("style") + places.join(""));
      if (this.root.dataset.state === "ready") continue; // Python words the value, in a moment.
      this.set(grip, "aria-valuetext", wordsOf(axes, stops).replaceAll(".", axes[0]?.point ?? "."));
      if (!hold) this.set(mark, "data-waits", "");
    }
  }

  /** A frame that is the same as the last is not drawn, so each change must be undone by hand. */
  private set(element: Element, name: string, value: string): void {
    const was = element.getAttribute(name);
    this.wipes.push(() =>
      was === null ? element.removeAttribute(name) : element.setAttribute(name, was),
    );
    element.setAttribute(name, value);
  }

  private wipe(): void {
    for (const undo of this.wipes.splice(0)) undo();
  }
}

function wordsOf(axes: Stops[], stops: number[]): string {
  return axes.map((axis, n) => written(axis, stops[n] ?? 0)).join(" ");
}
