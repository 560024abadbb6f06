/**
 * Brings a page's blocks to life, on the first load and after each instant navigation.
 * The locale, the store and the engine are chosen here, and handed to whatever uses them.
 */

import { mountCode } from "./code/mount";
import { placeFoot } from "./foot/place";
import { openInvitation } from "./game/invitation";
import { dropKeptMoves } from "./game/kept";
import { mountGame, tables } from "./game/mount";
import { mountWalkthrough } from "./game/walkthrough";
import { keep, keepPage } from "./offline/keep";
import { isWholePage } from "./page/embedded";
import { followTheme, keepKeysWithin, shownArticle } from "./page/material";
import { dismissNotice, notify } from "./page/notice";
import { firstPaint } from "./page/paint";
import { openFoldsInPrint, recallTick } from "./page/print";
import { watchWideParts } from "./page/scrolling";
import { addEmbedScript, assetUrl, gameAhead, namespace, rootUrl, site } from "./page/site";
import { savingData, type Visit } from "./page/visit";
import { mountCard } from "./progress/cards";
import { fetchCourse } from "./progress/course";
import { FORMAT } from "./progress/format";
import { Progress } from "./progress/progress";
import { type Loan, localStore } from "./progress/store";
import { arrivals, hasBegun } from "./python/download";
import { engine, loading, startAhead } from "./python/games";
import { newPython } from "./python/launch";
import { loadMarker, loadScript } from "./python/scripts";
import { mountQuestion } from "./questions/shell";
import { SAVED_KINDS } from "./saved";
import { placeSheet } from "./sheet/place";
import { makeLocale } from "./words/locale";

const locale = makeLocale(site.strings, site.language);
const loan = (frameElement as { riddlebook?: Loan } | null)?.riddlebook;
const progress = new Progress(
  loan?.store ?? localStore(namespace, FORMAT),
  SAVED_KINDS,
  () => notify(locale.text("cannot_save"), locale),
  loan ? { loan } : { former: localStore(namespace, 1) },
);
dropKeptMoves(namespace, progress);
progress.onReset(() => dropKeptMoves(namespace, progress));

let leaving = new AbortController();
const python = { newPython, loading };
const asBuilt = new WeakMap<Element, Element>();
const shared = {
  asBuilt,
  locale,
  progress,
  engine,
  loading,
  namespace,
  limits: site.limits,
  site: { name: site.name, address: rootUrl.href },
  python,
  loadScript,
  loadMarker,
  loadCourse: () => fetchCourse(assetUrl("course.json")),
  isBusy,
  mountWithin,
};

const BLOCKS: Record<string, (root: HTMLElement, visit: typeof shared & Visit) => void> = {
  "[data-widget]": mountGame,
  "[data-walkthrough]": mountWalkthrough,
  "[data-ask]": mountQuestion,
  "[data-code]": mountCode,
  "[data-lesson]": mountCard,
};
/** Five seconds bring a lesson's slice at 1 Mbit/s, if the theme does not share the line. */
const THEME_WAITS_MS = { inAll: 5000, inSilence: 1000 };
const ANY_BLOCK = `.rb-block:is(${Object.keys(BLOCKS).join()})`;

let article: Element | undefined;
let themeHasStarted = false;

function mount(root: HTMLElement, signal = leaving.signal): void {
  // A block goes from the page with the variant that holds it.
  if (asBuilt.has(root) || !root.isConnected) return;
  asBuilt.set(root, root.cloneNode(true) as Element);
  keepKeysWithin(root);
  for (const [selector, start] of Object.entries(BLOCKS)) {
    if (root.matches(selector)) start(root, { ...shared, signal });
  }
}

function mountWithin(root: HTMLElement, signal: AbortSignal): void {
  for (const block of root.querySelectorAll<HTMLElement>(ANY_BLOCK)) mount(block, signal);
  watchWideParts(signal, root);
}

