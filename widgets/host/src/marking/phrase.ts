/**
 * A number with the words that a reader puts round it. Only questions read these: a game's moves
 * and an author's keys go to the plain reader.
 */

import { isEnglish, type Locale } from "../words/locale";
import { tidy } from "../words/numerals";
import { distance } from "./distance";
import { baseTag, hasDecimalComma, unaccented } from "./language";
import { listed, pattern } from "./vocabulary";

export interface Phrase {
  /** What is left for the plain reader, which may yet refuse it. */
  digits: string;
  /** Whether dots say that the decimals go on. */
  goesOn?: boolean;
  /** Whether it is a fraction in words, such as `3 out of 4`. */
  isShare?: boolean;
  /** A word after the number that may change it, such as "thousand". */
  doubt?: string;
}

/** `x =`, `x₁ =`, `area =` or `P(red) =`, but not `2x =`, `x² =` or `x <=`. */
export const NAMED = /^[a-zà-öø-ÿα-ω]+(?:_?[\d₀-₉])?(?:\([a-z\d ]+\))? ?[=≈] ?/i;

const LETTERS = "a-zà-öø-ÿµμω";
const WORD = new RegExp(`[${LETTERS}]+`, "g");
const TEMPERATURE = /(?:[°º˚]|deg[a-z]*) ?[cf]$/;
// Up to four words, as in `square metres`, `km/h`, `m/s²` or `°C`.
const LABEL = new RegExp(
  `^ ?(?:[°º˚] ?[cf]?|[℃℉]|(?:[${LETTERS}]+(?:[-'’/. ]|[²³]/|(?:[²³]|\\^[23])$|$)){1,4})?$`,
);

// Finding where the number ends takes time as the square of this.
const LONGEST = 200;

const OPENING = "^(?:<opening>(?![a-z])[:,]? ?|[=~≈∼] ?){1,4}";
const ACCURACY = String.raw`(?:,? | ?\()(?:<rounded> )?\d\d? ?<accuracy>\.?\)?\.?$`;

/** `It is 0.917 m (3 s.f.)` without what is said before and after the answer itself. */
export function withoutAsides(typed: string, locale: Locale): string {
  const opened = typed.trim().replace(/’/g, "'").replace(pattern(OPENING, locale), "");
  const bare = opened.replace(pattern(ACCURACY, locale), "");
  // In `x = 3 dp`, the 3 is the answer.
  return /\p{N}/u.test(bare) ? bare : typed;
}

export function readPhrase(typed: string, locale: Locale): Phrase | undefined {
  if (typed.length > LONGEST) return undefined;
  const opening = pattern(OPENING, locale);
  const whole = tidy(typed).replace(/’/g, "'").replace(/…/g, "...").replace(opening, "");
  if (pattern("^<hedging> ?=", locale).test(whole)) return undefined;
  const text = whole
    .replace(NAMED, "")
    .replace(opening, "")
    .replace(/^\(([^()]+)\)$/, "$1")
    .replace("**", "^")
    .replace(pattern("^<minus> ?", locale), "-")
    .replace(/[¥₹₩₽₪₦₱₺]/, "$")
    .replace(pattern(" ?<percent>(?![a-z])", locale), "%")
    // A closing stop or question mark goes. An exclamation mark may be a factorial.
    .replace(/([^.])[.?]$/, "$1");
  const shared = text.replace(pattern(String.raw`(\d) <share> (?=\d)`, locale), "$1/");
  const endless = hasDecimalComma(locale.language) ? /([.,]\d+)\.{2,}/ : /(\.\d+)\.{2,}/;
  // The number ends at its last digit or sign. A unit's power, as in `cm^2`, is not part of it.
  const [, body = "", label = ""] = /^(.*?)((?:[^\d%$£€.][^\d%$£€]*(?:\^[23])?)?)$/.exec(
    shared.replace(endless, "$1"),
  ) ?? [shared];
  if (!LABEL.test(label)) return undefined;
  const doubt = (label.replace(TEMPERATURE, "").match(WORD) ?? []).findLast((word, _, all) =>
    mayChange(word, all, locale),
  );
  // `5m`, `5 M` and `$5 m` may be millions, but `5 m`, `5m²` and `5m/s` are metres.
  const isMetres =
    /^ ?m(?:[²³]|\^[23]|\/s²?)?$/.test(label) && /^[^$£€]*(?:\sm|m[²³^/])/.test(typed);
  return {
    digits: body,
    goesOn: endless.test(shared),
    isShare: shared !== text,
    ...(doubt && !isMetres && { doubt }),
  };
}

/**
 * Nouns cannot be listed, so a word is taken for one unless it is known to do more. That is safe
 * only with lists in the page's own language.
 */
function mayChange(typed: string, label: string[], locale: Locale): boolean {
  const { language } = locale;
  const word = isEnglish(language) ? typed : unaccented(typed);
  if (!isEnglish(language) && !listed("language", locale).includes(baseTag(language))) {
    return !pattern("^<symbols>$", locale).test(typed);
  }
  if (word.length === 1) return !pattern("^<letters>$", locale).test(word);
  return (
    pattern("^(?:<numbers>(?:e?s)?|<changing>|<hedging>)$|<scales>", locale).test(word) ||
    (label.length === 1 && pattern("^<alone>$", locale).test(word)) ||
    listed("scales", locale).some((scale) => isNear(word, unaccented(scale)))
  );
}

function isNear(word: string, scale: string): boolean {
  const most = scale.length < 9 ? 1 : 2;
  return [word, word.replace(/s$/, "")].some((each) => distance(each, scale, most) <= most);
}
