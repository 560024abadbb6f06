/** Brings a page's blocks to life, on the first load and after each instant navigation. */

import { mountCode } from "./code/mount";
import { openInvitation } from "./game/invitation";
import { mountGame } from "./game/table";
import { mountWalkthrough } from "./game/walkthrough";
import { keepPage } from "./offline/keep";
import { followTheme, keepKeysWithin, shownArticle } from "./page/material";
import { openHiddenPartsInPrint } from "./page/print";
import { watchWideParts } from "./page/scrolling";
import { opensWithGame, site } from "./page/site";
import { mountCard } from "./progress/cards";
import { addTools } from "./progress/tools";
import { warmUp } from "./python/launch";
import { mountQuestion } from "./questions/number";
import { mountQuiz } from "./questions/quiz";

/** `signal` fires when the block leaves the page. */
type Mount = (root: HTMLElement, signal: AbortSignal) => void;

const BLOCKS: Record<string, Mount> = {
  "[data-widget]": mountGame,
  "[data-walkthrough]": mountWalkthrough,
  "[data-quiz]": mountQuiz,
  "[data-question]": mountQuestion,
  "[data-code]": mountCode,
  "[data-lesson]": mountCard,
};
const ANY_BLOCK = `.rb-block:is(${Object.keys(BLOCKS).join()})`;

const mounted = new WeakSet<Element>();
let visit = new AbortController();
let article: Element | undefined;

function mount(root: HTMLElement): void {
  if (mounted.has(root)) return;
  mounted.add(root);
  keepKeysWithin(root);
  for (const [selector, start] of Object.entries(BLOCKS)) {
    if (root.matches(selector)) start(root, visit.signal);
  }
}

function enterPage(): void {
  const entered = shownArticle();
  if (entered === article) return;
  if (article) {
    visit.abort();
    visit = new AbortController();
    document.querySelector(".rb-notice")?.remove();
  }
  article = entered;
  // After a redeploy, instant navigation can bring a new page to this old script.
  const stamp = document.querySelector<HTMLMetaElement>("meta[name=riddlebook]")?.content;
  if (stamp && stamp !== site.stamp) {
    location.reload();
    return;
  }
  const blocks = document.querySelectorAll<HTMLElement>(ANY_BLOCK);
  blocks.forEach(mount);
  if (blocks.length || article.querySelector(".rb-hidden")) addTools(article);
  openInvitation();
  keepPage(visit.signal);
}

/** This script runs before the body is parsed, so that not even the earliest move is lost. */
function mountEarly({ target }: Event): void {
  const root = target instanceof Element && target.closest<HTMLElement>(ANY_BLOCK);
  if (root) mount(root);
}

document.documentElement.classList.add("rb-js");
for (const type of ["submit", "click", "input", "keydown"]) {
  document.addEventListener(type, mountEarly, { capture: true });
}
document.addEventListener("DOMContentLoaded", () => {
  enterPage();
  followTheme(() => {
    enterPage();
    watchWideParts(visit.signal);
  });
});
if (opensWithGame) warmUp();
addEventListener("hashchange", openInvitation);
openHiddenPartsInPrint();
