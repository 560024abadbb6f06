/** Marks a typed quantity against one member of a key. */

import { isEnglish, type Locale } from "../../words/locale";
import { equal } from "../../words/rational";
import { askWhich } from "../language";
import type { Judge, Mark } from "../mark";
import type { Key } from "../numeral";
import { askedUnit, asMeant, withoutChange } from "./asked";
import { defined, inAnyCase } from "./lexicon";
import { ownWords } from "./own-words";
import { type Quantity, readQuantity, type Trouble } from "./quantity";
import { markSize } from "./size";
import { MEASURES } from "./table";
import { dimension, type Unit } from "./unit";

export type Member = Key & { unit: string };

export const judge: Judge<Member> = {
  mark(typed, { unit: name, ...key }, locale) {
    const { language } = locale;
    const own = ownWords(locale);
    const unit = askedUnit(name, own);
    if (typeof unit === "string") throw new Error(`riddlebook: ${unit}`);
    const wanted = asMeant(unit, name);
    const markAs = (quantity: Quantity) => markSize(quantity, key, wanted);
    const quantity = readQuantity(typed, unit, { own, language });
    if ("trouble" in quantity) return explain(quantity, locale);
    if (dimension(quantity.unit) !== dimension(unit)) return mismatch(quantity, unit, locale);

    const mark = markAs(quantity);
    if (mark.result === "right") return mark;
    if (mark.why?.startsWith("units.")) {
      const shown = isEnglish(language) ? name : withoutChange(name);
      return { ...mark, values: { ...mark.values, unit: shown } };
    }
    if (mark.result === "unmarked") return mark;
    const other = readQuantity(typed, unit, { own, language, reading: "second" });
    const differs = "numeral" in other && !equal(other.numeral.value, quantity.numeral.value);
    if (differs && markAs(other).result !== "wrong") return askWhich(typed, locale);
    const recased = inAnyCase(quantity.spelt).filter((each) => dimension(each) === dimension(unit));
    return recased.some((each) => markAs({ ...quantity, unit: each }).result === "right")
      ? { result: "wrong", why: "units.capitals", values: { typed: quantity.spelt } }
      : { result: "wrong" };
  },

  fault({ unit }, locale) {
    const found = askedUnit(unit, ownWords(locale));
    return typeof found === "string" ? found : undefined;
  },
};

function explain(found: Trouble, locale: Locale): Mark {
  const mark: Mark = { result: "unmarked", why: `units.${found.trouble}` };
  if (found.trouble === "unknown") mark.values = { typed: quoted(found.spelt) };
  if (found.trouble === "ambiguous") {
    const names = found.units.slice(0, 3).map(({ name }) => ownWords(locale).shown(name));
    const choices = names.reduce((first, second) => locale.text("units.or", { first, second }));
    mark.values = { choices };
  }
  return mark;
}

function mismatch({ unit, spelt }: Quantity, wanted: Unit, locale: Locale): Mark {
  const [got, asked] = [unit, wanted].map(measure);
  const values = {
    typed: quoted(spelt),
    got: got ? locale.text(got) : "",
    asked: asked ? locale.text(asked) : "",
  };
  const why = !asked ? "units.other_kind" : got ? "units.measures" : "units.asks_for";
  return { result: "wrong", why, values };
}

/** Reading has turned `cm²` into `cm^2`. */
function quoted(spelt: string): string {
  const raised = (digit: string) => (digit === "-" ? "⁻" : ("⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? ""));
  return spelt.slice(0, 40).replace(/\^(-?\d)/g, (_, power) => [...power].map(raised).join(""));
}

/** The key of the string that names what `unit` measures, if there is one. */
function measure(unit: Unit): string | undefined {
  const [name] =
    Object.entries(MEASURES).find(
      ([, of]) => dimension(defined(of.split(" "))) === dimension(unit),
    ) ?? [];
  return name && `units.${name}`;
}
