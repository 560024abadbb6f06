import ast
import random
import sys
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Literal

import pytest

import riddlebook
from riddlebook import Refused, parts, read_number, tag
from riddlebook._engine import plain
from riddlebook._engine.options import BadOption, make_options


def test_text_and_attributes_are_escaped():
    element = tag("p", "<script>&", title='"><b>')
    assert str(element) == '<p title="&quot;&gt;&lt;b&gt;">&lt;script&gt;&amp;</p>'
    assert "<b>" not in str(parts.choices(["<b>"], label="<b>"))


def test_children_may_be_nested_lists_numbers_or_nothing():
    assert str(tag("p", [1, [None, False, Fraction(1, 2)]], tag("br"))) == "<p>11/2<br></p>"


@pytest.mark.parametrize("make", [lambda: tag("script"), lambda: tag("p", onclick="x")])
def test_a_view_cannot_hold_script(make):
    with pytest.raises(ValueError, match="a view cannot"):
        make()


def test_any_spelling_of_a_whole_number_reads_as_that_number():
    rng = random.Random(2)
    for _ in range(500):
        number = rng.randint(0, 10 ** rng.randint(1, 12))
        grouped = f"{number:,}"
        digits = rng.choice(
            [f"00{number}", grouped, grouped.replace(",", "\u202f"), f"{number}.00"]
        )
        sign = rng.choice(["", "+", "-", "−"])
        typed = f" {sign}{rng.choice(['', '$'])}{digits}\xa0"
        assert read_number(typed, -(10**12), 10**12) == (-number if sign in ("-", "−") else number)


def test_any_text_is_read_or_refused():
    rng = random.Random(3)
    for _ in range(2000):
        typed = "".join(rng.choices("0123456789 ,.$-+e/²٣x\n", k=rng.randint(0, 8)))
        try:
            number = read_number(typed, 1, 100)
        except Refused:
            continue
        assert 1 <= number <= 100


@pytest.mark.parametrize("typed", ["1,5", "1.000", "5 0", "9" * 5000])
def test_an_ambiguous_number_is_not_guessed_at(typed):
    with pytest.raises(Refused):
        read_number(typed, 1, 10**6)


def test_deals_survive_being_written_down():
    deal = (2**80, Fraction(1, 3), {"a": ("b", None, 0.5)})
    assert plain.loads(plain.dumps(deal)) == deal


@dataclass(frozen=True)
class Level:
    size: int


@dataclass(frozen=True)
class Options:
    high: int = 1
    limit: int | None = None
    odds: Fraction = Fraction(1)
    mode: Literal["easy", "hard"] = "easy"
    levels: tuple[Level, ...] = ()


def test_options_are_converted_to_their_types():
    given = {"high": "1,000", "limit": None, "odds": "1/3", "levels": [{"size": 2.0}]}
    assert make_options(Options, given) == Options(1000, None, Fraction(1, 3), "easy", (Level(2),))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"hihg": 1}, "did you mean `high`"),
        ({"high": True}, "a whole number"),
        ({"high": 2.5}, "a whole number"),
        ({"limit": "seven"}, "a whole number"),
        ({"mode": "hrad"}, "did you mean `hard`"),
        ({"levels": 3}, "a list"),
        ({"levels": [{}]}, r"`levels\[1\].size` is missing"),
    ],
)
def test_a_bad_option_names_its_fix(given, message):
    with pytest.raises(BadOption, match=message):
        make_options(Options, given)


def test_imports_run_one_way_and_need_only_the_standard_library():
    for path in Path(riddlebook.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
                top = name.partition(".")[0]
                assert top in sys.stdlib_module_names or top.lstrip("_").startswith("riddlebook")
                if "puzzles" in path.parts and top == "riddlebook":
                    assert name.startswith("riddlebook.puzzles"), path
