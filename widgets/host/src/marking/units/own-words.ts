/** Units as a language other than English names them. Each name stands for words of the table's. */

import type { Locale } from "../../words/locale";
import { unaccented } from "../language";
import { memory } from "../memory";
import { glossary } from "../vocabulary";

export interface OwnWords {
  /** `text` with the table's words for such as `environ` and `et`. */
  asides(text: string): string;
  /** `text` with the table's words for such as `par` and `carré`. */
  grammar(text: string): string;
  /** What a name may stand for: `kilometre` for `kilomètres`, and `10 m` for `dam`. */
  names(name: string): string[];
  /** A unit's name with the language's own for such as `UK pint`, which has no symbol. */
  shown(name: string): string;
}

export const NO_WORDS: OwnWords = {
  asides: (text) => text,
  grammar: (text) => text,
  names: () => [],
  shown: (name) => name,
};

const LISTS = ["asides", "grammar", "prefixes", "names", "endings"].map(
  (name) => `units.words_${name}`,
);
const OF_A_COUNTRY = /\bU[KS] (?:fluid ounce|[a-z]+)/g;

const madeBefore = memory<OwnWords>();

const folded = (name: string) => unaccented(name.toLowerCase()).replace(/[ .]/g, "");

export function ownWords(locale: Locale): OwnWords {
  const texts = LISTS.map((key) => locale.text(key));
  return madeBefore(texts.join("\n"), () => {
    const [asides = [], grammar = [], prefixes = [], names = []] = texts.map(glossary);
    const endings = ["", ...(texts[4] ?? "").split(",").map(folded)];
    const meanings = new Map<string, string[]>();
    for (const [name, meaning] of names) {
      // Only a name of the table's own takes a prefix.
      for (const [prefix, ours] of [["", ""], ...(/[\d/]/.test(meaning) ? [] : prefixes)]) {
        for (const ending of new Set(endings)) {
          const word = folded(prefix + name) + ending;
          meanings.set(word, [...(meanings.get(word) ?? []), ours + meaning]);
        }
      }
    }
    return {
      asides: (text) => text.replace(/.*\d/, (start) => asides.reduce(translated, start)),
      grammar: (text) => grammar.reduce(translated, text),
      names: (name) => meanings.get(folded(name)) ?? [],
      shown: (name) => name.replace(OF_A_COUNTRY, (ours) => firstName(ours, texts[3]) ?? ours),
    };
  });
}

/** As the list spells it, with its capitals. */
function firstName(meaning: string, list = ""): string | undefined {
  return new RegExp(`(?:^|;)\\s*${meaning}\\s*:([^,;]+)`).exec(list)?.[1]?.trim();
}

/** A word that ends in a hyphen may start a longer one, as in `Quadratmeter`. */
function translated(text: string, [word, meaning]: [string, string]): string {
  const wanted = unaccented(word.replace(/-$/, ""));
  const mayRunOn = /[-']$/.test(word);
  for (let at = 0; at < text.length; at++) {
    const end = at + wanted.length;
    const around = text.charAt(at - 1) + (mayRunOn ? "" : text.charAt(end));
    if (unaccented(text.slice(at, end).toLowerCase()) !== wanted || /\p{L}/u.test(around)) continue;
    return `${text.slice(0, at)}${meaning} ${translated(text.slice(end), [word, meaning]).trim()}`;
  }
  return text;
}
