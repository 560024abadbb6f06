/** Arrow keys, Home and End, on a board and among places. */

import { all, rightwards } from "../../page/dom";
import type { Listener } from "../gestures/gesture";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const arrows: Listener = (root) => {
  root.addEventListener("keydown", (event) => {
    const { key } = event;
    const control = event.target as HTMLElement;
    const part = control.closest(".rb-board, .rb-places");
    if (!part || event.altKey || event.metaKey || event.shiftKey) return;
    if (!(key in STEPS) && key !== "Home" && key !== "End") return;
    event.preventDefault();
    const [line, from] = part.matches(".rb-board")
      ? [cellsInLine(part, control, event), control]
      : amongPlaces(part, control);
    const way = /Left|Right/.test(key) ? rightwards(part) : 1;
    const next = line.indexOf(from) + (STEPS[key] ?? 0) * way;
    line[key === "Home" ? 0 : key === "End" ? line.length - 1 : next]?.focus();
  });
};

/** The cell's column, its row, or with Ctrl the whole board. Holes are left out. */
function cellsInLine(board: Element, cell: Element, { key, ctrlKey }: KeyboardEvent) {
  const square = cell.parentElement as Element;
  const row = square.parentElement as Element;
  if (!/Up|Down/.test(key)) return all(ctrlKey ? board : row, ".rb-cell");
  const column = [...row.children].indexOf(square) + 1;
  return all(board, `[role=gridcell]:nth-child(${column}) > .rb-cell`);
}

/** With a piece in hand, only places are worth going to. */
function amongPlaces(places: Element, control: HTMLElement): [HTMLElement[], HTMLElement] {
  if (!places.querySelector("[data-lifted]")) return [all(places, "button"), control];
  const own = control.closest("[data-place]")?.querySelector("button");
  return [all(places, "[data-place] > button"), own ?? control];
}
