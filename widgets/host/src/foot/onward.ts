/** The way on to the next lesson. */

import { make } from "../page/dom";
import { shortenThemesNext } from "../page/material";
import type { Locale } from "../words/locale";

/** From the plugin's _publishing/foot.py. After the last lesson it leads to the cards, untitled. */
interface Onward {
  url: string;
  title?: string;
  summary?: string;
  picture?: string;
  /** Of the title and the summary, if it is not this page's. */
  lang?: string;
}

export function showOnward(place: HTMLElement, { text }: Locale): void {
  const { url, title, summary, picture, lang }: Onward = JSON.parse(place.dataset.onward ?? "");
  // Instant navigation changes the page's address before it takes this page away.
  const whole = (address: string) => new URL(address, location.href).href;
  const foreign: Record<string, string> = lang ? { lang } : {};
  const words = make(
    "span",
    {},
    make("small", {}, text(title ? "foot.next" : "foot.last")),
    " ",
    make("b", foreign, title ?? text("foot.all_lessons")),
  );
  if (summary) words.append(" ", make("span", foreign, summary));
  const link = make("a", { href: whole(url) }, words);
  if (picture) {
    const image = make("img", { src: whole(picture), alt: "", loading: "lazy" });
    image.addEventListener("error", () => image.remove()); // Offline, it may never have come.
    link.prepend(image);
  }
  place.replaceChildren(link);
  shortenThemesNext(link.href);
}
