/** Shows how an expression was read. */

import type { Locale } from "../../words/locale";
import { type Formula, readFormula, readKey } from "./formula";
import { mathml, sign } from "./mathml";
import { fromLocal, withLocalNumbers } from "./notation";
import { Unreadable } from "./tokens";

/** MathML, if `typed` can be read. The key's `expressions` settle what a capital stands for. */
export function preview(
  typed: string,
  locale: Locale,
  expressions: string[] = [],
): string | undefined {
  try {
    const known = new Set(expressions.flatMap((each) => [...readKey(each).known]));
    return written(readFormula(fromLocal(typed, locale), known, locale), locale);
  } catch (thrown) {
    if (thrown instanceof Unreadable) return undefined;
    throw thrown;
  }
}

export function written({ tree, subject }: Formula, locale: Locale): string {
  const formula = withLocalNumbers(mathml(tree), locale);
  return `<math>${subject ? named(subject) + sign("=") : ""}${formula}</math>`;
}

function named(subject: string): string {
  if (!/[(/']/.test(subject)) return mathml({ is: "letter", name: subject });
  const row = (text: string) =>
    text.replace(/\^\(?-1\)?|./g, (each) => {
      if (each[0] === "^") return "<msup><mrow></mrow><mn>−1</mn></msup>";
      if (each === "'") return "<mi>′</mi>";
      return "()".includes(each) ? `<mo stretchy="false">${each}</mo>` : `<mi>${each}</mi>`;
    });
  const parts = subject.split("/").map((part) => `<mrow>${row(part)}</mrow>`);
  return parts.length > 1 ? `<mfrac>${parts.join("")}</mfrac>` : parts.join("");
}
