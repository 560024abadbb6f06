"""Thousands of rounds of "Whose number is larger?", beside the exact odds.

A move such as `ending olivia` picks from a menu. `run` starts a run or resumes it, `pause`
holds it, and the timer's `tick` plays one more batch.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from riddlebook import Content, Refused, Timer, View, parts, strings_of, tag, write_number
from riddlebook.games.larger_number.setup import (
    Setup,
    SharedMenu,
    changed,
    describe,
    menus,
    side_effect,
)
from riddlebook.puzzles.larger_number.draws import Distribution, Sample, simulate
from riddlebook.puzzles.larger_number.exact import odds
from riddlebook.puzzles.larger_number.talk import Rules

from . import plots

__all__ = ["Options", "deal", "start", "update", "view"]

text = strings_of(__name__)

FEWEST_ROUNDS, MOST_ROUNDS = 100, 20_000

# Batches start small, so that the early swings can be seen, and stay small enough for a frame.
FIRST_BATCH, GROWTH, LARGEST_BATCH = 10, 1.3, 400
TICK = Timer("tick", 0.05)
MOST_DOTS = 150
# More than the runs or the batches. A seed made of text would put SHA-512 in the download.
APART = 10**6


@dataclass(frozen=True)
class Options(Setup):
    rounds: int = 10_000
    menus: tuple[SharedMenu, ...] = ("ending", "strategy", "distribution", "bins")

    usual_bins = (2, 5, 10, 20, 50, 100)  # type: ignore[assignment]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not FEWEST_ROUNDS <= self.rounds <= MOST_ROUNDS:
            raise ValueError(
                f"`rounds` is {self.rounds}; give a number from {FEWEST_ROUNDS} to {MOST_ROUNDS}"
            )


class State(NamedTuple):
    """The results follow from `seed` and `run`, so a long record replays at once.

    `notice` says why a pick from one menu has changed another.
    """

    options: Options
    seed: int
    run: int = 0
    batches: int = 0
    running: bool = False
    notice: str = ""

    @property
    def finished(self) -> bool:
        return self.batches == len(_batch_sizes(self.options.rounds))


def deal(options: Options, rng: Random) -> int:
    return rng.getrandbits(30)


def start(options: Options, deal: object) -> State:
    return State(options, deal if isinstance(deal, int) else 0)


def update(state: State, move: str) -> State:
    if move == "run":
        if state.batches and not state.finished:
            return state._replace(running=True)
        return State(state.options, state.seed, state.run + 1, batches=1, running=True)
    if move == "pause":
        return state._replace(running=False)
    if move == TICK.move:
        # A tick may already be on its way when the reader pauses or picks from a menu.
        if not state.running:
            return state
        state = state._replace(batches=state.batches + 1)
        return state._replace(running=not state.finished)
    if options := changed(state.options, move):
        return State(options, state.seed, state.run, notice=side_effect(state.options, options))
    raise Refused(text("run_first"))


def view(state: State, draft: str | None) -> View:
    options, rules = state.options, state.options.rules
    exact = odds(rules)
    batch = _batches(rules, options.distribution, state.seed * APART + state.run)
    samples = [batch(*each) for each in enumerate(_batch_sizes(options.rounds)[: state.batches])]
    rounds, right, rates = 0, 0, []
    for sample in samples:
        rounds += sample.rounds
        right += sample.rounds - len(sample.misses)
        rates.append((rounds, right / rounds))
    statements = sum(sample.statements for sample in samples)
    rate = write_number(right / rounds, ".2%") if rounds else "–"

    if state.running:
        say, button = text("running"), parts.button(text("pause"), "pause")
    elif not rounds:
        say = f"{state.notice} {describe(options)}".lstrip()
        button = parts.button(text("run", n=options.rounds), "run")
    else:
        key = "finished" if state.finished else "paused"
        say = text(key, n=rounds, rate=rate, exact=_as_chance(exact.right))
        button = parts.button(text("again" if state.finished else "resume"), "run")

    table = _table(
        text("after", n=rounds),
        (text("right"), rate, _as_chance(exact.right)),
        (
            text("length"),
            write_number(statements / rounds, ".2f") if rounds else "–",
            _as_mean(exact.statements),
        ),
    )
    first_misses = islice((miss for sample in samples for miss in sample.misses), MOST_DOTS)
    return View(
        say,
        # On a phone these stack, and the chart must stay in sight of the button.
        picture=parts.grid(
            plots.misses(tuple(first_misses), options.distribution),
            plots.settling(rates, (FIRST_BATCH, options.rounds), float(exact.right)),
        ),
        controls=[parts.row(button), menus(options)],
        notes=table,
        outcome=None,
        timer=TICK if state.running else None,
    )


@lru_cache(maxsize=8)
def _batch_sizes(rounds: int) -> tuple[int, ...]:
    sizes, played = [FIRST_BATCH], FIRST_BATCH
    while played < rounds:
        sizes.append(min(math.ceil(played * (GROWTH - 1)), LARGEST_BATCH, rounds - played))
        played += sizes[-1]
    return tuple(sizes)


@lru_cache(maxsize=4)
def _batches(rules: Rules, distribution: Distribution, seed: int) -> Callable[[int, int], Sample]:
    """Plays a run's batches, each once, since every frame adds up all that came before."""
    return cache(lambda n, rounds: simulate(rules, distribution, rounds, Random(seed * APART + n)))


def _as_chance(exact: Fraction) -> str:
    return write_number(exact, ".0%") if exact == 1 else f"{write_number(exact, '.2%')} ({exact})"


def _as_mean(exact: Fraction) -> str:
    return str(exact) if exact.denominator == 1 else f"{write_number(exact, '.2f')} ({exact})"


def _table(after: str, *rows: tuple[str, str, str]) -> Content:
    head = tag(
        "tr", tag("td"), tag("th", after, scope="col"), tag("th", text("exact"), scope="col")
    )
    body = [
        tag("tr", tag("th", name, scope="row"), tag("td", seen), tag("td", exact))
        for name, seen, exact in rows
    ]
    return tag("table", tag("thead", head), tag("tbody", body), class_="rb-larger-table")
