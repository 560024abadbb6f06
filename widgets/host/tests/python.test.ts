import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../src/code/sandbox";
import { bridge } from "../src/python/bridge";
import { Failure } from "../src/python/failure";
import type { Call, FromWorker } from "../src/python/messages";
import { Python } from "../src/python/python";
import { ENGLISH } from "../src/words/locale";
import { pass, settle } from "./clock";
import { locale } from "./fakes";

const limits = { move: 10, open: 20, start: 30, stall: 40, run: 50, trial: 120 };
const asset = (file: string) => ({ file, size: 1, unpacked: 1 });
const bundles = {
  library: { ...asset("library.zip"), modules: ["json"], needs: [] },
  sympy: { ...asset("sympy.zip"), modules: ["sympy"], needs: ["library"] },
};
const widget = { id: 1, game: "secret", options: "{}" };

/** It answers the actions in `prompt` at once, and leaves the rest to the test. */
class FakeWorker {
  readonly asked: string[] = [];
  ended = false;
  last: Record<string, unknown> = {};
  onmessage = (_: { data: FromWorker }) => {};
  private id = 0;

  constructor(private readonly prompt: string[]) {}

  postMessage({ id, request }: Call) {
    const { action, bundle, kind } = JSON.parse(request);
    this.last = JSON.parse(request);
    this.id = id;
    this.asked.push(`${action} ${bundle ?? ""}`.trim());
    if (this.prompt.includes(kind ?? action)) this.reply({});
  }

  reply(reply: object) {
    this.onmessage({ data: { id: this.id, reply: JSON.stringify(reply) } });
  }

  crash(crash: string) {
    this.onmessage({ data: { id: this.id, crash } });
  }

  tell(news: object) {
    this.onmessage({ data: { output: JSON.stringify([news]) } });
  }

  terminate() {
    this.ended = true;
  }
}

function browser({ prompt = ["setup", "mount", "prepare"], downloadSeconds = 0 } = {}) {
  const workers: FakeWorker[] = [];
  const supplies = {
    async takeWorker() {
      workers.push(new FakeWorker(prompt));
      return workers.at(-1) as unknown as Worker;
    },
    async downloadBytes() {
      if (downloadSeconds) await new Promise((done) => setTimeout(done, downloadSeconds * 1000));
      return new ArrayBuffer(0);
    },
    diagnose: async (error: unknown) => Failure.from(error),
  };
  const newPython = () =>
    new Python({ bundles, overrides: {}, language: ENGLISH, limits }, supplies);
  const sandbox = new Sandbox(newPython, limits, locale);
  return {
    workers,
    worker: () => workers.at(-1) as FakeWorker,
    engine: bridge(newPython(), limits),
    run(stop = new AbortController().signal, source = "", ask = async () => "") {
      const ran = sandbox.run({ kind: "run", source, code: null }, { hear() {}, ask }, stop);
      return watch(ran.then(({ session: _, ...report }) => report));
    },
  };
}

/** Returns what has come of `promise` so far: nothing, its value or its failure's reason. */
function watch(promise: Promise<unknown>): () => unknown {
  let outcome: unknown;
  promise.then(
    (value) => (outcome = value),
    (failure: Failure) => (outcome = failure.reason),
  );
  return () => outcome;
}

async function endsAfter(seconds: number, outcome: () => unknown, expected: unknown) {
  await pass(seconds - 1);
  assert.equal(outcome(), undefined);
  await pass(1);
  assert.deepEqual(outcome(), expected);
}

test("each request to the engine has its limit, and a worker that overruns is replaced", async () => {
  const { engine, workers } = browser();
  await endsAfter(limits.open, watch(engine.open(widget, { done: [], seed: 1 })), "hang");
  await endsAfter(limits.move, watch(engine.deal(widget, { moves: [], seed: 1 })), "hang");
  await endsAfter(limits.move, watch(engine.move(widget, "a")), "hang");
  await endsAfter(limits.move, watch(engine.draft(widget, "a")), "hang");
  await endsAfter(limits.open, watch(engine.replay(widget, 0)), "hang");
  assert.deepEqual(
    workers.map(({ asked, ended }) => [...asked, ended]),
    ["open", "deal", "move", "draft", "replay"].map((action) => ["setup", action, true]),
  );
});

test("all who wait share one start that overruns", async () => {
  const { engine, workers } = browser({ prompt: [] });
  const [first, second] = [watch(engine.move(widget, "a")), watch(engine.move(widget, "b"))];
  await endsAfter(limits.start, first, "start");
  assert.deepEqual([second(), workers.length], ["start", 1]);
});

