/** Drags a piece to a place. It picks up and puts down by the same presses as a reader who taps. */

import { all } from "../../page/dom";
import { nearest, pointerOf, SLOP_PX, withinWindow } from "../../page/pointer";
import { pieceAt } from "../carry";
import type { Listener } from "../gestures/gesture";
import { stop } from "./movement";

export const drag: Listener = (root) => {
  let dragged = false;
  let giveUp: (() => void) | undefined;

  root.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button) return;
    giveUp?.();
    dragged = false;
    const piece = pieceAt(down.target as Element);
    if (!piece) return;
    giveUp = follow(root, piece, down, () => {
      dragged = true;
    });
  });
  // Chrome would take a quick drag for a fling, and the next tap for stopping that.
  const noFling = (event: TouchEvent) => dragged && event.cancelable && event.preventDefault();
  const guard = () => {
    if (!root.querySelector("[data-carry]")) return;
    root.addEventListener("touchmove", noFling, { passive: false });
  };
  root.addEventListener("rb:drawn", guard);
  guard();
  // The browser ends a mouse's drag with a click, which would pick the piece up again.
  root.addEventListener(
    "click",
    (event) => {
      if (!dragged || !event.detail) return;
      dragged = false;
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
};

/** Follows the pointer that went `down` on `first`. Returns a function that gives the drag up. */
function follow(root: HTMLElement, first: HTMLElement, down: PointerEvent, onLift: () => void) {
  const ended = new AbortController();
  const box = first.getBoundingClientRect();
  const onPiece = first.contains(down.target as Node);
  const gripX = onPiece ? down.clientX - box.left : box.width / 2;
  const gripY = onPiece ? down.clientY - box.top : box.height / 2;
  const { piece: name } = first.dataset;
  const mayScroll =
    down.pointerType !== "mouse" && !(down.target as Element).closest("[data-lift]");
  let pointer = down;
  let lifted = false;
  // A frame may come in mid-drag, and give the piece another element.
  const inHand = () => root.querySelector<HTMLElement>("[data-lifted]");

  const unmark = () => {
    for (const place of all(root, "[data-over]")) delete place.dataset.over;
    for (const piece of all(root, "[data-dragged]")) {
      delete piece.dataset.dragged;
      piece.style.translate = "";
    }
  };
  const show = () => {
    if (!lifted) return;
    unmark();
    const piece = inHand();
    if (!piece) return ended.abort();
    stop(piece);
    const rest = piece.getBoundingClientRect();
    const goal = placeNear(piece, pointer);
    const left = withinWindow(pointer.clientX - gripX, rest.width);
    piece.style.translate = `${left - rest.left}px ${pointer.clientY - gripY - rest.top}px`;
    piece.dataset.dragged = "";
    if (goal) goal.dataset.over = "";
  };
  const letGo = (goal?: HTMLElement) => {
    if (ended.signal.aborted) return;
    ended.abort();
    if (!lifted) return;
    // By then the piece has been seen where it was dropped, and glides on from there.
    root.addEventListener("rb:shifting", unmark, { once: true });
    (goal ?? inHand())?.click();
    root.removeEventListener("rb:shifting", unmark);
    unmark();
  };

  const { signal } = ended;
  const on = pointerOf(down, signal);
  on("pointermove", (event) => {
    pointer = event;
    const [dx, dy] = [pointer.clientX - down.clientX, pointer.clientY - down.clientY];
    if (!lifted && Math.hypot(dx, dy) > SLOP_PX) {
      const scrolls = mayScroll && Math.abs(dy) > Math.abs(dx);
      if (scrolls || first.dataset.piece !== name) return ended.abort();
      if (inHand() !== first) {
        inHand()?.click();
        first.click();
      }
      lifted = true;
      onLift();
    }
    show();
  });
  on("pointerup", (event) => letGo(placeNear(inHand(), event)));
  on("pointercancel", () => letGo());
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo(), { signal, capture: true });
  addEventListener("scroll", show, { signal });
  root.addEventListener("rb:drawing", unmark, { signal });
  root.addEventListener("rb:drawn", show, { signal });
  return letGo;
}

function placeNear(piece: Element | null, pointer: PointerEvent) {
  const places = piece?.closest("[data-carry]");
  return nearest(places ? all(places, "[data-place]") : [], pointer);
}
