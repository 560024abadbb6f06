/**
 * A site's offline copy: one cache, named after the build's stamp. Pages fill it, and the
 * service worker only reads it. A deploy with a new stamp replaces it whole.
 */

import { isHashedThemeFile } from "../page/material";

/** Sites that share an origin share its caches, so the name holds the site's folder. */
export function copyName(root: URL, stamp = ""): string {
  return `riddlebook:${root.pathname}:copy:${stamp}`;
}

export async function copies(root: URL): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(copyName(root)));
}

export function isPage(url: string): boolean {
  return /(\/|\.html?)$/.test(new URL(url).pathname);
}

/** Riddlebook's and the theme's files that carry a hash in their name, and so never change. */
export function isHashed(url: string): boolean {
  return /\/assets\/riddlebook\/.*\.[0-9a-f]{8,}\./.test(url) || isHashedThemeFile(url);
}

/** The runtime's archives, which python/download.ts caches for itself. */
export function isArchive(url: string): boolean {
  return /\/assets\/riddlebook\/[^/]*\.(gz|zip)$/.test(url);
}

/** One address for all the spellings of a page's. */
export function keyOf(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return origin + (isPage(url) ? pathname.replace(/\/index\.html$/, "/") : pathname + search);
}
