"""A round's numbers and ranges, as a reader would write them."""

import math
from fractions import Fraction

from riddlebook import strings_of, write_number
from riddlebook.puzzles.larger_number.draws import Distribution, number_at
from riddlebook.puzzles.larger_number.talk import Player, Talk

from .rules import State

text = strings_of(__name__)


def written(rank: Fraction | float, distribution: Distribution, places: int = 4) -> str:
    """The number at `rank`."""
    number = number_at(rank, distribution)
    needed = len(f"{abs(number):.{places}f}".partition(".")[2].rstrip("0"))
    digits = "∞" if math.isinf(number) else write_number(abs(number), f".{needed}f")
    return f"−{digits}" if number < 0 and digits != "0" else digits


def number_of(state: State, player: Player) -> str:
    return written(state.rank(player), state.options.distribution)


def cuts(state: State, *ranks: Fraction) -> list[str]:
    """`ranks` with enough places to tell them from each other and from the reader's number."""
    apart = {*ranks, state.rank(state.options.role)}
    distribution = state.options.distribution
    for places in range(4, 12):
        if len({written(rank, distribution, places) for rank in apart}) == len(apart):
            break
    return [written(rank, distribution, places) for rank in ranks]


def span_of(state: State, talk: Talk, player: Player) -> str:
    low, high = cuts(state, *talk.box.of(player))
    return text("parts.run", low=low, high=high)
