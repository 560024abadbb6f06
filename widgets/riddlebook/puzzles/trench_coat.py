"""An envelope holds $1 to `high`, each as likely. Name the amount in time and you keep it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import overload

from riddlebook.puzzles.hot_cold import Run, reach

__all__ = ["best_play", "expected_after", "plain_halving"]


class Amounts(Sequence[int]):
    """Consecutive amounts, equal to the tuple, list or range that holds the same ones.

    A trillion first guesses can tie, so a tuple would not fit in memory; and a bare
    `range` is never equal to a tuple or a list.
    """

    def __init__(self, amounts: range) -> None:
        self._amounts = amounts

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> "Amounts": ...
    def __getitem__(self, index: int | slice) -> "int | Amounts":
        return Amounts(self._amounts[index]) if isinstance(index, slice) else self._amounts[index]

    def __len__(self) -> int:
        return len(self._amounts)

    def __bool__(self) -> bool:
        return bool(self._amounts)  # `len` overflows on a long enough range.

    def __iter__(self) -> Iterator[int]:
        return iter(self._amounts)

    def __reversed__(self) -> Iterator[int]:
        return reversed(self._amounts)

    def __contains__(self, amount: object) -> bool:
        return amount in self._amounts

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (Amounts, range)):
            return self._amounts == (other._amounts if isinstance(other, Amounts) else other)
        if isinstance(other, (tuple, list)):
            return list(self._amounts[: len(other) + 1]) == list(other)
        return NotImplemented

    def __repr__(self) -> str:
        if self[10:]:
            return f"({self[0]}, {self[1]}, ..., {self[-1]})"
        return repr(tuple(self))


@dataclass(frozen=True)
class BestPlay:
    """Every best first guess, the amounts that are then won, and the mean prize in dollars."""

    first_guesses: Amounts
    secured: Amounts
    chance: Fraction
    expected: Fraction


@dataclass(frozen=True)
class Halving:
    """The first guess, the chance of winning and the mean prize of always taking the middle."""

    first_guess: int
    chance: Fraction
    expected: Fraction


def best_play(high: int, guesses: int) -> BestPlay:
    """The play that wins the most money on average from an envelope of $1 to `high`."""
    _check(high=high, guesses=guesses)
    won = secured(Run(1, high), guesses)
    # The first guess must leave each side of the secured run within reach of the other guesses.
    side = _within_reach(high, guesses - 1)
    first, last = max(won.low, high - side), min(high, won.low + side)
    return BestPlay(
        first_guesses=Amounts(range(first, last + 1)),
        secured=Amounts(range(won.low, high + 1)),
        chance=Fraction(won.size, high),
        expected=Fraction(_total(won), high),
    )


def expected_after(first_guess: int, high: int, guesses: int) -> Fraction:
    """The mean prize of opening with `first_guess` and playing best from then on."""
    _check(first_guess=first_guess, high=high, guesses=guesses)
    if first_guess > high:
        raise ValueError(f"first_guess is {first_guess}; give an amount from 1 to {high}")
    sides = Run(1, first_guess - 1), Run(first_guess + 1, high)
    return Fraction(first_guess + sum(_total(secured(s, guesses - 1)) for s in sides), high)


def plain_halving(high: int, guesses: int) -> Halving:
    """What comes of always guessing the middle of what is left, rounded down."""
    _check(high=high, guesses=guesses)
    # The runs that a turn can face have at most two sizes. So it is enough to know, for each
    # size, how many runs there are and the sum of their lowest amounts.
    runs, lows = Counter({high: 1}), Counter({high: 1})
    wins = total = 0
    for _ in range(min(guesses, high.bit_length())):
        next_runs, next_lows = Counter[int](), Counter[int]()
        for size, count in runs.items():
            below = (size - 1) // 2
            middles = lows[size] + count * below
            wins += count
            total += middles
            for part, part_lows in (below, lows[size]), (size - 1 - below, middles + count):
                if part:
                    next_runs[part] += count
                    next_lows[part] += part_lows
        runs, lows = next_runs, next_lows
    return Halving(Run(1, high).middle, Fraction(wins, high), Fraction(total, high))


def secured(left: Run, guesses: int) -> Run:
    """The amounts that best play wins: the dearest of `left`, as many as `guesses` can reach."""
    return Run(left.high - _within_reach(left.size, guesses) + 1, left.high)


def best_guess(left: Run, guesses: int) -> int:
    return secured(left, guesses).middle


def best_play_needs(secret: int, high: int, guesses: int) -> int | None:
    """How many guesses best play takes to name `secret`; `None` if it gives that amount up."""
    left = secured(Run(1, high), guesses)
    if secret < left.low:
        return None
    made = 1
    while left.middle != secret:
        left, made = left.after(left.middle, secret), made + 1
    return made


def _within_reach(amounts: int, guesses: int) -> int:
    # Guesses beyond the bit length add nothing, and 2 ** guesses might not fit in memory.
    return min(amounts, reach(min(guesses, amounts.bit_length())))


def _total(run: Run) -> int:
    return (run.low + run.high) * run.size // 2


def _check(**numbers: object) -> None:
    for name, number in numbers.items():
        if isinstance(number, bool) or not isinstance(number, int) or number < 1:
            raise ValueError(f"{name} is {number!r}; give a whole number of at least 1")
