import assert from "node:assert/strict";
import { test } from "node:test";
import { Frame } from "../src/code/drawing/frame";
import { Reach } from "../src/code/drawing/reach";
import { Reel } from "../src/code/drawing/reel";
import { shapesOf } from "../src/code/drawing/shapes";
import type { Mark, Move, Step } from "../src/code/drawing/steps";

const PATCH = { points: [1, 0, -1, 1, -1, -1], fill: "#000000", outline: "", width: 0 };
const turtle = (who: number): Step => {
  return { do: "turtle", who, x: 0, y: 0, heading: 0, patches: [PATCH], visible: true };
};
const walk = (path: number[], speed = 3, who = 1): Move => ({ do: "move", who, path, speed });
const line = (id: number, path: number[], speed = 3): Move => ({
  ...walk(path, speed),
  mark: { kind: "stroke", id, layer: 1, colour: "#000000", width: 0 },
});
const UNTRACED: Step = { do: "pace", tracer: 0, delay: 10 };

function reelOf(...steps: Step[]): Reel {
  const reel = new Reel();
  reel.add(turtle(1));
  reel.play(Infinity);
  for (const step of steps) reel.add(step);
  return reel;
}

function duration(reel: Reel): number {
  let ms = 0;
  for (reel.play(0); !reel.isPlayed; ms++) reel.play(1);
  return ms;
}

const strokes = (reel: Reel) =>
  reel.seen().flatMap((it) => (it.kind === "stroke" ? [it.points] : []));

test("each speed takes as long as on a desktop", () => {
  const times = [1, 3, 6, 10, 0].map((speed) => duration(reelOf(line(1, [0, 0, 100, 0], speed))));
  assert.deepEqual(times, [310, 90, 40, 20, 10]);
  assert.equal(duration(reelOf({ do: "turn", who: 1, by: -90, speed: 3 })), 120);
});

test("a line grows along its corners, with the turtle at its end, and looking changes nothing", () => {
  const reel = reelOf(line(1, [0, 0, 10, 0, 10, 10]));
  reel.play(15);
  assert.deepEqual(strokes(reel), [[0, 0, 10, 0, 10, 5]]);
  const last = reel.seen().at(-1);
  assert.deepEqual(last?.kind === "stamp" && last.patches[0]?.points.slice(0, 2), [11, 5]);
  assert.deepEqual([reel.scene.marks(), reel.scene.turtles.get(1)?.y], [[], 0]);
});

test("a long drawing is hurried, also when it is watched again", () => {
  const reel = reelOf(...Array.from({ length: 5000 }, (_, id) => line(id, [0, 0, 100, 0], 1)));
  assert.ok(Math.abs(duration(reel) - 20_000) <= 1);
  reel.rewind();
  assert.deepEqual(reel.seen(), []);
  assert.ok(Math.abs(duration(reel) - 20_000) <= 1);
  reel.add(line(5000, [0, 0, 100, 0], 1));
  assert.equal(duration(reel), 310);
});

test("with the tracer off, only an update shows anything, and a sleep sets the pace", () => {
  const frame = (id: number): Step[] => [
    { do: "remove", ids: [id - 1] },
    line(id, [id, 0, id, 9], 0),
    { do: "update" },
    { do: "pause", seconds: 0.1 },
  ];
  const reel = reelOf(UNTRACED, ...frame(1), ...frame(2), line(3, [3, 0, 3, 9], 0));
  const seen = [10, 99, 1, 500].map((ms) => {
    reel.play(ms);
    return strokes(reel).map(([x]) => x);
  });
  assert.deepEqual(seen, [[1], [1], [2], [2]]);
  reel.release();
  reel.play(0);
  assert.equal(strokes(reel).length, 2);
});

test("no sleep or distance holds the animation for ever", () => {
  for (const seconds of [1e300, Number.NaN, -1]) {
    assert.ok(duration(reelOf({ do: "pause", seconds }, walk([0, 0, seconds, 0]))) <= 20_001);
  }
});

test("the frame holds what was cleared and a ball's way, but not a pen's errands", () => {
  const reach = new Reach();
  const steps: Step[] = [
    turtle(1),
    walk([0, 0, -900, 0]),
    walk([-900, 0, 0, 0]),
    line(1, [0, 0, 0, 50]),
    { do: "remove", ids: [1], who: [1] },
    turtle(2),
    walk([0, 0, 200, 0], 3, 2),
    walk([200, 0, 0, 0], 3, 2),
  ];
  for (const step of steps) reach.take(step);
  assert.deepEqual(reach.box(), [-1, -1, 201, 50]);
});

test("a colour is never an address", () => {
  const colour = "url(paint.svg#a)";
  const frame = new Frame([0, 0, 9, 9], new Reel().scene.paper);
  const marks: Mark[] = [
    { kind: "dot", id: 1, layer: 1, x: 0, y: 0, size: 5, colour },
    { kind: "stamp", id: 2, layer: 1, patches: [{ ...PATCH, fill: colour, outline: colour }] },
  ];
  assert.ok(!JSON.stringify(marks.map((mark) => shapesOf([mark], frame))).includes("url"));
});
