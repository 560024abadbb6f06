/** The words that markers know. They are lists in the catalogue, so a language brings its own. */

import type { Locale } from "../words/locale";
import { unaccented } from "./language";

const compiled = new Map<string, RegExp>();

/** The list `marking.words_NAME`, whose entries have commas between them. */
export function listed(name: string, locale: Locale): string[] {
  const entries = locale.text(`marking.words_${name}`).toLowerCase().split(",");
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** `template` as a pattern that ignores case, in which `<NAME>` stands for any of that list. */
export function pattern(template: string, locale: Locale): RegExp {
  const names = template.match(/<[a-z]+>/g) ?? [];
  // A site may change a list, so the lists' text is part of what is remembered.
  const id = template + names.map((name) => locale.text(`marking.words_${name.slice(1, -1)}`));
  let found = compiled.get(id);
  if (!found) {
    const source = template.replace(/<([a-z]+)>/g, (_, name) => {
      const longestFirst = listed(name, locale).sort((a, b) => b.length - a.length);
      const literal = longestFirst.map(loosely);
      return `(?:${literal.join("|") || "(?!)"})`;
    });
    found = new RegExp(source, "i");
    compiled.set(id, found);
  }
  return found;
}

/** A pattern for `entry` with its accents left off or mistaken, `ae` for `ä`, or `ss` for `ß`. */
function loosely(entry: string): string {
  return entry
    .replace(/[$()*+./?[-^{-}]/g, "\\$&")
    .replace(
      /[à-ÿ]/g,
      (letter) => `[${unaccented(letter)}à-ÿ]${"äöü".includes(letter) ? "e?" : ""}`,
    )
    .replace(/ß/g, "(?:ß|ss)");
}

/** Reads `sin: sen; tan: tg, tang` as pairs of a word and its meaning, the longest word first. */
export function glossary(text: string): [word: string, meaning: string][] {
  const pairs = text.split(";").flatMap((entry) => {
    const [meaning = "", words = ""] = entry.split(":");
    return words
      .split(",")
      .map((word): [string, string] => [word.trim().toLowerCase(), meaning.trim()]);
  });
  return pairs.filter(([word]) => word).sort(([a], [b]) => b.length - a.length);
}
