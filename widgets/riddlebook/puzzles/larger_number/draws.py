"""Where Martina's and Olivia's numbers come from, and many rounds played at random."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple, get_args

from riddlebook.puzzles.larger_number.talk import Player, Rules, Talk, other, speaker_after

Distribution = Literal["uniform", "normal", "exponential"]

DISTRIBUTIONS: tuple[Distribution, ...] = get_args(Distribution)

# Enough for both to speak every binary digit of a float.
MOST_STATEMENTS = 120

_DRAW: dict[Distribution, Callable[[Random], float]] = {
    "uniform": lambda rng: rng.random(),
    "normal": lambda rng: rng.gauss(0, 1),
    "exponential": lambda rng: rng.expovariate(1),
}


def rank_of(number: float, distribution: Distribution) -> float:
    """The share of draws that fall below `number`."""
    if distribution == "normal":
        return math.erfc(-number / math.sqrt(2)) / 2
    return -math.expm1(-number) if distribution == "exponential" else number


def number_at(rank: Fraction | float, distribution: Distribution) -> float:
    """The number below which the share `rank` of draws fall. At 1/2 it is the median."""
    share = float(rank)
    if distribution == "uniform":
        return share
    if share >= 1:
        return math.inf
    if distribution == "exponential":
        return -math.log1p(-share)
    from statistics import NormalDist  # It is slow to import, and most rounds never need it.

    return NormalDist().inv_cdf(share) if share > 0 else -math.inf


class Sample(NamedTuple):
    """`misses` holds Martina's and Olivia's numbers for each round that did not end rightly."""

    rounds: int
    statements: int
    misses: tuple[tuple[float, float], ...]


def simulate(rules: Rules, distribution: Distribution, rounds: int, rng: Random) -> Sample:
    draw, statements, misses = _DRAW[distribution], 0, []
    for _ in range(rounds):
        martina, olivia = draw(rng), draw(rng)
        said: tuple[Player, ...] = ()
        cut, verdict = _turn(rules, distribution, said)
        while verdict is None and len(said) < MOST_STATEMENTS:
            speaker = speaker_after(len(said))
            number = martina if speaker == "martina" else olivia
            said += (speaker if number >= cut else other(speaker),)
            cut, verdict = _turn(rules, distribution, said)
        statements += len(said)
        if verdict != ("martina" if martina > olivia else "olivia"):
            misses.append((martina, olivia))
    return Sample(rounds, statements, tuple(misses))


# Most rounds repeat a few short talks, so the slow work in fractions is done once for each.
@lru_cache(maxsize=4096)
def _turn(
    rules: Rules, distribution: Distribution, said: tuple[Player, ...]
) -> tuple[float, Player | None]:
    talk = _talk(rules, said)
    return number_at(talk.cut, distribution), talk.verdict


@lru_cache(maxsize=4096)
def _talk(rules: Rules, said: tuple[Player, ...]) -> Talk:
    return _talk(rules, said[:-1]).after(said[-1]) if said else Talk(rules)
