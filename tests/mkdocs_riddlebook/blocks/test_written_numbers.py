"""An author's numbers go through the same reader as a pupil's."""

import random
from fractions import Fraction

import pytest

from mkdocs_riddlebook._blocks.questions.answers.number import _literal
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.scalars import plain_scalar
from riddlebook._inner import ENGLISH


def test_a_key_means_what_python_makes_of_its_digits():
    rng = random.Random(1)
    for _ in range(2000):
        whole = rng.randrange(10 ** rng.randint(1, 30))
        digits = rng.choice([f"{whole}", f"{whole:,}", f"0{whole}"])
        point = rng.choice(["", ".", f".{rng.randrange(1000)}", ".50"])
        power = rng.choice(["", "", f"e{rng.randint(-99, 99)}", "E+3"])
        number = rng.choice([digits + point + power, f".{whole}", f"{whole}/{rng.randint(1, 999)}"])
        sign, cent = rng.choice(["", "+", "-", "−"]), rng.choice(["", "", "%", " %"])
        written = sign + rng.choice(["", "$"]) + number + cent
        expected = Fraction(sign.replace("−", "-") + number.replace(",", "")) / (100 if cent else 1)
        assert _literal("answer", written) == expected, written


@pytest.mark.parametrize(
    "written", ["0,500", "2,3", "2, 300", "2 300", "1234,567", "1 1/2", "1e9999", "1e-9999", "3/0"]
)
def test_a_key_that_could_be_two_answers_or_is_too_long_is_refused(written):
    with pytest.raises(Mistake, match="which is not a number"):
        _literal("answer", written)


def test_a_setting_that_is_a_number_is_the_number_that_a_reader_would_mean():
    rng, numbers = random.Random(2), 0
    for _ in range(5000):
        written = "".join(
            rng.choices(["0", "1", "25", "500", ",", ".", "-", "e"], k=rng.randint(1, 5))
        )
        if not isinstance(setting := plain_scalar(written), str):
            assert setting == type(setting)(ENGLISH.read(written).value), written
            numbers += 1
    assert numbers > 1000
