/** own-marker.js: marks an answer with the author's `mark` function, on Python in a worker. */

import type { markTyped } from "./marking";
import { LONGEST, type Result } from "./marking/mark";
import type { Asset } from "./page/site";
import type { Loading, Widget } from "./python/engine";
import type { Failure } from "./python/failure";
import type { Python } from "./python/python";
import type { Asking, Marking, Verdict } from "./questions/kind";

export interface Key {
  /** `riddlebook._sandbox.marker.Call`. */
  call: string[];
  code: Asset;
  /** For importing the function, and for one call of it. */
  seconds: [number, number];
  slips?: unknown[][];
}

/** This script is bundled apart from the host, so the host hands over its own. */
interface Supplies {
  newPython(): Python;
  loading: Loading;
}

type Call = Marking<Key> & Pick<Asking, "python">;

/** A worker outlasts the moment between one variant and the next. */
const LINGER_MS = 1000;
/** And, on the mark sheet, the marking of other questions. */
const SHEET_LINGER_MS = 30_000;
/** With no slice, it needs the whole runtime. */
const ANY_WIDGET = {} as Widget;

/** All of a page's questions share it. */
let python: Python | undefined;
let questions = 0;
let lingering: ReturnType<typeof setTimeout> | undefined;
const failures = new WeakMap<Supplies, unknown>();
/** How much of Python has come, from 0 to 1. */
let arrived = 0;

/** Python is not fetched until the reader goes to the box. */
export function begin(asking: Asking<Key>): void {
  const { root, signal } = asking;
  const warmUp = () => {
    const box = document.activeElement;
    if (box?.matches("input") && [...asking.controls].includes(box)) {
      getReady(asking).catch(() => {}); // "Check" tries again, and says what is wrong.
    }
  };
  if (signal.aborted) return;
  root.addEventListener("focusin", warmUp, { signal });
  warmUp();
  questions++;
  signal.addEventListener("abort", () => release(LINGER_MS));
}

export async function mark(asking: Asking<Key>, typed: string): Promise<Verdict> {
  const { key, locale, root } = asking;
  const unmarked = (why: string, values = {}): Verdict => ({
    result: "unmarked",
    words: locale.text(`own-marker.${why}`, values),
  });
  if (typed.length > LONGEST) return unmarked("too_long", { n: LONGEST });
  if (!typed.trim()) return unmarked("empty");

  const wanted = new AbortController();
  for (const [target, type] of [
    [root, "input"],
    [asking.signal, "abort"],
  ] as const) {
    target.addEventListener(type, () => wanted.abort("withdrawn"), { signal: wanted.signal });
  }
  try {
    const { result, words } = await call(asking, typed, wanted.signal);
    const slip = result === "right" ? undefined : await slipIn(asking, typed);
    if (slip !== undefined) return { result: "wrong", words: locale.text("wrong"), slip };
    if (result === "unmarked") return words ? { result, words } : unmarked("unreadable");
    // The author's words need not say which way it went, and colour alone must not.
    return {
      result,
      words: words ? locale.text(`own-marker.${result}`, { words }) : locale.text(result),
    };
  } catch (error) {
    const { reason, detail = "" } = error as Partial<Failure>;
    if (reason === "hang") return unmarked("too_slow", { n: key.seconds[1] });
    if (reason === "error" || reason === "stopped") return unmarked("failed", { detail });
    if (!reason) throw error;
    return { result: "unmarked", words: (error as Failure).words(locale) };
  } finally {
    wanted.abort();
  }
}

/**
 * For the mark sheet. There is no verdict if the function would run the answer as code. It rejects
 * if Python cannot be had, and from then on does so at once for the same `python`.
 */
export async function markForAnother(call: Call, typed: string): Promise<Verdict | undefined> {
  if (typed.length > LONGEST || !typed.trim()) return { result: "unmarked", words: "" };
  const supplies = call.python as Supplies;
  if (failures.has(supplies)) throw failures.get(supplies);
  questions++;
  try {
    await getReady(call).catch((failure) => {
      failures.set(supplies, failure);
      throw failure;
    });
    const more = { typed, forAnother: true };
    const { result } = await ask<{ result: Result | "withheld" }>(call, call.key.seconds[1], more);
    if (result === "withheld") return undefined;
    const slip = result === "right" ? undefined : await slipIn(call, typed);
    return { result: slip === undefined ? result : "wrong", words: "", slip };
  } catch (error) {
    const { reason } = error as Partial<Failure>;
    if (failures.has(supplies) || (reason !== "hang" && reason !== "error")) throw error;
    return { result: "unmarked", words: "" };
  } finally {
    release(SHEET_LINGER_MS);
  }
}

function release(lingerMs: number): void {
  questions--;
  clearTimeout(lingering);
  lingering = setTimeout(() => questions || python?.stop(), lingerMs);
}

function ask<Reply>(asking: Call, seconds: number, more = {}): Promise<Reply> {
  const { call, code } = asking.key;
  if (!python) {
    const { newPython, loading } = asking.python as Supplies;
    loading.follow(ANY_WIDGET, (share) => (arrived = share), new AbortController().signal);
    python = newPython();
  }
  const request = { action: "sandbox", kind: "mark", call, ...more };
  return python.ask(request, { limitMs: seconds * 1000, code });
}

function getReady(asking: Call): Promise<unknown> {
  return ask(asking, asking.key.seconds[0]);
}

async function call(asking: Asking<Key>, typed: string, signal: AbortSignal) {
  const stopSaying = sayWait(asking, signal);
  await getReady(asking).finally(stopSaying);
  if (signal.aborted) return { result: "unmarked" as Result, words: "" };
  // A reader who changes their answer need not wait for a call that hangs.
  const stop = () => python?.stop();
  signal.addEventListener("abort", stop);
  try {
    return await ask<{ result: Result; words: string }>(asking, asking.key.seconds[1], { typed });
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** A screen reader speaks each change, so the download is told in quarters. */
function sayWait({ python: supplies, locale, say }: Asking<Key>, signal: AbortSignal): () => void {
  const { loading } = supplies as Supplies;
  const waiting = new AbortController();
  const size = locale.number((loading.bytes(ANY_WIDGET) / 1e6).toFixed(1));
  let said = "";
  const tell = (share: number) => {
    const percent = Math.floor(share * 4) * 25;
    const words = locale.text(`own-marker.${share < 1 ? "fetching" : "starting"}`, {
      size,
      percent,
    });
    if (words !== said && !signal.aborted) say(words);
    said = words;
  };
  if (arrived < 1) tell(arrived);
  loading.follow(ANY_WIDGET, tell, waiting.signal);
  return () => waiting.abort();
}

async function slipIn({ key, load, locale }: Call, typed: string) {
  if (!key.slips) return undefined;
  const marking = await load<{ markTyped: typeof markTyped }>("marking");
  return marking.markTyped(typed, { judge: "text", right: [], slips: key.slips }, locale).slip;
}
