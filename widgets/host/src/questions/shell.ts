/** What every question does: show a variant, check on request, give the verdict, save and restore. */

import { part } from "../page/dom";
import { savingData, type Visit } from "../page/visit";
import { parse } from "../progress/format";
import type { Progress } from "../progress/progress";
import { Slot } from "../progress/slot";
import { explain, introduce, revealVerdict, showVerdict } from "./card";
import { Checker } from "./checker";
import { type Asking, markKept, type Verdict } from "./kind";
import { watchReach } from "./reach";
import { KINDS, saved, type Work } from "./saved";
import { seedOf } from "./shuffle";
import { earlierTry, joined, scoreOf } from "./tried";
import { swapIn, variantsOf } from "./variants";

interface QuestionVisit extends Visit {
  progress: Progress;
  /** A copy of each block from before it was mounted. */
  asBuilt: WeakMap<Element, Element>;
  python: unknown;
  loadMarker<Module>(name: string): Promise<Module>;
  /** Whether a download would now hold up a game, or the theme. */
  isBusy(): boolean;
  /** Bring to life what lies within `root`, until `signal` fires. */
  mountWithin(root: HTMLElement, signal: AbortSignal): void;
}

export function mountQuestion(root: HTMLElement, visit: QuestionVisit): void {
  const { locale, signal, progress } = visit;
  const { dataset } = root;
  const kind = KINDS.find(({ name }) => name === dataset.ask);
  if (!kind) throw new Error(`riddlebook: "${dataset.ask}" is no kind of question; see kinds.ts`);
  const slot = new Slot(progress, root, saved(kind));
  const variants = variantsOf(root, visit.asBuilt.get(root) as HTMLElement);
  const varies = variants.length > 1;
  let variant = 0;
  let isChecked = false;
  let asking: Asking;
  let form: HTMLFormElement;
  let going: AbortController | undefined;
  /** The reader's seed, if what is shown came of it. */
  let sown: string | undefined;
  /** The answer came from another tab, which may have moved on by the time that it is marked here. */
  let isHeard = false;

  const seed = (purpose: number | string) => {
    sown = progress.seed;
    return seedOf(`${purpose} ${slot.key} ${sown}`);
  };
  const isReseeded = () => sown && sown !== progress.seed;

  const [inReach, reach] = watchReach(root, visit.isBusy, signal);
  const load = <Module>(script: string) => inReach.then(() => visit.loadMarker<Module>(script));
  const ready = () => Promise.all(kind.scripts?.(asking.key).map(load) ?? []);
  // If this fails, "Check" tries again, and says so.
  const fetchAhead = () => ready().catch(() => {});

  const show = (verdict?: Verdict, wait?: string) => {
    showVerdict(root, verdict, wait);
    kind.show?.(asking, verdict);
  };

  const given = () => ({
    answer: kind.read(form.elements, asking),
    variant: varies ? variant : undefined,
  });
  const save = (checked: boolean, verdict?: Verdict) => {
    const { answer, variant } = given();
    const { tried } = slot.load() ?? {};
    const work: Work = { ...answer, checked, variant, tried };
    if (verdict?.result === "right" && kind.remembered?.(asking.key)) work.right = true;
    const latest = verdict && { answer, variant, score: scoreOf(verdict) };
    if (latest) work.tried = joined(tried, [latest]);
    // The same answer is never a second attempt, though a newer marker may think better of it.
    if (latest && !earlierTry(latest, tried)) slot.attempt(work, latest.score);
    else slot.save(work, latest?.score === 1 ? { complete: true, best: 1 } : {});
    isChecked = checked;
  };

  const checker = new Checker(
    (words = locale.text("checking")) => show(undefined, words),
    (verdict, isAsked) => {
      show(verdict);
      if (isAsked) revealVerdict(root);
      if (slot.stale || verdict.result === "unmarked") return;
      // The page may have been reloaded before an answer had its verdict.
      const { tried, complete } = slot.load() ?? {};
      const isNew = !earlierTry(given(), tried) || (verdict.result === "right" && !complete);
      if (isAsked || (isNew && !isHeard)) save(true, verdict);
    },
    { result: "unmarked", words: locale.text("failed_check") },
  );
  const mark = () => {
    const latest = given();
    return markKept(
      kind,
      asking,
      latest.answer,
      earlierTry(latest, slot.load()?.tried)?.score === 1,
    );
  };
  const check = (isAsked: boolean) => {
    reach();
    checker.check(ready, mark, isAsked);
  };

  const changed = () => {
    checker.withdraw();
    show();
    save(false);
  };

  const begin = (wanted: number) => {
    going?.abort();
    if (going || wanted) swapIn(root, variants[wanted] as HTMLElement);
    going = new AbortController();
    variant = wanted;
    dataset.shown = `${variant}`;
    form = part(root, ":scope > form");
    asking = {
      root,
      controls: form.elements,
      key: parse(dataset.answer ?? null),
      locale,
      signal: going.signal,
      get seed() {
        return seed(wanted);
      },
      load,
      changed,
      say: (words) => checker.say(words),
      python: visit.python,
    };
    kind.begin?.(asking);
    visit.mountWithin(root, going.signal);
    if (!savingData()) fetchAhead();
  };

  // Only the answer is saved. It is marked afresh, so a result can never be out of date.
  const restore = (isAfresh = false) => {
    const entry = slot.load();
    const stored = varies ? variants.findIndex((_, at) => at === entry?.variant) : 0;
    const work = stored < 0 ? undefined : entry;
    const isStale = isAfresh || !going || isReseeded();
    const wanted = stored < 0 ? seed("variant") % variants.length : stored;
    if (isStale || wanted !== variant) {
      sown &&= progress.seed;
      begin(wanted);
    }
    checker.withdraw();
    kind.write(form.elements, work, asking);
    explain(root, false);
    show();
    isChecked = work?.checked ?? false;
    if (!isChecked) return;
    if (!kind.remembered?.(asking.key)) check(false);
    else if (work?.right === true) show({ result: "right", words: locale.text("right") });
  };

  const another = () => {
    // In turn, so that none comes twice until all have come, in whichever browser.
    begin((variant + 1) % variants.length);
    kind.write(form.elements, undefined, asking);
    explain(root, false);
    changed();
    introduce(root, locale.text("another_shown"));
  };

  const isOurs = (target: unknown) => (target as HTMLInputElement | null)?.form === form;
  root.addEventListener("input", ({ target }) => isOurs(target) && changed());
  root.addEventListener("click", ({ target }) => {
    if (isOurs((target as Element).closest("[data-another]"))) another();
  });
  root.addEventListener("mousedown", (event) => {
    if (root.matches(".rb-settling")) event.preventDefault();
  });
  for (const type of ["pointerdown", "focusin"]) {
    root.addEventListener(type, () => {
      reach();
      fetchAhead();
    });
  }
  root.addEventListener("submit", (event) => {
    if (event.target !== form) return;
    event.preventDefault();
    if (!isChecked) save(true);
    check(true);
  });
  signal.addEventListener("abort", () => going?.abort());
  // A reader may have begun to answer before the block was mounted.
  if (slot.stale || varies) restore();
  else begin(0);
  progress.follow(() => {
    isHeard ||= slot.stale;
    if (slot.stale || isReseeded()) restore();
  }, signal);
  // In new elements, since Ctrl+Z brings back what was typed in a box that has been cleared.
  progress.onReset(() => restore(true), signal);
}
