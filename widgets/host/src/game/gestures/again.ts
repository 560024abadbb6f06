import type { Tap } from "./gesture";

/** A button that deals a new round. */
export const again: Tap = {
  selector: "[data-again]",
  act(button, { player, event }) {
    // The second half of a double click can land on a "Play again" that has just appeared.
    if (event.detail < 2) player.again(JSON.parse(button.dataset.again ?? ""));
  },
};
