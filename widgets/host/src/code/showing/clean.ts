/**
 * Makes a reader's HTML a mere picture, since a teacher may run a pupil's code. It cannot run
 * script, fetch anything or pose as a block; and `.rb-fenced` keeps it within its own box.
 */

import DOMPurify from "dompurify";

/** The page's own classes that parts and formulas use. One that ends in a hyphen is a prefix. */
declare const PART_CLASSES: string[];

const SETTINGS = {
  RETURN_DOM_FRAGMENT: true as const,
  ALLOW_DATA_ATTR: false,
  ADD_TAGS: ["rb-run", "use", "semantics", "annotation"],
  ADD_ATTR: ["data-move", "data-lift"],
  FORBID_TAGS: words(`
    style template dialog marquee audio video source track map area
    animatecolor animatemotion animatetransform main article nav`),
  FORBID_ATTR: words(`
    action background poster srcset name list tabindex autofocus aria-live aria-owns aria-modal
    popover popovertarget command commandfor`),
};
const PLAIN_ROLES = words("img group list listitem none math table grid row cell gridcell switch");
const LISTS_OF_IDS = words("id for headers aria-labelledby aria-describedby");
const WORDING = /^(aria-|data-|(alt|title|value|placeholder|label)$)/;
const STATE = /^aria-(value|pressed|orientation|disabled)/;
const OWN_PICTURE = /^data:image\/(png|jpeg|gif|webp);/;
const LOCAL_URL = /url\((["']?)#([\w.:-]+)\1\)/g;
// A backslash could spell any of these.
const FETCHES = /\\|(url|src|image|image-set|attr)\(/i;

let pictures = 0;

/** With `anyClass` it may be styled as a game or a verdict is. */
export function cleaned(html: string, anyClass = false): DocumentFragment {
  // It belongs to a document with no window, and so loads nothing, until it joins the page.
  const drawn = DOMPurify.sanitize(html, SETTINGS) ?? new DocumentFragment();
  const prefix = `rb-shown-${++pictures}-`;
  for (const element of drawn.querySelectorAll("*")) {
    const wasControl = element.matches("[role=button], [role=slider]");
    if (wasControl) element.setAttribute("role", "img");
    for (const attribute of [...element.attributes]) {
      if (anyClass && attribute.name === "class") continue;
      const value = harmless(attribute.localName, attribute.value, prefix);
      if (value === null || (wasControl && STATE.test(attribute.name)))
        element.removeAttributeNode(attribute);
      else attribute.value = value;
    }
    // An inert button would be hidden from screen readers, and a board is made of buttons.
    if (element.matches("button")) element.setAttribute("disabled", "");
    if (element.matches("input, select, textarea")) element.setAttribute("inert", "");
  }
  return drawn;
}

/** What is left of an attribute's value, if anything. */
function harmless(name: string, value: string, prefix: string): string | null {
  if (name === "class") return words(value).filter(isAllowedClass).join(" ");
  if (name === "role") return PLAIN_ROLES.includes(value) ? value : null;
  if (LISTS_OF_IDS.includes(name)) return value.replace(/\S+/g, (id) => prefix + id);
  if (name === "href" && value.startsWith("#")) return `#${prefix}${value.slice(1)}`;
  if (name === "href") return null;
  if (name === "src") return OWN_PICTURE.test(value) ? value : null;
  if (WORDING.test(name)) return value;
  const kept = value.split(";").filter((each) => !FETCHES.test(each.replace(LOCAL_URL, "")));
  return kept.join(";").replace(LOCAL_URL, `url(#${prefix}$2)`) || (value ? null : "");
}

function isAllowedClass(name: string): boolean {
  if (!/^(rb|md|cm)-/i.test(name)) return true;
  return PART_CLASSES.some((ours) => (ours.endsWith("-") ? name.startsWith(ours) : name === ours));
}

function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}
