/** Answers from the offline copy when the network cannot. A page that it lacks gets a list of those it has. */

import { makeLocale, type Strings } from "../words/locale";
import { copies, isArchive, isHashed, keyOf } from "./copy";
import { notKept } from "./not-kept";

/** The build wraps the bundle in a function that takes this. */
declare const STRINGS: Strings;
/** Those of a site in several languages, with the root last. */
declare const FOLDERS: [folder: string, language: string, strings: Strings][];

// TypeScript's types for service workers cannot share a project with those for pages.
interface WorkerEvent {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Wi-Fi that is connected but dead fails slowly. */
const PATIENCE_MS = 4_000;

const root = new URL(self.registration.scope);
/** Tabs whose page came from the copy. All else that they load must match that page. */
const readingCopy = new Set<string>();

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  const ours = url.startsWith(root.href) && !isArchive(url);
  if (ours && method === "GET" && !headers.has("Range")) event.respondWith(answer(event));
});

async function answer({ request, clientId, resultingClientId }: WorkerEvent): Promise<Response> {
  const kept = await lookUp(request.url).catch(() => undefined);
  const opening = request.mode === "navigate";
  if (!kept) {
    const coming = fetch(request);
    const [, language, strings = STRINGS] =
      FOLDERS.find(([folder]) => request.url.startsWith(root.href + folder)) ?? [];
    return opening ? coming.catch(() => notKept(root, makeLocale(strings), language)) : coming;
  }
  if (!opening && (isHashed(request.url) || readingCopy.has(clientId))) return kept;
  // Past the browser's own cache, which may hold what an earlier deploy sent.
  const asked = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const current = await Promise.race([asked, silence]);
  if (current && current.status < 500) return current;
  if (opening) readingCopy.add(resultingClientId);
  return kept;
}

async function lookUp(url: string): Promise<Response | undefined> {
  const cacheName = (await copies(root)).pop();
  return cacheName ? caches.match(keyOf(url), { cacheName, ignoreVary: true }) : undefined;
}
