/** Cuts what a pupil typed into numbers, letters, functions and signs, nested by its brackets. */

import type { Locale } from "../../words/locale";
import { readNumeral } from "../../words/numerals";
import type { Rational } from "../../words/rational";
import { glossary } from "../vocabulary";

export type Token = { spaced?: boolean } & (
  | { is: "number"; text: string; value: Rational }
  | { is: "letter" | "function" | "sign"; text: string }
  | { is: "group"; text: "(" | "|"; inside: Token[] }
);

/** The letters and functions in the key. They settle what `X`, `mu` or `asin` stands for. */
export type Known = ReadonlySet<string>;

/** `why` ends the key of a string that says what to type instead. */
export class Unreadable {
  constructor(readonly why = "unreadable") {}
}

const DEEPEST = 20;
const TRIGONOMETRY = ["sin", "cos", "tan", "sinh", "cosh", "tanh"];
const FUNCTIONS = new Map([
  ..."sqrt cbrt abs exp ln log sec csc cot sech csch coth"
    .split(" ")
    .map((name) => [name, name] as const),
  ...TRIGONOMETRY.flatMap((name) => [
    [name, name] as const,
    ...["arc", "ar", "a"].map((prefix) => [prefix + name, `arc${name}`] as const),
  ]),
  ["root", "sqrt"],
  ["cosec", "csc"],
  ["cosech", "csch"],
]);
const GREEK = new Map(
  (
    "αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta κkappa λlambda μmu νnu ξxi πpi ρrho " +
    "σsigma τtau φphi χchi ψpsi ωomega"
  )
    .split(" ")
    .map((both) => [both.slice(1), both.charAt(0)]),
);
// `mu` is more often a mass times a speed.
const ALSO_PRODUCTS = ["eta", "mu", "nu", "xi"];
const NAME = new RegExp(
  `^(?:${[...FUNCTIONS.keys(), ...GREEK.keys()].sort((a, b) => b.length - a.length).join("|")})`,
  "i",
);
const LETTER = /^[A-Za-zΑ-Ωα-ω°]/;
const SUBSCRIPT = /^(?:_?\d+|_[a-z]|_\([a-z\d]+\)|_\{[a-z\d]+\})/i;
const NUMBER = /^(?:\d+(?:,\d+)*(?:\.\d+)?|\.\d+)/;

export function tokenise(typed: string, known: Known, locale: Locale): Token[] {
  const tokens: Token[] = [];
  const own = glossary(locale.text("algebra.words_functions"));
  let rest = plain(typed);
  while (rest) {
    const spaced = rest.startsWith(" ");
    if (spaced) rest = rest.slice(1);
    const [length, token] =
      sign(rest) ?? number(rest, known) ?? ownFunction(rest, known, own) ?? name(rest, known);
    token.spaced = spaced;
    tokens.push(token);
    rest = rest.slice(length);
  }
  return nested(tokens);
}

