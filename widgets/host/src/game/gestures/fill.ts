import { settingFor, slideTo } from "./fields";
import type { Tap } from "./gesture";

/** A tile that copies its text into a field, and is marked until that changes or is sent. */
export const fill: Tap = {
  selector: "[data-fill] > *",
  act(tile, { root }) {
    if (!copy(tile, root)) return;
    for (const type of ["input", "submit"]) root.addEventListener(type, forgetChoice);
    forgetChoice.call(root);
    tile.dataset.chosen = "";
  },
};

/** Into the box, or else the slider. Returns whether either took it. */
function copy(tile: HTMLElement, root: HTMLElement): boolean {
  const [box, slider] = ["text", "range"].map((type) =>
    root.querySelector<HTMLInputElement>(`.rb-controls input[type=${type}]`),
  );
  const entry = tile.dataset.float ?? tile.textContent ?? "";
  if (box) {
    box.value = entry;
    if (tile.parentElement?.dataset.fill) box.dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  }
  if (!slider) return false;
  // A tile beyond an end takes the slider to that end. One may show a decimal comma.
  const place = slider.dataset.values ? settingFor(slider, entry.replace(",", ".")) : entry;
  if (!place || Number.isNaN(Number(place))) return false;
  slideTo(slider, Number(place));
  return true;
}

function forgetChoice(this: HTMLElement): void {
  this.querySelector("[data-fill] > [data-chosen]")?.removeAttribute("data-chosen");
}
