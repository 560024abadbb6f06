/** Why Python could not answer. */

import type { Locale } from "../words/locale";

export type Cause =
  | "file"
  | "browser"
  | "missing"
  | "network"
  | "damaged"
  | "blocked"
  | "start"
  | "error"
  | "hang"
  | "stopped";

export class Failure extends Error {
  constructor(
    readonly reason: Cause,
    readonly detail = "",
  ) {
    super(`${reason} ${detail}`);
  }

  static from(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure("error", String(error));
  }

  /** What to tell the reader. */
  words({ text }: Locale): string {
    return text(`failed_${this.reason}`, { detail: this.detail });
  }
}
