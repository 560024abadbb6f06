/** A run's time limit. It starts afresh after each answer, and leaves out downloads and sleeps. */

import type { News } from "./news";

export class Clock {
  hasRunOut = false;
  /** Whether the time is going on the page's earlier blocks. */
  isInEarlier = false;
  private timer?: ReturnType<typeof setTimeout>;
  private since?: number;
  private usedMs = 0;
  private sleptMs = 0;

  constructor(
    private readonly limitMs: number,
    private readonly onRunOut: () => void,
  ) {}

  hear(news: News): void {
    this.isInEarlier = news.earlier ?? this.isInEarlier;
    if (news.sleeping) this.sleptMs += news.sleeping * 1000;
    else if (news.fetching || "asked" in news) this.pause();
    // A program that is run again gets as long as it took to come this far.
    else if (news.resumed) this.restart(this.usedMs + this.limitMs);
    else if (news.begun || news.ended || "typed" in news || "share" in news) this.restart();
  }

  pause(): void {
    clearTimeout(this.timer);
    if (this.since !== undefined) this.usedMs += performance.now() - this.since;
    this.since = undefined;
  }

  private restart(allowedMs = this.limitMs): void {
    this.pause();
    this.since = performance.now();
    this.sleptMs = 0;
    this.timer = setTimeout(() => this.expire(), allowedMs);
  }

  private expire(): void {
    if (this.sleptMs) this.restart(this.sleptMs);
    else {
      this.hasRunOut = true;
      this.onRunOut();
    }
  }
}
