/** What a block of code saves. See docs/formats.md. */

import { isTexts, type Kind } from "../progress/format";

export interface Written {
  source: string;
  /** What "Back to the original" replaced. */
  aside?: string;
}

export const SAVED_CODE: Kind<Written> = {
  name: "code",
  isWork: ({ source, aside }) => isTexts([source, aside ?? ""]),
};
