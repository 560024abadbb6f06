/** What a question's card shows of its verdict. Each part is found afresh, since variants swap. */

import { announce, enable, part } from "../page/dom";
import { ownParts, type Verdict } from "./kind";

/** How long the second tap of a double tap may take. */
const SETTLING_MS = 350;

const statusOf = (root: HTMLElement) => part(root, ":scope > form [role=status]");

export function explain(root: HTMLElement, open: boolean): void {
  part<HTMLDetailsElement>(root, ":scope > details").open = open;
}

/** With `wait`, those words stand in for a verdict that is on its way. */
export function showVerdict(root: HTMLElement, verdict?: Verdict, wait?: string): void {
  if (verdict) root.dataset.result = verdict.result;
  else delete root.dataset.result;
  enable(part(root, ":scope > form .rb-button:not([type])"), !wait);
  announce(statusOf(root), wait ?? verdict?.words ?? "");
  for (const slip of ownParts(root, "[data-slip]")) {
    slip.hidden = slip.dataset.slip !== `${verdict?.slip}`;
  }
  if (verdict?.result === "right") explain(root, true);
}

/** Below the screen, a verdict looks like no reply. A reader who has moved on is left alone. */
export function revealVerdict(root: HTMLElement): void {
  const last = root.querySelector(":scope > * > [data-slip]:not([hidden])") ?? statusOf(root);
  if (root.getBoundingClientRect().top < innerHeight && last.getBoundingClientRect().top > 0) {
    last.scrollIntoView({ block: "nearest" });
  }
}

/** Takes the reader to the top of a new variant, and says `words` of it. */
export function introduce(root: HTMLElement, words: string): void {
  const title = part(root, ".rb-title");
  title.tabIndex = -1;
  title.focus();
  // A second tap must not land on the new variant, and a new live region is not heard at once.
  root.classList.add("rb-settling");
  setTimeout(() => {
    root.classList.remove("rb-settling");
    if (document.activeElement === title) announce(statusOf(root), words);
  }, SETTLING_MS);
}
