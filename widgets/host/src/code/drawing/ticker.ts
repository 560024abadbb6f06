/** Calls for frames while they are wanted, and leaves the page most of its time if they are slow. */

const SLOW_MS = 34;
const MOST_REST_MS = 2000;

export class Ticker {
  private request = 0;
  private isWanted = false;
  private last = 0;

  /** `tick` gets the time since its last call, and says whether it wants another. */
  constructor(private readonly tick: (ms: number) => boolean) {}

  start(): void {
    this.isWanted = true;
    if (this.request) return;
    this.last = performance.now();
    this.ask(this.last);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  /** Without `due`, a tick has just been made, and the next frame shows what it cost. */
  private ask(due?: number): void {
    this.request = requestAnimationFrame(() => {
      const now = performance.now();
      const passed = now - this.last;
      const rest = 2 * (passed - SLOW_MS);
      const next = due ?? now + Math.min(rest, MOST_REST_MS);
      this.request = 0;
      if (now < next) this.ask(next);
      else if (this.isWanted) {
        this.last = now;
        this.isWanted = this.tick(passed);
        this.ask();
      }
    });
  }
}
