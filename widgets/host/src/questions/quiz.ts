/** Marks a quiz. Styles show the feedback for what was chosen. */

import { part } from "../page/dom";
import { text } from "../page/site";
import { type Answer, mountMarked } from "./shell";

export function mountQuiz(root: HTMLElement, signal: AbortSignal): void {
  const boxes = [...part<HTMLFormElement>(root, ":scope > form").elements].filter(
    (control) => control instanceof HTMLInputElement,
  );
  const chosen = () => boxes.filter((box) => box.checked);
  const isRight = (box: HTMLInputElement) => box.closest(".rb-option")?.matches("[data-right]");
  const answer: Answer<"quiz"> = {
    read: (checked) => ({ chosen: chosen().map((box) => box.value), checked }),
    write(saved) {
      for (const box of boxes) box.checked = saved?.chosen.includes(box.value) ?? false;
    },
    mark() {
      if (chosen().length === 0) return { result: "unmarked", words: text("choose_first") };
      if (boxes.every((box) => box.checked === isRight(box))) {
        return { result: "right", words: text("right") };
      }
      return { result: "wrong", words: text(chosen().every(isRight) ? "partly" : "wrong") };
    },
  };
  mountMarked(root, "quiz", answer, signal);
}
