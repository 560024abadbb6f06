import assert from "node:assert/strict";
import { test } from "node:test";
import { markGaps, markTyped } from "../src/marking";
import { judge as algebra, forBuild, preview } from "../src/marking/algebra";
import type { Judge, TypedKey } from "../src/marking/mark";
import { restate, judge as units } from "../src/marking/units";
import type { Locale } from "../src/words/locale";
import { de, es, fr, localeOf } from "./languages";
import { dice, locale as en } from "./marks";

const pl = localeOf("pl");
const JUDGES: Record<string, Judge> = { expression: algebra, quantity: units };

const number = (value: string, more = {}): TypedKey => ({
  judge: "number",
  right: [value.split(" ").map((each) => ({ value: each, ...more }))],
});
const words = (...texts: string[]): TypedKey => ({
  judge: "text",
  right: [texts.map((text) => ({ text }))],
});
const expression = (...all: string[]): TypedKey => ({
  judge: "expression",
  right: [all.map((expression) => ({ expression }))],
});
const quantity = (values: string, unit: string, more = {}): TypedKey => ({
  ...number(values, { unit, ...more }),
  judge: "quantity",
});

const mark = (locale: Locale, key: TypedKey, typed: string) =>
  markTyped(typed, key, locale, JUDGES[key.judge]);

function said(locale: Locale, key: TypedKey, typed: string): string {
  const { why = "", values } = mark(locale, key, typed);
  return locale.text(why, values).replace(/\s/g, " ");
}

/** Each key of `expected` is a result or the end of a reason's name. Bars part its answers. */
function marks(locale: Locale, key: TypedKey, expected: Record<string, string>): void {
  const faults = Object.entries(expected).flatMap(([wanted, answers]) =>
    answers.split("|").flatMap((typed) => {
      const { result, why, slip } = mark(locale, key, typed);
      const got = slip === undefined ? (why?.replace(/^\w+\.(unmarked_)?/, "") ?? result) : "slip";
      const fits = got === wanted || (wanted === "unmarked" && result === wanted);
      return fits ? [] : [`${typed} is ${got}, not ${wanted}`];
    }),
  );
  assert.deepEqual(faults, [], `${faults.join("\n")}\nin ${locale.language.tag}`);
}

test("a number is read in the page's own way first", () => {
  for (const locale of [fr, es, de, pl]) {
    marks(locale, number("9/8"), { right: "1,125|1,13|9/8|112,5 %|x = 1,125", wrong: "1125|1,2" });
    marks(locale, number("2500"), { right: "2500|2 500|2\u202f500,0|2,5e3", wrong: "2,500|2,5" });
    marks(locale, number("1/2"), { right: "0,5|0.5|0,500|0.500|50 %|\u200f0,5\u200e" });
  }
  for (const locale of [es, de]) {
    marks(locale, number("2500"), { right: "2.500|2.500,00 €", wrong: "2.400" });
    marks(locale, number("9/8"), { two_readings: "1.125|1.130", wrong: "1.225" });
  }
  marks(fr, number("9/8"), { right: "1.125" });
  marks(fr, number("1125"), { two_readings: "1.125|environ 1.125 euros", wrong: "1,125" });
  marks(localeOf("ja"), number("5/4"), { right: "1.25", ambiguous_comma: "1,250" });
});

test("the question about two readings is the same whichever of them is right", () => {
  const asked = said(de, number("9/8"), "1.125");
  assert.match(asked, /„1\.125“.*ganze Zahl schreib 1125\..*Kommazahl schreib 1,125\./);
  assert.match(said(fr, number("1125"), "1.125"), /entier, écris 1125\..*virgule, écris 1,125\./);
  assert.equal(said(de, quantity("9/8", "m"), "1.125 m"), asked);
  assert.equal(said(de, expression("9x/8"), "1.125x"), asked);
});

