/** An answer or a key as a whole: an expression, perhaps with a name such as `y =` before it. */

import { type Locale, makeLocale } from "../../words/locale";
import { memory } from "../memory";
import { type Reading, read } from "./reader";
import { type Known, plain, Unreadable } from "./tokens";
import { letters, nodes, type Tree } from "./tree";

export const LONGEST = 300;

export interface Formula {
  tree: Tree;
  /** What stands on the other side of `=`: `y`, `f(x)` or `dy/dx`. */
  subject?: string;
}

export interface Key extends Formula {
  expression: string;
  known: Known;
}

const SUBJECT = /^(?:[a-z]\d|d[a-zα-ω]\/d[a-zα-ω]|[a-z](?:'+|(?:'*|\^\(?-1\)?)\([a-zα-ω]\)))$/i;

/** Throws `Unreadable`. */
export function readFormula(typed: string, known: Known, locale: Locale, how?: Reading): Formula {
  if (typed.length > LONGEST) throw new Unreadable("too_long");
  if (/[<>≤≥≠]/.test(typed)) throw new Unreadable("equation");
  const sides = plain(typed).replace(/^=/, "").split(/=/);
  const [left = "", right] = sides.map((side) => side.trim());
  if (right === undefined) return { tree: read(left, known, locale, how) };
  const orders = sides.length > 2 ? [] : [[left, right] as const, [right, left] as const];
  for (const [name, expression] of orders) {
    const subject = subjectIn(name, known, locale);
    if (!subject) continue;
    const tree = read(expression, known, locale, how);
    if (!letters(tree).includes(subject)) return { tree, subject };
  }
  throw new Unreadable("equation");
}

function subjectIn(side: string, known: Known, locale: Locale): string | undefined {
  const name = side.replace(/ /g, "");
  if (SUBJECT.test(name)) return name.replace(/^(.)(\d)$/, "$1_$2");
  try {
    const tree = read(side, known, locale);
    return tree.is === "letter" ? tree.name : undefined;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return undefined;
    throw thrown;
  }
}

const NOTHING: Known = new Set();
/** A key means the same on every site. */
const OF_KEYS = makeLocale({});
const readBefore = memory<Key>();

/** Throws `Unreadable`. */
export function readKey(expression: string): Key {
  return readBefore(expression, () => {
    const formula = readFormula(expression, NOTHING, OF_KEYS);
    const names = nodes(formula.tree).flatMap((node) => ("name" in node ? [node.name] : []));
    return { ...formula, expression, known: new Set(names) };
  });
}
