/** The mark sheet: takes a class's files, has them marked, and says how that went. */

import { confirmAfter } from "../page/confirm";
import { announce, enable, make, part, quietButton } from "../page/dom";
import { keepKeysWithin } from "../page/material";
import { saveFile } from "../page/save";
import { csv, csvName } from "./csv";
import { type Given, gather, MOST_FILES, MOST_MEGABYTES, TooMuch } from "./gather";
import { takeFiles } from "./intake";
import { type Advance, isUnchecked, Pile } from "./pile";
import { remarker } from "./remark";
import { Results } from "./results";
import { pauser } from "./turns";
import type { SheetVisit } from "./visit";

export function mountSheet(root: HTMLElement, visit: SheetVisit): void {
  if (!visit.signal.aborted) new Sheet(root, visit).start();
}

class Sheet {
  private readonly status: HTMLElement;
  private readonly download: HTMLElement;
  private readonly retry: HTMLElement;
  private readonly clear: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private results?: Results;
  /** Files stay here until the course has come, so that a failed download loses none. */
  private waiting: Given[][] = [];
  private queue = Promise.resolve();
  private jobs = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly visit: SheetVisit,
  ) {
    const { text } = visit.locale;
    this.status = part(root, ".rb-marks-status");
    this.download = part(root, "[data-download]");
    this.retry = quietButton(text("retry"), () => this.change());
    this.clear = quietButton(text("sheet.clear"), () => this.askToClear());
    this.bar = make("progress", { "aria-label": text("sheet.reading") });
  }

  start(): void {
    keepKeysWithin(this.root);
    this.clear.hidden = this.retry.hidden = this.bar.hidden = true;
    this.download.after(this.clear, this.retry);
    this.status.after(this.bar);
    // It waits its turn, so the file holds whatever was dropped before the press.
    this.download.addEventListener("click", () => this.queue.then(() => this.save()));
    // Asked for at once, so that the offline copy has it. A failure is told when it matters.
    this.queue = this.open().then(() => {});
    takeFiles(this.root, this.visit.signal, (given) => {
      this.waiting.push(given);
      this.change();
    });
  }

  private async open(): Promise<Results | undefined> {
    if (this.results) return this.results;
    const { loadCourse, root, progress, locale } = this.visit;
    const course = await loadCourse().catch(() => undefined);
    if (!course) return;
    const pile = new Pile({ course, address: root.href, kinds: progress.kinds, locale });
    this.results = new Results(pile, this.visit, (edit) => this.change(edit));
    this.root.append(this.results.element);
    return this.results;
  }

  /** Changes are made one at a time, and the sheet is drawn after each. */
  private change(edit = () => {}): void {
    const { root, status, bar } = this;
    const { text } = this.visit.locale;
    this.jobs++;
    root.dataset.state = "reading";
    if (this.waiting.length) announce(status, text("sheet.reading"));
    this.queue = this.queue.then(async () => {
      bar.removeAttribute("value");
      bar.hidden = !this.waiting.length;
      const words = await this.update(edit).catch((error) => {
        if (!this.visit.signal.aborted) reportError(error);
        return text("sheet.failed");
      });
      announce(status, words);
      bar.hidden = true;
      if (!--this.jobs) root.dataset.state = "ready";
    });
  }

  /** Returns what to tell the teacher. */
  private async update(edit: () => void): Promise<string> {
    const { text } = this.visit.locale;
    const results = await this.open();
    this.offer(this.retry, !results);
    if (!results) return text("sheet.no_course");
    const { pile } = results;
    edit();
    let refusal = "";
    try {
      const given = this.waiting.shift();
      if (given) await pile.add(await gather(given, pile.files), this.advancing(0));
    } catch (error) {
      if (!(error instanceof TooMuch)) throw error;
      const limits = {
        files: this.visit.locale.number(MOST_FILES, true),
        megabytes: MOST_MEGABYTES,
      };
      refusal = text(`sheet.too_many_${error.what}`, limits);
    }
    if (this.waiting.length) return `${refusal} ${await this.update(() => {})}`.trim();
    await pile.mark(remarker(this.visit, pile.setting.course.languages), this.advancing(0.5));
    results.draw();
    enable(this.download, pile.rows.length > 0);
    this.offer(this.clear, pile.files.length > 0);
    this.offer(this.retry, pile.rows.some(isUnchecked));
    return `${refusal} ${this.summary(pile)}`.trim();
  }

  private summary({ rows, files, refused }: Pile): string {
    const { text } = this.visit.locale;
    if (!files.length) return text("sheet.empty");
    const read = text("sheet.files", { n: files.length - refused.length });
    const pupils = text("sheet.pupils", { n: rows.length, files: read });
    return [
      rows.length ? pupils : "",
      refused.length ? text("sheet.left_out", { n: refused.length }) : "",
      rows.some(isUnchecked) ? text("sheet.no_keys") : "",
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** For the half of the bar that begins at `start`. */
  private advancing(start: number): Advance {
    const pause = pauser();
    return async (share) => {
      this.visit.signal.throwIfAborted();
      this.bar.value = start + share / 2;
      await pause();
    };
  }

  private offer(button: HTMLElement, isOffered: boolean): void {
    if (!isOffered && button === document.activeElement) part(this.root, "input").focus();
    button.hidden = !isOffered;
  }

  private save(): void {
    const { locale } = this.visit;
    const { results, status } = this;
    if (!results?.pile.rows.length) {
      announce(status, locale.text("sheet.choose_first"));
      return;
    }
    const { pile, lessons } = results;
    const name = csvName(results.title, new Date(), locale.text("sheet.csv_name"));
    const content = csv(pile.rows, lessons, locale, navigator.language);
    const file = new File([content], name, { type: "text/csv" });
    announce(status, saveFile(file, locale.text("sheet.saved", { name }), locale));
  }

  private async askToClear(): Promise<void> {
    const { locale } = this.visit;
    const [question, yes] = [locale.text("sheet.clear_ask"), locale.text("sheet.clear_yes")];
    if (await confirmAfter(part(this.root, ".rb-marks-tools"), question, yes, locale)) {
      this.change(() => this.results?.pile.clear());
    }
  }
}
