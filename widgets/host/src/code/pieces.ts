/** What the output asks of the scripts that only some runs need. */

import type { Locale } from "../words/locale";

/** What a block hands to such a script. */
export interface Surroundings {
  locale: Locale;
  /** The block's `data-setup`. */
  setup: Record<string, unknown>;
  /** It rejects if the script fails or stalls. */
  load<Module>(name: string): Promise<Module>;
}

/** showing.js. */
export interface Showing {
  /** The element for a `shown` piece, or for a report's `picture`. Later pieces wait for it. */
  piece(html: string, around: Surroundings): HTMLElement | Promise<HTMLElement>;
}

/** drawing.js. */
export interface Drawing {
  player(around: Surroundings): Player;
}

/** A run's one picture. Its element is in the page before it takes its first step. */
export interface Player {
  element: HTMLElement;
  take(step: unknown): void;
  /** The program waits for a line, so no step will come for a while. */
  rest?(): void;
  /** No more steps will come: the program has finished, failed or been stopped. */
  end(): void;
  /** It is leaving the page, perhaps before `end`. */
  dispose(): void;
}
