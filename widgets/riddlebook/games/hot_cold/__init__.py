"""Guess the secret. A miss earns "higher" or "lower", and how warm it was."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from riddlebook import (
    Challenge,
    Content,
    Outcome,
    Refused,
    View,
    parts,
    read_number,
    tag,
    whole_number,
    write_number,
)
from riddlebook.guessing import check_range, check_secret, guess_counter, outcome_of
from riddlebook.puzzles.hot_cold import Run, guesses_needed, runs_after, warmth

from .pictures import FALLEN, MOST_BUTTONS, fit_on_tiles, review, scene, text, tiles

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
    if move.startswith(FALLEN):
        number = read_number(move[len(FALLEN) :], *state.options.numbers)
        raise Refused(text("fallen", number=number))
    guess = read_number(move, *state.options.numbers, tried=state.guesses)
    left = state.left.after(guess, state.secret)
    return state._replace(left=left, guesses=(*state.guesses, guess))


def hint(state: State) -> int:
    return state.left.middle


def view(state: State, draft: str | None) -> View:
    options, outcome = state.options, state.outcome
    coming = whole_number(draft or "")
    scarce = options.guesses is not None
    # A small round with no limit is a first taste, in which halving is still to be discovered.
    is_first_taste = not scarce and options.numbers.size <= MOST_BUTTONS
    warning = scarce and _is_wasted(state, coming) and text("wasted", number=coming)
    counter = guess_counter(len(state.guesses), options.guesses)
    if outcome == "playing":
        notes = [not scarce and counter, _history(state)]
    elif is_first_taste:
        notes = [_history(state)]
    else:
        notes = [review(options.numbers, state.guesses, state.secret)]
    return View(
        _announcement(state),
        picture=[scarce and counter, _numbers(state, coming), _scene(state)],
        controls=[
            parts.number_entry(*options.numbers, draft=scarce),
            warning and tag("p", warning, class_="rb-wasted", role="alert"),
        ],
        notes=notes,
        outcome=outcome,
    )


def _announcement(state: State) -> str:
    options, made = state.options, len(state.guesses)
    if not made:
        return text("parts.opening", low=options.low, high=options.high)
    if state.outcome == "won":
        return text("parts.found", secret=state.secret, n=made)
    guess, felt = state.guesses[-1], _warmth(state, made - 1)
    clue = text(_direction(state, guess), guess=guess)
    if state.outcome == "lost":
        return f"{text('lost', clue=clue, secret=state.secret)} {_advice(state)}"
    if felt:
        clue += " " + text(felt, previous=state.guesses[-2])
    # "Just as far" leaves one number, however many tiles stand.
    return clue if felt == "same" else f"{clue} {text('left', n=state.left.size)}"


def _advice(state: State) -> str:
    numbers, first, made = state.options.numbers, state.guesses[0], len(state.guesses)
    if made >= guesses_needed(numbers.size):
        return text("middle")
    if 3 * numbers.worst_case(first) > 2 * numbers.size:
        return text("near_an_end", guess=first)
    return text("too_few" if state.options.warmth and made > 2 else "luck")


def _is_wasted(state: State, typed: int | None) -> bool:
    """Whether its tile has fallen, and it is not the start of one that stands, as 7 is of 75."""
    if typed in state.guesses or not fit_on_tiles(state.options.numbers):
        return False
    starts = [str(n).startswith(str(typed)) for n in range(state.left.low, state.left.high + 1)]
    return (
        typed is not None and state.options.low <= typed <= state.options.high and not any(starts)
    )


def _direction(state: State, guess: int) -> str:
    return "higher" if state.secret > guess else "lower"


def _warmth(state: State, turn: int) -> str | None:
    if not state.options.warmth or turn == 0:
        return None
    return warmth(state.secret, state.guesses[turn - 1], state.guesses[turn])


def _numbers(state: State, coming: int | None) -> Content:
    numbers, over = state.options.numbers, state.outcome != "playing"
    if not fit_on_tiles(numbers):
        return parts.number_line(
            *numbers, state.left, guesses=state.guesses[-RECENT:], marker=coming
        )
    marks = dict.fromkeys(state.guesses, "rb-tried")
    if over:
        marks[state.secret] = "rb-secret"
    elif coming is not None and state.left.low <= coming <= state.left.high:
        marks[coming] = "rb-coming"
    before = runs_after(numbers, state.guesses[:-1], state.secret)[-1]
    return tiles(numbers, before, state.left, marks, over)


def _scene(state: State) -> Content:
    guesses, gauge = state.guesses, state.options.warmth
    if state.outcome != "playing":
        return scene("won" if state.outcome == "won" else "calm", write_number(state.secret))
    if not guesses:
        return scene("calm", "?", gauge=gauge)
    mood = _warmth(state, len(guesses) - 1) or "calm"
    return scene(mood, "?", guesses[-1], _direction(state, guesses[-1]), gauge)


def _history(state: State) -> Content:
    def entry(turn: int) -> Content:
        guess, felt = state.guesses[turn], _warmth(state, turn)
        if guess == state.secret:
            return [tag("b", write_number(guess)), " ", text("hit")]
        return [
            tag("b", write_number(guess)),
            " " + text(f"chip_{_direction(state, guess)}"),
            felt and [" ", tag("span", text(f"chip_{felt}"), class_=f"rb-{felt}")],
        ]

    return parts.history(map(entry, range(len(state.guesses))[-RECENT:]))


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
