/** Keeps the focus on the same thing from frame to frame, and gives a board one tab stop. */

import { all } from "../../page/dom";
import type { Listener } from "../gestures/gesture";

const PARTS = ".rb-board, .rb-places, .rb-drawing";
const CONTROLS = "button, [role=button]";

/** A cell has no name here, since it is known by where it lies. */
function nameOf(control: HTMLElement): string | undefined {
  if (control.matches(".rb-cell")) return undefined;
  const { piece, move } = control.dataset;
  return piece === undefined ? (move ?? control.parentElement?.dataset.place) : `\n${piece}`;
}

export const focus: Listener = (root) => {
  /** For each board, the number of the cell that Tab comes back to. */
  const stops: number[] = [];
  let restore: (() => void) | undefined;

  // The markup leaves every cell in the tab order, in case this script never comes.
  const setStops = () => {
    for (const [at, board] of all(root, ".rb-board").entries()) {
      const cells = all(board, ".rb-cell");
      const focused = cells.indexOf(document.activeElement as HTMLElement);
      if (focused >= 0) stops[at] = focused;
      const stop = cells[stops[at] ?? -1] ?? board.querySelector("[data-move]") ?? cells[0];
      for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
    }
  };

  const note = () => {
    const active = document.activeElement as HTMLElement;
    const index = all(root, PARTS).findIndex((part) => part.contains(active));
    const controls = () => {
      const part = all(root, PARTS)[index];
      return part ? all(part, CONTROLS) : [];
    };
    const at = controls().indexOf(active);
    if (at < 0) return;
    const name = nameOf(active);
    restore = () => {
      const now = controls();
      const same = [now[at], ...now].find((each) => each && nameOf(each) === name);
      (same ?? now[at] ?? now.at(-1))?.focus({ preventScroll: true });
    };
  };
  const settle = () => {
    restore?.();
    restore = undefined;
  };

  root.addEventListener("rb:shifting", note);
  root.addEventListener("rb:shifted", settle);
  root.addEventListener(
    "rb:drawing",
    () => {
      note();
      // A cell that is as the frame has it can be skipped whole.
      for (const cell of all(root, ".rb-cell")) cell.removeAttribute("tabindex");
    },
    { capture: true },
  );
  root.addEventListener("rb:drawn", () => {
    settle();
    setStops();
  });
  root.addEventListener("focusin", setStops);
  setStops();
};
