"""The readers of numbers in Python and in TypeScript give one result."""

import json
import sys
import unicodedata
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from babel import numbers

from mkdocs_riddlebook._site.languages.cldr import language_of
from riddlebook._words.local_numerals import read_local
from riddlebook._words.locale import ENGLISH, Locale, using
from riddlebook._words.whole_numbers import whole_number
from support.node import bundle, node

FILES = sorted((Path(__file__).parents[1] / "vectors").glob("*.json"))
VECTORS = {file.stem: json.loads(file.read_bytes()) for file in FILES}
# With these, every pair of marks and size of group that CLDR has.
TAGS = [*VECTORS, "ru", "xh", "fr-CH", "bgn", "ff-Adlm", "nqo", "tok", "nl", "eu"]
# In hexadecimal, since Python limits the decimal digits that it will read.
READ_ALL = """
const read = require(process.argv[1])[process.argv[2]];
const [language, typings] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const numerals = typings.map((typed) => read(typed, language));
console.log(JSON.stringify(numerals, (_, v) => (typeof v === "bigint" ? v.toString(16) : v)));
"""
WRITE_ALL = """
const [language, numbers] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const { number } = require(process.argv[1]).makeLocale({}, language);
console.log(JSON.stringify(numbers.map((each) => number(...each))));
"""
DIGITS = ["0", "0", "1", "5", "9", "12", "000", "500", "023"]
MARKS = [*"  ,,..//-+e%$", ", ", " 1/2", "x10^", "×10", "E-"]
ODDITIES = [*"½⅞²³⁻−–⁄÷€£*^Xa_\t\x1c\x85\xa0\u200e\u2028\u202f\ufeff５，．ｅ٥۰७𝟘İ\ud800"]
ELSEWHERE = [*"'’٫٬٪،·₹¥", ".000", ",000", ",00", "'000", " 000"]


def in_python(typings, tag="en"):
    read = Locale(language=language_of(tag)).read
    return [numeral and (numeral.value, numeral.places) for numeral in map(read, typings)]


def run(script, *arguments, tag, given):
    sent = json.dumps([language_of(tag)._asdict(), given])
    return json.loads(node("--input-type=commonjs", "--eval", script, *arguments, stdin=sent))


@pytest.fixture(scope="module")
def in_typescript(tmp_path_factory):
    reader = bundle("src/words/numerals.ts", tmp_path_factory.mktemp("numerals"))

    def exact(value):
        return Fraction(int(value["top"], 16), int(value["bottom"], 16))

    def in_typescript(typings, tag="en", function="readNumeral"):
        read = run(READ_ALL, reader, function, tag=tag, given=typings)
        return [each and (exact(each["value"]), each.get("places")) for each in read]

    return in_typescript


@pytest.fixture(scope="module")
def writer(tmp_path_factory):
    return bundle("src/words/locale.ts", tmp_path_factory.mktemp("locale"))


@pytest.fixture(params=["python", "typescript"])
def read(request, in_typescript):
    reader = in_python if request.param == "python" else in_typescript
    return lambda expected, tag="en": dict(zip(expected, reader([*expected], tag), strict=True))


@pytest.mark.parametrize("tag", VECTORS)
def test_every_vector_is_read_as_it_says(read, tag):
    readings = [reading for topic in VECTORS[tag]["readings"].values() for reading in topic]
    expected = {typed: (Fraction(value), places) for typed, value, places in readings}
    expected |= {typed: None for topic in VECTORS[tag]["refusals"].values() for typed in topic}
    assert read(expected, tag) == expected


@pytest.mark.parametrize("tag", VECTORS)
def test_a_vector_has_a_second_reading_only_where_it_says(in_typescript, tag):
    typings = [typed for typed, _ in VECTORS[tag]["second"]]
    expected = [value and Fraction(value) for _, value in VECTORS[tag]["second"]]
    assert [each and each[0] for each in in_typescript(typings, tag, "secondReading")] == expected
    if (language := language_of(tag)).group != ",":
        for typed, value in zip(typings, expected, strict=True):
            first = read_local(typed, language).value
            assert read_local(typed, language, second=True).value == (value or first), typed


