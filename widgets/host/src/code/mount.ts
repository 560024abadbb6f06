/** The blocks whose Python a reader can edit: `python run`, `python exercise` and `strategy`. */

import { make, part, quietButton } from "../page/dom";
import { Slot } from "../progress/slot";
import type { Locale } from "../words/locale";
import { Results } from "./results";
import type { Block, CodeVisit, Runner } from "./running";
import type { Job } from "./sandbox";
import { SAVED_CODE } from "./saved";
import { Source } from "./source";
import { Versions } from "./versions";
import { Work } from "./work";

const sources = new WeakMap<Element, Source>();

export function mountCode(root: HTMLElement, visit: CodeVisit): void {
  new CodeBlock(root, visit).restore();
}

class CodeBlock implements Block {
  readonly kind: string;
  readonly setup: Job;
  readonly source: Source;
  readonly sources = sources;
  readonly work: Work;
  readonly results: Results;
  readonly main: HTMLElement;
  readonly watching: boolean;
  private readonly versions: Versions;
  private readonly reset: HTMLElement;
  private readonly bringBack: HTMLElement;
  private readonly text: Locale["text"];
  /** It comes with the editor. */
  private runner?: Runner;
  private opening = false;

  constructor(
    readonly root: HTMLElement,
    private readonly visit: CodeVisit,
  ) {
    const { locale, signal, progress } = visit;
    const { text } = locale;
    this.text = text;
    this.watching = Boolean(progress.loan?.watching);
    this.kind = root.dataset.code ?? "";
    this.setup = JSON.parse(root.dataset.setup ?? "{}");
    const original = this.setup.source;
    const slot = new Slot(progress, root, SAVED_CODE);
    const work = new Work(slot, original, this.kind !== "run", this.watching);
    this.work = work;
    const name = text(this.watching ? "code.watched" : "code.edited");
    this.source = new Source(root, original, locale, name);
    this.results = new Results(locale);
    this.versions = new Versions(original, locale, (code) => this.use(code));
    this.versions.fold.open = this.watching;
    sources.set(root, this.source);

    this.main = quietButton(text("code.edit"), () => this.press());
    this.reset = quietButton(text("code.reset"), () => this.use(original));
    this.bringBack = quietButton(text("code.undo_reset"), () => this.use(work.written.aside));
    this.main.classList.toggle("rb-quiet", this.kind === "run");
    const row = make("div", { class: "rb-row" }, this.main, this.bringBack, this.reset);
    const built = root.querySelector(":scope > :is(.rb-output, .rb-outputs)");
    const above = built ?? part(root, ":scope > .rb-copy");
    above.after(row, this.results.element, this.versions.element);

    slot.follow(() => this.restore(), signal);
    progress.onReset(() => {
      work.forget();
      this.restore();
      this.source.editor?.restart(this.source.value);
    }, signal);
    signal.addEventListener("abort", () => this.source.editor?.close());
  }

  restore(): void {
    const complete = this.work.load();
    this.showWork();
    if (!complete) return;
    const mine = this.work.isSolved ? "code.solved" : "code.solved_before";
    this.results.say(this.text(this.watching ? "code.watched_solved" : mine), "right");
  }

  private press(): void {
    if (this.runner) this.runner.press();
    else if (!this.opening) this.open();
  }

  private async open(): Promise<void> {
    const { results, source } = this;
    const { signal, loadScript } = this.visit;
    this.opening = true;
    if (!this.root.dataset.result) results.clear();
    results.wait(this.text("code.opening"));
    try {
      const script = await loadScript<typeof import("./editing")>("editor");
      if (signal.aborted) return;
      const onRun = () => this.runner?.run();
      source.open(script.openEditor, { onEdit: () => this.edited(), onRun });
      this.runner = new script.Runner(this, this.visit);
      results.rest();
      if (document.activeElement === this.main || document.activeElement === document.body) {
        source.editor?.focus();
      }
    } catch {
      results.say(this.text("code.no_editor"));
    }
    this.opening = false;
  }

  /** The last run's messages stay, since the reader is mending what they describe. */
  private edited(): void {
    this.work.type(this.source.value);
    this.showResult();
    this.showButtons();
  }

  private use(code = this.source.value): void {
    const isOriginal = code === this.source.original;
    const hadFocus = this.root.contains(document.activeElement);
    this.work.use(code);
    this.showWork();
    this.results.say(this.text(isOriginal ? "code.was_reset" : "code.brought_back"));
    // The button that was pressed has gone. The one that takes its step back has the focus.
    const back = isOriginal ? this.bringBack : this.reset;
    if (hadFocus) (back.hidden ? this.main : back).focus();
  }

  private showWork(): void {
    this.source.replace(this.work.written.source);
    this.runner?.forget();
    this.results.clear();
    this.showResult();
    this.showButtons();
  }

  private showResult(): void {
    if (this.work.isSolved) this.root.dataset.result = "right";
    else delete this.root.dataset.result;
  }

  showButtons(): void {
    const { main, reset, bringBack, source } = this;
    const { written } = this.work;
    const focused = document.activeElement;
    reset.hidden = !source.edited;
    bringBack.hidden = (written.aside ?? source.value) === source.value;
    this.versions.show(written);
    if ([reset, bringBack].some((each) => each.hidden && each === focused)) main.focus();
  }
}
