"""The simulation's two plots: where the misses land, and the share right as it settles."""

import math
from collections.abc import Sequence
from functools import lru_cache

from riddlebook import Element, parts, strings_of, write_number
from riddlebook.puzzles.larger_number.draws import Distribution, number_at, rank_of

text = strings_of(__name__)
of_the_game = strings_of("riddlebook.games.larger_number")

# The y axis, in per cent: the first of these in whose upper half the exact value lies.
PER_CENTS = (
    range(96, 101),
    range(90, 101, 2),
    range(80, 101, 5),
    range(40, 101, 20),
    range(0, 101, 25),
)
QUARTERS = (0, 0.25, 0.5, 0.75, 1)


def settling(rates: Sequence[tuple[int, float]], rounds: tuple[int, int], exact: float) -> Element:
    """`rates` pairs a number of rounds with the share of them that were right."""
    ticks = next(ticks for ticks in PER_CENTS if 200 * exact >= ticks[0] + 100)
    return parts.plot(
        parts.line([(n, exact) for n in rounds], name=text("exact"), tone="warm", dashed=True),
        parts.line(rates, name=text("so_far"), tone="accent", dashed=False),
        x=rounds,
        y=(ticks[0] / 100, 1),
        log_x=True,
        x_ticks=[10**n for n in range(1, len(str(rounds[1])))],
        y_ticks={tick / 100: write_number(tick / 100, ".0%") for tick in ticks},
        x_label=text("axis"),
        y_label=text("right"),
        shape="square",
        label=text("chart"),
    )


def misses(deals: tuple[tuple[float, float], ...], distribution: Distribution) -> Element:
    """Each axis is spaced by rank, so that equal areas are equally likely."""
    name = text("dots", n=len(deals)) if deals else text("no_dots")
    ticks = tuple(_written(number_at(rank, distribution)) for rank in QUARTERS)
    return _square(deals, distribution, name, ticks)


# It stops changing early in a run, once it has all its dots. The words tell languages apart.
@lru_cache(maxsize=2)
def _square(
    deals: tuple[tuple[float, float], ...],
    distribution: Distribution,
    name: str,
    labels: tuple[str, ...],
) -> Element:
    ranks = [(rank_of(x, distribution), rank_of(y, distribution)) for x, y in deals]
    ticks = dict(zip(QUARTERS, labels, strict=True))
    return parts.plot(
        parts.line([(0, 0), (1, 1)], tone="soft"),
        parts.points(ranks, name=name, tone="bad"),
        x=(0, 1),
        y=(0, 1),
        x_ticks=ticks,
        y_ticks=ticks,
        x_label=of_the_game("axis_martina"),
        y_label=of_the_game("axis_olivia"),
        shape="square",
        label=text("square"),
    )


def _written(number: float) -> str:
    digits = "∞" if math.isinf(number) else write_number(round(abs(number), 2), "g")
    return "−" * (number < 0) + digits
