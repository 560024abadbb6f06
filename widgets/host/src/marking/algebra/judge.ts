/** Marks a typed expression against one member of a key. */

import type { Locale } from "../../words/locale";
import { askWhich, hasDecimalComma } from "../language";
import type { Form, Judge, Mark } from "../mark";
import { compare, covers } from "./compare";
import { lackOf } from "./forms";
import { type Formula, type Key, readFormula, readKey } from "./formula";
import { fromLocal } from "./notation";
import type { Reading } from "./reader";
import { Unreadable } from "./tokens";
import { letters, spelling, type Tree } from "./tree";
import type { Point } from "./values";

export interface Member {
  /** As a pupil would type it. */
  expression: string;
  form?: Form;
}

/** Each other reading, with a sign that it might apply, and what to say if it would be right. */
const OTHER_READINGS: [Reading, RegExp, string][] = [
  ["under", /\/ ?[\d.]+[^-+*/)\d. ]/, "ambiguous"],
  ["beside", /[/÷] ?(?:[^-+*/ ]{2})/, "ambiguous"],
  ["far", /(?:\^|\*\*|[√∛]|rt|root) ?-?[^-+*/ (][^-+* )]|(?:sin|cos|tan|ln)[^(/]+\//i, "ambiguous"],
  ["natural", /log/i, "natural_log"],
];

export const judge: Judge<Member> = {
  mark(typed, { expression, form }, locale) {
    const attempt = (text: string, asked?: Form, reading?: "second") => {
      try {
        return mark(fromLocal(text, locale, reading), readKey(expression), asked, locale);
      } catch (thrown) {
        if (thrown instanceof Unreadable) return unmarked(thrown.why);
        throw thrown;
      }
    };
    const found = attempt(typed, form);
    const mayDiffer = hasDecimalComma(locale.language) && /\.\d{3}/.test(typed);
    if (found.result === "wrong" && mayDiffer) {
      if (attempt(typed, undefined, "second").result !== "wrong") return askWhich(typed, locale);
    }
    if (found.result === "right" || /x/i.test(expression)) return found;
    // It is never simply right, since `3x2` may be meant for 3x².
    const starred = typed.replace(/ x |x(?= ?\d)/gi, "*");
    return starred !== typed && attempt(starred).result === "right" ? unmarked("times") : found;
  },
};

function unmarked(why: string, values?: Mark["values"]): Mark {
  return { result: "unmarked", why: `algebra.${why}`, ...(values && { values }) };
}

function mark(typed: string, key: Key, form: Form | undefined, locale: Locale): Mark {
  if (!typed.trim()) return unmarked("empty");
  const formula = typed === key.expression ? key : readFormula(typed, key.known, locale);
  if (!fitsSubject(formula, key)) {
    return key.subject ? unmarked("subject", { subject: key.subject }) : unmarked("equation");
  }
  const { tree } = formula;
  const strays = letters(tree).filter((name) => !key.known.has(name));
  // Words, most likely.
  if (strays.length > 1) return unmarked("letters", { letters: strays.slice(0, 4).join(", ") });
  const found = compare(tree, key.tree);
  if (found.is === "same") {
    const lack = form && lackOf(form, tree, key.tree);
    return lack ? unmarked(lack) : { result: "right" };
  }
  if (found.is === "narrower")
    return unmarked("narrower", { at: example(found.at, tree, key.tree, locale) });
  if (found.is !== "different") return unmarked(found.is);
  if (strays[0]) return { result: "wrong", why: "algebra.letter", values: { letter: strays[0] } };
  for (const [how, sign, why] of OTHER_READINGS) {
    const other = sign.test(typed) ? readFormula(typed, key.known, locale, how).tree : tree;
    const isOther = spelling(other) !== spelling(tree);
    if (isOther && compare(other, key.tree).is === "same") return unmarked(why);
  }
  return { result: "wrong" };
}

/** A key with no subject allows any, but `x = 2y` is no way to write an expression in x. */
function fitsSubject({ subject }: Formula, key: Key): boolean {
  if (!subject) return true;
  return key.subject
    ? subject.toLowerCase() === key.subject.toLowerCase()
    : !key.known.has(subject);
}

/** A point like `at`, in the roundest numbers that still show the fault. */
function example(at: Point, typed: Tree, key: Tree, locale: Locale): string {
  const rounded = (figures: number) =>
    Object.entries(at).map(([name, value]) => [name, Number(value.toPrecision(figures))] as const);
  const whole = Object.entries(at).map(
    ([name, value]) => [name, Math.sign(value) * Math.ceil(Math.abs(value))] as const,
  );
  const shown = [whole, ...[1, 2, 3, 6].map(rounded)].find(
    (each) => !covers(typed, key, Object.fromEntries(each)),
  );
  const pairs = (shown ?? rounded(15)).map(([name, value]) => `${name} = ${locale.number(value)}`);
  return pairs.join(hasDecimalComma(locale.language) ? "; " : ", ").replace(/-/g, "−");
}
