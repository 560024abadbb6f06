/** What every question does: check on request, show the result, save and restore. */

import { announce, part } from "../page/dom";
import type { Visit } from "../page/visit";
import { type Kind, parse } from "../progress/format";
import type { Progress } from "../progress/progress";
import { Slot } from "../progress/slot";
import type { QuestionKind, Verdict } from "./kind";
import * as registered from "./kinds";

const KINDS: QuestionKind[] = Object.values(registered);

export const SAVED_ANSWERS = KINDS.map(saved);

function saved({ name, isAnswer }: QuestionKind): Kind<{ checked: boolean }> {
  return { name, isWork: (entry) => typeof entry.checked === "boolean" && isAnswer(entry) };
}

export function mountQuestion(
  root: HTMLElement,
  { locale, signal, progress }: Visit & { progress: Progress },
): void {
  const { ask, answer = null } = root.dataset;
  const kind = KINDS.find(({ name }) => name === ask);
  if (!kind) throw new Error(`riddlebook: "${ask}" is no kind of question; add it to kinds.ts`);
  const form = part<HTMLFormElement>(root, ":scope > form");
  const status = part(form, "[role=status]");
  const explanation = part<HTMLDetailsElement>(root, ":scope > details");
  const slot = new Slot(progress, root, saved(kind));
  const mark = () => kind.mark(form.elements, parse(answer), locale);

  const show = (verdict: Verdict | undefined) => {
    if (verdict) root.dataset.result = verdict.result;
    else delete root.dataset.result;
    announce(status, verdict?.words ?? "");
    if (verdict?.result === "right") explanation.open = true;
  };

  const record = (verdict: Verdict | undefined) => {
    show(verdict);
    const work = { ...kind.read(form.elements), checked: verdict !== undefined };
    slot.save(work, verdict?.result === "right");
  };

  // Only the answer is saved. It is marked afresh, so a result can never be out of date.
  const restore = () => {
    const work = slot.load();
    kind.write(form.elements, work);
    explanation.open = false;
    show(work?.checked ? mark() : undefined);
  };

  root.addEventListener("input", ({ target }) => {
    if ((target as HTMLInputElement).form === form) record(undefined);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    record(mark());
  });
  if (slot.stale) restore();
  slot.follow(restore, signal);
}
