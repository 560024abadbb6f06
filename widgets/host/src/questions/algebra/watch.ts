/** Shows under a box how its algebra is being read. */

import { type Member, preview } from "../../marking/algebra";
import { hasDecimalComma } from "../../marking/language";
import { isList, LONGEST, type TypedKey } from "../../marking/mark";
import { splitValues } from "../../marking/splitting";
import type { Locale } from "../../words/locale";

// Half-typed algebra is often unreadable for a moment, which should not make the preview flicker.
const PATIENCE_MS = 900;
const SMALLEST = 0.55;

export function watch(
  box: HTMLInputElement,
  key: TypedKey,
  locale: Locale,
  signal: AbortSignal,
): void {
  const place = box.form?.querySelector<HTMLElement>(".rb-preview");
  if (!place || signal.aborted) return;
  place.dataset.how = locale.text("algebra.how"); // Shown while there is nothing to read.
  const expressions = (key.right as Member[][]).flat().map(({ expression }) => expression);
  const between = `<span>${hasDecimalComma(locale.language) ? ";" : ","}</span>`;
  let clearing: ReturnType<typeof setTimeout> | undefined;

  const draw = ({ type }: { type: string }) => {
    clearTimeout(clearing);
    const typed = box.value.length > LONGEST ? "" : box.value.trim();
    const pieces = (isList(key) && splitValues(typed.replace(/\s+/g, " "), locale)[0]) || [typed];
    const formulas = pieces.map((piece) => preview(piece, locale, expressions));
    if (typed && formulas.every(Boolean)) show(place, formulas.join(between), locale);
    else if (typed && type === "input") {
      clearing = setTimeout(() => place.replaceChildren(), PATIENCE_MS);
    } else place.replaceChildren();
  };
  for (const type of ["input", "rb:written"]) box.addEventListener(type, draw, { signal });
  signal.addEventListener("abort", () => clearTimeout(clearing));
  draw({ type: "begin" });
}

/** It is no live region: a screen reader finds it next after the box, and is not interrupted. */
function show(place: HTMLElement, mathml: string, locale: Locale): void {
  place.innerHTML = `<span></span><span class="rb-math rb-short">${mathml}</span>`;
  const [label, formula] = place.children as unknown as [HTMLElement, HTMLElement];
  label.textContent = locale.text("algebra.read_as");
  place.scrollLeft = 0;
  // The space is fixed, so a large formula shrinks to fit it.
  const { width, height } = formula.getBoundingClientRect();
  const room = place.getBoundingClientRect().right - formula.getBoundingClientRect().left;
  const scale = Math.min(1, (room - 4) / width, (place.clientHeight - 2) / height);
  if (width && scale < 1) formula.style.fontSize = `${Math.max(scale, SMALLEST)}em`;
  // If it is still too long, the end matters most, since that is where they are typing.
  place.scrollLeft = place.scrollWidth;
}
