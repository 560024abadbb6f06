"""The numbers, checks and figure of the gallery."""

from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SIDES = 6
TOTALS = [a + b for a, b in product(range(1, SIDES + 1), repeat=2)]
likeliest = max(TOTALS, key=TOTALS.count)
chance = Fraction(TOTALS.count(likeliest), len(TOTALS))


def is_possible(option: str) -> bool:
    return int(option) in TOTALS


def totals() -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure()
    axes = figure.subplots()
    each = sorted(set(TOTALS))
    axes.bar(each, [TOTALS.count(total) for total in each])
    axes.set(xlabel="Total of two dice", ylabel="Ways to roll it", xticks=each)
    return figure
