/** What the build needs to know of a key. No page gets this. */

import type { Locale } from "../../words/locale";
import type { Form } from "../mark";
import { glossary } from "../vocabulary";
import { hasValues } from "./compare";
import { type Lack, lackOf } from "./forms";
import { type Key, LONGEST, readKey } from "./formula";
import type { Member } from "./judge";
import { written } from "./preview";
import { Unreadable } from "./tokens";
import { spelling, tidied } from "./tree";

const UNREADABLE: Record<string, string> = {
  unreadable:
    "cannot be read as algebra; write it as a pupil would, such as `(x + 1)/2` or `sqrt(x)`",
  unfinished: "stops short; finish it",
  brackets: "has a bracket with no partner; add or remove one",
  number_after: "has a number straight after a letter; write `x^2`, `2x` or `x_2`",
  too_long: `is too long to mark; keep to ${LONGEST} characters and a few levels of brackets`,
  equation:
    "is an equation or an inequality, which cannot be marked; ask for an expression, or for a " +
    "formula such as `y = 2x + 1`, or write a function for `mark`",
};

const UNKNOWN_NAME =
  /infinity|(?:floor|ceil|ceiling|round|sign|sgn|erf|factorial|binomial|root|lg|arc(?:cot|sec|csc))(?=\()/i;

const LACKING: Record<Lack, string> = {
  expand: "has brackets left to multiply out",
  collect: "has terms left to collect or work out",
  factorise: "is not a product of its factors",
  factorise_more: "can be factorised further",
  primes: "is not a product of primes",
  surd: "has a root left to simplify",
  rationalise: "has a root in its denominator",
  cancel: "is not one fraction with nothing left to cancel",
};

/** `mathml` is for "Show the answer", and `spelling` is the same however the key is spaced. */
export function forBuild({ expression, form }: Member, locale: Locale) {
  const fault = ownFunctionIn(expression, locale) ?? faultIn(expression, form);
  if (fault) return { fault };
  const key = readKey(expression);
  const tree = tidied(key.tree);
  return {
    mathml: written({ ...key, tree }, locale),
    spelling: `${key.subject ?? ""}=${spelling(tree)}`,
  };
}

/** A key means the same in every language, so in one `sen(x)` would be a product of letters. */
function ownFunctionIn(text: string, locale: Locale): string | undefined {
  const own = new Map(glossary(locale.text("algebra.words_functions")));
  for (const [, word = "", bracket] of text.matchAll(/(\p{L}+)( ?\()?/gu)) {
    const english = own.get(word.toLowerCase());
    if (english && (bracket || word.length > 2)) {
      return `\`${word}\` is a name that only readers may type; in a key, write \`${english}\``;
    }
  }
  return undefined;
}

/** Why no reader could be marked against it, as "cause; fix". */
function faultIn(text: string, form: Form | undefined): string | undefined {
  const quoted = `\`${text.length > 60 ? `${text.slice(0, 57)}…` : text}\``;
  if (text.includes(",")) {
    return `${quoted} has a comma; write decimals with a point, and several answers as a list`;
  }
  if (text.includes("±"))
    return `${quoted} is two answers; write them as a list, such as \`[x, -x]\``;
  const unknown = UNKNOWN_NAME.exec(text)?.[0];
  if (unknown) {
    return `\`${unknown}\` would be read as a product of letters; do without it, or use \`mark\``;
  }
  // Nobody writes 1e for e.
  const [both, digits, power] = /(?<![\d.])(?!1e)(\d+)e([-+]\d+)/.exec(text) ?? [];
  if (both) {
    const spaced = `${digits}e ${power?.replace(/./, "$& ")}`;
    return `\`${both}\` can be read in two ways; write \`${spaced}\` or \`${digits}*10^${power}\``;
  }
  let key: Key;
  try {
    key = readKey(text);
  } catch (thrown) {
    if (thrown instanceof Unreadable) return `${quoted} ${UNREADABLE[thrown.why]}`;
    throw thrown;
  }
  if (!hasValues(key.tree)) {
    return `${quoted} has no real value that can be worked out; look for a division by zero, the root or logarithm of a negative number, or a tower of powers`;
  }
  const lack = form && lackOf(form, key.tree, key.tree);
  return lack && `${quoted} ${LACKING[lack]}, but \`form\` is \`${form}\`; write it in that form`;
}
