/**
 * What all markers share. They touch no DOM, so the build runs this same code on every key.
 */

import type { Locale } from "../words/locale";

/** A longer answer is unmarked, whoever marks it. */
export const LONGEST = 2000;

export type Result = "right" | "wrong" | "unmarked";

export interface Mark {
  result: Result;
  /** The key of a string that says more than the result does, such as `page.unmarked_empty`. */
  why?: string;
  /** The fields of that string. */
  values?: Record<string, string | number>;
  /** Which of the author's known slips the answer is. */
  slip?: number;
  /** For an answer in several places, such as gaps, the result in each. */
  parts?: Result[];
}

export type Form = "lowest-terms" | "decimal" | "expanded" | "factored";

/** Marks one typed value against one member of a key. */
export interface Judge<Member = never> {
  mark(typed: string, member: Member, locale: Locale): Mark;
  /** For the build: why no reader could be marked against this member, as "cause; fix". */
  fault?(member: Member, locale: Locale): string | undefined;
}

/** The key of a question with one text box. Each list of members is one whole answer. */
export interface TypedKey<Member = unknown> {
  judge: "number" | "text" | "expression" | "quantity";
  /** The first is the author's `answer`, and the others are its `also`. */
  right: Member[][];
  slips?: Member[][];
  /** The answer is a list, though it may have one member. */
  list?: true;
}

export function isList({ list, right }: TypedKey): boolean {
  return list || right.some((members) => members.length > 1);
}
