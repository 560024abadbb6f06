/** What a kind of question provides. The shell does the rest. */

import type { Fields } from "../progress/format";
import type { Locale } from "../words/locale";

export interface Verdict {
  result: "right" | "wrong" | "unmarked";
  words: string;
}

/** The form's `elements`. They may lie outside it, since a question may hold a game's form. */
export type Controls = HTMLFormControlsCollection;

/**
 * `Answer` is what is saved, as JSON. Its fields join the entry's own, so none may be called
 * `kind`, `edition`, `complete` or `checked`.
 */
export interface QuestionKind<Answer extends object = object, Key = unknown> {
  /** The block's `data-ask`, and its entries' `kind`. Readers store it, so it never changes. */
  name: string;
  /** Whether an entry from storage or from a file holds a whole answer. */
  isAnswer(entry: Fields): boolean;
  read(controls: Controls): Answer;
  /** With no answer, clear the controls. */
  write(controls: Controls, answer: Answer | undefined): void;
  /** `key` is the block's `data-answer`, if it has one. */
  mark(controls: Controls, key: Key, locale: Locale): Verdict;
}

export function inputs(controls: Controls): HTMLInputElement[] {
  return [...controls].filter((control): control is HTMLInputElement => control.matches("input"));
}
