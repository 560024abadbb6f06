/** Marks what is typed in one box against a whole key, whatever its judge. */

import { ENGLISH, isEnglish, type Locale } from "../words/locale";
import { plainly, withCents, withoutInverted, withoutShorthand } from "./language";
import { isList, type Judge, LONGEST, type Mark, type TypedKey } from "./mark";
import { judge as number } from "./number";
import { withoutAsides } from "./phrase";
import { markSeveral } from "./several";
import { judge as text } from "./text";

/** The other judges are in scripts of their own. */
export const judges = { number, text };

export const isEmpty = (typed: string) => !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(typed);

export function markTyped(typed: string, key: TypedKey, locale: Locale, given?: Judge): Mark {
  const judge = (given ?? judges[key.judge as keyof typeof judges]) as Judge<unknown>;
  const ask = `marking.type_${key.judge}`;
  if (typed.length > LONGEST) {
    return { result: "unmarked", why: "marking.too_long", values: { ask: locale.text(ask) } };
  }
  if (isEmpty(typed)) {
    return { result: "unmarked", why: key.judge === "number" ? "page.unmarked_empty" : ask };
  }
  const isMeasured = key.judge === "number" || key.judge === "quantity";
  const { language } = locale;
  // `oe` stands for `œ`, except in a lesson on spelling that has it as a slip.
  if (key.judge === "text" && key.slips && !isEnglish(language)) {
    const strict = markTyped(typed, key, { ...locale, language: ENGLISH });
    if (strict.slip !== undefined) return strict;
  }
  const answer = isMeasured ? measureIn(typed, locale) : typed;
  const against = (members: unknown[]) =>
    members.length === 1 && !isList(key)
      ? judge.mark(answer, members[0], locale)
      : markSeveral(answer, members, key.judge, judge, locale);

  const marks: Mark[] = [];
  for (const members of key.right) {
    const mark = against(members);
    if (mark.result === "right") return mark;
    marks.push(mark);
  }
  // A slip is the same slip in any form, and the author's words for it beat any nudge of ours.
  const formless = (member: unknown) => ({ ...(member as object), form: undefined });
  const slip = key.slips?.findIndex((each) => against(each.map(formless)).result === "right") ?? -1;
  if (slip >= 0) return { result: "wrong", slip };
  return marks.find(({ result }) => result === "unmarked") ?? marks[0] ?? { result: "wrong" };
}

function measureIn(typed: string, locale: Locale): string {
  const { language } = locale;
  const plain = withoutInverted(plainly(typed, language), language);
  return withoutShorthand(withCents(withoutAsides(plain, locale), language), language);
}
