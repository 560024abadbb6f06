/** The panel at the foot of a lesson: export, import, reset and print. */

import { announce, make, quietButton } from "../page/dom";
import { printControls } from "../page/print";
import type { Locale } from "../words/locale";
import type { Progress } from "./progress";
import { exportProgress, importProgress } from "./transfer";

export function addTools(article: Element, progress: Progress, locale: Locale): void {
  const { text } = locale;
  const status = make("p", { role: "status" });
  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) announce(status, await importProgress(progress, file, editionsOnPage(), locale));
    picker.value = "";
  });
  const save = () => {
    const { file, count } = exportProgress(progress);
    const href = URL.createObjectURL(file);
    make("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    announce(status, text("exported", { n: count }));
  };
  const reset = () => {
    if (!confirm(text("reset_confirm"))) return;
    progress.eraseAll();
    announce(status, text("reset_done"));
  };
  const buttons = [
    quietButton(text("export"), save),
    quietButton(text("import"), () => picker.click()),
    quietButton(text("reset"), reset),
  ];
  const printing = article.querySelector(".rb-block:not(.rb-cards, .rb-card)")
    ? printControls(locale)
    : [];
  article.append(
    make(
      "section",
      { class: "rb-tools", "aria-label": text("tools") },
      make("p", {}, text("tools_about")),
      make("div", { class: "rb-row" }, ...buttons, picker, ...printing),
      status,
    ),
  );
}

/** The current edition of each block that is on this page, or on one of its cards. */
function editionsOnPage(): Map<string, string> {
  const found = document.querySelectorAll<HTMLElement>(".rb-block:is([data-key], [data-lesson])");
  return new Map(
    [...found].flatMap(({ dataset: { key = "", edition = "", lesson } }) =>
      Object.entries<string>(lesson ? JSON.parse(lesson) : { [key]: edition }),
    ),
  );
}
