/**
 * Numbers as readers type them. `riddlebook._words.numerals` is the same reader in Python, and
 * the files in tests/vectors hold both to one result.
 */

import { ENGLISH, isEnglish, type Language } from "./locale";
import { equal, type Rational, shifted } from "./rational";

export interface Numeral {
  value: Rational;
  /**
   * For a decimal, the places that its value is given to: 2 for `0.30`, and 3 for `91.7%`.
   * Then `value.bottom` is ten to that power. A fraction has none: it claims to be exact.
   */
  places?: number;
}

// With the exponent's four digits, this keeps every BigInt small enough to mark at once.
const LONGEST = 1000;

const WHOLE = String.raw`\d+(?:(?:, ?| )\d{3})*`;
const SIGNED = /^([-+]?)(?:[$£€] ?([-+]?))?(.*?) ?([$£€%]?)$/;
const POWER = /^(.*?) ?(?:e|[x×*] ?10 ?\^) ?([-+]?\d{1,4})$/;
const WITH_POINT = new RegExp(String.raw`^(${WHOLE})?(?:\.((?:\d{3} )*\d+)?)?$`);
const WITH_COMMA = /^(\d+(?: \d{3})*)?,(\d+)$/;
const MIXED = new RegExp(String.raw`^(${WHOLE}) ([1-9][\d,]*)/([\d,]+)$`);
const GROUPED = /^([1-9]\d{0,2}([.,'])\d{3}((?:\2\d{3})*))((?!\2)[.,]\d+|\.)?$/;
const FRACTION = /^([^/]+)\/(-?)([^/]+)$/;

/**
 * A lone mark before three digits may group thousands or start the decimals, unless it is the
 * language's own decimal mark. The first reading is the language's, and the second is the other.
 */
export type Reading = "first" | "second";

/** The number in `typed`, if there is one. With only one reading, the second is that or none. */
export function readNumeral(
  typed: string,
  language = ENGLISH,
  reading: Reading = "first",
): Numeral | undefined {
  const text = inEnglish(typed, language, reading);
  if (text.includes(",") && !groupsWithComma(language)) return undefined;
  const parts = text.length <= LONGEST && SIGNED.exec(text);
  if (!parts) return undefined;
  const [, before = "", after = "", body = "", unit] = parts;
  if (before && after) return undefined;
  const numeral = body.includes("/")
    ? fraction(body)
    : scientific(body, reading === "second" && groupsWithComma(language));
  if (!numeral) return undefined;
  const { value, places } = unit === "%" ? scaled(numeral, -2) : numeral;
  const signed = before + after === "-" ? { ...value, top: -value.top } : value;
  return places === undefined ? { value: signed } : { value: signed, places };
}

/** What else `typed` may mean: 1.25 for the English `1,250`, and 1250 for the French `1.250`. */
export function secondReading(typed: string, language: Language): Numeral | undefined {
  const first = readNumeral(typed, language);
  const second = first && readNumeral(typed, language, "second");
  return second && !equal(second.value, first.value) ? second : undefined;
}

/** `typed` made tidy, with its numbers as English has them. A mark that fits no number stays. */
export function inEnglish(typed: string, language: Language, reading: Reading = "first"): string {
  if (isEnglish(language)) return tidy(typed);
  const point = language.point === "," ? "," : ".";
  const group = plainMarks(language.group);
  let text = tidy(plainMarks(typed).replace(/٫/g, point))
    .replace(/\p{Sc}/gu, "$$")
    .replace(/^([-+]?)% ?(.+)/, "$1$2%");
  const [last, earlier] = language.group_sizes;
  if (earlier !== 3 && reading === "first") {
    const groups = `[1-9]\\d{0,${earlier - 1}}(?:[${group}]\\d{${earlier}})*[${group}]\\d{${last}}`;
    text = text.replace(/\d(?:[\d.,' ]*\d)?/g, (run) =>
      run.replace(new RegExp(`^${groups}(?=$|[${point} ])`), (all) => digitsOf(all)),
    );
  }
  return text.replace(/[\d.,']+/g, (run, at: number) => {
    if (groupsWithComma(language) && !run.includes("'")) return run;
    const followsSpace = /^\d \d{3}\D/.test(text.slice(Math.max(at - 2, 0), at + 4));
    const [, whole, mark, more, decimals = ""] = (!followsSpace && GROUPED.exec(run)) || [];
    const isSure = more || decimals.length > 1 || mark === "'";
    const isGroup = isSure || (mark !== point && (mark === group) === (reading === "first"));
    return whole && isGroup
      ? digitsOf(whole) + decimals.replace(",", ".")
      : run.replace(/^(\d*),(\d+)$/, "$1.$2");
  });
}

function groupsWithComma({ group }: Language): boolean {
  return plainMarks(group) === ",";
}

/** An apostrophe stands for every mark that can only group. */
function plainMarks(text: string): string {
  return text
    .replace(/[’‘ʼ´٬]/g, "'")
    .replace(/[،⹁]/g, ",")
    .replace(/٪/g, "%")
    .replace(/[·⋅](?= ?10)/g, "×")
    .replace(/[\xa0\u202f]/g, " ");
}

/** `typed` in lower case, with the digits, signs and spaces of a plain keyboard. */
export function tidy(typed: string): string {
  return (
    typed
      // Normalising all of it would turn 10² into 102, and 1½ into 11/2.
      .replace(/[¼-¾⅐-⅞]/g, (glyph) => ` ${glyph.normalize("NFKC")}`)
      .replace(/[x×*] ?10([⁻⁺]?[⁰¹²³⁴-⁹]+)/g, (_, power) => `×10^${power.normalize("NFKC")}`)
      .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
      .replace(/\p{Cf}/gu, "")
      .replace(/\p{Nd}/gu, digitValue)
      .replace(/[−‐‑‒–—]/g, "-")
      .replace(/[⁄∕÷]/g, "/")
      // biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts them as space.
      .replace(/[\s\x1c-\x1f\x85]+/g, " ")
      .replace(/ ?([-+/.]) ?/g, "$1")
      .trim()
      .toLowerCase()
  );
}

/** Unicode keeps each script's digits in a run of ten from zero, though runs may touch. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

function scientific(text: string, preferComma: boolean): Numeral | undefined {
  const [, digits = text, power = "0"] = POWER.exec(text) ?? [];
  const numeral = decimal(digits, preferComma);
  return numeral && scaled(numeral, Number(power));
}

function decimal(text: string, preferComma = false): Numeral | undefined {
  const withComma = WITH_COMMA.exec(text);
  const afterZero = /^0*,/.test(text);
  const parts = afterZero || preferComma ? withComma : (WITH_POINT.exec(text) ?? withComma);
  const whole = digitsOf(parts?.[1]);
  const decimals = digitsOf(parts?.[2]);
  if (!whole && !decimals) return undefined;
  const value = { top: BigInt(whole + decimals), bottom: 10n ** BigInt(decimals.length) };
  return { value, places: decimals.length };
}

function fraction(text: string): Numeral | undefined {
  const mixed = MIXED.exec(text);
  if (mixed) {
    const whole = decimal(mixed[1] ?? "")?.value;
    const part = fraction(`${mixed[2]}/${mixed[3]}`)?.value;
    // Only a proper fraction follows a whole number, so `1 100/3` is eleven hundred thirds.
    if (whole?.bottom === 1n && part && part.top < part.bottom) {
      return { value: { top: whole.top * part.bottom + part.top, bottom: part.bottom } };
    }
  }
  const [, above = "", minus, below = ""] = FRACTION.exec(text) ?? [];
  const a = decimal(above)?.value;
  const b = decimal(below)?.value;
  if (!a || !b || b.top === 0n) return undefined;
  return { value: { top: (minus ? -a.top : a.top) * b.bottom, bottom: a.bottom * b.top } };
}

/** The numeral times ten to the `power`. */
export function scaled({ value, places }: Numeral, power: number): Numeral {
  if (places === undefined) return { value: shifted(value, power) };
  const left = places - power;
  return { value: shifted({ top: value.top, bottom: 1n }, -left), places: Math.max(left, 0) };
}

function digitsOf(grouped = ""): string {
  return grouped.replace(/\D/g, "");
}
