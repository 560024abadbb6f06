/** Runs and checks the code of a block whose editor is open. */

import { enable, quietButton } from "../page/dom";
import type { Typesetter } from "../page/maths";
import type { Limits } from "../page/site";
import type { Visit } from "../page/visit";
import type { Progress } from "../progress/progress";
import type { Python } from "../python/python";
import { type Earlier, earlierThan, forgetRun, rememberRun } from "./earlier";
import { Output } from "./output";
import type { Results } from "./results";
import {
  type Audience,
  type Job,
  mentionsInput,
  type Report,
  Sandbox,
  type Session,
} from "./sandbox";
import type { Source } from "./source";
import type { Work } from "./work";

const LABELS: Record<string, string> = { exercise: "code.check", strategy: "code.play" };

export type CodeVisit = Visit & {
  progress: Progress;
  python: { newPython(): Python };
  limits: Limits;
  loadScript<Module>(name: string): Promise<Module>;
  loadMarker<Module>(name: string): Promise<Module>;
};

/** What a block has before its editor comes. */
export interface Block {
  root: HTMLElement;
  kind: string;
  setup: Job;
  source: Source;
  work: Work;
  results: Results;
  main: HTMLElement;
  watching: boolean;
  /** The code of each block on the page. */
  sources: WeakMap<Element, Source>;
  showButtons(): void;
}

/** The page's blocks share one, so that only one spare Python is ever waiting. */
let shared: Sandbox | undefined;

export class Runner {
  private readonly sandbox: Sandbox;
  private readonly output: Output;
  private readonly stop: HTMLElement;
  /** "Run", beside the "Check" of an exercise that reads input or draws. */
  private readonly play?: HTMLElement;
  private running?: AbortController;
  private isAsking = false;
  /** The code of the latest run. */
  private code = "";

  constructor(
    private readonly block: Block,
    private readonly visit: CodeVisit,
  ) {
    const { locale, python, limits, signal } = visit;
    const { root, main, kind, setup, source, results } = block;
    shared ??= new Sandbox(python.newPython, limits, locale);
    this.sandbox = shared;
    this.output = new Output(results, {
      locale,
      setup,
      root,
      source: () => this.code,
      isEdited: () => source.value !== this.code,
      load: visit.loadMarker,
    });
    this.fetchAhead();
    this.stop = quietButton(locale.text("code.stop"), () => this.running?.abort());
    this.stop.classList.add("rb-stop");
    main.textContent = locale.text(LABELS[kind] ?? "code.run");
    main.classList.remove("rb-quiet");
    main.after(this.stop);
    if (setup.playable) {
      this.play = quietButton(locale.text("code.run"), () => this.run());
      main.after(this.play);
    }
    this.showButtons();
    this.sandbox.warmUp();
    signal.addEventListener("abort", () => {
      this.running?.abort();
      this.sandbox.dropSpare();
    });
  }

  /** What the main button does. */
  press(): void {
    this.start(this.block.kind);
  }

  /** What Ctrl+Enter does. Where there is a button called "Run", that is the same. */
  run(): void {
    this.start(this.play ? "run" : this.block.kind);
  }

  forget(): void {
    this.running?.abort();
    this.running = undefined;
    this.block.root.classList.remove("rb-ran");
    this.output.clear();
    forgetRun(this.block.root);
    this.showButtons();
  }

  /** A program that only waits for a line gives way to a new run. */
  private get isBusy(): boolean {
    return Boolean(this.running) && !this.isAsking;
  }

  private async start(kind: string): Promise<void> {
    if (this.isBusy) return;
    const { root, source, work, results } = this.block;
    const isMarked = kind !== "run";
    const code = source.value;
    this.code = code;
    this.fetchAhead();
    this.forget();
    if (isMarked) delete root.dataset.result;
    const running = new AbortController();
    this.running = running;
    this.isAsking = false;
    root.classList.add("rb-ran");
    this.showButtons();
    source.editor?.mark(null);
    results.clear();
    results.wait(this.visit.locale.text("code.loading"));

    const report = await this.ask(kind, running.signal);
    if (this.running !== running || this.visit.signal.aborted) return;
    this.running = undefined;
    if (isMarked) work.check(code, report);
    else rememberRun(root, report.session);
    // An exercise that merely ran to its end must not look solved.
    const isMere = kind !== this.block.kind && report.result === "right";
    this.output.show(isMere ? { ...report, result: "unmarked" } : report, running.signal.aborted);
    this.block.showButtons();
    this.showButtons();
    this.sandbox.warmUp();
    if (source.value !== code) return; // The verdict is on code that has since been edited.
    source.editor?.mark(report.line ?? null);
    if (isMarked) root.dataset.result = report.result;
  }

  private async ask(kind: string, stop: AbortSignal): Promise<Report & { session: Session }> {
    const { setup, source } = this.block;
    const earlier = this.block.kind === "run" ? this.earlier() : [];
    const job = { ...setup, kind, source: source.value, starter: source.original, earlier };
    const maths = job.maths && this.visit.loadScript<Typesetter>("maths").catch(() => undefined);
    const distrusted = this.block.watching && this.output.distrust();
    const report = await this.sandbox.run(job, this.audience(stop), stop);
    this.output.typesetter ??= await maths;
    await distrusted;
    return report;
  }

  /** If it fails now, the first prompt tries again. */
  private fetchAhead(): void {
    if (mentionsInput(this.block.source.value)) this.visit.loadMarker("terminal").catch(() => {});
  }

  private audience(stop: AbortSignal): Audience {
    const note = (isAsking: boolean) => {
      if (stop.aborted) return;
      this.isAsking = isAsking;
      this.showButtons();
    };
    return {
      hear: (news) => this.output.hear(news),
      ask: () => {
        note(true);
        return this.output.ask().finally(() => note(false));
      },
    };
  }

  /**
   * The page's run blocks before this one, as the reader has them. Someone who is watching gets the
   * author's, but for those that they have chosen to open.
   */
  private earlier(): Earlier[] {
    const { root, sources, watching } = this.block;
    return earlierThan(root, (block) => {
      const source = sources.get(block);
      return watching && !source?.editor ? undefined : source?.value;
    });
  }

  private showButtons(): void {
    const { stop, play } = this;
    const { main } = this.block;
    const hadFocus = document.activeElement === stop;
    for (const button of [main, play]) if (button) enable(button, !this.isBusy);
    stop.hidden = !this.running;
    if (hadFocus && stop.hidden) main.focus();
  }
}
