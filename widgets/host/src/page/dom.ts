/** Small helpers for the page's elements. */

/** A part that the build always renders. */
export function part<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`riddlebook: ${selector} is missing from the page`);
  return found;
}

export function all(within: ParentNode, selector: string): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

/** An element whose string children stay text. */
export function make<K extends keyof HTMLElementTagNameMap>(
  name: K,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

export function quietButton(
  label: string,
  onClick: (event: MouseEvent) => void,
): HTMLButtonElement {
  const button = make("button", { type: "button", class: "rb-button rb-quiet" }, label);
  button.addEventListener("click", onClick);
  return button;
}

/** A new child makes screen readers speak even when the words are the same as before. */
export function announce(status: HTMLElement, words: string): void {
  status.replaceChildren(make("span", {}, words));
}

/** `aria-disabled` rather than `disabled`, so that a focused button keeps the focus. */
export function enable(button: HTMLElement, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** The step along `row` that leads to the right: 1, or -1 where it runs from right to left. */
export function rightwards(row: Element): number {
  return getComputedStyle(row).direction === "rtl" ? -1 : 1;
}

export function prefersStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
