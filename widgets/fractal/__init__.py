"""Every truthful talk of "Whose number is larger?", as tiles of the square of deals.

The moves are `longest 3`, `zoom 4` and `deal 0.68 0.88`.
"""

from fractions import Fraction
from functools import cache
from math import ceil
from typing import NamedTuple

from riddlebook import Content, Refused, View, parts, strings_of, tag, write_number
from riddlebook.puzzles.larger_number import Rules, Talk, talk_between

from .speech import Deal, ending, spoken
from .square import ALL, shares, square

text = strings_of(__name__)

LONGEST = [2, 3, 4, 5, 6, 7, ALL]
# Four stops to each doubling, so that the eye can follow a tile as it grows.
ZOOMS = [round(2 ** (n / 4), 1) if n % 4 and n < 14 else round(2 ** (n / 4)) for n in range(29)]
STEPS = [Fraction(1, times * 10**power) for power in (2, 3, 4) for times in (1, 2, 5)]


class State(NamedTuple):
    """`spot` is where the dot is in the view, so that a zoom never leaves it behind."""

    longest: int = ALL
    zoom: float = 1
    spot: tuple[float, float] = (0.68, 0.88)
    last_move: str = ""

    @property
    def low(self) -> float:
        """The view runs from here to 1, along both axes."""
        return 1 - 1 / self.zoom

    @property
    def step(self) -> Fraction:
        return next(step for step in STEPS if step.denominator >= 70 * self.zoom)

    @property
    def deal(self) -> Deal:
        steps = self.step.denominator
        # Two players who both held 0, or 1, would talk for ever.
        first, last = max(ceil(self.low * steps), 1), steps - 1
        x, y = (round((self.low + share / self.zoom) * steps) for share in self.spot)
        return Fraction(min(max(x, first), last), steps), Fraction(min(max(y, first), last), steps)


def start(options: object, deal: None) -> State:
    return State()


def update(state: State, move: str) -> State:
    kind, *words = move.split(" ")
    try:
        numbers = [float(word) for word in words]
    except ValueError:
        numbers = []
    match kind, numbers:
        case "longest", [longest] if longest in LONGEST:
            return state._replace(longest=int(longest), last_move=kind)
        case "zoom", [zoom] if zoom in ZOOMS:
            return state._replace(zoom=zoom, last_move=kind)
        case "deal", [x, y] if 0 <= x <= 1 and 0 <= y <= 1:
            spot = (x - state.low) * state.zoom, (y - state.low) * state.zoom
            return state._replace(spot=spot, last_move=kind)
    raise Refused(text("refused"))


def view(state: State, draft: str | None) -> View:
    if draft:
        state = update(state, draft)
    deal, step = state.deal, state.step
    talk = talk_between(*deal, Rules(), state.longest)
    dot = parts.handle(
        *deal, label=text("dot"), step=step, prefix="deal ", within=(step, 1 - step), tone="cool"
    )
    return View(
        _news(state, talk),
        # The sliders come first, so that nothing moves under a finger as the talk grows.
        picture=[
            parts.grid(_builder(state.longest), _zoomer(state)),
            tag(
                "div",
                square(state.longest, state.low, talk.box, dot),
                spoken(talk, deal),
                class_="fractal-stage",
            ),
        ],
        outcome=None,
    )


@cache
def _builder(longest: int) -> Content:
    covered, wrong = shares(longest)
    # Padded, or a longer figure would shorten the bar that it says has grown.
    figure = f"{write_number(100 * covered, '.4g')}%".rjust(7, "\N{FIGURE SPACE}")
    rows = [(text("covered"), covered, figure), (text("of_that"), wrong, str(wrong))]
    return [
        parts.slider(text("longest"), LONGEST, longest, prefix="longest ", show=_statements),
        parts.bar_chart(rows, label=text("shares"), most=1, tones=("accent", "bad")),
    ]


def _zoomer(state: State) -> Content:
    return [
        parts.slider(text("zoom"), ZOOMS, state.zoom, prefix="zoom ", show=_times),
        tag("small", text("in_view", low=write_number(state.low, ".3g")), class_="rb-live"),
    ]


def _statements(longest: int) -> str:
    return text("no_limit") if longest == ALL else text("statements", n=longest)


def _times(zoom: float) -> str:
    return f"×{write_number(zoom, 'g')}"


def _news(state: State, talk: Talk) -> str:
    if state.last_move == "longest":
        covered, wrong = shares(state.longest)
        key = "built_all" if state.longest == ALL else "built"
        return text(key, n=state.longest, covered=str(covered), wrong=str(wrong))
    if state.last_move == "zoom":
        # The pattern repeats only within the top right quarter.
        key = "whole" if state.zoom == 1 else "zooming" if state.zoom < 2 else "zoomed"
        return text(key, zoom=_times(state.zoom))
    if state.last_move == "deal":
        same = text("same_talk", n=len(talk.said))
        return f"{same} {text(f'so_{ending(talk, state.deal)}', name=text(talk.said[-1]))}"
    return text("opening")
