/** Marks every answer that a pupil gave to one question, with the markers that its page uses. */

import type { Result } from "../marking/mark";
import type * as OwnMarker from "../own-marker";
import type { Lesson, Task } from "../progress/course";
import { type Entry, type Standing, standing } from "../progress/format";
import { isAttempted } from "../progress/merge";
import { type Marking, markKept, type QuestionKind, type Verdict } from "../questions/kind";
import type { Work } from "../questions/saved";
import { MOST_TRIED, type Tried } from "../questions/tried";
import type { Version } from "./remark-keys";
import { Wording, type Wrong } from "./remark-words";

export interface Try {
  words: string;
  /** A draft was never checked. A withheld answer is one that its marker would run as code. */
  result: Result | "draft" | "withheld";
}

export interface Source {
  lesson: Lesson;
  task: Task;
}

export interface Remarked {
  standing: Standing;
  /**
   * - marked: afresh.
   * - trusted: taken from the file, as games and code always are.
   * - believed: a question's, taken from the file since its answer was dropped or cannot be marked.
   * - unchecked: taken from the file since a key or a marker could not be fetched.
   * - outdated: done before the author changed the task, and so not counted.
   */
  basis: "marked" | "trusted" | "believed" | "outdated" | "unchecked";
  /** The file says that it is solved, but holds no right answer. */
  disputed: boolean;
  attempts?: number;
  /** The one that solved it, or else the latest. */
  answer: string;
  /** Without repeats. */
  wrong: Wrong[];
  /** A question's answers, oldest first. */
  tries: Try[];
  /** Where the pupil did it, which may be in a translation of the sheet's lesson. */
  source?: Source;
}

export interface Markers extends Omit<Marking, "key"> {
  /** main.ts's, for an author's own marker. */
  python: unknown;
  /** Awaited before each answer that has not been marked yet. */
  pause(): Promise<void>;
}

interface Marked extends Try {
  wrong: Wrong[];
}

export class Question {
  /** A class gives few different answers, so each is marked once. */
  private readonly known = new Map<string, Promise<Marked>>();
  private readonly wording: Wording;

  constructor(
    private readonly kind: QuestionKind,
    private readonly versions: Version[],
    private readonly markers: Markers,
    /** The sheet's, where the markers have the lesson's. */
    locale = markers.locale,
  ) {
    this.wording = new Wording(kind, versions, locale);
  }

  /** Rejects if a marker cannot be had. */
  async remark(entry: Entry<Work>): Promise<Remarked> {
    const { tried = [], complete, checked, variant } = entry;
    const latest: Tried = { answer: entry, variant };
    const all = [...tried.slice(0, MOST_TRIED), ...(checked ? [latest] : [])];
    const given = new Map(all.map((each) => [this.identity(each), each]));
    const solving = new Set(
      tried.filter(({ score }) => score === 1).map((each) => this.identity(each)),
    );
    const marked: Marked[] = [];
    for (const [identity, each] of given) marked.push(await this.mark(each, solving.has(identity)));
    const version = this.versionOf(latest);
    const inBox = version ? this.wording.whole(entry, version) : "";
    const tries: Try[] = marked.filter(({ words }) => words);
    if (inBox && !given.has(this.identity(latest))) tries.push({ words: inBox, result: "draft" });

    const right = marked.find(({ result }) => result === "right");
    const counted = marked.filter(({ result }) => result === "right" || result === "wrong");
    const found = {
      attempts: Math.max(entry.attempts ?? 0, counted.length) || undefined,
      answer: right?.words ?? (inBox || (tries.at(-1)?.words ?? "")),
      wrong: [...new Map(marked.flatMap(({ wrong }) => wrong))],
      tries,
    };
    if (right) {
      // The key may have been widened since. Two merged copies have the lower of their firsts.
      const wasFirst = !isAttempted(entry) || (entry.first ?? -1) >= (tried[0]?.score ?? 1);
      const isFirst = right === marked[0] && wasFirst;
      return { ...found, standing: isFirst ? "first" : "solved", basis: "marked", disputed: false };
    }
    const isWithheld = marked.some(({ result }) => result === "withheld");
    if (isWithheld || (version && this.lacksSolution(entry, counted.length))) {
      return { ...found, standing: standing(entry), basis: "believed", disputed: false };
    }
    const unsolved = complete ? "tried" : standing(entry);
    return { ...found, standing: unsolved, basis: "marked", disputed: complete };
  }

  /** Whether an answer that solved it may have been dropped. The entry holds `held` attempts. */
  private lacksSolution(entry: Entry<Work>, held: number): boolean {
    const { complete, attempts = 0, first, best, tried = [] } = entry;
    if (!complete || tried.some(({ score }) => score === 1)) return false;
    // Version 1 dropped a solved variant's answer when the reader asked for another.
    if (this.versions.length > 1 && first === undefined) return true;
    // A learning platform may have kept the count of attempts without their answers. A full list
    // falls short of the count too, but never loses its best.
    return best === 1 && attempts > held && tried.length < MOST_TRIED;
  }

  private versionOf({ variant }: Tried): Version | undefined {
    return this.versions.find((_, at, all) => all.length === 1 || at === variant);
  }

  private identity(given: Tried): string {
    const values = this.kind.values(given.answer).map((value) => value.trim());
    return JSON.stringify([this.versions.indexOf(this.versionOf(given) as Version), values]);
  }

  private mark(given: Tried, wasRight: boolean): Promise<Marked> {
    const identity = `${wasRight} ${this.identity(given)}`;
    const marked = this.known.get(identity) ?? this.markAfresh(given, wasRight);
    this.known.set(identity, marked);
    return marked;
  }

  private async markAfresh(given: Tried, wasRight: boolean): Promise<Marked> {
    const { answer } = given;
    const version = this.versionOf(given);
    if (!version) return { words: "", result: "unmarked", wrong: [] };
    await this.markers.pause();
    const verdict = await this.verdict(answer, version, wasRight);
    return {
      words: this.wording.whole(answer, version),
      result: verdict?.result ?? "withheld",
      wrong: verdict?.result === "wrong" ? this.wording.wrong(answer, version, verdict) : [],
    };
  }

  private async verdict(
    answer: object,
    { key }: Version,
    wasRight: boolean,
  ): Promise<Verdict | undefined> {
    const { kind, markers } = this;
    await Promise.all(kind.scripts?.(key).map((script) => markers.load(script)) ?? []);
    if (!kind.remembered?.(key)) return markKept(kind, { ...markers, key }, answer, wasRight);
    const { markForAnother } = await markers.load<typeof OwnMarker>("own-marker");
    return markForAnother({ ...markers, key: key as OwnMarker.Key }, kind.values(answer)[0] ?? "");
  }
}
