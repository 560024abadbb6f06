/** The panel at the foot of a lesson: export, import, reset and print. */

import { announce, make, quietButton } from "../page/dom";
import { printControls } from "../page/print";
import { text } from "../page/site";
import { eraseAll } from "./store";
import { exportProgress, importProgress } from "./transfer";

export function addTools(article: Element): void {
  const status = make("p", { role: "status" });
  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) announce(status, await importProgress(file));
    picker.value = "";
  });
  const reset = () => {
    if (!confirm(text("reset_confirm"))) return;
    eraseAll();
    announce(status, text("reset_done"));
  };
  const buttons = [
    quietButton(text("export"), () => announce(status, exportProgress())),
    quietButton(text("import"), () => picker.click()),
    quietButton(text("reset"), reset),
  ];
  const printing = article.querySelector(".rb-block:not(.rb-cards, .rb-card)")
    ? printControls()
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
