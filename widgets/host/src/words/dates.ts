/** Dates and the order of names. An English site leaves both to the reader's browser. */

import type { Locale } from "./locale";

/** For `Intl`. Digits are always Latin. */
export function tagsOf({ language: { tag } }: Locale): string[] {
  return /^en\b/.test(tag) ? [] : [`${tag}-u-nu-latn`];
}

export function dateAndTime(date: string, dateStyle: "long" | "medium", locale: Locale): string {
  return new Date(date).toLocaleString(tagsOf(locale), { dateStyle, timeStyle: "short" });
}
