/** Makes a line of buttons one stop for Tab, so that 300 pupils are not 300 stops. */

import { rightwards } from "../page/dom";

const AXES = { down: ["ArrowUp", "ArrowDown"], across: ["ArrowLeft", "ArrowRight"] } as const;

export function rove(within: HTMLElement, axis: keyof typeof AXES): void {
  const buttons = [...within.querySelectorAll("button")];
  const [back, on] = AXES[axis];
  let at = 0;
  for (const button of buttons.slice(1)) button.tabIndex = -1;
  within.addEventListener("focusin", ({ target }) => {
    const now = buttons.indexOf(target as HTMLButtonElement);
    if (now < 0) return;
    buttons[at]?.setAttribute("tabindex", "-1");
    buttons[now]?.removeAttribute("tabindex");
    at = now;
  });
  within.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = axis === "across" ? rightwards(within) : 1;
    const places = { [back]: at - step, [on]: at + step, Home: 0, End: buttons.length - 1 };
    const button = buttons[places[event.key] ?? -1];
    if (!button) return;
    event.preventDefault();
    button.focus();
  });
}
