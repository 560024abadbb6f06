/** Algebra as other countries write it, and as keys and the reader have it, which is in English. */

import { isEnglish, type Locale } from "../../words/locale";
import { inEnglish, type Reading } from "../../words/numerals";
import { hasDecimalComma } from "../language";
import { Unreadable } from "./tokens";

// Not after a letter or `^`, where the first digits belong to that, nor in the mixed `1 100/300`.
const GROUPS = /(?<![\p{L}\d.,^_])[1-9]\d{0,2}(?:\s\d{3})+(?!\d|(?<!0\d\d)\/\d{3})/gu;

/** Throws `Unreadable`. */
export function fromLocal(typed: string, { language }: Locale, reading?: Reading): string {
  if (isEnglish(language)) return typed;
  const text = typed
    .replace(/\p{Cf}/gu, "")
    .replace(/[！-～\p{Nd}]/gu, (wide) => wide.normalize("NFKC"))
    .replace(/[:∶]/g, "÷")
    // With the spaces still in it, the reader of numbers knows that a later point groups nothing.
    .replace(GROUPS, (digits) => digits.replace(/\s/g, "\0"))
    .replace(/(?:\d[\d\0]*|(?=[.,]\d))(?:[.,]\d+)*/g, (number) =>
      inEnglish(number.replace(/\0/g, " "), language, reading).replace(/ /g, ""),
    );
  if (hasDecimalComma(language) && text.includes(",")) throw new Unreadable();
  return text;
}

export function withLocalNumbers(mathml: string, locale: Locale): string {
  return mathml.replace(/(?<=<mn>)[\d.]+(?=<)/g, (digits) => locale.number(digits));
}
