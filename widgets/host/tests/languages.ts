/** The markers' locales beyond English, as the build makes them. */

import deAlgebra from "../../../build_scripts/mkdocs_riddlebook/_site/languages/de/algebra.json";
import deMarking from "../../../build_scripts/mkdocs_riddlebook/_site/languages/de/marking.json";
import deUnits from "../../../build_scripts/mkdocs_riddlebook/_site/languages/de/units.json";
import esAlgebra from "../../../build_scripts/mkdocs_riddlebook/_site/languages/es/algebra.json";
import esMarking from "../../../build_scripts/mkdocs_riddlebook/_site/languages/es/marking.json";
import esUnits from "../../../build_scripts/mkdocs_riddlebook/_site/languages/es/units.json";
import frAlgebra from "../../../build_scripts/mkdocs_riddlebook/_site/languages/fr/algebra.json";
import frMarking from "../../../build_scripts/mkdocs_riddlebook/_site/languages/fr/marking.json";
import frUnits from "../../../build_scripts/mkdocs_riddlebook/_site/languages/fr/units.json";
import { ENGLISH, makeLocale, type Strings } from "../src/words/locale";
import { MARKING } from "./marks";

export function localeOf(tag: string, sections: Record<string, Strings> = {}) {
  const strings: Strings = { ...MARKING };
  for (const [section, entries] of Object.entries(sections)) {
    for (const [name, entry] of Object.entries(entries)) {
      const key = `${section}.${name}`;
      const takesEnglish = /^marking\.words_(?!language|symbols|letters)/.test(key);
      strings[key] = takesEnglish ? `${entry}, ${strings[key]}` : entry;
    }
  }
  const parts = new Intl.NumberFormat(tag).formatToParts(1234567.5);
  const mark = (wanted: string) => parts.find(({ type }) => type === wanted)?.value ?? "";
  return makeLocale(strings, { ...ENGLISH, tag, point: mark("decimal"), group: mark("group") });
}

export const fr = localeOf("fr", { marking: frMarking, algebra: frAlgebra, units: frUnits });
export const es = localeOf("es", { marking: esMarking, algebra: esAlgebra, units: esUnits });
export const de = localeOf("de", { marking: deMarking, algebra: deAlgebra, units: deUnits });
