/** For tests/host/test_drawing.py: the picture that an animation ends with. */

import { describe } from "../src/code/drawing/description";
import { boxOf, Frame } from "../src/code/drawing/frame";
import { Reel } from "../src/code/drawing/reel";
import { runsOf, shapesOf } from "../src/code/drawing/shapes";
import type { Step } from "../src/code/drawing/steps";
import { makeLocale, type Strings } from "../src/words/locale";

export function drawn(steps: Step[], strings: Strings) {
  const reel = new Reel();
  for (const step of steps) reel.add(step);
  reel.release();
  while (!reel.isPlayed) {
    reel.play(37);
    reel.seen();
  }
  const marks = reel.seen();
  const frame = new Frame(boxOf(marks), reel.scene.paper);
  return {
    size: [frame.width, frame.height],
    label: describe(reel.scene, makeLocale(strings)),
    shapes: runsOf(marks).flatMap((run) => shapesOf(run, frame)),
  };
}
