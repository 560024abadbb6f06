/** What the output asks of the scripts that only some runs need. */

import type { Locale } from "../words/locale";
import type { Results } from "./results";
import type { Line } from "./sandbox";

/** What a block hands to such a script. */
export interface Surroundings {
  locale: Locale;
  /** The block's `data-setup`. */
  setup: Record<string, unknown>;
  root: HTMLElement;
  /** The code that is running, and whether the reader has changed it since. */
  source(): string;
  isEdited(): boolean;
  /** It rejects if the script fails or stalls. */
  load<Module>(name: string): Promise<Module>;
}

/** showing.js. */
export interface Showing {
  /** The element for a `shown` piece. Later pieces wait for it. */
  piece(html: string, around: Surroundings): HTMLElement | Promise<HTMLElement>;
  /** Fills `element` with a report's HTML, which a pupil's code could have forged. */
  fence(element: Element, html: string): void;
}

/** terminal.js. */
export interface Terminal {
  keyboard(desk: Desk): Keyboard;
}

/** Where a keyboard works. */
export interface Desk {
  around: Surroundings;
  /** The last piece of text, at whose end the reader types. */
  text: HTMLElement;
  results: Results;
  /** A live region. */
  voice: HTMLElement;
}

export interface Prompt {
  words: string;
  /** All the text that has come since the last answer. It ends with the prompt's words. */
  since: string;
  isHidden: boolean;
}

export interface Keyboard {
  ask(prompt: Prompt): Promise<Line>;
  /** The run is over, and `since` came after the last answer. */
  close(since: string): void;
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
  /** No more steps will come: the program has finished or failed, or the reader has pressed Stop. */
  end(wasStopped: boolean): void;
  /** It is leaving the page, perhaps before `end`. */
  dispose(): void;
}
