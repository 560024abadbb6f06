/** "Back" and "Next" over a row of frames, for walkthroughs and replays. */

import type { Locale } from "../words/locale";
import { enable, make, quietButton, rightwards } from "./dom";

export class Stepper {
  readonly next: HTMLElement;
  readonly row: HTMLElement;
  private readonly back: HTMLElement;
  private readonly place = make("span");
  private index = -1;

  constructor(
    private readonly count: number,
    private readonly locale: Locale,
    private readonly show: (index: number) => void,
  ) {
    this.next = quietButton(locale.text("next"), () => this.go(this.index + 1));
    this.back = quietButton(locale.text("back"), () => this.go(this.index - 1));
    this.row = make("div", { class: "rb-row rb-stepper" }, this.back, this.place, this.next);
    this.next.classList.remove("rb-quiet");
    this.row.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft") this.go(this.index - rightwards(this.row));
      if (key === "ArrowRight") this.go(this.index + rightwards(this.row));
    });
  }

  go(index: number): void {
    if (index < 0 || index >= this.count) return;
    this.index = index;
    enable(this.back, index > 0);
    enable(this.next, index < this.count - 1);
    this.place.textContent = this.locale.text("step", { step: index + 1, n: this.count });
    this.show(index);
  }
}
