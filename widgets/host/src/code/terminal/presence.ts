/** Whether a prompt may take the focus. */

import type { Surroundings } from "../pieces";

/** Not if the reader has gone to another part of the page, or is changing the code that runs. */
export function isAttending({ root, isEdited }: Surroundings): boolean {
  const focused = document.activeElement;
  // Safari gives no focus to a button that is pressed.
  if (focused !== document.body && !root.contains(focused)) return false;
  if (focused?.closest(".rb-editor") && isEdited()) return false;
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > 0 && top < window.innerHeight;
}
