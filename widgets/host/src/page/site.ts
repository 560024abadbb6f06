/** What the build tells the host about this site. */

import type { Language, Strings } from "../words/locale";

export interface Asset {
  /** A content-hashed name in the assets folder. */
  file: string;
  /** Bytes to download, and bytes once unpacked. */
  size: number;
  unpacked: number;
}

export interface Site {
  name: string;
  /** Changes whenever anything changes but the pages' own text. */
  stamp: string;
  /** On a site in several languages, the first one's stamp. They all share its caches. */
  deploy?: string;
  wasm: Asset;
  core: Asset;
  riddlebook: Asset;
  scripts: Record<string, string>;
  mathsFont: string;
  /** Fetched when Python first imports one of their modules, after those that they need. */
  bundles: Record<string, Asset & { modules: string[]; needs: string[] }>;
  strings: Strings;
  overrides: Strings;
  language: Language;
  offline: boolean;
  /** From the root. The offline copy needs them, though no page is seen to load them. */
  unseen?: string[];
  limits: Limits;
}

/** Seconds. */
export interface Limits {
  /** For one move of a game. */
  move: number;
  /** For importing a game and its packages, which is slow on a phone, and replaying its records. */
  open: number;
  /** For starting Python, once it has been downloaded. */
  start: number;
  /** For a download that has gone silent. */
  stall: number;
  /** For a run of a reader's code, or one round of a strategy's trial. */
  run: number;
  /** For a whole trial. */
  trial: number;
}

/** The build wraps the bundle in a function that takes this. */
declare const SITE: Site;

export const site = SITE;
export const deploy = site.deploy ?? site.stamp;
const script = document.currentScript as HTMLScriptElement;
/**
 * Whether the page has a game, and the slice of its first, as JSON, if that has one. This is known
 * before the body is parsed, but only of the page that loaded this script.
 */
export const gameAhead = script.dataset.gameAhead;
const assetsUrl = new URL(".", script.src);
export const rootUrl = new URL("../..", assetsUrl);

/** Sites that share an origin share its storage, so every name that we store starts with this. */
export const namespace = `riddlebook:${rootUrl.pathname}:`;

export function assetUrl(file: string): string {
  return new URL(file, assetsUrl).href;
}

/** Only a script that is written into the page runs before the body is parsed. */
export function addEmbedScript(): void {
  Object.assign(script, { site });
  document.write(`<script src="${assetUrl(site.scripts.embed ?? "")}"></script>`);
}