test("rounding, forms, tolerances and slips hold with a decimal comma", () => {
  for (const locale of [fr, es, de]) {
    marks(locale, number("11/12"), {
      right: "0,917|0,916|91,7 %|0,91666...|0,91666…",
      more_digits: "0,92",
      wrong_percent: "91,7",
      wrong: "0,918",
    });
    marks(locale, number("4/3"), { right: "1,33...|1,333…" });
    marks(locale, number("333/1000"), { word: "0,333..." });
    marks(locale, number("10/3", { places: 2 }), { right: "3,33", places: "3,333|10/3" });
    marks(locale, number("3", { within: "1/8" }), { right: "3,125|2,875", wrong: "3,126" });
    marks(locale, number("9/8", { form: "decimal" }), { right: "1,125", decimal: "9/8|112,5 %" });
    marks(locale, number("1", { form: "lowest-terms" }), { right: "1", lowest_terms: "1,000" });
    marks(locale, { ...number("3"), slips: [[{ value: "9/8" }]] }, { slip: "1,125" });
  }
  marks(de, number("1001/2000", { form: "lowest-terms" }), { right: "1.001/2.000" });
});

test("a gap is typed in the page's language, and a chip sends its value as a key has it", () => {
  const key = number("11/8");
  const { parts } = markGaps(["1,375", "1.375", "1.375"], [key, key, { ...key, chosen: true }], de);
  assert.deepEqual(parts, ["right", "unmarked", "right"]);
});

test("French words round a number", () => {
  marks(fr, number("5"), {
    right:
      "environ 5|à peu près 5|a peu pres 5|C’est 5.|ca fait 5|Réponse : 5|5 ?|5\u202f?|il y en a 5|" +
      "5 pommes|5 élèves|5 e\u0301le\u0300ves|5 œufs|5 mètres carrés|5 familles|5 €|y = 5|about 5",
    unmarked:
      "5 mille|5 milles|5 millions|5 milions|5 milliards|5 cents|5 centaines|5 dizaines|5 k€|" +
      "5 douzaines|5 et demi|5 demis|5 tiers|5 quarts|5 dixièmes|5 dixiemes|5 centiémes|5ème|" +
      "moins de 5|plus de 5|5 de moins|5 ou plus|pas 5|5 au carré|5 pour mille|5 !|cinq|" +
      "5 degrés sous zéro|5 centimes|5 peut-être|5 thousand|5 dozen|5 squared",
    wrong: "moins 5",
  });
  marks(fr, number("3/4"), {
    right: "3 sur 4|3 chances sur 4|75 pour cent|0,75 (arrondi à 2 décimales)|3 out of 4",
  });
});

test("Spanish words round a number", () => {
  marks(es, number("5"), {
    right: "unos 5|aprox. 5|más o menos 5|mas o menos 5|Son 5|¿5?|¡5!|5 niños|5 familias|y = 5",
    unmarked:
      "5 mil|5 miles|5 millones|5 millon|5 miyones|5 cientos|5 docenas|5 y medio|5 medios|5!|" +
      "5 décimas|5 decimas|5 centésimas|5 doceavos|menos de 5|más de 5|5 o más|5 y pico|no 5|" +
      "5 al cuadrado|5 bajo cero|5 por mil|5 céntimos|5 a. C.|5 thousand",
    wrong: "menos 5",
  });
  marks(es, number("3/4"), { right: "3 de cada 4|3 de 4|3 entre 4|75 por ciento" });
});

test("German words round a number", () => {
  marks(de, number("5"), {
    right: "etwa 5|ungefähr 5|ungefaehr 5|ca. 5|Es sind 5 Äpfel.|5 Stück|5 Füße|5 Schachteln|5 mal",
    unmarked:
      "5 Tausend|5 Tsd.|5 Mio.|5 Millionen|5 Mrd|5 hunderttausend|5 Dutzend|5 einhalb|5 Halbe|" +
      "5 Fünftel|5 fuenftel|5 funftel|5 Achtel|5 Dreißigstel|5 DREISSIGSTEL|weniger als 5|" +
      "5 oder mehr|nicht 5|5 zum Quadrat|5 unter Null|5 Promille|5 Cent|5 v. Chr.|5 thousand",
    wrong: "minus 5",
  });
  marks(de, number("3/4"), { right: "3 von 4|75 Prozent|0,75 (auf 2 Stellen gerundet)" });
});