/** One way to write each sign, whatever keyboard or word processor it came from. */
export function plain(typed: string): string {
  const ordinary = /[^ -~]/.test(typed)
    ? typed
        .replace(/\p{Cf}/gu, "")
        .replace(/(^|[-+*/(= ])³√/g, "$1∛")
        // Normalising these with the rest would turn x² into x2, and 1½ into 11/2.
        .replace(/[⁰¹²³⁴-⁻⁽⁾ⁿˣʸ]+/g, "^($&)")
        .replace(/[₀-₉]+/g, "_($&)")
        .replace(/(\d+) ?([¼-¾⅐-⅞])/g, "($1+$2)")
        .replace(/[¼-¾⅐-⅞]/g, "($&)")
        .replace(/[ˆ∧]/g, "^")
        .replace(/[º˚]/g, "°")
        .normalize("NFKC")
        .replace(/[−‐‑‒–—]/g, "-")
        .replace(/[×✕✖·⋅∙•∗]/g, "*")
        .replace(/[⁄∕]/g, "/")
        .replace(/∣/g, "|")
        .replace(/∆/g, "Δ")
        .replace(/[’′]/g, "'")
    : typed;
  return ordinary
    .replace(/\s+/g, " ")
    .replace(/\*\*/g, "^")
    .replace(/(^|[-+*(= ])(\d+) (\d+\/\d+)/g, "$1($2+$3)")
    .replace(/([^.])\. ?$/, "$1")
    .trim();
}

type Cut = [length: number, token: Token];

function number(rest: string, known: Known): Cut | undefined {
  let text = NUMBER.exec(rest)?.[0];
  if (!text) return undefined;
  // Where the answer has an e in it, `2e-1` is one less than 2e.
  const power = known.has("e") && text !== "1" ? /^e\d+/i : /^e[-+]?\d+/i;
  text += power.exec(rest.slice(text.length))?.[0] ?? "";
  const value = /^\d+$/.test(text) ? { top: BigInt(text), bottom: 1n } : readNumeral(text)?.value;
  if (!value) throw new Unreadable();
  return [text.length, { is: "number", text, value }];
}

/** Such as `sen`. Where the key has a t and a g, `tg` is their product. */
function ownFunction(rest: string, known: Known, own: [string, string][]): Cut | undefined {
  const [word = "", meaning = ""] = own.find(([each]) => rest.toLowerCase().startsWith(each)) ?? [];
  const text = FUNCTIONS.get(meaning);
  const isProduct = [...word].every((each) => known.has(each) || known.has(each.toUpperCase()));
  return text && !isProduct ? [word.length, { is: "function", text }] : undefined;
}

function name(rest: string, known: Known): Cut {
  if (!LETTER.test(rest)) throw new Unreadable();
  // In most typefaces, ln looks like In.
  if (rest.startsWith("In") && known.has("ln") && !known.has("I")) {
    return [2, { is: "function", text: "ln" }];
  }
  const word = (LETTER.test(rest.charAt(1)) && NAME.exec(rest)?.[0]) || "";
  const lower = word.toLowerCase();
  const called = FUNCTIONS.get(lower);
  const isTimesA = called && lower === `a${called.slice(3)}` && !known.has(called);
  if (called && !(isTimesA && (known.has("a") || known.has("A")))) {
    return [word.length, { is: "function", text: called }];
  }
  const greek = GREEK.get(lower);
  if (greek && (known.has(greek) || !ALSO_PRODUCTS.includes(lower))) {
    const isCapital = word !== lower && greek !== "π";
    return letter(isCapital ? greek.toUpperCase() : greek, word.length, rest, known);
  }
  return letter(rest.charAt(0), 1, rest, known);
}

function letter(head: string, length: number, rest: string, known: Known): Cut {
  const heads = [head, head.toLowerCase(), head.toUpperCase()];
  const tail = SUBSCRIPT.exec(rest.slice(length))?.[0] ?? "";
  const index = tail.replace(/[_(){}]/g, "");
  const names = heads.map((each) => (index ? `${each}_${index}` : each));
  const isEuler = names[0] === "E" && known.size > 0;
  const text = names.find((each) => known.has(each)) ?? (isEuler ? "e" : undefined);
  if (!text && /^\d/.test(tail)) throw new Unreadable("number_after");
  return [length + tail.length, { is: "letter", text: text ?? (names[0] as string) }];
}

function sign(rest: string): Cut | undefined {
  const text = rest.charAt(0);
  if ("√∛".includes(text)) return [1, { is: "function", text }];
  return "+-*/÷^!_|()[]{}".includes(text) ? [1, { is: "sign", text }] : undefined;
}

function nested(tokens: Token[]): Token[] {
  const outer: { closer: string; tokens: Token[] }[] = [];
  let level = { closer: "", tokens: [] as Token[] };
  for (const token of tokens) {
    const sign = token.is === "sign" ? token.text : "?";
    const last = level.tokens[level.tokens.length - 1];
    // A bar closes only what is whole, so that `||x| - 1|` nests.
    if (sign === level.closer && (sign !== "|" || (last && endsValue(last)))) {
      level = outer.pop() as typeof level;
    } else if ("([{|".includes(sign)) {
      const inside: Token[] = [];
      const text = sign === "|" ? "|" : "(";
      level.tokens.push({ is: "group", text, inside, spaced: token.spaced ?? false });
      if (outer.push(level) > DEEPEST) throw new Unreadable("too_long");
      level = { closer: ")]}|".charAt("([{|".indexOf(sign)), tokens: inside };
    } else if (")]}".includes(sign)) {
      throw new Unreadable("brackets");
    } else {
      level.tokens.push(token);
    }
  }
  if (outer.length) throw new Unreadable("brackets");
  return level.tokens;
}

function endsValue({ is, text }: Token): boolean {
  return is === "sign" ? text === "!" : is !== "function";
}
