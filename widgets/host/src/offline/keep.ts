/** Puts each page that the reader visits in the offline copy, with everything that it loads. */

import { assetUrl, deploy, rootUrl, site } from "../page/site";
import { copies, copyName, isArchive, isHashed, isPage, keyOf } from "./copy";

/** `SERVICE_WORKER` in the plugin's _publishing/host.py. */
const SCRIPT = new URL("riddlebook-offline.js", rootUrl).href;
const POLL_MS = 200;

const wanted = new Set<string>();
const stored = new Map<string, Promise<void>>();
/** Files that the host would not give. Each is asked for again once the page itself has had it. */
const refused = new Set<string>();
let copy: Cache | undefined;
let installed: Promise<boolean> | undefined;

/**
 * Keeping waits until the page has loaded and is not `busy`, or until `signal` says that the reader
 * has left. Where nothing can be kept, the site works online.
 */
export function keepPage(signal: AbortSignal, busy: () => boolean): void {
  if (!("serviceWorker" in navigator) || location.protocol === "file:") return;
  (site.offline ? storePage(signal, busy) : uninstall()).catch(() => {});
}

/** Add a file to the copy, now or as soon as there is one. */
export function keep(url: string): void {
  if (!url.startsWith(rootUrl.href) || url === SCRIPT || isPage(url) || isArchive(url)) return;
  wanted.add(keyOf(url));
  if (copy) store(copy, keyOf(url)).catch(() => {});
}

async function storePage(signal: AbortSignal, busy: () => boolean): Promise<void> {
  const address = keyOf(location.href);
  const tooSoon = () => !signal.aborted && (document.readyState !== "complete" || busy());
  while (tooSoon()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  installed ??= install();
  if (!(await installed)) return;
  const page = await fetch(address, { cache: "no-cache" });
  // If the site has been deployed again since this page loaded, its files would not match.
  if (!page.ok || !(await page.clone().text()).includes(site.stamp)) return;
  const name = copyName(rootUrl, deploy);
  await dropCopies(name);
  const cache = await caches.open(name);
  copy = cache;
  for (const file of site.unseen ?? []) keep(rootUrl.href + file);
  for (const image of document.images) keep(image.currentSrc || image.src);
  // The formulas of a closed solution, or of a game's later frames, have not asked for their font yet.
  if (document.querySelector(`math, [data-setup*='"maths": true']`)) keep(assetUrl(site.mathsFont));
  if (document.querySelector("[data-widget][data-outcome]"))
    keep(assetUrl(`${site.scripts.replay}`));
  // The page goes in last, so that a page in the copy is always a whole one.
  await Promise.all([...wanted].map((url) => store(cache, url)));
  await cache.put(address, direct(page));
}

function store(cache: Cache, url: string): Promise<void> {
  const fetchAndPut = async () => {
    if (isHashed(url) && (await cache.match(url, { ignoreVary: true }))) return;
    const response = await fetch(url, {
      cache: isHashed(url) ? "force-cache" : "no-cache",
      priority: "low",
    });
    if (response.status === 200) await cache.put(url, direct(response));
    else refused.add(url);
  };
  const storing =
    stored.get(url) ??
    fetchAndPut().catch((error) => {
      stored.delete(url);
      throw error;
    });
  stored.set(url, storing);
  return storing;
}

/** Browsers refuse to open a page from a response that was redirected. */
function direct(response: Response): Response {
  return response.redirected ? new Response(response.body, response) : response;
}

async function install(): Promise<boolean> {
  const running = await scriptAtRoot();
  // Registering would replace a service worker of the site's own.
  if (running && running !== SCRIPT) return false;
  if (!running && !(await navigator.serviceWorker.register(SCRIPT))) return false;
  const note = (entries: PerformanceEntryList) => {
    for (const { name, initiatorType, responseStatus } of entries as PerformanceResourceTiming[]) {
      if (responseStatus === 200 && refused.delete(name)) stored.delete(name);
      if (!["audio", "video", "beacon"].includes(initiatorType)) keep(name);
    }
  };
  note(performance.getEntriesByType("resource"));
  new PerformanceObserver((list) => note(list.getEntries())).observe({ type: "resource" });
  return true;
}

/** Undo what an earlier deploy installed. */
async function uninstall(): Promise<void> {
  if ((await scriptAtRoot()) === SCRIPT) {
    await (await navigator.serviceWorker.getRegistration(rootUrl))?.unregister();
  }
  await dropCopies();
}

async function scriptAtRoot(): Promise<string | undefined> {
  const found = await navigator.serviceWorker.getRegistration(rootUrl);
  // The nearest registration may belong to a site in a folder above this one.
  if (found?.scope !== rootUrl.href) return undefined;
  return (found.active ?? found.waiting ?? found.installing)?.scriptURL;
}

async function dropCopies(except?: string): Promise<void> {
  const names = (await copies(rootUrl)).filter((name) => name !== except);
  await Promise.all(names.map((name) => caches.delete(name)));
}
