/** The blocks whose Python a reader can edit: `python run`, `python exercise` and `strategy`. */

import { enable, make, part, quietButton } from "../page/dom";
import { text } from "../page/site";
import { read, Slot } from "../progress/store";
import { Results } from "./results";
import { dropSpare, type Job, run, warmUp } from "./sandbox";
import { Source } from "./source";

const RUN_LABELS: Record<string, string> = { exercise: "code.check", strategy: "code.play" };

const sources = new WeakMap<Element, Source>();

export function mountCode(root: HTMLElement, signal: AbortSignal): void {
  new CodeBlock(root, signal).restore();
}

class CodeBlock {
  private readonly kind: string;
  private readonly setup: Job;
  private readonly source: Source;
  private readonly slot: Slot<"code">;
  private readonly results = new Results();
  private readonly main = quietButton(text("code.edit"), () => this.press());
  private readonly stop = quietButton(text("code.stop"), () => this.running?.abort());
  private readonly reset = quietButton(text("code.reset"), () => this.swap());
  private running?: AbortController;
  private opening = false;
  /** What "Back to the original" replaced, until the next edit. */
  private setAside?: string;

  constructor(
    private readonly root: HTMLElement,
    private readonly signal: AbortSignal,
  ) {
    this.kind = root.dataset.code ?? "";
    this.setup = JSON.parse(root.dataset.setup ?? "{}");
    this.source = new Source(root, this.setup.source);
    this.slot = new Slot(root, "code");
    sources.set(root, this.source);

    this.main.classList.toggle("rb-quiet", this.kind === "run");
    const row = make("div", { class: "rb-row" }, this.main, this.stop, this.reset);
    const built = root.querySelector(":scope > .rb-output");
    (built ?? part(root, ":scope > .rb-copy")).after(row, this.results.element);

    this.slot.follow(() => this.restore(), signal);
    signal.addEventListener("abort", () => {
      this.running?.abort();
      this.source.editor?.close();
      dropSpare();
    });
  }

  restore(): void {
    const saved = this.slot.load();
    // When the author changes the checks, the result is out of date but the code is still theirs.
    const stored = read(this.slot.key);
    const written = saved ?? (this.kind !== "run" && stored?.kind === "code" ? stored : undefined);
    this.source.replace(written?.source ?? this.source.original);
    this.setAside = written?.aside;
    this.forgetRun();
    if (saved?.complete) {
      this.root.dataset.result = "right";
      this.results.say(text("code.solved"), "right");
    }
  }

  private press(): void {
    if (this.source.editor) this.run();
    else if (!this.opening) this.open();
  }

  private async open(): Promise<void> {
    this.opening = true;
    if (!this.root.dataset.result) this.results.clear();
    this.results.wait(text("code.opening"));
    try {
      await this.source.open({ onEdit: () => this.edited(), onRun: () => this.run() });
      this.results.rest();
      if (document.activeElement === this.main || document.activeElement === document.body) {
        this.source.editor?.focus();
      }
      this.showButtons();
      if (!this.signal.aborted) warmUp();
    } catch {
      this.results.say(text("code.no_editor"));
    }
    this.opening = false;
  }

  /** The last run's messages stay, since the reader is mending what they describe. */
  private edited(): void {
    this.setAside = undefined;
    delete this.root.dataset.result;
    this.slot.save({ source: this.source.value }, false);
    this.showButtons();
  }

  private swap(): void {
    const mine = this.source.edited ? this.source.value : undefined;
    this.source.replace(this.setAside ?? this.source.original);
    this.setAside = mine;
    this.slot.save({ source: this.source.value, aside: mine }, false);
    this.forgetRun();
    this.results.say(text(mine === undefined ? "code.brought_back" : "code.was_reset"));
  }

  private forgetRun(): void {
    this.running?.abort();
    this.running = undefined;
    delete this.root.dataset.result;
    this.root.classList.remove("rb-ran");
    this.results.clear();
    this.showButtons();
  }

  private async run(): Promise<void> {
    if (this.running) return;
    const { source, results } = this;
    this.forgetRun();
    const running = new AbortController();
    this.running = running;
    this.root.classList.add("rb-ran");
    this.showButtons();
    source.editor?.mark(null);
    results.wait(text("code.loading"));

    const job = { ...this.setup, kind: this.kind, source: source.value, starter: source.original };
    const earlier = this.kind === "run" ? this.earlier() : [];
    const report = await run({ ...job, earlier }, (news) => results.hear(news), running.signal);
    if (this.running !== running || this.signal.aborted) return;
    this.running = undefined;
    results.show(report);
    this.showButtons();
    warmUp();
    if (source.value !== job.source) return; // The verdict is on code that has since been edited.
    source.editor?.mark(report.line ?? null);
    if (this.kind === "run") return;
    this.root.dataset.result = report.result;
    if (report.result === "unmarked") return; // Stop must not undo an earlier success.
    this.slot.save({ source: source.value, aside: this.setAside }, report.result === "right");
  }

  /** The page's run blocks before this one, as the reader has them. */
  private earlier(): string[] {
    const blocks = [...document.querySelectorAll('.rb-block[data-code="run"]')];
    const before = blocks.slice(0, blocks.indexOf(this.root));
    return before.map((block) => sources.get(block)?.value ?? "");
  }

  private showButtons(): void {
    const { main, stop, reset, source } = this;
    const focused = document.activeElement;
    if (source.editor) {
      main.textContent = text(RUN_LABELS[this.kind] ?? "code.run");
      main.classList.remove("rb-quiet");
    }
    enable(main, !this.running);
    stop.hidden = !this.running;
    reset.hidden = !source.edited && this.setAside === undefined;
    reset.textContent = text(this.setAside === undefined ? "code.reset" : "code.undo_reset");
    if ([stop, reset].some((button) => button.hidden && button === focused)) main.focus();
  }
}