test("without lists in the page's language, only a unit's symbol is a label", () => {
  marks(pl, number("5"), {
    right: "5|5 km|5 m|5 °C|5 €",
    unmarked: "5 tysięcy|5 tysiecy|5 tys.|5 milionów|5 setek|5 i pół|5 kotów|5 thousand",
  });
  marks(localeOf("zh"), number("5"), { unmarked: "5万|5w|5 wan" });
  const own = localeOf("pl", { marking: { words_language: "pl", words_scales: "tys" } });
  marks(own, number("5"), { right: "5 kotów", word: "5 tysiecy" });
  marks(localeOf("en"), number("5"), { right: "5 cats" });
});

test("words are spelt as each language's keyboards allow", () => {
  marks(fr, words("œuf"), { right: "oeuf|Œuf", extra_words: "l’œuf|c'est un oeuf|Réponse : œuf" });
  marks(fr, { ...words("œuf"), slips: [[{ text: "oeuf" }]] }, { right: "œuf", slip: "oeuf" });
  marks(fr, words("et", "ou", "or"), { right: "ou, et, or|et; ou; or" });
  marks(fr, words("l'été"), { right: "L’été", article: "été", accents: "l'ete" });
  marks(fr, words("Où vas-tu ?"), { right: "où vas-tu?|Où vas-tu\u202f?" });
  marks(de, words("Straße"), { right: "STRASSE", extra_words: "die Straße" });
  marks(de, words("Bär"), { accents: "Baer|Bar", wrong: "Beer" });
  marks(es, words("¿Cómo?"), { punctuation: "Cómo?", accents: "¿como?" });
  marks(es, words("rojo", "azul"), { right: "azul y rojo|rojo,azul", too_few: "rojo" });
  marks(en, words("Bär"), { wrong: "Baer" });
});

test("a list keeps its decimal commas", () => {
  for (const [locale, and, or] of [
    [fr, "et", "ou"],
    [es, "y", "o"],
    [de, "und", "oder"],
    [pl, "and", "or"],
  ] as const) {
    marks(locale, number("3/2 5/2"), {
      right: `1,5; 2,5|2,5;1,5|1,5 ${and} 2,5|1,5, 2,5|1,5 2,5|{1,5 ; 2,5}|1.5, 2.5|3/2; 5/2`,
      too_few_semicolons: "1,5",
      semicolons: "1,5,2,5|1.5,2.5",
      one_or_two: "1, 5; 2, 5",
      wrong: `1,5; 2,6|15; 25|7 ${and} 1,5`,
    });
    marks(locale, number("2 -2"), {
      right: `2, -2|2,-2|2 -2|x = 2 ${or} x = -2|x=2,x=-2|±2|S = {-2 ; 2}`,
      wrong: "2,2|2; 3",
    });
    marks(locale, number("2 3"), { right: "2, 3|2 3|2;3", one_or_two: "2,3|3,2", wrong: "2,4" });
    marks(locale, number("1 2 3"), { one_or_two: "1,2|1,2; 3", semicolons: "1,2,3|1,2,4" });
    marks(locale, number("1 200"), { right: "1; 200", one_or_two: "1 200|1,200" });
    marks(locale, number("1200 3/2"), { right: "1 200; 1,5|1,5 1 200|1 200, 1 1/2" });
    marks(locale, number("3/2 250"), { right: "1,5 250" });
    marks(locale, number("1/2 3"), { right: "3; 0,5", wrong: "3; 5" });
  }
  marks(de, number("9/8 2"), { right: "1,125; 2", two_readings: "1.125; 2" });
  assert.match(said(fr, number("2 3"), "2,3"), /« 2,3 », est-ce un seul nombre, ou bien 2 et 3/);
  assert.match(said(pl, number("2 3"), "2"), /semicolon/);
});

