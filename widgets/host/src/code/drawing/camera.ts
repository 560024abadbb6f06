/** How large a run's picture is, and where it looks while it is drawn. */

import type { Easel, Size } from "./easel";
import { type Box, boxOf, Frame, joined, PHONE, windowOf } from "./frame";
import type { Reach } from "./reach";

/** The easel, and the part of the paper, for a drawing whose size is not yet known. */
const ROOMY: Size = { width: 560, height: 420 };
const LIKELY: Box = [-180, -140, 180, 140];
/** A drawing that outgrows its frame gets this share of its size to spare, on each side. */
const SPARE = 0.15;

export class Camera {
  /** Whether `reach` has taken its last step. */
  knowsAll = false;
  private finished?: Frame;

  constructor(private readonly reach: Reach) {}

  /** For all of the animation so far. */
  wide(): Frame {
    return new Frame(this.box(), this.reach.scene.paper);
  }

  /** For the finished picture: the one that the build would choose. */
  last(): Frame {
    const { scene } = this.reach;
    this.finished ??= new Frame(boxOf(scene.seen()), scene.paper);
    return this.finished;
  }

  /** Of an easel that starts with `frame`, in a column that is `room` wide. */
  size(frame: Frame, room: number): Size {
    const most = Math.max(room, PHONE);
    if (!this.knowsAll && !this.reach.scene.paper.sized) {
      const width = Math.min(most, ROOMY.width);
      return { width, height: Math.min(width, ROOMY.height) };
    }
    // If it were shrunk to fit the column, so would be the smaller picture that it ends with.
    const isLast = this.knowsAll && frame.equals(this.last());
    const share = isLast ? 1 : Math.min(most / frame.width, 1);
    return { width: Math.round(frame.width * share), height: Math.round(frame.height * share) };
  }

  /** Turtles alone, such as a ball, show nothing but their places, which a new frame would lose. */
  settle(easel: Easel): void {
    if (this.reach.scene.isBlank) this.follow(easel);
    else easel.aim(this.last());
  }

  follow(easel: Easel): void {
    const box = this.box();
    const { paper } = this.reach.scene;
    if (easel.holds(box)) return;
    easel.aim(new Frame(this.knowsAll || paper.sized ? box : widened(box), paper));
  }

  private box(): Box {
    const { paper } = this.reach.scene;
    const box = this.reach.box();
    return this.knowsAll ? box : joined(box, paper.sized ? windowOf(paper) : LIKELY);
  }
}

function widened([left, bottom, right, top]: Box): Box {
  const [x, y] = [(right - left) * SPARE, (top - bottom) * SPARE];
  return [left - x, bottom - y, right + x, top + y];
}
