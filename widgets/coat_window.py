"""Drag the run of amounts that the guesses can cover along the ramp of all the envelopes."""

from fractions import Fraction
from typing import NamedTuple

from riddlebook import Content, View, parts, read_number, strings_of, whole_number
from riddlebook.games.trench_coat import Options
from riddlebook.games.trench_coat.winnings import dollars, money
from riddlebook.puzzles.trench_coat import best_play

GAME_STRINGS = {
    "window": "Window of {n} amounts",
    "run": "{low} to {high}",
    "ramp": "A ramp of amounts from $1 to {top}. You win {run}, and give up the rest.",
    "won": "Won",
    "lost": "Given up",
    "first": "First guess",
    "amount": "Amount in the envelope",
    "prize": "Where the money goes, on average",
    "you": "Your average prize",
    "stranger": "The stranger keeps",
    "you_count": "You win {n} of the {top} envelopes",
    "stranger_count": "You miss the other {n}",
    "say": "Open with {first}. You win on {run}, and average {prize}.",
    "best": "The most there is! Open with {first}. You win on {run}, and average {prize}.",
}
text = strings_of(__name__)


class Window(NamedTuple):
    """`width` amounts from `low` up, among those from 1 to `top`."""

    low: int
    width: int
    top: int

    @property
    def high(self) -> int:
        return self.low + self.width - 1

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2

    @property
    def last_low(self) -> int:
        return self.top - self.width + 1

    @property
    def prize(self) -> Fraction:
        return Fraction((self.low + self.high) * self.width, 2 * self.top)


def start(options: Options, deal: None) -> Window:
    # At the cheap end, so that the first frame gives nothing away.
    cheapest = best_play(options.high, options.guesses).secured[0]
    return Window(1, options.high - cheapest + 1, options.high)


def update(window: Window, move: str) -> Window:
    return window._replace(low=read_number(move, 1, window.last_low))


def view(window: Window, draft: str | None) -> View:
    if 1 <= (dragged := whole_number(draft or "") or 0) <= window.last_low:
        window = window._replace(low=dragged)
    first, prize = dollars(window.middle), money(window.prize)
    run = text("run", low=dollars(window.low), high=dollars(window.high))
    verdict = "best" if window.high == window.top else "say"
    return View(
        text(verdict, first=first, run=run, prize=prize),
        picture=[_shares(window), _ramp(window, run)],
        outcome=None,
    )


def _shares(window: Window) -> Content:
    whole = Fraction(window.top + 1, 2)
    rows = [
        (text(who), share, money(share), text(f"{who}_count", n=count, top=window.top))
        for who, share, count in (
            ("you", window.prize, window.width),
            ("stranger", whole - window.prize, window.top - window.width),
        )
    ]
    return parts.bar_chart(rows, label=text("prize"), most=whole, tones=["good", "soft"])


def _ramp(window: Window, run: str) -> Content:
    low, width, top = window
    past, first = low + width, window.middle
    lost = [_slope(1, low), _slope(past, top + 1)]
    return parts.plot(
        parts.area(_slope(low, past), name=text("won"), tone="good", solid=True),
        parts.area(lost, name=text("lost"), tone="soft", hatched=True),
        parts.line([(first, first), (first, top)], name=text("first"), tone="good", dashed=True),
        parts.handle(
            low,
            label=text("window", n=width),
            step=1,
            within=(1, window.last_low),
            width=width,
            tone="accent",
            spoken=run,
        ),
        x=(0, top + 1),
        y=(0, top),
        x_format="${:,}",
        y_format="${:,}",
        captions=[(first, top, dollars(first))],
        x_label=text("amount"),
        label=text("ramp", top=dollars(top), run=run),
    )


def _slope(low: int, past: int) -> list[tuple[int, int]]:
    """The outline of the amounts from `low` to just short of `past`, each a dollar wide."""
    return [(low, 0), (low, low), (past, past - 1), (past, 0)]
