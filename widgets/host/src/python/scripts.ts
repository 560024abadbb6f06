/** The scripts that only some pages need. */

import { assetUrl, type Site, site } from "../page/site";
import { Failure } from "./failure";
import { retyped } from "./spawn";

const asked = new Map<string, Promise<unknown>>();
const stalled = new Set<string>();

/** Each language has its own copy of a module, since one may remember what it has been handed. */
function addressOf(name: string, of: Site): string {
  return assetUrl(of.scripts[name] ?? "") + (of === site ? "" : `#${of.language.tag}`);
}

/** Any `strings` that it exports join the site's. After a failure, asking again tries again. */
export function loadScript<Module>(name: string, of = site): Promise<Module> {
  const url = addressOf(name, of);
  // A browser may remember that an import failed, and would join one that hangs.
  const copy = async () => import(await retyped(url));
  const loading: Promise<unknown> =
    asked.get(url) ??
    (stalled.delete(url) ? copy() : import(url).catch(copy)).then(
      (module) => {
        Object.assign(of.strings, module.strings);
        asked.set(url, loading);
        return module;
      },
      (failure) => {
        if (asked.get(url) === loading) asked.delete(url);
        throw failure;
      },
    );
  asked.set(url, loading);
  return loading as Promise<Module>;
}

/** As `loadScript`, but nobody is left waiting for ever. A late arrival serves the next asker. */
export function loadMarker<Module>(name: string, of = site): Promise<Module> {
  const [url, loading] = [addressOf(name, of), loadScript<Module>(name, of)];
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      if (asked.get(url) === loading && asked.delete(url)) stalled.add(url);
      reject(new Failure("network"));
    }, site.limits.stall * 1000);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
