/** Shows one block, with no theme around it. */

import { make } from "../page/dom";
import { followSystemPalette, PROSE_CLASS, quietenTheme } from "../page/material";
import type { Locale } from "../words/locale";
import { pageBlocks, runBefore } from "./blocks";
import { reportHeight } from "./height";
import { openLinksOutside } from "./links";
import { listIds } from "./listing";

/** styles/embed.css, which build/scripts.mjs puts here. It hides all but the stage. */
declare const STYLES: string;

export function showAlone(id: string, locale: Locale): void {
  document.head.append(make("style", {}, STYLES));
  quietenTheme();
  // This comes just before `DOMContentLoaded`, for which the host waits.
  document.addEventListener("readystatechange", () => setStage(id, locale), { once: true });
}

function setStage(id: string, locale: Locale): void {
  // Its fence takes no settings, and a page has only one.
  document.querySelector(".rb-block[data-marks]")?.setAttribute("id", "marks");
  const blocks = pageBlocks();
  const block = id && blocks.find((each) => each.id === id);
  const stage = make("main", { class: `rb-embed ${PROSE_CLASS}`, role: "main" });
  if (block) {
    // On a site in several languages, a lesson's may not be the theme's.
    document.documentElement.lang = block.closest<HTMLElement>("[lang]")?.lang ?? "";
    stage.append(make("div", { hidden: "" }, ...runBefore(block, blocks)), block);
    openLinksOutside(block, locale);
  } else stage.append(listIds(id, blocks, locale));
  // The host starts every block that it finds, so the others must go.
  for (const other of pageBlocks()) other.remove();
  // A frame that is as tall as its block would have a picture's size depend on itself.
  if (parent !== window) stage.style.setProperty("--rb-vh", `${screen.height / 120}px`);
  followSystemPalette();
  document.body.prepend(stage);
  reportHeight(stage);
}
