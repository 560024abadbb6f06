/** A game's one announcement. */

import { make } from "../page/dom";

/** Without the marks that right-to-left.ts adds to what is on the page. */
const wordsOf = (node?: Node) => node?.textContent?.replace(/[\u2066-\u2069]/g, "");

export class Status {
  /** Turns words into what is shown. A game with maths has its own way. */
  write = (words: string): HTMLElement => make("span", {}, words);
  /** The announcement of the frame on show. */
  private standing: Node;
  private said: Element;
  private drafted?: HTMLElement;
  private alarm?: HTMLElement;
  private refused = false;

  constructor(readonly element: HTMLElement) {
    this.said = element.firstElementChild as Element;
    this.standing = this.said.cloneNode(true);
  }

  say(words: string, refusal = false): void {
    this.put(this.write(words), refusal);
  }

  /** For a new frame. Unless it is `news`, words that are already there are not said again. */
  stand(words: string, preface: string, news: boolean): void {
    this.standing = this.write(words);
    const whole = this.write(`${preface} ${words}`.trim());
    if (news || wordsOf(whole) !== wordsOf(this.said)) this.put(whole, false);
    else this.draft();
  }

  /** The preface is only spoken. More words could push the button from under the reader's finger. */
  standAfterUndo(words: string, preface: string): void {
    this.standing = this.write(words);
    const whole = this.write(words);
    whole.prepend(make("span", { class: "rb-unseen" }, `${preface} `));
    this.put(whole, false);
  }

  /** A draft's words are seen and not heard, or a drag would flood a screen reader. */
  draft(words?: string): void {
    const shown = words === undefined ? undefined : this.write(words);
    this.drafted?.remove();
    this.drafted = wordsOf(shown) === wordsOf(this.standing) ? undefined : shown;
    this.element.classList.toggle("rb-refusal", this.refused && !this.drafted);
    this.said.classList.toggle("rb-unseen", Boolean(this.drafted));
    if (!this.drafted) return;
    this.drafted.setAttribute("aria-hidden", "true");
    this.element.append(this.drafted);
  }

  /** The words are spoken before the frame's own, and shown elsewhere. */
  raiseAlarm(words: string): void {
    this.put(this.standing.cloneNode(true) as Element, false);
    this.alarm = make("span", { class: "rb-unseen" }, `${words} `);
    this.element.prepend(this.alarm);
  }

  endAlarm(): void {
    this.alarm?.remove();
  }

  /** A new child makes screen readers speak even when the words are the same as before. */
  private put(said: Element, refusal: boolean): void {
    this.said = said;
    this.refused = refusal;
    this.element.replaceChildren(said);
    this.draft();
  }
}
