/** The page came with the styles of the parts that its author shows. A reader may show any. */

import { make } from "../../page/dom";
import { placeStyles } from "../../page/material";

/** Each of styles/parts/ that a part may need. The site's build adds them to this script. */
declare const PART_SHEETS: [selector: string, css: string][];

const styles = make("style");
const wanted = new Set<string>();

export function addSheets(shown: HTMLElement): void {
  const before = wanted.size;
  for (const [selector] of PART_SHEETS) {
    if (shown.matches(selector) || shown.querySelector(selector)) wanted.add(selector);
  }
  if (wanted.size > before) {
    const sheets = PART_SHEETS.filter(([selector]) => wanted.has(selector));
    styles.textContent = sheets.map(([, css]) => css).join("");
  }
  // Instant navigation takes it out of the head.
  if (!styles.isConnected) placeStyles(styles);
}
