/** The markers as the build calls them, in QuickJS. See `_blocks/questions/proof.py`. */

import * as markers from "./marking/index";
import type { Judge, Mark } from "./marking/mark";
import { type Language, type Locale, makeLocale, type Strings } from "./words/locale";

type Exports = Record<string, (...given: unknown[]) => unknown>;

/** Each bundle that the build has loaded is a global, named for its script. */
const scripts = globalThis as unknown as Record<string, Exports & { judge: Judge }>;

/** Answers requests in JSON, each a script, one of its functions and the arguments. */
export function serve(words: {
  strings: Strings;
  language: Language;
}): (request: string) => string {
  const locale = makeLocale(words.strings, words.language);
  return (request) => {
    const [script, name, given] = JSON.parse(request) as [string, string, unknown[]];
    return JSON.stringify(scripts[script]?.[name]?.(...given, locale) ?? null);
  };
}

/** `script` is the one that holds the key's judge, unless that is built in. */
export function mark(
  marker: string,
  given: unknown,
  key: unknown,
  script: string | null,
  locale: Locale,
) {
  const judge = script ? scripts[script]?.judge : undefined;
  const made = (markers as unknown as Exports)[marker]?.(given, key, locale, judge) as Mark;
  const { result, why, values, slip, parts } = made;
  return { result, words: why && locale.text(why, values), slip, parts };
}

export function fault(name: string, members: never[], script: string | null, locale: Locale) {
  const judge = script ? scripts[script]?.judge : (markers.judges as Record<string, Judge>)[name];
  return members.map((member) => judge?.fault?.(member, locale)).find(Boolean);
}
