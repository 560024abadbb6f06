/**
 * Carries a piece in two presses: one picks it up, and one names its place. A drag is made of the
 * same two. What moves a piece here lies between the events `rb:shifting` and `rb:shifted`.
 */

import { all, announce, part } from "../page/dom";
import type { Listener } from "./gestures/gesture";

/** The piece that a press on `target` would pick up. A peg gives up only its top one. */
export function pieceAt(target: Element): HTMLElement | null {
  const peg = target.closest(".rb-pegs > [data-place]");
  return peg ? peg.querySelector("[data-lift]:last-child") : target.closest("[data-lift]");
}

/** How each move that carries `piece` begins. It outlasts a frame, which the element may not. */
function stem(piece: HTMLElement): string {
  return `${piece.closest<HTMLElement>("[data-carry]")?.dataset.carry}${piece.dataset.piece}\n`;
}

export const carry: Listener = (root, player) => {
  let held: string | undefined;
  let returns: (() => void)[] = [];

  const hold = (wanted?: string) => {
    held = undefined;
    for (const old of all(root, "[data-lifted]")) delete old.dataset.lifted;
    const piece = all(root, "[data-lift]").find((each) => stem(each) === wanted);
    if (!piece || pieceAt(piece) !== piece) return;
    held = wanted;
    piece.dataset.lifted = "";
  };
  const shift = (change: () => void) => {
    root.dispatchEvent(new Event("rb:shifting"));
    change();
    root.dispatchEvent(new Event("rb:shifted"));
  };
  const takeBack = () => {
    for (const back of returns) back();
    returns = [];
  };
  const say = (places: HTMLElement, words = "") => announce(part(places, "[aria-live]"), words);

  root.addEventListener("click", (event) => {
    const target = event.target as Element;
    const place = target.closest<HTMLElement>("[data-carry] > [data-place]");
    const places = place?.parentElement;
    if (!places || root.matches(".rb-restoring, [data-outcome=won], [data-outcome=lost]")) {
      if (held) shift(hold);
      return;
    }
    const inHand = places.querySelector<HTMLElement>("[data-lifted]");
    const piece = pieceAt(target);
    if (inHand && !place.contains(inHand)) {
      shift(hold);
      player.move(stem(inHand) + place.dataset.place);
    } else if (piece && piece !== inHand) {
      shift(() => hold(stem(piece)));
      say(places, piece.dataset.lift);
    } else {
      shift(hold);
      say(places, inHand ? places.dataset.putBack : places.dataset.pickFirst);
    }
  });
  root.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") root.querySelector<HTMLElement>("[data-lifted]")?.click();
  });

  // A move that waits for Python is shown as made, so that the reader can go on to the next.
  root.addEventListener("rb:taken", (event) => {
    const { detail: acts } = event as CustomEvent<unknown[]>;
    if (!root.querySelector("[data-carry]")) return;
    shift(() => {
      takeBack();
      for (const act of acts) {
        const piece = all(root, "[data-lift]").find((each) => `${act}`.startsWith(stem(each)));
        const { parentElement: from, nextSibling: next } = piece ?? {};
        if (!piece || !from) continue;
        const place = all(piece.closest("[data-carry]") ?? root, "[data-place]").find(
          ({ dataset }) => stem(piece) + dataset.place === act,
        );
        place?.lastElementChild?.append(piece);
        piece.dataset.taken = "";
        returns.unshift(() => from.insertBefore(piece, next ?? null));
      }
    });
  });
  root.addEventListener("rb:drawing", takeBack);
  root.addEventListener("rb:drawn", () => held && hold(held));
};
