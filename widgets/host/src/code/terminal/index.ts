/** terminal.js: where the reader types for `input()`. */

import { announce, make, quietButton } from "../../page/dom";
import type { Desk, Keyboard, Prompt } from "../pieces";
import type { Line } from "../sandbox";
import { Box } from "./box";
import { isAttending } from "./presence";

/** styles/terminal.css, which the bundler puts here. */
declare const TERMINAL_STYLES: string;

/** A screen reader gets the end of a long output. The rest is there to be read. */
const MOST_SPOKEN = 1000;
const SPEAKING_MS = 3000;
const styles = make("style", {}, TERMINAL_STYLES);

export function keyboard(desk: Desk): Keyboard {
  document.head.append(styles); // Instant navigation removes it.
  return new Typing(desk);
}

class Typing implements Keyboard {
  private readonly box: Box;
  private readonly end: HTMLElement;
  /** Lines that were sent before their prompt came. */
  private readonly ahead: Line[] = [];
  private answer?: (line: Line) => void;
  private unspoken = "";

  constructor(private readonly desk: Desk) {
    const { locale, source } = desk.around;
    this.box = new Box(locale, (line) => this.send(line));
    this.end = quietButton(locale.text("terminal.end"), ({ detail: clicks }) => {
      if (this.answer && clicks < 2) this.send(null);
    });
    this.end.classList.add("rb-no-more");
    desk.text.append(this.box.element);
    // A phone has no Ctrl+D.
    if (/stdin(?!\.readline\b)|EOFError/.test(source())) desk.text.after(this.end);
  }

  ask({ words, since, isHidden }: Prompt): Promise<Line> {
    const { around, text } = this.desk;
    this.unspoken += since;
    const early = this.ahead.shift();
    if (early !== undefined) return Promise.resolve(early);
    const label = words.trim() || since.trim().split("\n").at(-1)?.trim();
    this.box.wake(label || around.locale.text("terminal.box"), isHidden);
    text.scrollTop = text.scrollHeight;
    this.showWaiting(true);
    if (isAttending(around)) this.box.focus();
    else this.unspoken += `\n${around.locale.text("terminal.waiting")}`;
    this.speak();
    return new Promise((resolve) => {
      this.answer = resolve;
    });
  }

  close(since: string): void {
    const { box, end } = this;
    const focused = document.activeElement;
    // Not the Run button, where a second Enter would wipe out the ending.
    if (box.element.contains(focused) || focused === end) {
      this.desk.text.focus({ preventScroll: true });
    }
    box.element.remove();
    end.remove();
    this.desk.results.element.classList.remove("rb-asking");
    this.unspoken += since;
    this.speak();
  }

  private send(line: Line): void {
    const { answer } = this;
    this.answer = undefined;
    if (!answer) return void this.ahead.push(line);
    this.box.rest();
    this.showWaiting(false);
    answer(line);
  }

  private showWaiting(isWaiting: boolean): void {
    const { results, around } = this.desk;
    results.wait(around.locale.text(isWaiting ? "terminal.waiting" : "code.running"));
    results.element.classList.toggle("rb-asking", isWaiting);
  }

  private speak(): void {
    const { voice } = this.desk;
    announce(voice, this.unspoken.trim().slice(-MOST_SPOKEN));
    // Left there, it would be met a second time by someone who reads through the page.
    const said = voice.firstElementChild;
    setTimeout(() => said?.remove(), SPEAKING_MS);
    this.unspoken = "";
  }
}
