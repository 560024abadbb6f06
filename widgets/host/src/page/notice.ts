/** A message about the whole page, which stays until the reader closes it. */

import { make, quietButton } from "./dom";
import { PROSE_CLASS } from "./material";
import { text } from "./site";

export function notify(words: string): void {
  document.querySelector(".rb-notice")?.remove();
  const notice = make("div", { class: `rb-notice ${PROSE_CLASS}`, role: "alert" });
  const close = quietButton(text("dismiss"), () => notice.remove());
  notice.append(make("p", {}, words), close);
  (document.querySelector("main") ?? document.body).append(notice);
}
