/** Marks the controls whose moves are waiting to be played. */

import { all } from "../page/dom";
import { ADJUSTED, entryOf, settingBy } from "./gestures/fields";
import type { Act } from "./kept";
import { showSlid } from "./slid";

/** A control is found by its move, so that the marks come back after a reload. */
export function markTaken(root: HTMLElement, acts: Act[]): void {
  for (const control of all(root, "[data-taken]")) delete control.dataset.taken;
  const sent = new Map<HTMLElement, string>();
  for (const act of acts) {
    const pressed = all(root, "[data-move]:not(form, select, input), [data-again]").find(
      ({ dataset }) => String(dataset.move ?? JSON.parse(dataset.again ?? "")) === String(act),
    );
    if (pressed) pressed.dataset.taken = "";
    else if (typeof act === "string") {
      for (const form of all(root, "form[data-move]")) {
        const prefix = form.dataset.move ?? "";
        const button = form.querySelector<HTMLElement>("button:not([type=button])");
        if (!button || !act.startsWith(prefix)) continue;
        sent.set(form, act.slice(prefix.length));
        // The box has been emptied, so its button shows what was sent.
        button.dataset.taken = `${button.dataset.taken ?? ""} ${sent.get(form)}`;
      }
    }
  }
  for (const [form, value] of sent) slideBack(root, form, value);
  for (const field of root.querySelectorAll<HTMLInputElement>(ADJUSTED)) {
    if (!field.form && settingBy(acts, field)) field.parentElement?.setAttribute("data-taken", "");
  }
  root.dispatchEvent(new CustomEvent("rb:taken", { detail: acts }));
}

/** After a reload, a slider returns to the move that was sent, unless the reader has moved it. */
function slideBack(root: HTMLElement, form: HTMLElement, value: string): void {
  const slider = form.querySelector<HTMLInputElement>(
    "[type=range]:is([data-draft], [data-adjust])",
  );
  if (!slider || "slid" in root.dataset || Number.isNaN(Number(value))) return;
  // One from `parts` has seen to this itself.
  if (!slider.matches(ADJUSTED)) {
    slider.value = value;
    slider.removeAttribute("aria-valuetext");
  }
  showSlid(root, entryOf(slider));
}
