"""Finding a secret number from "higher" or "lower", from warmth, or by cutting a row in two."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

__all__ = ["guesses_needed"]

# The exact search with warmth takes a few seconds at this size, and grows as its cube.
MOST_WITH_WARMTH = 300

Warmth = Literal["hotter", "colder", "same"]


class Run(NamedTuple):
    """The candidates that are left: every number from `low` to `high`."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return max(0, self.high - self.low + 1)

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2

    def after(self, guess: int, secret: int) -> "Run":
        """What "higher", "lower" or a hit leaves."""
        if secret > guess:
            return Run(max(self.low, guess + 1), self.high)
        if secret < guess:
            return Run(self.low, min(self.high, guess - 1))
        return Run(guess, guess)

    def after_cut(self, cut: int, secret: int) -> "Run":
        """The part that holds the secret once the row is cut just after `cut`."""
        return Run(self.low, cut) if secret <= cut else Run(cut + 1, self.high)

    def worst_case(self, guess: int) -> int:
        """The most candidates that missing with `guess` can leave."""
        return min(self.size, max(guess - self.low, self.high - guess))


def warmth(secret: int, previous: int, guess: int) -> Warmth:
    before, now = abs(secret - previous), abs(secret - guess)
    return "hotter" if now < before else "colder" if now > before else "same"


def reach(guesses: int) -> int:
    """How many numbers `guesses` guesses are sure to find, from higher or lower alone."""
    return (1 << guesses) - 1


def runs_after(start: Run, guesses: Iterable[int], secret: int) -> list[Run]:
    """`start`, then what each guess leaves."""
    runs = [start]
    for guess in guesses:
        runs.append(runs[-1].after(guess, secret))
    return runs


def halving(run: Run, secret: int) -> list[int]:
    """The guesses of a player who always takes the middle, rounded down."""
    guesses = [run.middle]
    while guesses[-1] != secret:
        run = run.after(guesses[-1], secret)
        guesses.append(run.middle)
    return guesses


def safe_guesses(run: Run, guesses: int) -> Run:
    """The guesses after which a win within `guesses` is still sure."""
    rest = reach(guesses - 1)
    return Run(max(run.low, run.high - rest), min(run.high, run.low + rest))


def cuts_needed(tiles: int) -> int:
    return (tiles - 1).bit_length()


def safe_cuts(run: Run, cuts: int) -> Run:
    """The tiles to cut after that keep a win within `cuts` sure."""
    rest = 1 << (cuts - 1)
    return Run(max(run.low, run.high - rest), min(run.high - 1, run.low + rest - 1))


def guesses_needed(n: int, warmth: bool = False) -> int:
    """The fewest guesses that always find a secret among `n` numbers, the winning one included.

    With `warmth`, each miss after the first is also called hotter, colder or just as far.
    Guesses stay within the `n` numbers.
    """
    if not isinstance(n, int) or n < 1:
        raise ValueError(f"n is {n!r}; give a whole number of at least 1")
    if not warmth:
        return n.bit_length()
    if n > MOST_WITH_WARMTH:
        raise ValueError(f"with warmth the exact search stops at {MOST_WITH_WARMTH}; lower n")
    return _needed_with_warmth(n)


@cache
def _needed_with_warmth(n: int) -> int:
    @cache
    def wins(low: int, high: int, previous: int | None, guesses: int) -> bool:
        size = high - low + 1
        if size <= reach(guesses):
            return True
        if size > _most_with_warmth(guesses):
            return False
        # A guess outside the run is allowed: it can set up a better warmth clue.
        for guess in sorted(range(1, n + 1), key=lambda g: abs(2 * g - low - high)):
            if guess != previous:
                pieces = sorted(_pieces(low, high, previous, guess), key=lambda p: p[0] - p[1])
                if all(wins(first, last, guess, guesses - 1) for first, last in pieces):
                    return True
        return False

    return next(guesses for guesses in range(1, n + 1) if wins(1, n, None, guesses))


def _most_with_warmth(guesses: int) -> int:
    """An upper bound: a guess hits one number, ties one, and leaves at most three runs."""
    return guesses if guesses < 2 else 3 * _most_with_warmth(guesses - 1) + 2


def _pieces(low: int, high: int, previous: int | None, guess: int) -> list[tuple[int, int]]:
    """The runs that the clues to a miss can tell apart."""
    sides = [(low, min(high, guess - 1)), (max(low, guess + 1), high)]
    if previous is not None:
        below, above = (previous + guess - 1) // 2, (previous + guess) // 2 + 1
        bands = [(low, below), (below + 1, above - 1), (above, high)]
        sides = [(max(a, c), min(b, d)) for a, b in sides for c, d in bands]
    return [(first, last) for first, last in sides if first <= last]
