/** What printed text looks like once a terminal has obeyed the control codes in it. */

const ESCAPE = "\x1b";
const CLEARS = new RegExp(`${ESCAPE}(?:c|\\[2J|\\[H${ESCAPE}\\[J)`);
const OTHERS = new RegExp(`${ESCAPE}\\[[0-9;?]*[A-Za-z]`, "g");

/** `clears` says that the text before it has gone too. Colours are left out. */
export function obeyed(printed: string): { text: string; clears: boolean } {
  const screens = printed.split(CLEARS);
  const lines = (screens.at(-1) ?? "").replace(OTHERS, "").split("\n");
  return { text: lines.map(overwritten).join("\n"), clears: screens.length > 1 };
}

/** After a carriage return, text is written over the start of its line. */
function overwritten(line: string): string {
  if (!line.includes("\r")) return line;
  const cells: string[] = [];
  for (const part of line.split("\r")) Object.assign(cells, [...part]);
  return cells.join("");
}
