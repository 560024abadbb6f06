/** What showing.js must know of the parts, read from their own source. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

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
