/** One run's output: text, typed lines and pictures, in the order in which they came. */

import { make } from "../page/dom";
import { obeyed } from "./controls";
import type { News } from "./news";
import type { Drawing, Keyboard, Player, Showing, Surroundings, Terminal } from "./pieces";
import type { Results } from "./results";
import type { Line } from "./sandbox";
import { LastText } from "./text";

/** If it gives a promise, the tasks after it wait for that. */
type Task = () => unknown;

/** A line of code, and the caret under it. The twin of _blocks/outputs.py. */
const POINTED = /^(.*\n *\^+\n)/m;

function traceback(error: string): HTMLElement {
  const parts = error
    .split(POINTED)
    .map((part, at) => (at % 2 ? make("span", { class: "rb-pointed" }, part) : part));
  return make("samp", { class: "rb-error" }, ...parts);
}

export class Screen {
  readonly element = make("div", { class: "rb-outputs" });
  private readonly text: LastText;
  private readonly backlog: Task[] = [];
  private isHeld = false;
  private hasEnded = false;
  private isDisposed = false;
  private player?: Player;
  private keyboard?: Keyboard;
  /** The scripts that have failed. The next run tries them again. */
  private readonly failed = new Set<string>();
  private prompt: News = {};
  /** The text since the last answer. */
  private since = "";

  constructor(
    private readonly around: Surroundings,
    private readonly results: Results,
    private readonly voice: HTMLElement,
  ) {
    this.text = new LastText(around.locale);
    this.element.append(this.text.element);
  }

  hear(news: News): void {
    this.inTurn(() => this.take(news));
  }

  ask(): Promise<Line> {
    return new Promise((resolve, reject) => {
      const asked = () => this.answer().then(resolve, reject);
      this.inTurn(() => void asked());
    });
  }

  end(wasStopped: boolean): void {
    this.hasEnded = true;
    this.closeKeyboard();
    this.inTurn(() => {
      this.text.paint();
      this.player?.end(wasStopped);
    });
  }

  dispose(): void {
    this.isDisposed = this.hasEnded = true;
    this.backlog.length = 0;
    this.since = "";
    this.closeKeyboard();
    this.player?.dispose();
    this.element.remove();
  }

  private async inTurn(task: Task): Promise<void> {
    this.backlog.push(task);
    if (this.isHeld) return;
    this.isHeld = true;
    try {
      // Tasks join the backlog while this goes through it.
      for (const each of this.backlog) {
        const pending = each();
        if (pending instanceof Promise) await pending;
      }
    } finally {
      this.backlog.length = 0;
      this.isHeld = false;
    }
  }

  private take(news: News): unknown {
    const { printed, asked, shown, drawn, error, given } = news;
    if (given !== undefined) return this.echo(given);
    if (asked !== undefined) this.prompt = news;
    if (shown !== undefined) return this.show(shown);
    if (drawn !== undefined) return this.player ? this.player.take(drawn) : this.draw(drawn);
    if (error !== undefined) return this.text.add(traceback(error));
    const words = printed ?? asked;
    if (!words) return;
    this.since += words;
    this.text.print(words);
  }

  private show(html: string): Promise<void> {
    return this.using<Showing>("showing", async ({ piece }) => {
      this.text.breakFor(await piece(html, this.around));
    });
  }

  private draw(firstStep: unknown): Promise<void> {
    return this.using<Drawing>("drawing", ({ player }) => {
      this.player = player(this.around);
      this.text.breakFor(this.player.element);
      this.player.take(firstStep);
    });
  }

  private async using<Script>(name: string, use: (script: Script) => unknown): Promise<void> {
    if (this.failed.has(name)) return;
    try {
      const script = await this.around.load<Script>(name);
      if (!this.isDisposed) await use(script);
    } catch {
      this.failed.add(name);
      const words = this.around.locale.text("code.no_picture");
      this.text.breakFor(
        make("p", { class: "rb-told", "data-tone": "wrong", role: "alert" }, words),
      );
    }
  }

  /** The answer is shown at once, since Python may take a while to catch up with it. */
  private async answer(): Promise<Line> {
    const { around, results, voice, text, prompt } = this;
    const { keyboard } = await around.load<Terminal>("terminal");
    if (this.hasEnded) return null;
    this.keyboard ??= keyboard({ around, results, voice, text: text.element });
    this.player?.rest?.();
    text.isOpen = true;
    text.paint();
    const [words, isHidden] = [obeyed(prompt.asked ?? "").text, Boolean(prompt.hidden)];
    const line = await this.keyboard.ask({ words, since: obeyed(this.since).text, isHidden });
    this.since = "";
    if (line !== null) this.echo(isHidden ? "" : line);
    return line;
  }

  private echo(line: string): void {
    this.text.add(make("kbd", { class: "rb-typed" }, line), "\n");
  }

  private closeKeyboard(): void {
    this.text.isOpen = false;
    this.keyboard?.close(obeyed(this.since).text);
    this.keyboard = undefined;
  }
}
