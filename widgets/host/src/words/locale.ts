/** How a site words things. */

/** The value `n` chooses from an English pair, or from a translation's forms under CLDR's names. */
export type Strings = Record<string, string | [string, string] | Forms>;
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** From the build, so that the page and Python write numbers alike. See `_words/language.py`. */
export interface Language {
  tag: string;
  point: string;
  group: string;
  group_sizes: [last: number, earlier: number];
  percent: string;
  money: string;
  /** The fewest digits that are grouped, if not 4. */
  grouped_from?: number;
}

export const ENGLISH: Language = {
  tag: "en",
  point: ".",
  group: ",",
  group_sizes: [3, 3],
  percent: "#%",
  money: "¤#",
};

/** The build gives each of its regions the same tag. */
export const isEnglish = ({ tag }: Language) => tag === ENGLISH.tag;

export interface Locale {
  language: Language;
  /** A number, or its plain digits such as `1234.50`, with the language's point and, if asked, groups. */
  number: (value: number | string, grouped?: boolean) => string;
  /** A string from the catalogue, with its `{fields}` filled. A bare key is in the section `page`. */
  text: (key: string, values?: Record<string, string | number>) => string;
}

export function makeLocale(strings: Strings, language = ENGLISH): Locale {
  let rules: Intl.PluralRules | undefined;
  function chosen(entry: Strings[string], n: unknown): string {
    if (typeof entry === "string") return entry;
    if (Array.isArray(entry)) return entry[n === 1 ? 0 : 1];
    // The build's QuickJS has no `Intl`, and shows its words to authors alone.
    rules ??= globalThis.Intl && new Intl.PluralRules([language.tag, "en"]);
    const { group, point } = language;
    const count = typeof n === "string" ? n.replaceAll(group, "").replace(point, ".") : n;
    return entry[rules?.select(Number(count)) ?? "other"] ?? entry.other;
  }
  function number(value: number | string, grouped = false): string {
    const [last, earlier] = language.group_sizes;
    const gaps = new RegExp(`\\B(?=(\\d{${earlier}})*\\d{${last}}$)`, "g");
    return String(value)
      .replace(".", language.point)
      .replace(/\d+/, (whole) =>
        grouped && whole.length >= (language.grouped_from ?? 4)
          ? whole.replace(gaps, language.group)
          : whole,
      );
  }
  return {
    language,
    number,
    text(key, values = {}) {
      const pattern = chosen(strings[key.includes(".") ? key : `page.${key}`] ?? key, values.n);
      return pattern.replace(/\{(\w+)\}/g, (_, name) => {
        const value = values[name] ?? "";
        return typeof value === "number" ? number(value) : String(value);
      });
    },
  };
}