@pytest.mark.parametrize("tag", VECTORS)
def test_every_vector_is_written_as_it_says(writer, tag):
    locale, wholes = Locale(language=language_of(tag)), VECTORS[tag]["whole"]
    assert [[number, locale.whole(int(number))] for number, _ in wholes] == wholes
    plain = [[number, True] for number, _ in wholes]
    for value, places, grouped, written in VECTORS[tag]["decimal"]:
        assert locale.decimal(Fraction(value), places, grouped=grouped) == written
        plain.append([ENGLISH.decimal(Fraction(value), places), grouped])
    expected = [each[-1] for each in (*wholes, *VECTORS[tag]["decimal"])]
    assert run(WRITE_ALL, writer, tag=tag, given=plain) == expected


@pytest.mark.parametrize("tag", TAGS)
def test_whatever_babel_or_the_site_writes_is_read_back(in_typescript, tag):
    chance, name, locale = Random(3), tag.replace("-", "_"), Locale(language=language_of(tag))
    expected = {}
    # Babel takes two apostrophes in a number that it has written for quotation marks.
    most = 6 if locale.language.group == "'" else 12
    for _ in range(100):
        places, size = chance.randint(0, 4), 10 ** chance.randint(1, most)
        number = Decimal(chance.randint(-size, size)).scaleb(-places)
        value, theirs = Fraction(number), numbers.format_decimal(number, None, name, False)
        assert numbers.parse_decimal(theirs, name) == number
        ours = locale.decimal(value, places, grouped=True)
        expected |= dict.fromkeys([theirs, ours, locale.money(ours, "€")], value)
        percent = numbers.format_percent(number, None, name, False)
        expected |= {percent: value, locale.percent(ours): value / 100}
    for reader in in_python, in_typescript:
        values = [each and each[0] for each in reader([*expected], tag)]
        assert dict(zip(expected, values, strict=True)) == expected


def test_a_thousand_characters_are_read_and_no_more(read):
    expected = {"9" * 1000: (10**1000 - 1, 0), "9" * 1001: None, "1 " * 100_000: None}
    assert read(expected) == expected


def test_the_digits_of_every_script_are_read(read):
    digits = filter(str.isdecimal, map(chr, range(sys.maxunicode + 1)))
    # Node and Python may know different versions of Unicode, but both know these.
    known = [digit for digit in digits if unicodedata.ucd_3_2_0.category(digit) == "Nd"]
    expected = {digit: (int(digit), 0) for digit in known}
    assert len(expected) > 200
    assert read(expected) == expected


@pytest.mark.parametrize("tag", ["en", "fr", "de", "de-CH", "hi", "ar", "tok"])
def test_the_readers_agree_on_random_typing(in_typescript, tag):
    chance = Random(1)

    def typing():
        kinds = [DIGITS, MARKS, ODDITIES, ELSEWHERE]
        pieces = chance.choices(kinds, [6, 4, 1, 2 * (tag != "en")], k=chance.randint(1, 8))
        return "".join(map(chance.choice, pieces))

    typings = [typing() for _ in range(20_000 if tag == "en" else 3000)]
    pairs = list(zip(typings, in_python(typings, tag), in_typescript(typings, tag), strict=True))
    assert [typed for typed, python, typescript in pairs if python != typescript] == []
    assert 0.25 < sum(python is None for _, python, _ in pairs) / len(pairs) < 0.8


def test_every_whole_number_that_a_saved_round_may_hold_replays_as_it_was_played():
    chance = Random(2)
    for _ in range(3000):
        lead = chance.choice(["0", "00", "000", "7", "012", "999"])
        groups = [f"{chance.randrange(1000):03}" for _ in range(chance.randint(0, 3))]
        sign = chance.choice(["", "+", "-", "−"])
        typed = sign + chance.choice(["", " ", "$", "£ ", "€"]) + lead
        typed += "".join(chance.choice(", \xa0") + group for group in groups)
        typed += chance.choice(["", ".", ".0", ".00"])
        typed = typed.replace("0", chance.choice("00٠०０"))
        with using(ENGLISH._replace(zero_may_lead_group=True)):
            size = int(lead + "".join(groups))
            assert whole_number(typed) == (size if sign in ("", "+") else -size), typed
