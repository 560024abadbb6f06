/** Keeps the rest of a `parts.slider` true to its input, with no help from Python. */

import { type Language, makeLocale } from "../../words/locale";

/** From parts/_stops.py: every value's words, or else how to dress a number. */
type Wording =
  | string[]
  | { before?: string; after?: string; comma?: string; language?: Language; minus: string };

export function paint(slider: HTMLInputElement): void {
  const [value, min, max, step] = [slider.value, slider.min, slider.max, slider.step].map(
    Number,
  ) as [number, number, number, number];
  const reading =
    slider.value === slider.defaultValue
      ? (slider.dataset.reading ?? "")
      : write(JSON.parse(slider.dataset.wording ?? ""), value, (value - min) / step);
  slider.setAttribute("aria-valuetext", reading);
  slider.style.setProperty("--rb-filled", String((value - min) / (max - min || 1)));
  const [shown, less, more] = slider.parentElement?.querySelectorAll("b, button") ?? [];
  if (shown && shown.textContent !== reading) shown.textContent = reading;
  less?.setAttribute("aria-disabled", String(value <= min));
  more?.setAttribute("aria-disabled", String(value >= max));
}

function write(wording: Wording, value: number, place: number): string {
  if (Array.isArray(wording)) return wording[place] ?? "";
  const { before = "", after = "", comma, language, minus } = wording;
  const digits = makeLocale({}, language).number(value, Boolean(comma || language));
  return before + digits.replace("-", minus) + after;
}
