/** Where a text's lines stand, and in what font. The twin of picture/lettering.py. */

import type { Text } from "./steps";

export const LINE = 1.15;
export const DESCENT = 0.22;

const BEFORE = { left: 0, center: 0.5, right: 1 };
const SLACK = 1.15;
const SLACK_OF_OTHERS = 1.4;
const USUAL = /^(arial|helvetica|times( new roman)?|courier( new)?)$/i;
const MONOSPACE = /courier|mono|consol|menlo|monaco|fixed/i;
const SERIF = /times|georgia|garamond|palatino|cambria|^serif/i;
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}\ufff9-\ufffb]/gu;

export function linesOf({ text }: Text): string[] {
  const words = text.replaceAll("\t", "    ").replace(UNPRINTABLE, "");
  return words.split("\n").map((line) => line.replace(/(?<![^ ]) | $/g, "\xa0"));
}

export function startOf(mark: Text, width: number): number {
  return mark.x - width * BEFORE[mark.align];
}

export function roomFor(mark: Text): [number, number, number, number] {
  const width = mark.width * (USUAL.test(mark.family) ? SLACK : SLACK_OF_OTHERS);
  const count = linesOf(mark).length;
  const left = startOf(mark, count === 1 ? width : mark.width);
  return [left, mark.y, left + width, mark.y + count * LINE * mark.size];
}

export function fontFamily(family: string): string {
  const name = family.replace(UNPRINTABLE, "").replace(/["'\\\n]/g, "");
  const sort = MONOSPACE.test(name) ? "monospace" : SERIF.test(name) ? "serif" : "";
  return `'${name}',${sort || "Arial,sans-serif"}`;
}
