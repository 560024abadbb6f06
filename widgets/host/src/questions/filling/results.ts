/** Words the verdict on a text with gaps, and shows each gap's own result. */

import type { GapKey } from "../../marking/gaps";
import type * as Markers from "../../marking/index";
import type { Mark } from "../../marking/mark";
import { make, part } from "../../page/dom";
import type { Locale } from "../../words/locale";
import { type Asking, inputs, type Marking, ownParts, type Verdict } from "../kind";

/** So much of what was typed is quoted beside its nudge. */
const QUOTED = 24;
/** More nudges than this would bury the verdict. The rest come as these are mended. */
const NUDGES = 4;

interface Result {
  typed: string;
  /** For the styles, which give each its own sign. */
  sign: "right" | "wrong" | "empty" | "nudged";
  nudge?: string;
}

interface GapsVerdict extends Verdict {
  results: Result[];
}

/** What each gap held when it got the result that it shows. */
const marked = new WeakMap<Element, string>();
let described = 0;

export async function mark(marking: Marking<GapKey[]>, filled: string[]): Promise<GapsVerdict> {
  const { key, locale, load } = marking;
  const { markGaps } = await load<typeof Markers>("marking");
  const typed = key.map(({ box }, at) => filled[box ?? at] ?? "");
  const { result, parts, marks } = markGaps(typed, key, locale);
  const results = marks.map((each, at) => resultOf(typed[at] ?? "", each, locale));
  return {
    result,
    parts,
    results,
    words: result === "right" ? locale.text(result) : sum(results, locale),
  };
}

/** As a verdict is withdrawn, only the gaps that have changed lose their results. */
export function showResults(asking: Asking, verdict: Verdict | undefined): void {
  const gaps = gapsOf(asking);
  const isBlank = gaps.every(({ value }) => !value);
  for (const [at, { gap, value }] of gaps.entries()) {
    const result = (verdict as GapsVerdict | undefined)?.results?.[at];
    if (result || isBlank || marked.get(gap) !== value) {
      draw(gap, isBlank ? undefined : result, asking.locale);
    }
  }
}

/** In the key's order, which in a formula need not be the page's. */
function gapsOf({ root, controls }: Asking): { gap: HTMLElement; value: string }[] {
  const holders = inputs(controls);
  const found = [];
  for (const gap of ownParts(root, "[data-gap]")) {
    const at = Number(gap.dataset.gap);
    found[at] = { gap, value: (gap.querySelector("input") ?? holders[at])?.value ?? "" };
  }
  return found;
}

function resultOf(typed: string, { result, why, values }: Mark, { text }: Locale): Result {
  const nudge = why && text(why, values);
  return { typed, nudge, sign: result !== "unmarked" ? result : nudge ? "nudged" : "empty" };
}

function sum(results: Result[], { text }: Locale): string {
  const count = (wanted: Result["sign"]) => results.filter(({ sign }) => sign === wanted).length;
  const [all, right, wrong, empty] = [
    results.length,
    count("right"),
    count("wrong"),
    count("empty"),
  ];
  if (empty === all) return text("gaps.none_filled", { n: all });
  if (all === 1) return results[0]?.nudge ?? text("wrong");
  const nudges = results.flatMap(({ typed, nudge }) =>
    nudge ? [text("gaps.nudge", { typed: shortened(typed), words: nudge })] : [],
  );
  const tally = [
    right ? text("gaps.some_right", { n: right, all }) : wrong && text("gaps.none_right"),
    wrong && text("gaps.look_again", { n: wrong }),
    empty && text("gaps.some_empty", { n: empty }),
  ];
  const lines = [tally.filter(Boolean).join(" "), ...[...new Set(nudges)].slice(0, NUDGES)];
  return lines.filter(Boolean).join("\n");
}

function shortened(typed: string): string {
  const letters = [...typed.trim().slice(0, 4 * QUOTED)];
  return letters.slice(0, QUOTED).join("") + (letters.length > QUOTED ? "…" : "");
}

function draw(gap: HTMLElement, result: Result | undefined, { text }: Locale): void {
  const box = part(gap, "input, button");
  gap.querySelector(":scope > [hidden]")?.remove();
  for (const name of ["aria-describedby", "aria-invalid"]) box.removeAttribute(name);
  delete gap.dataset.sign;
  marked.delete(gap);
  if (!result) return;
  const id = `rb-gap-${++described}`;
  gap.append(make("span", { id, hidden: "" }, result.nudge ?? text(`gaps.${result.sign}`)));
  box.setAttribute("aria-describedby", id);
  if (result.sign === "wrong" && box.matches("input")) box.setAttribute("aria-invalid", "true");
  gap.dataset.sign = result.sign;
  marked.set(gap, result.typed);
}