test("algebra takes each country's numbers, signs and functions", () => {
  for (const locale of [fr, es, de]) {
    marks(locale, expression("x/2 + 5/4"), {
      right: "0,5x + 1,25|0.5x+1.25|x:2 + 1,250|0,5·x + 5 : 4",
      wrong: "0,5x + 125",
      unreadable: "0,5,1x|x, 2",
    });
    marks(locale, expression("2500x"), { right: "2 500x|2,5e3x", wrong: "2,500x" });
    marks(locale, expression("sin(1.125x)"), { right: "sin(1,125x)|sin 1,125x" });
    marks(locale, expression("x + 1", "2x"), {
      right: "x + 1; 2x|2x, x+1|2x,x+1",
      one_or_two: "x+1,2x",
    });
    marks(locale, expression("x/2", "3/2"), { right: "0,5x; 1,5|0,5x,1,5" });
  }
  marks(de, expression("1.125x"), { right: "1,125x", two_readings: "1.125x" });
  marks(de, expression("1125x"), { right: "1.125x" });
  marks(fr, expression("1125x"), { two_readings: "1.125x" });
  marks(es, expression("tan(x)"), { right: "tg x|sen(x)/cos(x)|Sen x : cos x" });
  marks(es, expression("t g"), { right: "tg" });
  marks(es, expression("x + y + 1", "2y"), { right: "x + y + 1; 2y|x + y + 1 y 2y" });
  marks(es, expression("x y z", "y x"), { right: "x y z; y x" });
  marks(es, expression("sqrt(x)"), { right: "raíz(x)|raiz x|raíz cuadrada de x" });
  marks(fr, expression("sqrt(x)"), { right: "racine(x)|racine de x|racine carrée de x" });
  marks(de, expression("sqrt(x)"), { right: "Wurzel(x)|Wurzel aus x" });
  marks(en, expression("x/2"), { unreadable: "x:2" });
});

test("algebra is shown with the page's decimal mark, and its key means the same everywhere", () => {
  assert.match(preview("0,5x + 1.250", de) ?? "", /<mn>0,5<\/mn>.*<mn>1250<\/mn>/);
  const [ours, theirs] = [en, de].map((locale) => forBuild({ expression: "1.125tg" }, locale));
  assert.equal(theirs?.spelling, ours?.spelling);
  assert.match(theirs?.mathml ?? "", /<mn>1,125<\/mn>/);
  const key = expression("ln((x-0.5)^2) + ln(x^2)/ln(x)");
  assert.match(said(fr, key, "2ln(x-0,5) + 2"), /pour x = 0,\d/);
});

test("a key that names a function in the page's language is told the English name", () => {
  for (const [locale, expression, english] of [
    [fr, "2racine(x)", "sqrt"],
    [es, "sen x", "sin"],
    [es, "tg(x)", "tan"],
    [de, "Wurzel(2)/2", "sqrt"],
  ] as const) {
    assert.match(forBuild({ expression }, locale).fault ?? "", new RegExp(`write .${english}.$`));
  }
});

