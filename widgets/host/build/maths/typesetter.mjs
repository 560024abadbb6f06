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
// Shorter inline formulas fit a phone's line, and read best unbroken.
const WRAP_FROM = 30;

// Temml leaves these empty for a script in the page to fill.
for (const name of ["\\ref", "\\eqref"]) {
  functions[name].handler = ({ token }) => {
    throw new temml.ParseError(`No references: ${name}`, token);
  };
}

function typeset(tex, display) {
  const math = temml.__renderToMathMLTree(tex, {
    displayMode: display,
    throwOnError: true,
    trust: false,
    wrap: tex.length < WRAP_FROM ? "none" : "tex",
    maxExpand: 5000,
    maxSize: [100, 1000],
  });
  const mathml = math.toMarkup();
  return { mathml, text: plainText(math), rare: RARE.test(mathml) };
}

function describe(error) {
  const message = String(error?.message).trim();
  if (!(error instanceof temml.ParseError)) return { crash: message };
  const names = message.startsWith("No such environment")
    ? Object.keys(environments)
    : Object.keys({ ...functions, ...macros, ...symbols.math, ...symbols.text }).filter((name) =>
        /^\\[a-z]+$/i.test(name),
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
