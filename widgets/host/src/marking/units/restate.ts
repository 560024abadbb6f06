/** For the build: reads an answer that its author wrote with a unit of its own. */

import { ENGLISH, type Locale } from "../../words/locale";
import { askedUnit, asMeant } from "./asked";
import { written } from "./exact";
import { ownWords } from "./own-words";
import { readQuantity } from "./quantity";
import { convert, dimension } from "./unit";

export interface Restated {
  /** What is wrong with the question's own unit, as "cause; fix". */
  fault?: string;
  /** An exact number, in the question's unit unless there is `other`. */
  value?: string;
  /** The text's own unit, if that cannot be converted. */
  other?: string;
  /** What is wrong with the text's own unit. */
  unknown?: string;
}

export function restate(text: string, name: string, locale: Locale): Restated {
  const own = ownWords(locale);
  const unit = askedUnit(name, own);
  if (typeof unit === "string") return { fault: unit };
  // A key's number means the same on every site.
  const quantity = readQuantity(text, unit, { own, language: ENGLISH });
  if ("trouble" in quantity) {
    const why = "spelt" in quantity && askedUnit(quantity.spelt, own);
    return typeof why === "string" ? { unknown: why } : {};
  }
  const { value } = quantity.numeral;
  if (dimension(quantity.unit) !== dimension(unit) || quantity.unit.varies !== unit.varies) {
    return { value: written(value), other: quantity.unit.name };
  }
  const wanted = asMeant(unit, name);
  return { value: written(convert(value, quantity.unit, wanted)) };
}
