/** What markers do differently beyond English. */

import { isEnglish, type Language, type Locale } from "../words/locale";
import { secondReading, tidy } from "../words/numerals";
import type { Mark } from "./mark";

export const baseTag = ({ tag }: Language) => tag.toLowerCase().replace(/-.*/, "");
export const hasDecimalComma = ({ point }: Language) => point === ",";

/** Without what one keyboard or one country's typography has and the next lacks. */
export function plainly(typed: string, language: Language): string {
  if (isEnglish(language)) return typed;
  return typed
    .normalize("NFC")
    .replace(/œ/gi, "oe")
    .replace(/ß/gi, "ss")
    .replace(/(\S)\s+(?=[?:])/g, "$1");
}

/** `¿5?` and `¡5!` as 5. The first mark shows that the last is no factorial. */
export function withoutInverted(typed: string, language: Language): string {
  return isEnglish(language) ? typed : typed.replace(/^\s*[¿¡]([^?!]*)[?!]?/, "$1");
}

// Not before more digits or a word, as in `2 € 50 €` and `2 € 50 cents`.
const PRICE = /(?<![\d.,/])(\d+)\s?([€$£]|euros?)\s?(\d\d)(?![.,]?\d|\s?[\d\p{L}\p{Sc}%/])/giu;

/** `2 € 50` as `2,50 €`. */
export function withCents(typed: string, language: Language): string {
  return isEnglish(language) ? typed : typed.replace(PRICE, `$1${language.point}$3 $2`);
}

/** Numbers as a shop or a science lesson writes them: `12,- €` and `2,5.10^3`. */
export function withoutShorthand(typed: string, language: Language): string {
  if (!hasDecimalComma(language)) return typed;
  return typed
    .replace(/(\d),[-–—]{1,2}(?= ?(?:€|eur|$))/i, "$1")
    .replace(/(\d,\d+) ?\. ?(?=10(?:\^|[⁻⁰¹²³⁴-⁹]))/g, "$1×");
}

export function unaccented(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** Asks about a number with two readings, which come in one order whichever of them is right. */
export function askWhich(typed: string, { language }: Locale): Mark {
  const numbers = hasDecimalComma(language) ? tidy(typed).match(/\d+(?:[.,]\d+)+/g) : [];
  const number = numbers?.find((each) => secondReading(each, language));
  if (!number) return { result: "unmarked", why: "page.unmarked_ambiguous_comma" };
  const [whole, decimal] = [number.replace(".", ""), number.replace(".", ",")];
  return { result: "unmarked", why: "marking.two_readings", values: { number, whole, decimal } };
}