function enterPage(): void {
  const entered = shownArticle();
  if (entered === article) return;
  if (article) {
    leaving.abort();
    leaving = new AbortController();
    dismissNotice();
  }
  article = entered;
  if (isForAnotherHost()) {
    location.reload();
    return;
  }
  const blocks = document.querySelectorAll<HTMLElement>(ANY_BLOCK);
  for (const block of blocks) mount(block);
  const sheet = article.querySelector<HTMLElement>(".rb-block[data-marks]");
  if (sheet) placeSheet(sheet, { ...shared, signal: leaving.signal, root: rootUrl });
  if (!isWholePage || progress.loan?.watching) article.querySelector(".rb-end")?.remove();
  else if (blocks.length || article.querySelector(".rb-hidden, .rb-spoiler, .rb-end")) {
    // The foot's script makes the handout, and the browser's own Print cannot wait for it.
    const wantsHandout = recallTick(namespace);
    const mustWait = () => !wantsHandout && (isBusy() || aMoveWaits());
    placeFoot(article, { ...shared, signal: leaving.signal }, mustWait);
    keep(assetUrl(site.scripts.foot ?? ""));
  }
  openInvitation(locale);
  if (isWholePage) keepPage(leaving.signal, isBusy);
}

/** Instant navigation can bring this script a page of a later deploy, or in another language. */
function isForAnotherHost(): boolean {
  const stamp = document.querySelector<HTMLMetaElement>("meta[name=riddlebook]")?.content;
  return Boolean(stamp) && stamp !== site.stamp;
}

function isBusy(): boolean {
  return !themeHasStarted || gamesAreStarting();
}

/** A game that waits to be touched is not starting. One that waits for the first paint is. */
function gamesAreStarting(): boolean {
  const wanted = hasBegun() || !savingData();
  return wanted && document.querySelector("[data-widget][data-state=waiting]") !== null;
}

function aMoveWaits(): boolean {
  const games = document.querySelectorAll<HTMLElement>("[data-widget]");
  return [...games].some((root) => tables.get(root)?.acts.length);
}

/** The theme's script waits for the first paint, and then for a slice that is coming. */
async function themesTurn(): Promise<void> {
  await firstPaint();
  let lastArrival = performance.now();
  const latest = lastArrival + THEME_WAITS_MS.inAll;
  arrivals.addEventListener("progress", () => {
    lastArrival = performance.now();
  });
  const inTime = () => performance.now() < Math.min(latest, lastArrival + THEME_WAITS_MS.inSilence);
  while (gameAhead && inTime() && (gamesAreStarting() || aMoveWaits())) {
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** This script runs before the body is parsed, so that not even the earliest move is lost. */
function mountEarly({ target }: Event): void {
  const root = target instanceof Element && target.closest<HTMLElement>(ANY_BLOCK);
  if (root && !isForAnotherHost()) mount(root);
}

/** Each reader has their own of a question, so it is mounted once it is parsed, before any paint. */
const parsing = new MutationObserver(() => {
  for (const root of document.querySelectorAll<HTMLElement>(".rb-block[data-ask]")) {
    if (root.nextSibling) mount(root);
  }
});

if (!isWholePage || parent !== window || location.protocol === "file:") addEmbedScript();
if (isWholePage) parsing.observe(document, { childList: true, subtree: true });
document.documentElement.classList.add("rb-js");
for (const type of ["submit", "click", "input", "keydown"]) {
  document.addEventListener(type, mountEarly, { capture: true });
}
document.addEventListener("DOMContentLoaded", () => {
  parsing.disconnect();
  enterPage();
  followTheme(() => {
    themeHasStarted = true;
    enterPage();
    watchWideParts(leaving.signal);
  }, themesTurn);
});
if (isWholePage && gameAhead !== undefined && !savingData())
  startAhead(gameAhead && JSON.parse(gameAhead));
// Only a listener that is older than the theme's can keep Back from it, as sheet/step.ts must.
addEventListener("popstate", (event) => {
  const isForTheme = dispatchEvent(new Event("rb:popstate", { cancelable: true }));
  if (!isForTheme) event.stopImmediatePropagation();
});
addEventListener("hashchange", () => openInvitation(locale));
openFoldsInPrint(shownArticle);
