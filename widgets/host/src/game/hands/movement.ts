/** A piece that has changed its place glides there from where it was last seen. */

import { all, prefersStill } from "../../page/dom";
import type { Listener } from "../gestures/gesture";

interface Sighting {
  piece: HTMLElement;
  name: string | undefined;
  /** Its middle, in the window. */
  x: number;
  y: number;
  /** Where it lies in its board or its places, which may themselves have moved on the page. */
  spot: string;
}

const GLIDE = "rb-glide";
/** A piece that is let go hangs this long, so that it sets off for home only if it is refused. */
const HANG_MS = 150;

export const movement: Listener = (root) => {
  let before: Sighting[] = [];
  let dropped: Element | null = null;

  const look = () => {
    before = prefersStill() ? [] : sightings(root);
    dropped = root.querySelector("[data-dragged]");
    // The next frame may give this element to another piece.
    for (const { piece } of before) stop(piece);
  };
  const follow = () => {
    if (!before.length) return;
    // Of pieces that share a name, those that have stayed put are paired first.
    const moved = sightings(root).filter(
      ({ name, spot }) => !take(before, (old) => old.name === name && old.spot === spot),
    );
    for (const now of moved) {
      const old = take(before, ({ name }) => name === now.name);
      if (!old || now.piece.matches("[data-dragged]")) continue;
      glide(now, old.x - now.x, old.y - now.y, now.piece === dropped ? HANG_MS : 0);
    }
    before = [];
  };

  for (const type of ["rb:drawing", "rb:shifting"]) root.addEventListener(type, look, true);
  for (const type of ["rb:drawn", "rb:shifted"]) root.addEventListener(type, follow);
};

export function stop(piece: Element): void {
  for (const each of piece.getAnimations()) if (each.id === GLIDE) each.cancel();
}

function take<T>(items: T[], wanted: (item: T) => boolean): T | undefined {
  const at = items.findIndex(wanted);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

function sightings(root: HTMLElement): Sighting[] {
  const parts = all(root, ".rb-board, .rb-places");
  return all(root, "[data-piece]").flatMap((piece) => {
    const { left, top, width, height } = piece.getBoundingClientRect();
    const at = parts.findIndex((part) => part.contains(piece));
    const origin = (parts[at] ?? root).getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const spot = [at, x - origin.left, y - origin.top].map(Math.round).join();
    return width ? [{ piece, name: piece.dataset.piece, x, y, spot }] : [];
  });
}

/** From `dx` and `dy` away. A disc goes up one peg, across, and down the other. */
function glide({ piece, y }: Sighting, dx: number, dy: number, delay: number): void {
  const peg = piece.closest(".rb-pegs .rb-pile")?.getBoundingClientRect();
  const route: [number, number][] = [[dx, dy]];
  if (peg && Math.abs(dx) > peg.width / 2) {
    const clear = peg.top + piece.offsetHeight / 2 - y;
    route.push([dx, Math.min(dy, clear)], [0, clear]);
  }
  route.push([0, 0]);
  let [length, lastX, lastY] = [0, dx, dy];
  const stages = route.map(([x, y]) => {
    length += Math.hypot(x - lastX, y - lastY);
    [lastX, lastY] = [x, y];
    return { translate: `${x}px ${y}px`, far: length };
  });
  if (length < 1) return;
  piece.animate(
    stages.map(({ translate, far }) => ({ translate, offset: far / length, zIndex: 2 })),
    {
      id: GLIDE,
      delay,
      duration: Math.min(160 + 0.7 * length, 480),
      easing: "cubic-bezier(.3, 0, .3, 1)",
      fill: "backwards",
    },
  );
}
