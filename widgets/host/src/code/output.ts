/** What a run leaves under its verdict: a traceback, its screen, a chart and a replay. */

import { announce, make } from "../page/dom";
import { hideSvgReferences } from "../page/material";
import type { Typesetter } from "../page/maths";
import { Stepper } from "../page/stepper";
import type { Frame } from "../python/engine";
import type { Locale } from "../words/locale";
import type { News } from "./news";
import type { Showing, Surroundings } from "./pieces";
import type { Results } from "./results";
import type { Audience, Line, Report } from "./sandbox";
import { Screen } from "./screen";

export class Output implements Audience {
  private readonly details = make("pre", { class: "rb-trace", hidden: "" });
  /** A picture that explains an exercise's verdict. */
  private readonly evidence = make("div");
  private readonly more = make("div");
  /** It is in the page from the start, or a screen reader would miss its first words. */
  private readonly voice = make("div", { class: "rb-unseen", "aria-live": "polite" });
  private readonly locale: Locale;
  private screen: Screen;
  /** For a strategy whose game has maths. */
  typesetter?: Typesetter;
  private fill: Showing["fence"] = (element, html) => {
    element.innerHTML = html;
  };

  constructor(
    private readonly results: Results,
    private readonly around: Surroundings,
  ) {
    this.locale = around.locale;
    this.screen = new Screen(around, results, this.voice);
    results.element.append(this.evidence, this.details, this.screen.element, this.more, this.voice);
  }

  clear(): void {
    this.clearScreen();
    this.details.hidden = true;
    for (const each of [this.details, this.evidence, this.more, this.voice]) each.replaceChildren();
  }

  hear(news: News): void {
    if (news.begun) {
      this.clearScreen();
      this.results.wait(this.locale.text("code.running"));
    } else if (news.share !== undefined) this.results.bar.value = news.share;
    else this.screen.hear(news);
  }

  ask(): Promise<Line> {
    return this.screen.ask();
  }

  /** A report comes from the worker in which the code ran, so a watcher must not trust its HTML. */
  async distrust(): Promise<void> {
    const showing = await this.around.load<Showing>("showing").catch(() => undefined);
    const words = this.locale.text("code.no_picture");
    this.fill = showing?.fence ?? ((element) => element.replaceChildren(words));
  }

  show(report: Report, wasStopped: boolean): void {
    this.screen.end(wasStopped);
    this.results.say(report.say, report.result, (status, words) => this.announce(status, words));
    this.details.textContent = report.details?.join("\n") ?? "";
    this.details.hidden = !report.details?.length;
    if (report.chart) this.fill(this.around.setup.game ? this.more : this.evidence, report.chart);
    if (report.replay?.length) this.more.append(this.replay(report.replay, report.replay_title));
  }

  private clearScreen(): void {
    const old = this.screen;
    this.screen = new Screen(this.around, this.results, this.voice);
    old.element.before(this.screen.element);
    old.dispose();
  }

  private announce(status: HTMLElement, words: string): void {
    announce(status, words);
    const said = status.firstElementChild;
    if (said && this.typesetter) this.fill(said, this.typesetter.inText(words));
  }

  private replay(frames: Frame[], title = ""): HTMLElement {
    const picture = make("div", { class: "rb-picture" });
    const say = make("p", { class: "rb-say" });
    const stepper = new Stepper(frames.length, this.locale, (index) => {
      const frame = frames[index];
      if (!frame) return;
      this.fill(picture, this.typesetter?.inHtml(frame.picture) ?? frame.picture);
      hideSvgReferences(picture);
      for (const control of picture.querySelectorAll<HTMLElement>("button, input, select")) {
        control.inert = true;
      }
      // Only a step that the reader takes is spoken.
      if (say.isConnected) say.setAttribute("aria-live", "polite");
      this.announce(say, frame.say);
    });
    stepper.go(0);
    const attributes = { class: "rb-replay rb-still", role: "group", "aria-label": title };
    return make(
      "div",
      attributes,
      make("p", { class: "rb-title" }, title),
      picture,
      say,
      stepper.row,
    );
  }
}
