/** What a kind of question provides. The shell does the rest. */

import type { Mark, Result } from "../marking/mark";
import { all } from "../page/dom";
import type { Fields } from "../progress/format";
import { ENGLISH, isEnglish, type Locale } from "../words/locale";

export interface Verdict extends Pick<Mark, "slip" | "parts"> {
  result: Result;
  words: string;
}

/** The form's `elements`. They may lie outside it, since a question may hold a game's form. */
export type Controls = HTMLFormControlsCollection;

/** All that marking needs. The mark sheet has this much, and no elements. */
export interface Marking<Key = unknown> {
  /** The variant's `data-answer`, if it has one. */
  key: Key;
  locale: Locale;
  /** While a game is starting, this waits until the reader nears or touches the question. */
  load<Module>(script: string): Promise<Module>;
}

/** A question as one reader has it, for as long as one variant is shown. */
export interface Asking<Key = unknown> extends Marking<Key> {
  /** It outlives the variant, so a listener on it needs `signal`. */
  root: HTMLElement;
  controls: Controls;
  /** Fires when the variant or the page goes. */
  signal: AbortSignal;
  /** This reader's own, for this block and variant. A reload keeps it, so reading it stores it. */
  readonly seed: number;
  /** Save the answer and withdraw its verdict, as an `input` event does. */
  changed(): void;
  /** Say what a slow `mark` is waiting for. Once its answer has changed, this does nothing. */
  say(words: string): void;
  /** For a lazy script that runs Python: main.ts's `newPython` and `loading`. */
  python: unknown;
}

/**
 * `Answer` is what is saved, as JSON. Its fields join the entry's own, so none may be called
 * `kind`, `edition`, `complete`, `checked`, `variant` or `right`.
 */
export interface QuestionKind<Answer extends object = object, Key = unknown> {
  /** The block's `data-ask`, and its entries' `kind`. Readers store it, so it never changes. */
  name: string;
  /** Whether an entry from storage or from a file holds a whole answer. */
  isAnswer(entry: Fields): boolean;
  read(controls: Controls, asking: Asking<Key>): Answer;
  /** With no answer, clear the controls. */
  write(controls: Controls, answer: Answer | undefined, asking: Asking<Key>): void;
  /** They are fetched ahead and kept offline, and have arrived before `mark` is called. */
  scripts?(key: Key): string[];
  /** Called once for each variant that is shown, on elements as the build drew them. */
  begin?(asking: Asking<Key>): void;
  /** The page and the mark sheet both call this, so it touches no element. */
  mark(marking: Marking<Key>, answer: Answer): Verdict | Promise<Verdict>;
  /** The answer's values, for the mark sheet to put in words. Their order must mean something. */
  values(answer: Answer): string[];
  /**
   * Whether marking costs too much to do unasked. Then saved work remembers that it was right,
   * and only the page calls `mark`, with a whole `Asking`.
   */
  remembered?(key: Key): boolean;
  /** Called as each verdict is shown, and with none as it is withdrawn. */
  show?(asking: Asking<Key>, verdict: Verdict | undefined): void;
}

export function verdict(mark: Mark, { text }: Locale): Verdict {
  return { ...mark, words: text(mark.why ?? mark.result, mark.values) };
}

/** A question's own, and not those of another that stands in its text or its explanation. */
export function ownParts(root: HTMLElement, selector: string): HTMLElement[] {
  return all(root, selector).filter((each) => each.closest(".rb-ask") === root);
}

export function inputs(controls: Controls): HTMLInputElement[] {
  return [...controls].filter((control): control is HTMLInputElement => control.matches("input"));
}

export function valuesIn(controls: Controls): string[] {
  return inputs(controls).map(({ value }) => value);
}

export function fillIn(controls: Controls, values: string[] = []): void {
  for (const [at, box] of inputs(controls).entries()) box.value = values[at] ?? "";
}

/** An answer that `wasRight` may date from when the site read numbers as English, as in `2,500`. */
export async function markKept(
  kind: QuestionKind,
  marking: Marking,
  answer: object,
  wasRight: boolean,
): Promise<Verdict> {
  const now = await kind.mark(marking, answer);
  if (!wasRight || now.result === "right" || isEnglish(marking.locale.language)) return now;
  const locale = { ...marking.locale, language: ENGLISH };
  const then = await kind.mark({ ...marking, locale }, answer);
  return then.result === "right" ? then : now;
}
