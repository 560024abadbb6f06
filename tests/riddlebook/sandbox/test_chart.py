import re
from fractions import Fraction
from random import Random

import pytest

from riddlebook._sandbox.strategy.chart import chart, figure


def test_close_figures_get_the_digits_that_tell_them_apart():
    assert figure(Fraction(-12345, 10)) == "−1,234.5"
    assert figure(Fraction(100)) == "100"
    assert figure(Fraction(99999, 100000), Fraction(1)) == "0.99999"


@pytest.mark.parametrize("seed", range(20))
def test_the_spread_counts_each_round_once_in_a_few_rows(seed):
    rng = Random(seed)
    scale = Fraction(10) ** rng.randint(-2, 6)
    scores = [rng.choice([0, rng.randint(-50, 900) * scale]) for _ in range(300)]
    spread = chart("", "", Fraction(1), Fraction(2), scores).partition("rb-spread")[2]
    rounds = [int(count) for count in re.findall(r"<b>(\d+)</b>", spread)]
    assert sum(rounds) == len(scores)
    assert len(rounds) <= 10
