/** The text at the end of a run's output: what was printed, with prompts and their answers. */

import { make } from "../page/dom";
import type { Locale } from "../words/locale";
import { obeyed } from "./controls";

export class LastText {
  /** It never moves, so a box in it keeps the focus, and a phone keeps its keyboard up. */
  readonly element: HTMLElement;
  /** All up to the last answer. */
  private readonly settled = make("span");
  private readonly fresh = make("span");
  private printed = "";
  private painting?: ReturnType<typeof setTimeout>;
  /** While the reader may type, the spaces and new lines at the end show where. */
  isOpen = false;
  /** A conversation scrolls to its newest line, and other output stays at its first. */
  private wasOpen = false;

  constructor({ text }: Locale) {
    const label = text("output");
    const attributes = { class: "rb-output", role: "group", tabindex: "0", "aria-label": label };
    this.element = make("pre", { ...attributes, hidden: "" }, this.settled, this.fresh);
  }

  print(printed: string): void {
    this.printed += printed;
    // A flood of output is drawn a few times a second, so that Stop still answers.
    this.painting ??= setTimeout(() => this.paint(), 100);
  }

  /** Add something that is not printed, such as an answer. */
  add(...nodes: (Node | string)[]): void {
    this.settled.append(this.obey(), ...nodes);
    this.printed = "";
    this.paint();
  }

  /** Leave the text so far behind as a piece of its own, and put a picture after it. */
  breakFor(picture: HTMLElement): void {
    const { element, settled, fresh } = this;
    this.paint();
    if (`${settled.textContent}${fresh.textContent}`.trim()) {
      const piece = element.cloneNode() as HTMLElement;
      piece.append(...settled.childNodes, this.obey().trimEnd());
      element.before(piece);
    }
    element.before(picture);
    settled.replaceChildren();
    this.printed = "";
    this.paint();
  }

  paint(): void {
    const { element, isOpen } = this;
    clearTimeout(this.painting);
    this.painting = undefined;
    const isFollowing = element.scrollHeight - element.scrollTop - element.clientHeight < 4;
    this.fresh.textContent = isOpen ? this.obey() : this.obey().trimEnd();
    element.hidden = !isOpen && !element.textContent;
    this.wasOpen ||= isOpen;
    if (this.wasOpen && isFollowing) element.scrollTop = element.scrollHeight;
  }

  private obey(): string {
    const { text, clears } = obeyed(this.printed);
    if (clears) this.settled.replaceChildren();
    return text;
  }
}
