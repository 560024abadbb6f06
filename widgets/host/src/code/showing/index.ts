/** Draws what a reader's code has passed to `show`. */

import { make } from "../../page/dom";
import { hideSvgReferences } from "../../page/material";
import type { Typesetter } from "../../page/maths";
import type { Surroundings } from "../pieces";
import { cleaned } from "./clean";
import { addSheets } from "./sheets";

/** The plugin's setting `maths`, which the build adds to this script. */
declare const SITE_HAS_MATHS: boolean;

/** As in riddlebook/_words/ornament.py. */
const OR_TYPESET = "<!--or typeset-->";
const FORMULA = /<rb-tex as=\w+>([^<]*)<\/rb-tex>/g;

export async function piece(html: string, around: Surroundings): Promise<HTMLElement> {
  const chosen = html.split(OR_TYPESET).at(SITE_HAS_MATHS ? -1 : 0) ?? "";
  // Typeset first, since TeX too can ask for styles and links.
  const drawn = cleaned(await typeset(chosen, around));
  hideSvgReferences(drawn);
  const element = make("div", { class: "rb-shown rb-parts rb-fenced" }, drawn);
  addSheets(element);
  return element;
}

export function fence(element: Element, html: string): void {
  element.classList.add("rb-contained");
  element.replaceChildren(cleaned(html, true));
}

/** If the typesetter cannot be had, a formula shows as it was written. */
async function typeset(html: string, around: Surroundings): Promise<string> {
  if (!html.includes("<rb-tex ")) return html;
  const typesetter = await around.load<Typesetter>("maths").catch(() => undefined);
  return typesetter?.inHtml(html) ?? html.replace(FORMULA, (_, tex) => `$${tex}$`);
}
