/** Where the runtime's files stay between visits, under their content-hashed names. */

import { assetUrl, deploy, namespace, site } from "../page/site";

const NAME = `${namespace}runtime`;
/** A deploy can replace a slice and keep its stamp. The whole runtime stands in for one we drop. */
const MOST_SLICES = 20;

let opened: Promise<Cache | undefined> | undefined;

/** Plain http and some private windows have no cache. */
export function runtimeCache(): Promise<Cache | undefined> {
  opened ??= open().catch(() => undefined);
  return opened;
}

/** Keep the newest slices only. */
export async function dropOldSlices(): Promise<void> {
  const cache = await runtimeCache();
  const slices = (await cache?.keys())?.filter(({ url }) => url.startsWith(assetUrl("slice.")));
  for (const old of slices?.slice(0, -MOST_SLICES) ?? []) await cache?.delete(old);
}

async function open(): Promise<Cache> {
  const cache = await caches.open(NAME);
  const stamp = assetUrl(`stamp-${deploy}`);
  if (await cache.match(stamp)) return cache;
  // The first visit since a deploy: drop what it no longer uses.
  const assets = [site.wasm, site.core, site.riddlebook, ...Object.values(site.bundles)];
  const current = new Set(assets.map(({ file }) => assetUrl(file)));
  const stale = (await cache.keys()).filter(({ url }) => !current.has(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  cache.put(stamp, new Response()).catch(() => {});
  return cache;
}
