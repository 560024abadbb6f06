/**
 * Takes each gap out of its formula, and lays it over the room that it leaves.
 *
 * A screen reader may treat a formula as one thing, and never come to a box that is inside it.
 */

import { make } from "../../page/dom";
import { type Asking, ownParts } from "../kind";

export function liftFromFormulas({ root, locale, signal }: Asking): void {
  const pairs = ownParts(root, "math [data-gap]").map((gap) => {
    const name = locale.text("gaps.name", { n: Number(gap.dataset.gap) + 1 });
    const room = make("span", { class: "rb-room" }, make("span", { class: "rb-unseen" }, name));
    return { gap, room, formula: gap.closest(".rb-math") as HTMLElement };
  });

  const place = () => {
    const lifted = pairs.filter(({ room }) => room.isConnected);
    for (const { gap, room } of lifted) room.style.width = `${gap.offsetWidth}px`;
    for (const { gap, room, formula } of lifted) {
      const [within, at] = [formula.getBoundingClientRect(), room.getBoundingClientRect()];
      gap.style.left = `${at.left - within.left + formula.scrollLeft}px`;
      gap.style.top = `${at.top - within.top}px`;
    }
  };
  const moveEach = (move: (pair: (typeof pairs)[number]) => void) => () => {
    const focused = document.activeElement as HTMLElement | null;
    pairs.forEach(move);
    place();
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
  };
  const lift = moveEach(({ gap, room, formula }) => {
    if (!room.isConnected) gap.replaceWith(room);
    formula.append(gap);
  });
  const putBack = moveEach(({ gap, room }) => {
    room.replaceWith(gap);
    gap.removeAttribute("style");
  });

  lift();
  // In the next frame, since placing them changes sizes that are watched.
  const sizes = new ResizeObserver(() => requestAnimationFrame(place));
  for (const { gap, formula } of pairs) {
    for (const each of [gap, formula, ...formula.querySelectorAll("math")]) sizes.observe(each);
  }
  signal.addEventListener("abort", () => sizes.disconnect());
  document.fonts.addEventListener("loadingdone", place, { signal });
  // Paper is laid out afresh, with no chance to measure it.
  addEventListener("beforeprint", putBack, { signal });
  addEventListener("afterprint", lift, { signal });
}
