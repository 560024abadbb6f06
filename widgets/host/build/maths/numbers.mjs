// Equation numbers, labels and references. Temml leaves these to a CSS counter, which skips hidden
// equations, and to a script in the page. Here they are written out.
import { _mathmlGroupBuilders as builders } from "temml/src/defineFunction.js";
import functions from "temml/src/functions.js";
import { MathNode, TextNode } from "temml/src/mathMLTree.js";
import { plainText } from "./plain.mjs";

// Temml drops all but ASCII letters from a name, which would make `α` and `β` one label.
for (const command of ["\\label", "\\ref", "\\eqref"]) {
  const { handler } = functions[command];
  functions[command] = {
    ...functions[command],
    allowedInText: true,
    handler: (context, args) => ({ ...handler(context, args), name: args[0].string.trim() }),
  };
}

const buildLabel = builders.label;
builders.label = (group, style) => Object.assign(buildLabel(group, style), { names: group.name });

// `\text` would merge a bare `mtext` with its neighbours.
builders.ref = ({ name, funcName }) =>
  Object.assign(new MathNode("mpadded"), { refers: name, bracketed: funcName === "\\eqref" });

class Link extends TextNode {
  constructor(text, id) {
    super(text);
    this.id = id;
  }

  toMarkup() {
    const text = super.toMarkup();
    return this.id ? `<a class="rb-ref" href="#${this.id}">${text}</a>` : text;
  }
}

/**
 * Writes into `math` what its `place` in the page decides, as `Place` in _maths.py describes it.
 * Returns how many numbers it took, its labels with what each stands for, and its references.
 */
export function writeNumbers(math, place) {
  const found = { numbers: 0, labels: [], references: [] };
  const targets = new Map(place.targets.map(([name, ...target]) => [name, target]));
  const ids = new Map(place.ids);
  const lines = [];

  function visit(node, line) {
    if (node.refers !== undefined) {
      const [shown, id] = targets.get(node.refers) ?? [node.refers, ""];
      const link = new Link(node.bracketed ? `(${shown})` : shown, id);
      node.children = [new MathNode("mtext", [link])];
      found.references.push(node.refers);
    }
    if (node.names !== undefined) lines.push([node.names, line]);
    const tag = node.type === "mtr" && node.children.at(-1)?.children[0];
    if (tag?.children?.[0]?.classes?.includes("tml-eqn")) {
      tag.children = [new TextNode(`(${place.first + found.numbers++})`)];
      tag.classes = ["tml-tag"];
    }
    const numbered = tag?.classes?.includes("tml-tag");
    if (numbered && !place.anchors) delete node.attributes.id;
    const { children = [] } = node;
    for (let at = 0; at < children.length; at++) {
      visit(children[at], numbered ? { row: node, tag } : line);
    }
  }

  visit(math, undefined);
  for (const [name, line] of lines) {
    // The row's own id is Temml's, which an author may have linked to by hand.
    const cell = line?.row.children[0];
    if (cell && ids.has(name)) {
      cell.children.push(new MathNode("mspace"));
      cell.children.at(-1).setAttribute("id", ids.get(name));
    }
    found.labels.push([name, line ? plainText(line.tag).replace(/^\((.*)\)$/, "$1") : ""]);
  }
  return found;
}

/** The link, if that is all there is to `node`. */
export function loneReference(node) {
  if (node instanceof Link) return node;
  return node.children?.length === 1 ? loneReference(node.children[0]) : undefined;
}
