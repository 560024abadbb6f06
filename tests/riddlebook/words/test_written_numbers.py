"""Python and the page write numbers as `Intl` and Babel do."""

import json
import random
from decimal import Decimal
from fractions import Fraction

import pytest
from babel.numbers import format_currency, get_currency_symbol

from mkdocs_riddlebook._site.languages.cldr import language_of
from mkdocs_riddlebook._workshop.jobs import money
from riddlebook import write_number
from riddlebook._inner import Locale, using
from support.node import bundle, node

TAGS = ["en", "fr", "es", "de", "pl", "it", "pt", "pt-PT", "es-MX", "tr", "hi", "ru", "ja"]
ASK_INTL = """
const { makeLocale } = require(process.argv[1]);
const written = JSON.parse(require("fs").readFileSync(0, "utf8")).map(([language, digits]) => {
  const places = { minimumFractionDigits: 2, numberingSystem: "latn" };
  const intl = (more) => new Intl.NumberFormat(language.tag, { ...places, ...more }).format(digits);
  const page = makeLocale({}, language).number(digits, true);
  return [page, intl(), intl({ style: "percent" }), intl({ style: "currency", currency: "EUR" })];
});
console.log(JSON.stringify(written));
"""


def in_language(tag):
    return Locale(language=language_of(tag))


def amounts(tag):
    rng = random.Random(tag)
    return [Decimal(rng.randint(-(10**size), 10**size)).scaleb(-2) for size in [*range(2, 14)] * 3]


def test_numbers_percentages_and_money_are_as_intl_writes_them(tmp_path):
    cases = [(in_language(tag), amount) for tag in TAGS for amount in amounts(tag)]
    asked = json.dumps([(locale.language._asdict(), str(amount)) for locale, amount in cases])
    script = bundle("src/words/locale.ts", tmp_path)
    replies = json.loads(node("--input-type=commonjs", "--eval", ASK_INTL, script, stdin=asked))
    for (locale, amount), reply in zip(cases, replies, strict=True):
        with using(locale):
            euro = get_currency_symbol("EUR", locale.language.tag.replace("-", "_"))
            ours = [
                locale.decimal(Fraction(amount), 2, grouped=True),
                write_number(amount, ",.2f"),
                write_number(amount, ",.2%"),
                write_number(amount, ",.2f", currency=euro),
            ]
        assert ours == reply, locale.language.tag


@pytest.mark.parametrize("tag", ["fr", "de"])
@pytest.mark.parametrize(
    ("code", "sign"), [("EUR", "€"), ("GBP", "£"), ("JPY", "¥"), ("KWD", "KWD"), ("USD", "$")]
)
def test_a_currency_has_its_bare_sign_and_the_places_that_babel_gives_it(tag, code, sign):
    locale = in_language(tag)
    currency, _ = money.read(code, locale)
    for amount in map(round, amounts(code)):
        written = locale.decimal(Fraction(amount), currency.places, grouped=True)
        babels = format_currency(amount, code, locale=tag)
        wanted = babels.replace(get_currency_symbol(code, tag), sign)
        assert locale.money(written, currency.symbol) == wanted


def test_a_strings_fields_follow_the_language_with_their_specs():
    entry, fields = "{x} {x:.2f} {x:.0%} {part} {name}", {"part": Fraction(1, 3), "name": "1.5"}
    filled = [in_language(tag).fill("a.b", entry, {"x": 0.5, **fields}) for tag in ("en", "de")]
    assert filled == ["0.5 0.50 50% 1/3 1.5", "0,5 0,50 50\xa0% 1/3 1.5"]


def test_a_fraction_stays_one_unless_places_are_asked_for():
    with using(in_language("de")):
        written = [write_number(Fraction(2001, 2), spec) for spec in (",", "", ",.1f")]
    assert written == ["2.001/2", "2001/2", "1.000,5"]
