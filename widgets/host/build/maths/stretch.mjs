// Draws the arrows and accents that the font cannot stretch. Firefox scales such a glyph itself,
// but Chromium leaves it short.
import { MathNode } from "temml/src/mathMLTree.js";

// Lengths are hundredths of an em, with y downwards from the baseline. A head points right, and
// its tip is at the origin.
const AXIS = -26;
const UPPER = "M0 0q-13-5-21-17";
const LOWER = "M0 0q-13 5-21 17";
const HEAD = UPPER + LOWER;
const SMALL_HEAD = "M0 0q-11-4-17-13M0 0q-11 4-17 13";
const TWO_HEADS = `${HEAD}M-20 0q-13-5-21-17M-20 0q-13 5-21 17`;
const BAR = "M-2-16v32";

// Each shaft is [its distance below the axis, its left end, its right end]. STIX Two has no parts
// for most of these. Those of → claim to have no connector, so Chromium will not join them.
const ARROWS = {
  "→": [[0, "", HEAD]],
  "←": [[0, HEAD, ""]],
  "↔": [[0, HEAD, HEAD]],
  "↦": [[0, BAR, HEAD]],
  "↠": [[0, "", TWO_HEADS]],
  "↞": [[0, TWO_HEADS, ""]],
  "=": [
    [-10, "", ""],
    [10, "", ""],
  ],
  "⇌": [
    [-9, "", UPPER],
    [9, LOWER, ""],
  ],
  "⇋": [
    [-9, UPPER, ""],
    [9, "", LOWER],
  ],
  "⇄": [
    [-13, "", SMALL_HEAD],
    [13, SMALL_HEAD, ""],
  ],
};

// Each is [its top, its height, its outline in a box of 10 by 10].
const ACCENTS = {
  ˆ: [-60, 19, "M0 10 5 0l5 10"],
  ˇ: [-60, 19, "M0 0l5 10 5-10"],
  "~": [-34, 15, "M0 9C3-16 7 26 10 1"],
  "⏠": [-68, 17, "M0 10 .7 0h8.6l.7 10"],
  "⏡": [12, 17, "M0 0l.7 10h8.6L10 0"],
};

const STACKED = new Set(["mover", "munder", "munderover"]);

/** Lays a drawing, as wide as `node`, over each of its children that should be that wide. */
export function drawStretched(node) {
  if (!STACKED.has(node.type)) return;
  node.children = node.children.map((child) => {
    if (child.type !== "mo" || child.attributes.stretchy !== "true") return child;
    const sign = child.toText();
    const drawn = ARROWS[sign]?.map(shaft).join("") ?? (ACCENTS[sign] && accent(ACCENTS[sign]));
    if (!drawn) return child;
    node.classes.push("rb-stretched");
    child.classes = []; // Temml's guess at the width.
    const svg = { toMarkup: () => `<svg aria-hidden="true">${drawn}</svg>` };
    const drawing = new MathNode("mtext", [svg], [], child.style); // That holds an accent's size.
    return new MathNode("mrow", [child, drawing], ["rb-drawn"]);
  });
}

function shaft([offset, left, right]) {
  const y = em(AXIS + offset);
  const end = (x, path, flip) =>
    path &&
    `<svg x="${x}" y="${y}" width="1em" height="1em" viewBox="0 0 100 100">` +
      `<path d="${path}" stroke-width="5.5"${flip ? ' transform="scale(-1 1)"' : ""}/></svg>`;
  return `<line x2="100%" y1="${y}" y2="${y}"/>${end("0", left, true)}${end("100%", right, false)}`;
}

function accent([top, height, path]) {
  return (
    `<svg x="4%" y="${em(top)}" width="92%" height="${em(height)}" viewBox="0 0 10 10" ` +
    `preserveAspectRatio="none"><path d="${path}" vector-effect="non-scaling-stroke"/></svg>`
  );
}

function em(hundredths) {
  return `${hundredths / 100}em`;
}
