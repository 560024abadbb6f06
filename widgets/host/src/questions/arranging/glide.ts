/** A thing that has changed its place glides there from where it was last seen. */

import { prefersStill } from "../../page/dom";

export function glide(thing: Element, from: DOMRect): void {
  for (const earlier of thing.getAnimations()) earlier.cancel();
  const to = thing.getBoundingClientRect();
  const [dx, dy] = [from.left - to.left, from.top - to.top];
  const far = Math.hypot(dx, dy);
  if (prefersStill() || far < 1) return;
  thing.animate(
    { translate: [`${dx}px ${dy}px`, "0 0"] },
    { duration: Math.min(140 + 0.4 * far, 320), easing: "cubic-bezier(.3, 0, .3, 1)" },
  );
}

/** Moves the others round whichever has the focus, since an element that is moved loses it. */
export function reorder(wanted: HTMLElement[]): void {
  const parent = wanted[0]?.parentElement;
  if (!parent || wanted.every((each, at) => parent.children[at] === each)) return;
  const at = wanted.findIndex((each) => each.contains(document.activeElement));
  parent.prepend(...wanted.slice(0, Math.max(at, 0)));
  parent.append(...wanted.slice(at + 1));
}
