/** What every block is handed while its page is shown. */

import type { Locale } from "../words/locale";

export interface Visit {
  locale: Locale;
  /** Fires when the reader leaves the page. */
  signal: AbortSignal;
}

/** Whether the reader has asked for nothing to be downloaded ahead of need. */
export function savingData(): boolean {
  return Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
}