test("quantities take each country's numbers and names", () => {
  const all = { right: "1,5 km|1500 m|1 500 m|1 km 500 m|1,500 km", wrong: "1,500 m" };
  for (const locale of [fr, es, de, pl]) {
    marks(locale, quantity("1500", "m"), all);
    marks(locale, quantity("5/2", "€"), { right: "2,50 €|€2,50|2,5 euros|250 cents" });
    marks(locale, quantity("5000", "€"), { right: "€ 5 000,00", unreadable: "5 k€" });
    marks(locale, quantity("270", "°"), { right: "1,5π rad" });
    marks(locale, quantity("3/2 2", "m"), { right: "1,5 m; 200 cm|1,5 m,2 m|1,5m 2m" });
  }
  marks(de, quantity("1500", "m"), {
    right: "1.500 m|1,5 Kilometer|150000 Zentimeter|x = ca. 1500 Metern",
    two_readings: "1.500 km",
  });
  marks(fr, quantity("1500", "m"), {
    right: "1,5 kilomètre|1500 mètres|1500 metres|150 dam|d = environ 1,5 km",
    two_readings: "1.500 m",
    unmarked: "1,5 mille m|1 km et demi",
  });
  marks(es, quantity("1500", "m"), { right: "1,5 kilómetros|1500 metros|150 decámetros" });
  for (const [value, unit, ...typed] of [
    [
      "90",
      "min",
      "1 heure et 30 minutes|90 mn",
      "1 hora y 30 minutos|5400 segundos",
      "1,5 Stunden|1 Std. und 30 Min.",
    ],
    ["2", "m2", "2 mètres carrés", "2 metros cuadrados", "2 Quadratmeter|2 qm"],
    ["1", "L", "1000 centimètres cubes|10 décilitres", "1000 mililitros", "1 Kubikdezimeter"],
    [
      "36",
      "km/h",
      "10 mètres par seconde|36 km à l’heure|36 kilomètres-heure",
      "36 kilómetros por hora",
      "36 Stundenkilometer|10 Meter pro Sekunde",
    ],
    [
      "20",
      "°C",
      "20 degrés|20 degres Celsius",
      "20 grados|20 grados centígrados",
      "20 Grad|20 Grad Celsius",
    ],
    ["2", "yr", "2 ans|24 mois", "2 años|24 meses", "2 Jahre|24 Monate"],
    ["2", "€/kg", "2 € le kilo", "2 euros por kilo", "2 Euro pro Kilo"],
    ["2", "J s", "2 Js", "2 Js", "2 Js"],
  ] as const) {
    for (const [at, locale] of [fr, es, de].entries()) {
      marks(locale, quantity(value, unit), { right: typed[at] ?? "" });
    }
  }
  marks(en, quantity("2", "h"), { unknown: "2 heures|2 Stunden|2 horas" });
  assert.match(said(fr, quantity("2", "m2"), "2 mètres"), /mesure une longueur, .* une aire/);
  assert.match(said(fr, quantity("2", "m"), "2 m et demi"), /« m et demi »/);
});

test("a price may have its cents after its sign", () => {
  for (const locale of [fr, es, de]) {
    for (const key of [number("5/2"), quantity("5/2", "€")]) {
      marks(locale, key, {
        right: "2 € 50|2€50|2\u00a0€\u00a050|2 euros 50|2 Euro 50.|x = 2 € 50",
        wrong: "2 € 05|3 € 50",
        unmarked: "2 € 5|2 € 500|2 € 50 €|1,2 € 50|2 € 50,5|2 € 50 %",
      });
    }
    marks(locale, quantity("2401/2", "€"), { right: "1 200 € 50|1200 € 50 cents" });
    marks(locale, quantity("5/2 3", "€"), { right: "2 € 50; 3 €|3 €, 2 € 50" });
    marks(locale, quantity("2 50", "€"), { right: "2 €; 50 €" });
  }
  marks(en, number("5/2"), { unmarked: "2 € 50|2$50" });
});

test("units of two countries are offered in the page's language, and read as offered", () => {
  assert.match(said(fr, quantity("1", "L"), "2 pintes"), /pinte britannique ou pinte américaine/);
  assert.match(said(de, quantity("1", "L"), "2 Gallonen"), /britische Gallone oder amerik/);
  for (const locale of [fr, es, de]) {
    for (const name of ["gallon", "quart", "pint", "fluid ounce", "ton", "pint/h"]) {
      const metric = { ton: "kg", "pint/h": "L/h" }[name] ?? "L";
      const choices = `${mark(locale, quantity("1", metric), `2 ${name}`).values?.choices}`;
      const offered = choices.split(/,? (?:ou|o|oder) /).slice(-2);
      assert.doesNotMatch(choices, /U[KS]/);
      for (const [at, country] of ["UK", "US"].entries()) {
        marks(locale, quantity("2", `${country} ${name}`), { right: `2 ${offered[at]}` });
      }
    }
  }
});