test("a request's time begins at its turn, and another game's hang does not end it", async () => {
  const { engine, worker } = browser();
  const [stuck, next] = [watch(engine.move(widget, "a")), watch(engine.draft(widget, "b"))];
  await endsAfter(limits.move, stuck, "hang");
  await pass(limits.move - 1);
  worker().reply({ closed: true });
  await settle();
  assert.deepEqual(next(), { closed: true });
});

test("a missing bundle is fetched after what it needs, in time that does not count", async () => {
  const { engine, worker } = browser({ downloadSeconds: 100 });
  const moved = watch(engine.move(widget, "a"));
  await settle();
  worker().reply({ missing: "sympy" });
  await pass(100);
  await pass(100);
  assert.deepEqual(worker().asked, ["setup", "move", "mount library", "mount sympy", "move"]);
  await pass(limits.move); // The import has the longer limit.
  assert.equal(moved(), undefined);
  await pass(limits.open - limits.move);
  assert.equal(moved(), "hang");
});

test("an error in a game keeps the worker, and a crash ends it", async () => {
  const { engine, worker } = browser();
  const first = watch(engine.move(widget, "a"));
  await settle();
  worker().reply({ error: "ValueError" });
  const second = watch(engine.move(widget, "b"));
  await settle();
  assert.deepEqual([first(), worker().asked.length], ["error", 3]);
  worker().crash("RangeError");
  await settle();
  assert.deepEqual([second(), worker().ended], ["error", true]);
});

test("closing a game never starts a worker", async () => {
  const { engine, workers } = browser();
  engine.close(widget);
  await settle();
  assert.equal(workers.length, 0);
});

const tooLong = (seconds: number) => ({ result: "wrong", say: `code.too_long ${seconds}` });

test("a reader's code has its limit, which printing does not extend", async () => {
  const { run, worker } = browser();
  const report = run();
  await settle();
  worker().tell({ begun: true });
  await pass(10);
  worker().tell({ printed: "still here" });
  await endsAfter(limits.run - 10, report, tooLong(limits.run));
  assert.equal(worker().ended, true);
});

test("a download is not the reader's time", async () => {
  const { run, worker } = browser();
  const report = run();
  await settle();
  worker().tell({ begun: true });
  worker().tell({ fetching: true });
  await pass(limits.run + 1);
  worker().tell({ begun: true });
  await endsAfter(limits.run, report, tooLong(limits.run));
});

test("each round of a trial starts the clock again, up to the trial's own limit", async () => {
  const { run, worker } = browser();
  const report = run();
  await settle();
  for (const share of [0, 0.1, 0.2]) {
    assert.equal(report(), undefined);
    worker().tell({ share });
    await pass(limits.trial / 3);
  }
  assert.deepEqual(report(), tooLong(limits.trial));
});

test("two runs never share a worker, and Stop ends only its own", async () => {
  const { run, workers } = browser();
  const stop = new AbortController();
  const [first, second] = [run(stop.signal), run()];
  await settle();
  stop.abort();
  await settle();
  assert.deepEqual([first(), second()], [{ result: "unmarked", say: "code.stopped" }, undefined]);
  assert.deepEqual(
    workers.map(({ ended }) => ended),
    [true, false],
  );
});

test("no limit runs while the reader types, and each answer brings a fresh one", async () => {
  const { run, worker } = browser();
  const slowly = () => new Promise<string>((done) => setTimeout(done, 1000 * 1000, "Ada"));
  const report = run(undefined, "input()", slowly);
  await settle();
  worker().tell({ begun: true });
  await pass(limits.run - 1);
  worker().tell({ asked: "" });
  worker().reply({ waiting: true });
  await pass(1000);
  assert.deepEqual([report(), worker().last.typed], [undefined, ["Ada"]]);
  worker().tell({ typed: "Ada" });
  await endsAfter(limits.run, report, tooLong(limits.run));
});

test("a sleep is not the reader's time, and an earlier block's loop is laid at its door", async () => {
  const { run, worker } = browser();
  const report = run();
  await settle();
  for (const news of [{ begun: true }, { earlier: true }, { sleeping: 30 }]) worker().tell(news);
  await pass(limits.run);
  await endsAfter(30, report, { result: "wrong", say: `code.earlier_too_long ${limits.run}` });
});
