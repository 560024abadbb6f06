import type { Tap } from "./gesture";

/** A button that moves its form's slider, for a reader who cannot drag. */
export const nudge: Tap = {
  selector: "[data-step]",
  act(button) {
    const slider = button.closest("form")?.querySelector<HTMLInputElement>("input[type=range]");
    if (!slider) return;
    slider.valueAsNumber += Number(button.dataset.step);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  },
};
