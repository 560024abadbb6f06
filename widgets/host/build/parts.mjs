/** What showing.js must know of the parts, read from their own source. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** In the order of the generator's `part_styles.SHEETS`, with the classes that call for each. */
export const PART_SHEETS = {
  shown: ".rb-shown",
  plot: ".rb-plot",
  handle: ".rb-handle",
  zoom: ".rb-zoom",
  board: ".rb-board, .rb-cell, .rb-drawing, .rb-piece, .rb-places",
  places: ".rb-places",
  drawing: ".rb-drawing, .rb-shape",
  slider: ".rb-slider, .rb-switch",
  dialogue: ".rb-dialogue",
};

/** The classes that parts and formulas are drawn with. A field of an f-string leaves a prefix. */
export function partClasses() {
  const within = (folder, ending) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(ending))
      .map((name) => join(folder, name));
  const files = [...within("../riddlebook/parts", ".py"), ...within("build/maths", ".mjs")];
  const names = files.flatMap(
    (file) => readFileSync(file, "utf8").match(/(?<![\w<-])rb-[a-z][a-z-]*/g) ?? [],
  );
  return [...new Set([...names, "rb-x-", "rb-y-", "rb-shown-text"])].sort();
}
