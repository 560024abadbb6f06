/** Material's script: its instant navigation, and its late start on a page with a game. */

import { make } from "./dom";
import { firstPaint } from "./paint";

/** Material sends it each page that it shows. */
interface Pages {
  subscribe(onPage: () => void): void;
  next(page: Document): void;
}

const pages = () => (window as { document$?: Pages }).document$;

/** Call it once the page is parsed. With no Material, `onPage` is called just once. */
export async function followTheme(onPage: () => void): Promise<void> {
  // `_hold_theme` in the plugin's _theme.py leaves this in the script's place.
  const held = document.querySelector<HTMLLinkElement>("link[data-held-script]");
  if (held) {
    await firstPaint();
    const script = make("script", { src: held.href });
    held.after(script);
    await new Promise((settled) => Object.assign(script, { onload: settled, onerror: settled }));
    pages()?.next(document); // Material would do so at `DOMContentLoaded`, which it has missed.
  }
  const shown = pages();
  if (shown) shown.subscribe(onPage);
  else onPage();
}
