"""A whole guessing game from one rule, the clue that a miss earns; and the pieces of one."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from riddlebook import parts
from riddlebook._markup import Element
from riddlebook._model import Outcome, Refused, View
from riddlebook._words.locale import text
from riddlebook._words.whole_numbers import read_number

__all__ = [
    "MOST_NUMBERS",
    "check_range",
    "check_secret",
    "guess_counter",
    "guessing_game",
    "outcome_of",
]

MOST_NUMBERS = 10**12


def check_range(low: int, high: int, guesses: int | None) -> None:
    """Raise `ValueError` unless these options make a round that can be played."""
    if low > high:
        raise ValueError(f"low ({low}) is above high ({high}); swap them")
    if max(abs(low), abs(high)) > MOST_NUMBERS:
        raise ValueError(f"a game's numbers may reach {MOST_NUMBERS:,}; choose a smaller range")
    if guesses is not None and guesses < 1:
        raise ValueError(f"guesses is {guesses}; allow at least 1")


def check_secret(secret: object, low: int, high: int) -> None:
    if type(secret) is not int or not low <= secret <= high:
        raise Refused(f"the secret must be a whole number from {low} to {high}")


def outcome_of(secret: int, guesses: tuple[int, ...], budget: int | None) -> Outcome:
    if guesses and guesses[-1] == secret:
        return "won"
    return "lost" if len(guesses) == budget else "playing"


def guess_counter(made: int, budget: int | None) -> Element:
    if budget is None:
        return parts.counters(0, 0, text("parts.guesses_made", n=made))
    return parts.counters(budget - made, budget, text("parts.guesses_left", n=budget - made))


def guessing_game(
    clue: Callable[[int, int], str],
    *,
    low: int = 1,
    high: int = 100,
    guesses: int | None = None,
    opening: str = "",
) -> object:
    """A game in which each miss is answered by `clue(secret, guess)`.

    Assign it to `game` in a module in `widgets/`. `low`, `high` and `guesses` are the
    defaults of options with the same names.
    """
    defaults = low, high, guesses

    @dataclass(frozen=True)
    class Options:
        low: int = defaults[0]
        high: int = defaults[1]
        guesses: int | None = defaults[2]

        def __post_init__(self) -> None:
            check_range(self.low, self.high, self.guesses)

    class State(NamedTuple):
        options: Options
        secret: int
        guesses: tuple[int, ...] = ()

    def deal(options: Options, rng: Random) -> int:
        return rng.randint(options.low, options.high)

    def deals(options: Options) -> range:
        return range(options.low, options.high + 1)

    def start(options: Options, secret: int) -> State:
        check_secret(secret, options.low, options.high)
        return State(options, secret)

    def update(state: State, move: str) -> State:
        guess = read_number(move, state.options.low, state.options.high, tried=state.guesses)
        return state._replace(guesses=(*state.guesses, guess))

    def told(secret: int, guess: int) -> str:
        said: object = clue(secret, guess)
        if said is None:
            raise TypeError("the clue function returned None; end it with `return` and the clue")
        return str(said)

    def view(state: State, draft: str | None) -> View:
        options, secret, made = state
        outcome = outcome_of(secret, made, options.guesses)
        if outcome != "playing":
            key = "parts.found" if outcome == "won" else "parts.out_of_guesses"
            say = text(key, secret=secret, n=len(made))
        elif made:
            say = told(secret, made[-1])
        else:
            say = opening or text("parts.opening", low=options.low, high=options.high)
        return View(
            say,
            picture=guess_counter(len(made), options.guesses),
            controls=parts.number_entry(options.low, options.high),
            notes=parts.history(
                text("parts.clue", guess=g, clue=told(secret, g)) for g in made if g != secret
            ),
            outcome=outcome,
        )

    return SimpleNamespace(
        Options=Options, deal=deal, deals=deals, start=start, update=update, view=view
    )
