from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import pytest

from riddlebook._engine.options import BadOption, make_options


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
