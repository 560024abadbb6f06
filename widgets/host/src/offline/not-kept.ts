/** The page that stands in for one that is not in the offline copy. It lists those that are. */

import type { Locale } from "../words/locale";
import { copies, isPage } from "./copy";

/** It can count on no other file. */
const STYLES = `
:root { color-scheme: light dark; font: 18px/1.5 system-ui, sans-serif }
body { max-width: 34rem; margin: 0 auto; padding: 1rem; background: #fff; color: #1e1b3a }
h1 { font-size: 1.6em; line-height: 1.2 }
ul { padding: 0; list-style: none }
a { display: block; margin: 10px 0; padding: 10px 16px; border: 2px solid; border-radius: 14px;
  color: #4f46e5; font-weight: 700; text-decoration: none; overflow-wrap: anywhere }
[dir="rtl"] :is(h1, h2, p, a) { unicode-bidi: plaintext; text-align: right }
p > a { width: fit-content }
@media (prefers-color-scheme: dark) {
  body { background: #1e2129; color: #eeedff }
  a { color: #aab0ff }
}`;

interface Kept {
  url: string;
  /** As HTML. */
  title: string;
  language: string;
  direction: string;
}

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export async function notKept(root: URL, { text }: Locale, language?: string): Promise<Response> {
  const pages = await keptPages(root).catch(() => []);
  const words = (key: string) => escaped(text(`offline.${key}`));
  const links = pages.map(
    (page) => `<li lang="${page.language}"><a href="${escaped(page.url)}">${page.title}</a></li>`,
  );
  const alike = pages.find((page) => !language || page.language === language);
  const html = `<!doctype html><html lang="${language ?? alike?.language ?? "en"}"
dir="${alike?.direction ?? "auto"}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${words("title")}</title><style>${STYLES}</style>
<main><h1>${words("title")}</h1><p>${words("not_kept")}</p>
<p><a href="" onclick="location.reload();return false">${words("retry")}</a></p>
${links.length ? `<h2>${words("kept")}</h2><ul>${links.join("")}</ul>` : ""}</main>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html" } });
}

/** In the order of their addresses, which puts the home page first. */
async function keptPages(root: URL): Promise<Kept[]> {
  const name = (await copies(root)).pop();
  if (!name) return [];
  const cache = await caches.open(name);
  const urls = (await cache.keys()).map(({ url }) => url).filter(isPage);
  const read = async (url: string) => {
    const html = (await (await cache.match(url, { ignoreVary: true }))?.text()) ?? "";
    const title = /<title>(.*?)<\/title>/s.exec(html)?.[1]?.trim().replaceAll("<", "&lt;");
    const language = /<html[^>]*\slang=["']?([\w-]+)/.exec(html)?.[1] ?? "en";
    const direction = /<(html|body)[^<>]*\sdir=["']?rtl/.test(html) ? "rtl" : "ltr";
    return { url, title: title || escaped(new URL(url).pathname), language, direction };
  };
  return Promise.all(urls.sort(new Intl.Collator("en", { numeric: true }).compare).map(read));
}
