// The script that `_maths.py` runs in QuickJS. It is built from Temml's source, whose tables of
// names give the advice for a misspelt command.
import environments from "temml/src/environments.js";
import functions from "temml/src/functions.js";
import macros from "temml/src/macros.js";
import symbols from "temml/src/symbols.js";
import temml from "temml/temml.js";
import { COMMON } from "./common.mjs";
import { plainText } from "./plain.mjs";

const RARE = new RegExp(`[^${COMMON.replace(/[\\\]^-]/g, "\\$&")}]`, "u");
// An inline formula of this many characters fits a phone's line even in a heading,
const SHORT = 14;
// unless it takes room that its characters do not show.
const WIDENS = /space|skip|kern|quad|rule|phantom|large|huge/i;
const SCRIPTED = new Set(["msub", "msup", "msubsup", "munder", "mover", "munderover"]);

// Temml leaves these empty for a script in the page to fill.
const REFERENCES = ["\\ref", "\\eqref"];
for (const name of REFERENCES) {
  functions[name].allowedInText = true;
  functions[name].handler = ({ token }) => {
    throw new temml.ParseError(`No references: ${name}`, token);
  };
}

function typeset(tex, display) {
  const source = display && hasLines(tex) ? `\\begin{gather*}${tex}\n\\end{gather*}` : tex;
  const math = temml.__renderToMathMLTree(source, settings(display));
  tightenScripts(math, false);
  const mathml = math.toMarkup();
  const text = plainText(math);
  const classes = ["rb-math"];
  if (display) classes.push("rb-display");
  else if (text.length <= SHORT && !WIDENS.test(tex)) classes.push("rb-short");
  if (RARE.test(mathml)) classes.push("rb-rare");
  return { html: `<span class="${classes.join(" ")}">${mathml}</span>`, text };
}

// Fresh each time, since Temml keeps a formula's global macros in its settings.
function settings(displayMode) {
  return {
    displayMode,
    throwOnError: true,
    trust: false,
    wrap: "tex",
    maxExpand: 5000,
    maxSize: [100, 1000],
  };
}

// Temml ignores a bare `\\` in display maths, so `a = 1 \\ b = 2` would read "a = 1b = 2".
function hasLines(tex) {
  if (!/\\\\|\\newline/.test(tex)) return false;
  const nodes = temml.__parse(tex, settings(true));
  return (nodes[0]?.type === "tag" ? nodes[0].body : nodes).some((node) => node.type === "cr");
}

// TeX sets the operators in a script close. Chromium would space them as in the main line.
function tightenScripts(node, inScript) {
  if (inScript && node.type === "mo") {
    node.attributes.lspace ??= "0";
    node.attributes.rspace ??= "0";
  }
  const { children = [] } = node;
  const hasScripts = SCRIPTED.has(node.type);
  for (let index = 0; index < children.length; index++) {
    tightenScripts(children[index], inScript || (hasScripts && index > 0));
  }
}

function describe(error) {
  // A TypeError is Temml tripping over odd input. The rest are QuickJS's limits.
  if (!(error instanceof temml.ParseError)) return { runaway: !(error instanceof TypeError) };
  const message = error.message.trim();
  const names = message.startsWith("No such environment")
    ? Object.keys(environments)
    : Object.keys({ ...functions, ...macros, ...symbols.math, ...symbols.text }).filter(
        (name) => /^\\[a-z]+$/i.test(name) && !REFERENCES.includes(name),
      );
  return { error: message, position: error.position ?? 0, names };
}

// JSON both ways, since the bridge to Python mangles some strings.
globalThis.typeset = (request) => {
  try {
    return JSON.stringify(typeset(...JSON.parse(request)));
  } catch (error) {
    return JSON.stringify(describe(error));
  }
};
