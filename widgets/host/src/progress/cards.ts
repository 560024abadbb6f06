/** Shows on a lesson's card how many of its blocks the reader has finished. */

import { part } from "../page/dom";
import { text } from "../page/site";
import { changes, read } from "./store";

export function mountCard(card: HTMLElement, signal: AbortSignal): void {
  const editions: Record<string, string> = JSON.parse(card.dataset.lesson ?? "{}");
  const blocks = Object.entries(editions);
  const meter = part(card, ".rb-progress");
  const show = () => {
    const saved = blocks.flatMap(([key, edition]) => {
      const entry = read(key);
      return entry?.edition === edition ? [entry] : [];
    });
    const done = saved.filter((entry) => entry.complete).length;
    meter.hidden = saved.length === 0;
    part<HTMLProgressElement>(meter, "progress").value = done;
    part(meter, "span").textContent = text("progress", { done, n: blocks.length });
  };
  show();
  changes.addEventListener("change", show, { signal });
}
