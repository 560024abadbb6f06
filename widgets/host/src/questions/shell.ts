/** What quizzes and questions share: check on request, show the result, save and restore. */

import { announce, part } from "../page/dom";
import type { Work } from "../progress/format";
import { Slot } from "../progress/store";

type Kind = "quiz" | "question";

export interface Verdict {
  result: "right" | "wrong" | "unmarked";
  words: string;
}

export interface Answer<K extends Kind> {
  read(checked: boolean): Work[K];
  write(saved: Work[K] | undefined): void;
  mark(): Verdict;
}

export function mountMarked<K extends Kind>(
  root: HTMLElement,
  kind: K,
  answer: Answer<K>,
  signal: AbortSignal,
): void {
  const form = part<HTMLFormElement>(root, ":scope > form");
  const status = part(form, ":scope > [role=status]");
  const explanation = part<HTMLDetailsElement>(root, ":scope > details");
  const slot = new Slot(root, kind);

  function show(verdict: Verdict | undefined): void {
    if (verdict) root.dataset.result = verdict.result;
    else delete root.dataset.result;
    announce(status, verdict?.words ?? "");
    if (verdict?.result === "right") explanation.open = true;
  }

  function record(verdict: Verdict | undefined): void {
    show(verdict);
    slot.save(answer.read(verdict !== undefined), verdict?.result === "right");
  }

  /** Only the answer is saved. It is marked afresh, so a result can never be out of date. */
  function restore(): void {
    const saved = slot.load() as Work[K] | undefined;
    answer.write(saved);
    explanation.open = false;
    show(saved?.checked ? answer.mark() : undefined);
  }

  root.addEventListener("input", ({ target }) => {
    if ((target as HTMLInputElement).form === form) record(undefined);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    record(answer.mark());
  });
  if (slot.stale) restore();
  slot.follow(restore, signal);
}
