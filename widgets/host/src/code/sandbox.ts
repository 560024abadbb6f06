/** Runs a reader's code. Each run has a worker of its own, so nothing that it breaks lasts. */

import type { Asset, Limits } from "../page/site";
import type { Frame } from "../python/engine";
import { Failure } from "../python/failure";
import type { Python } from "../python/python";
import type { Locale } from "../words/locale";
import { Clock } from "./clock";
import type { News } from "./news";

/** `riddlebook._sandbox.report.Report`. Python has escaped all text in `chart`. */
export interface Report {
  result: "right" | "wrong" | "unmarked";
  say: string;
  /** How near a wrong result came to being right, from 0 to less than 1. */
  share?: number;
  details?: string[];
  line?: number | null;
  chart?: string;
  replay_title?: string;
  replay?: Frame[];
}

/** A typed line, or the end of input. */
export type Line = string | null;

/** All that is needed to make a run go the same way again. */
export interface Session {
  seed: number;
  typed: Line[];
}

/** The reader's side of a run. */
export interface Audience {
  hear(news: News): void;
  /** The answer to the prompt that was last heard. It rejects if the reader cannot be asked. */
  ask(): Promise<Line>;
}

export interface Job {
  kind: string;
  source: string;
  code: Asset | null;
  /** Whether a strategy's game has maths. */
  maths?: true;
  /** What an exercise's checks need: `riddlebook._sandbox.checks.aids.Plan`. */
  plan?: { first_run: boolean; typed: string[] | null };
  [setting: string]: unknown;
}

export class Sandbox {
  private spare?: Promise<Python>;

  constructor(
    private readonly newPython: () => Python,
    private readonly limits: Limits,
    private readonly locale: Locale,
  ) {}

  /** Start the next run's worker while the reader is still typing. */
  warmUp(): Promise<Python> {
    if (!this.spare) {
      const started = this.start();
      this.spare = started;
      started.catch(() => {
        if (this.spare === started) this.spare = undefined;
      });
    }
    return this.spare;
  }

  dropSpare(): void {
    this.spare?.then((python) => python.stop()).catch(() => {});
    this.spare = undefined;
  }

  private async start(): Promise<Python> {
    const python = this.newPython();
    try {
      await python.start();
      // Up front, since fetching it for an import would mean running the code again.
      await python.mountBundle("library");
      await python.ask(
        { action: "sandbox", kind: "prepare" },
        { limitMs: this.limits.trial * 1000 },
      );
      return python;
    } catch (error) {
      python.stop();
      throw error;
    }
  }

  /** It never rejects: whatever ends the run is in the report. `stop` ends it at once. */
  async run(
    job: Job,
    audience: Audience,
    stop: AbortSignal,
  ): Promise<Report & { session: Session }> {
    const stopped = new Promise<never>((_, reject) => {
      stop.addEventListener("abort", () => reject(new Failure("stopped")));
    });
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const session: Session = { seed, typed: [] };
    const report =
      (await this.attempt({ ...job, ...(mayAsk(job) ? session : { seed }) }, audience, stopped)) ??
      (await this.attempt({ ...job, ...session }, audience, stopped));
    return { ...(report as Report), session };
  }

  /** A job with no `typed` gives no report if it asks after all. */
  private async attempt(job: Job & Partial<Session>, audience: Audience, stopped: Promise<never>) {
    let python: Python | undefined;
    let isUnforeseen = false;
    const clock = new Clock(this.limits.run * 1000, () => python?.stop(new Failure("hang")));
    try {
      python = await this.take(stopped);
      const hear = (news: News) => {
        clock.hear(news);
        isUnforeseen ||= Boolean(news.unforeseen);
        if (isUnforeseen) python?.stop();
        // Nobody could answer it in this worker.
        else if (job.typed || news.asked === undefined) audience.hear(news);
      };
      python.onOutput = (written) => JSON.parse(written).forEach(hear);
      return await this.converse(python, job, audience, stopped);
    } catch (error) {
      if (isUnforeseen) return undefined;
      const seconds = clock.hasRunOut ? this.limits.run : this.limits.trial;
      return explain(Failure.from(error), seconds, clock.isInEarlier, this.locale);
    } finally {
      clock.pause();
      if (python) {
        python.onOutput = () => {};
        python.stop();
      }
    }
  }

  private async take(stopped: Promise<never>): Promise<Python> {
    for (;;) {
      const offered = this.warmUp();
      const ready = await Promise.race([offered, stopped]);
      // Another block may have been waiting for the same worker.
      if (this.spare !== offered) continue;
      this.spare = undefined;
      return ready;
    }
  }

  /** No request is open while the reader types, so no limit runs. */
  private async converse(
    python: Python,
    { code, ...request }: Job & Partial<Session>,
    audience: Audience,
    stopped: Promise<never>,
  ): Promise<Report> {
    const terms = { limitMs: this.limits.trial * 1000, code: code ?? undefined };
    for (;;) {
      const asked = python.ask<Report | { waiting: true }>(
        { ...request, action: "sandbox" },
        terms,
      );
      const reply = await Promise.race([asked, stopped]);
      if (!("waiting" in reply)) return reply;
      const line = await Promise.race([audience.ask().catch(() => undefined), stopped]);
      if (line === undefined) return { result: "unmarked", say: this.locale.text("code.no_box") };
      request.typed?.push(line);
    }
  }
}

/** Waiting for lines costs a download, so it is prepared only for code that looks as if it will. */
function mayAsk({ kind, source, earlier, plan }: Job): boolean {
  if (kind === "exercise" && plan && (plan.typed || !plan.first_run)) return false;
  return kind !== "strategy" && mentionsInput(JSON.stringify([source, earlier]));
}

export function mentionsInput(source: string): boolean {
  return /input|stdin|getpass/.test(source);
}

function explain(failure: Failure, seconds: number, isEarlier: boolean, locale: Locale): Report {
  const { text } = locale;
  switch (failure.reason) {
    case "stopped":
      return { result: "unmarked", say: text("code.stopped") };
    case "hang":
      return {
        result: "wrong",
        say: text(isEarlier ? "code.earlier_too_long" : "code.too_long", { n: seconds }),
      };
    case "error":
      if (failure.detail.includes("MemoryError")) {
        return { result: "wrong", say: text("code.no_memory") };
      }
      // The browser's own stack ran out. The first words are Firefox's.
      if (/too much recursion|call stack size/.test(failure.detail)) {
        return { result: "wrong", say: text("code.too_deep") };
      }
      return { result: "unmarked", say: text("code.crashed", { detail: failure.detail }) };
    default:
      return { result: "unmarked", say: failure.words(locale) };
  }
}
