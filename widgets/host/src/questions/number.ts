/** Marks a typed number against its key. */

import { part } from "../page/dom";
import { text } from "../page/site";
import { isRightAsPercent, type Key, mark } from "./marking";
import { type Answer, mountMarked } from "./shell";

export function mountQuestion(root: HTMLElement, signal: AbortSignal): void {
  const box = part<HTMLInputElement>(root, ":scope > form input");
  const key: Key = JSON.parse(root.dataset.answer ?? "");
  const answer: Answer<"question"> = {
    read: (checked) => ({ typed: box.value, checked }),
    write(saved) {
      box.value = saved?.typed ?? "";
    },
    mark() {
      const { result, why } = mark(box.value, key);
      if (result === "wrong" && isRightAsPercent(box.value, key)) {
        return { result, words: text("wrong_percent") };
      }
      return { result, words: text(why ? `unmarked_${why}` : result, { n: key.places ?? 0 }) };
    },
  };
  mountMarked(root, "question", answer, signal);
}
