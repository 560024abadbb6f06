/** Says how a pupil stands with a task: by marking their answers afresh, where that can be done. */

import type { Written } from "../code/saved";
import type { Rounds } from "../game/saved";
import type { Course, Lesson, Task } from "../progress/course";
import { type Entry, RESULT, standing } from "../progress/format";
import { withLevels } from "../progress/levels";
import { KINDS, type Work } from "../questions/saved";
import { type Language, type Locale, makeLocale, type Strings } from "../words/locale";
import { fetchJson, type Keys } from "./remark-keys";
import { type Markers, Question, type Remarked } from "./remark-question";
import { pauser } from "./turns";

export type { Remarked };

/** It never rejects. */
export type Remark = (lesson: Lesson, task: Task, entry: Entry) => Promise<Remarked>;

/** Another language's settings. The sheet hands them back to the host, which reads the rest. */
interface Site {
  strings: Strings;
  language: Language;
}

export interface Supplies {
  locale: Locale;
  /** The site's. */
  root: URL;
  loadMarker<Module>(name: string, of?: Site): Promise<Module>;
  python: unknown;
}

const SAVED_AS: Record<string, string> = { widget: "game", exercise: "code", strategy: "code" };
const NOTHING = { disputed: false, answer: "", wrong: [], tries: [] };

/** A download that fails is not tried again for each pupil. To try again, make another. */
export function remarker(supplies: Supplies, languages: Course["languages"] = {}): Remark {
  const { locale, root, loadMarker } = supplies;
  const python = supplies.python as { newPython(of?: Site): unknown };
  const keysAt = once((address) => fetchJson<Keys>(new URL(address, root)));
  const pause = pauser();
  /** An answer is read as the page on which it was typed reads it, or not at all. */
  const markersIn = once(async (tag): Promise<Markers> => {
    const address = tag === locale.language.tag ? undefined : (languages[tag]?.site ?? "");
    const site = address === undefined ? address : await fetchJson<Site>(new URL(address, root));
    return {
      locale: site ? makeLocale(site.strings, site.language) : locale,
      load: once((name) => loadMarker(name, site)) as Markers["load"],
      // The own marker remembers a failure for as long as this copy of `python` lasts.
      python: { ...python, newPython: () => python.newPython(site) },
      pause,
    };
  });
  const questions = new Map<string, Question>();

  return async (lesson, task, entry) => {
    if (entry.edition !== task.edition) return { ...NOTHING, standing: "none", basis: "outdated" };
    if (entry.kind === RESULT) {
      const basis = task.kind in SAVED_AS ? "trusted" : "believed";
      return { ...NOTHING, standing: standing(entry), attempts: entry.attempts, basis };
    }
    if (entry.kind !== (SAVED_AS[task.kind] ?? task.kind)) {
      return { ...NOTHING, standing: "tried", basis: "marked", disputed: entry.complete };
    }
    const claimed = {
      ...NOTHING,
      standing: standing(withLevels(entry, task.levels)),
      attempts: entry.attempts,
    };
    const kind = KINDS.find(({ name }) => name === entry.kind);
    if (!kind) return { ...claimed, basis: "trusted", answer: workIn(entry) };
    try {
      const versions = lesson.keys && (await keysAt(lesson.keys))[task.key];
      if (!versions) return { ...claimed, basis: "unchecked" };
      const markers = await markersIn(lesson.language ?? locale.language.tag);
      const question = questions.get(task.key) ?? new Question(kind, versions, markers, locale);
      questions.set(task.key, question);
      return await question.remark(entry as Entry<Work>);
    } catch {
      return { ...claimed, basis: "unchecked" };
    }
  };
}

/** The code, or the moves of a round: what solved it, or else the latest. */
function workIn(entry: Entry): string {
  if (entry.kind === "code") {
    const { solved, source } = entry as Entry<Written>;
    return solved ?? source;
  }
  if (entry.kind !== "game") return "";
  const { done, now } = entry as Entry<Rounds>;
  const rounds = [...done, now].filter(({ moves, opening }) => moves.length > opening).reverse();
  const round = rounds.find(({ outcome }) => outcome === "won") ?? rounds[0];
  return round?.moves.slice(round.opening).join("; ") ?? "";
}

function once<Value>(get: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>();
  return (name) => {
    if (!known.has(name)) known.set(name, get(name));
    return known.get(name) as Value;
  };
}
