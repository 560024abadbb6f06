/** A lesson on paper: with its solutions open, or without them. */

import type { Locale } from "../words/locale";
import { make, quietButton } from "./dom";

const WITHOUT = "rb-without-solutions";

export function printControls({ text }: Locale): HTMLElement[] {
  const { classList } = document.documentElement;
  const box = make("input", { type: "checkbox" });
  box.checked = !classList.contains(WITHOUT);
  box.addEventListener("change", () => classList.toggle(WITHOUT, !box.checked));
  return [
    quietButton(text("print"), () => print()),
    make("label", { class: "rb-tick" }, box, text("print_solutions")),
  ];
}

/** Styles open them too, but only in browsers that know `::details-content`. */
export function openHiddenPartsInPrint(): void {
  let opened: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll<HTMLDetailsElement>(".rb-hidden:not([open])")];
    for (const details of opened) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of opened) details.open = false;
  });
}
