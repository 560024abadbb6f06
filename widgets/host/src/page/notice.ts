/** A message about the whole page, which stays until the reader closes it. */

import type { Locale } from "../words/locale";
import { make, quietButton } from "./dom";
import { PROSE_CLASS, shownArticle } from "./material";

export function dismissNotice(): void {
  document.querySelector(".rb-notice")?.remove();
}

export function notify(words: string, { text }: Locale): void {
  dismissNotice();
  const notice = make("div", { class: `rb-notice ${PROSE_CLASS}`, role: "alert" });
  const close = quietButton(text("dismiss"), () => notice.remove());
  notice.append(make("p", {}, words), close);
  notice.lang = shownArticle().closest<HTMLElement>("[lang]")?.lang ?? "";
  (document.querySelector("main") ?? document.body).append(notice);
}
