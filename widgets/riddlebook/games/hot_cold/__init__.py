"""Guess the secret. A miss earns "higher" or "lower", and how warm it was."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from riddlebook import (
    Challenge,
    Content,
    Outcome,
    View,
    gestures,
    parts,
    read_number,
    strings_of,
    tag,
    whole_number,
)
from riddlebook.guessing import check_range, check_secret, guess_counter, outcome_of
from riddlebook.puzzles.hot_cold import Run, guesses_needed, halving, runs_after, warmth

text = strings_of(__name__)

MOST_BUTTONS = 20
MOST_TILES = 100
RECENT = 12


@dataclass(frozen=True)
class Options:
    low: int = 1
    high: int = 100
    guesses: int | None = None
    warmth: bool = True

    def __post_init__(self) -> None:
        check_range(self.low, self.high, self.guesses)

    @property
    def numbers(self) -> Run:
        return Run(self.low, self.high)


class State(NamedTuple):
    options: Options
    secret: int
    left: Run
    guesses: tuple[int, ...] = ()

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.secret, self.guesses, self.options.guesses)


def deal(options: Options, rng: Random) -> int:
    return rng.randint(options.low, options.high)


def deals(options: Options) -> range:
    return range(options.low, options.high + 1)


def start(options: Options, secret: int) -> State:
    check_secret(secret, options.low, options.high)
    return State(options, secret, options.numbers)


def update(state: State, move: str) -> State:
    guess = read_number(move, *state.options.numbers, tried=state.guesses)
    left = state.left.after(guess, state.secret)
    return state._replace(left=left, guesses=(*state.guesses, guess))


def hint(state: State) -> int:
    return state.left.middle


def view(state: State, draft: str | None) -> View:
    options, made = state.options, len(state.guesses)
    outcome = state.outcome
    if outcome == "won":
        say = text("parts.found", secret=state.secret, n=made)
    elif outcome == "lost":
        advice = "middle" if made >= guesses_needed(options.numbers.size) else "too_few"
        say = text("lost", clue=_clue(state), secret=state.secret)
        say += " " + text(advice)
    elif made:
        say = f"{_clue(state)} {text('left', n=state.left.size)}"
    else:
        say = text("parts.opening", low=options.low, high=options.high)
    coming = whole_number(draft or "")
    line = parts.number_line(
        *options.numbers, state.left, guesses=state.guesses[-RECENT:], marker=coming
    )
    over = outcome != "playing"
    # A small round with no limit is a first taste, in which halving is still to be discovered.
    is_first_taste = options.guesses is None and options.numbers.size <= MOST_BUTTONS
    return View(
        say,
        picture=[guess_counter(made, options.guesses), _tiles(state, over), line],
        controls=parts.number_entry(*options.numbers),
        notes=_review(state) if over and not is_first_taste else _history(state),
        outcome=outcome,
    )


def _direction(state: State, guess: int) -> str:
    return "higher" if state.secret > guess else "lower"


def _warmth(state: State, turn: int) -> str | None:
    if not state.options.warmth or turn == 0:
        return None
    return warmth(state.secret, state.guesses[turn - 1], state.guesses[turn])


def _clue(state: State) -> str:
    guess = state.guesses[-1]
    clue = text(_direction(state, guess), guess=guess)
    if felt := _warmth(state, len(state.guesses) - 1):
        clue += " " + text(felt, previous=state.guesses[-2])
    return clue


def _tiles(state: State, over: bool) -> Content:
    numbers = state.options.numbers
    if numbers.size > MOST_TILES or max(map(abs, numbers)) > 999:
        return None
    large = numbers.size <= MOST_BUTTONS

    low, high = state.left
    secret = state.secret if over else None
    tiles = [
        _tile(
            n, "rb-secret" if n == secret else None if low <= n <= high else "rb-out", large, over
        )
        for n in deals(state.options)
    ]
    if large:
        label = text("tiles")
        return tag("div", tiles, class_="rb-tiles rb-large", role="group", aria_label=label)
    # These are too small to risk a guess on, so a tap only copies the number into the box.
    return tag("div", tiles, class_="rb-tiles", aria_hidden=True, gesture=gestures.Fill())


@lru_cache(8 * MOST_TILES)
def _tile(number: int, look: str | None, large: bool, over: bool) -> Content:
    if not large:
        return tag("i", number, class_=look)
    press = gestures.Press(number)
    return tag("button", number, type="button", class_=look, gesture=press, aria_disabled=over)


def _history(state: State) -> Content:
    def entry(turn: int) -> Content:
        guess, felt = state.guesses[turn], _warmth(state, turn)
        if guess == state.secret:
            return [tag("b", f"{guess:,}"), " ", text("hit")]
        return [
            tag("b", f"{guess:,}"),
            " " + text(f"chip_{_direction(state, guess)}"),
            felt and [" ", tag("span", text(f"chip_{felt}"), class_=f"rb-{felt}")],
        ]

    return parts.history(map(entry, range(len(state.guesses))[-RECENT:]))


def _review(state: State) -> Content:
    """What each guess removed, beside what halving would have done."""
    numbers = state.options.numbers

    def column(title: str, guesses: tuple[int, ...]) -> Content:
        runs = runs_after(numbers, guesses, state.secret)
        rows = []
        for guess, before, after in zip(guesses, runs, runs[1:], strict=False):
            key = "hit" if guess == state.secret else "removed"
            words = text(key, n=before.size - after.size, left=after.size)
            share = f"{max(1.5, 100 * after.size / numbers.size):.1f}%"
            bar = tag("svg", tag("rect", width=share, height=6, rx=3), height=6, aria_hidden=True)
            rows.append(tag("li", tag("b", f"{guess:,}"), ": ", words, bar))
        heading = tag("p", tag("b", text(title, n=len(guesses))))
        return tag("div", heading, tag("ol", rows[-2 * RECENT :]))

    return tag(
        "div",
        column("yours", state.guesses),
        column("halving", tuple(halving(numbers, state.secret))),
        class_="rb-review",
    )


def _ask(state: State, strategy: Callable[[int, int], object]) -> object:
    return strategy(*state.left)


def _guesses_spent(state: State) -> int:
    # A lost round needed at least one more guess than it had.
    return len(state.guesses) + (state.guesses[-1] != state.secret)


def _fewest_spent(options: Options) -> int:
    needed = guesses_needed(options.numbers.size)
    return min(needed, (options.guesses or needed) + 1)


challenge = Challenge(
    function="guess",
    move=_ask,
    score=_guesses_spent,
    best=_fewest_spent,
    label=text("score"),
    judge="worst",
    lower_wins=True,
)
