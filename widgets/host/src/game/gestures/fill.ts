import type { Tap } from "./gesture";

/** A tile that copies its text into the box, and is marked until the box changes or is sent. */
export const fill: Tap = {
  selector: "[data-fill] > *",
  act(tile, { root }) {
    const box = root.querySelector<HTMLInputElement>(".rb-controls input[type=text]");
    if (!box) return;
    box.value = tile.textContent ?? "";
    for (const type of ["input", "submit"]) root.addEventListener(type, forgetChoice);
    forgetChoice.call(root);
    tile.dataset.chosen = "";
  },
};

function forgetChoice(this: HTMLElement): void {
  this.querySelector("[data-fill] > [data-chosen]")?.removeAttribute("data-chosen");
}
