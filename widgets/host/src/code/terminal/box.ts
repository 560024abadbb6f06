/** The box in which lines are typed or pasted. It stays between prompts, for typing ahead. */

import { make } from "../../page/dom";
import type { Locale } from "../../words/locale";
import type { Line } from "../sandbox";

const LONGEST = 1000;
const MOST_PASTED = 200;
/** An Enter that comes this soon after the last is a slip, and no empty line. */
const BOUNCE_MS = 300;
/** Safari's code for the Enter that ends a composition, whose `isComposing` is false. */
const COMPOSING = 229;

export class Box {
  private readonly input = make("input", {
    type: "text",
    autocapitalize: "none",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  readonly element = make("span", { class: "rb-typing" }, this.input);
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly locale: Locale,
    private readonly send: (line: Line) => void,
  ) {
    const { input } = this;
    const button = make("button", { type: "button", "aria-label": locale.text("terminal.send") });
    this.element.append(button);
    // The focus stays in the box, or a phone would put its keyboard away.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => {
      input.focus();
      this.enter();
    });
    input.addEventListener("keydown", (event) => this.press(event));
    input.addEventListener("input", () => this.changed());
    input.addEventListener("paste", (event) =>
      this.paste(event, event.clipboardData?.getData("text")),
    );
    // A phone's keyboard has a clipboard of its own.
    input.addEventListener("beforeinput", (event) => this.paste(event, event.data));
    this.rest();
  }

  private get isAwake(): boolean {
    return !this.element.classList.contains("rb-resting");
  }

  wake(label: string, isHidden: boolean): void {
    this.element.classList.remove("rb-resting");
    this.input.classList.toggle("rb-password", isHidden);
    this.input.setAttribute("aria-label", label);
  }

  rest(): void {
    this.element.classList.add("rb-resting");
    this.input.setAttribute("aria-label", this.locale.text("terminal.box"));
  }

  focus(): void {
    this.input.focus({ preventScroll: true });
    this.input.scrollIntoView({ block: "nearest" });
  }

  private press(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === COMPOSING) return;
    const isEnd = event.ctrlKey && event.key.toLowerCase() === "d";
    if (event.key !== "Enter" && !isEnd) {
      this.sentAt = Number.NEGATIVE_INFINITY;
      return;
    }
    event.preventDefault();
    if (event.repeat) return;
    if (!isEnd) this.enter();
    else if (!this.input.value) this.send(null);
  }

  private enter(): void {
    const { value } = this.input;
    const isSlip = !this.isAwake || performance.now() - this.sentAt < BOUNCE_MS;
    if (value || !isSlip) this.submit([value], "");
  }

  /** As in a terminal, each whole line is sent, and the rest stays in the box. */
  private paste(event: Event, pasted?: string | null): void {
    if (!pasted || !/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.input;
    const [before, after] = [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
    const lines = `${before}${pasted}${after}`.split(/\r\n?|\n/);
    this.submit(lines.slice(0, -1), lines.at(-1) ?? "");
  }

  private submit(lines: string[], rest: string): void {
    if (lines.length > MOST_PASTED) this.refuse("terminal.too_many", MOST_PASTED);
    else if (lines.some((line) => line.length > LONGEST)) this.refuse("terminal.too_long", LONGEST);
    else {
      this.input.value = rest;
      this.changed();
      this.sentAt = performance.now();
      for (const line of lines) this.send(line);
    }
  }

  private refuse(key: string, n: number): void {
    this.input.setCustomValidity(this.locale.text(key, { n }));
    this.input.reportValidity();
  }

  private changed(): void {
    this.input.setCustomValidity("");
    this.element.style.setProperty("--rb-typed", `${this.input.value.length}ch`);
  }
}