test("prices, times and lengths may be written as they are said", () => {
  for (const locale of [fr, de]) {
    marks(locale, number("2500"), { right: "2500,-|2 500,– €|2,5.10^3|2,5.10³" });
    marks(locale, quantity("90", "min"), {
      right: "1h30|1 h 30|1H30|89 min 60 s",
      wrong: "1h03",
      unmarked: "1h3|0h90|1,5h30",
    });
    marks(locale, quantity("3725", "s"), { right: "1 h 2 min 05|62min05" });
    marks(locale, quantity("3/2", "m"), { right: "1m50|1 m 50", unmarked: "1m5|1m500" });
    marks(locale, quantity("1500", "m"), { right: "1km500|1,5.10^3 m", unmarked: "1km5|1 km 50" });
    marks(locale, quantity("5/2", "kg"), { right: "2kg500|2 kilos 500" });
  }
  marks(fr, quantity("90", "min"), { right: "1 heure 30" });
  marks(en, quantity("90", "min"), { missing: "1h30" });
});

test("an elided article is no misspelling", () => {
  marks(fr, words("hypoténuse"), { extra_words: "l’hypoténuse", spelling: "hypothénuse" });
});

test("an author's quantity may name its unit in the site's language", () => {
  assert.deepEqual(restate("1.500 Kilometer", "Meter", de), { value: "1500" });
  marks(fr, quantity("2", "heures"), { right: "120 min" });
});

test("a number or a list that Intl writes is right, and any other never is", () => {
  const roll = dice(16);
  for (const locale of [fr, es, de, pl]) {
    const { tag } = locale.language;
    const format = new Intl.NumberFormat(tag, { maximumFractionDigits: 4 });
    const draw = () => {
      const [top, places] = [roll(1, 10 ** roll(1, 7)) * (roll(0, 4) ? 1 : -1), roll(0, 4)];
      return {
        top,
        places,
        value: `${top}/${10 ** places}`,
        text: format.format(top / 10 ** places),
      };
    };
    for (let round = 0; round < 50; round++) {
      const drawn = Array.from({ length: roll(1, 3) }, draw);
      const texts = drawn.map(({ text }) => text);
      const values = drawn.map(({ value }) => value);
      // The same digits with the point elsewhere are what a misreading would give.
      const others = values.map((value, at) => (at ? value : value.replace(/$/, "000")));
      const larger = values.map((value, at) => (at ? value : value.replace("/", "000/")));
      const lists = [texts.join("; "), texts.join(", ")];
      if (locale !== pl) lists.push(new Intl.ListFormat(tag).format(texts));
      const cases: [typed: string, key: (values: string[]) => TypedKey][] = [
        ...lists.map((list): (typeof cases)[number] => [list, (all) => number(all.join(" "))]),
        [texts.map((text) => `${text} km`).join("; "), (all) => quantity(all.join(" "), "km")],
        [
          texts.map((text) => `${text}x`).join("; "),
          (all) => expression(...all.map((each) => `(${each})x`)),
        ],
      ];
      for (const [typed, key] of cases) {
        assert.equal(mark(locale, key(values), typed).result, "right", `${tag}: ${typed}`);
        for (const other of [others, larger]) {
          assert.notEqual(mark(locale, key(other), typed).result, "right", `${tag}: ${typed}`);
        }
      }
      for (const typed of [texts.join(" "), texts.join(",")]) {
        assert.notEqual(mark(locale, number(values.join(" ")), typed).result, "wrong", typed);
      }
    }
  }
});
