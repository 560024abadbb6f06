/** Shows on a lesson's card how many of its blocks the reader has finished. */

import { part } from "../page/dom";
import type { Visit } from "../page/visit";
import type { Progress } from "./progress";

export function mountCard(
  card: HTMLElement,
  { locale, signal, progress }: Visit & { progress: Progress },
): void {
  const editions: Record<string, string> = JSON.parse(card.dataset.lesson ?? "{}");
  const blocks = Object.entries(editions);
  const meter = part(card, ".rb-progress");
  const show = () => {
    const saved = blocks.flatMap(([key, edition]) => {
      const entry = progress.read(key);
      return entry?.edition === edition ? [entry] : [];
    });
    const done = saved.filter((entry) => entry.complete).length;
    meter.hidden = saved.length === 0;
    part<HTMLProgressElement>(meter, "progress").value = done;
    part(meter, "span").textContent = locale.text("progress", { done, n: blocks.length });
  };
  show();
  progress.follow(show, signal);
}
