/** Dates and the order of names. An English site leaves both to the reader's browser. */

import type { Locale } from "./locale";

/** For `Intl`. Digits are always Latin. */
export function tagsOf({ language: { tag } }: Locale): string[] {
  return /^en\b/.test(tag) ? [] : [`${tag}-u-nu-latn`];
}

export function dateAndTime(date: string, dateStyle: "long" | "medium", locale: Locale): string {
  return new Date(date).toLocaleString(tagsOf(locale), { dateStyle, timeStyle: "short" });
}

/** By this computer's clock, as `2027-03-04 09:05`, which every spreadsheet reads as a date. */
export function plainTime(time: Date): string {
  const local = new Date(+time - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

export function plainDay(time: Date): string {
  return plainTime(time).slice(0, 10);
}
