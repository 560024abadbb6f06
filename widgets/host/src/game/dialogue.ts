/** Lets a dialogue's new lines be seen to arrive, one after another. */

import { prefersStill } from "../page/dom";

const PAUSE_MS = 350;
const LONGEST_WAIT_MS = 1000;

export function countLines(slot: HTMLElement): number[] {
  return dialogues(slot).map(({ dataset }) => Number(dataset.lines));
}

/** `before` is what `countLines` gave for the last frame. */
export function bringInLines(slot: HTMLElement, before: number[]): void {
  dialogues(slot).forEach((dialogue, index) => {
    const added = Number(dialogue.dataset.lines) - (before[index] ?? 0);
    if (added < 1 || prefersStill()) return;
    const lines = [...dialogue.querySelectorAll(":scope > ol > li")];
    for (const line of lines) for (const running of line.getAnimations()) running.finish();
    lines.slice(-added).forEach((line, turn, { length }) => {
      const delay = turn * Math.min(PAUSE_MS, LONGEST_WAIT_MS / length);
      line.animate([{ offset: 0, opacity: 0, transform: "translateY(10px) scale(0.9)" }], {
        delay,
        duration: 250,
        easing: "ease-out",
        fill: "backwards",
      });
    });
  });
}

function dialogues(slot: HTMLElement): HTMLElement[] {
  return [...slot.querySelectorAll<HTMLElement>(".rb-dialogue")];
}
