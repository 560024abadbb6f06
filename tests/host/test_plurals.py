"""Python's plural forms, held to Babel's and to those that the page takes from `Intl`."""

import json
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import material
from babel import Locale as Cldr
from babel import localedata

from mkdocs_riddlebook._site.games.strings import FORMS
from mkdocs_riddlebook._site.languages.cldr import language_of
from riddlebook._inner import form_of
from support.node import bundle, node

WHOLE = [*range(125), 200, 1000, 1001, 1011, 10_000, 100_000, 10**6, 2 * 10**6, -1, -2]
DECIMALS = [0.1, 0.5, 1.1, 1.5, 2.3, 10.1, 11.11, 21.25]
CHOOSE = """
const { makeLocale } = require(process.argv[1]);
const { languages, counts, forms } = JSON.parse(require("fs").readFileSync(0, "utf8"));
// Node's copy of CLDR may be older or newer than Babel's, and give a language another form.
const known = languages.filter(({ tag, plurals }) => {
  const { locale, pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const own = tag === "en" ? 2 : Object.keys(plurals).length + 1;
  return tag.startsWith(locale) && pluralCategories.length === own;
});
const chosen = known.map((language) => {
  const { text } = makeLocale({ "page.form": forms }, language);
  return [language.tag, counts.map((n) => text("form", { n }))];
});
console.log(JSON.stringify(Object.fromEntries(chosen)));
"""


def test_every_language_of_cldr_takes_the_form_that_babel_gives():
    names = {name for name in localedata.locale_identifiers() if "_" not in name} - {"root"}
    languages = {name: language_of(name) for name in sorted({*names, "pt_PT"})}
    by_rule = {repr(Cldr.parse(name).plural_form): name for name in languages}
    assert len(by_rule) > 30
    for name in by_rule.values():
        rule = Cldr.parse(name).plural_form
        counts = [*WHOLE, *(Decimal(str(each)) for each in [*DECIMALS, "1.0", "2.00", "0.10"])]
        assert [form_of(n, languages[name]) for n in counts] == [*map(rule, counts)], name


def test_the_page_takes_the_form_that_python_does(tmp_path):
    files = (Path(material.__file__).parent / "templates/partials/languages").glob("*.html")
    languages = {each.tag: each for each in (language_of(file.stem) for file in files)}
    counts = WHOLE + DECIMALS
    job = {
        "languages": [each._asdict() for each in languages.values()],
        "counts": counts,
        "forms": {form: form for form in FORMS},
    }
    script = bundle("src/words/locale.ts", tmp_path)
    chosen = json.loads(
        node("--input-type=commonjs", "--eval", CHOOSE, script, stdin=json.dumps(job))
    )
    assert len(chosen) > 55
    assert chosen == {tag: [form_of(n, languages[tag]) for n in counts] for tag in chosen}


def test_a_count_may_be_a_fraction_or_written_for_the_reader():
    french, polish = language_of("fr"), language_of("pl")
    assert [form_of(n, french) for n in (Fraction(3, 2), "1,5", "2,5")] == ["one", "one", "other"]
    assert [form_of(n, polish) for n in ("10\xa0002", Fraction(5), None)] == [
        "few",
        "many",
        "other",
    ]
