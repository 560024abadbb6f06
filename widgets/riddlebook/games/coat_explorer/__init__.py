"""Set the trench coat's range and guesses, and see how far best play is ahead of plain halving."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from riddlebook import Content, Refused, View, parts, read_number, strings_of, tag, write_number
from riddlebook.games import trench_coat
from riddlebook.games.trench_coat.winnings import CURRENCY, dollars, money
from riddlebook.guessing import MOST_NUMBERS
from riddlebook.puzzles.trench_coat import best_play, plain_halving

text = strings_of(__name__)

# Forty guesses already cover the largest range.
MOST = {"high": MOST_NUMBERS, "guesses": 100}
STEPS = {"fewer": -1, "more": 1}
# The sliders reach this far, and further only to show a puzzle that was set beyond it.
SLID_HIGH = 10**9


@dataclass(frozen=True)
class Options(trench_coat.Options):
    def __post_init__(self) -> None:
        super().__post_init__()
        if self.guesses > MOST["guesses"]:
            raise ValueError(f"guesses is {self.guesses}; allow at most {MOST['guesses']}")


class Puzzle(NamedTuple):
    """The puzzle on show. The sliders keep a stop for the one that was `given` exactly."""

    high: int
    guesses: int
    given: Options


def start(options: Options, deal: None) -> Puzzle:
    if deal is not None:
        raise Refused("the explorer has no secret; leave the deal out")
    return Puzzle(options.high, options.guesses, options)


def update(puzzle: Puzzle, move: str) -> Puzzle:
    """A move is "high 500", "guesses 7", "fewer", "more", or both numbers on two lines."""
    field, _, value = move.partition(" ")
    if move in STEPS:
        field, value = "guesses", str(puzzle.guesses + STEPS[move])
    if field == "high":
        return puzzle._replace(high=_read(field, value))
    if field == "guesses":
        return puzzle._replace(guesses=_read(field, value))
    high, _, guesses = move.partition("\n")
    return start(Options(_read("high", high), _read("guesses", guesses)), None)


def view(puzzle: Puzzle, draft: str | None) -> View:
    puzzle = _considering(puzzle, draft)
    high, guesses, _ = puzzle
    best, halving = best_play(high, guesses), plain_halving(high, guesses)
    first, last, cheapest = best.first_guesses[0], best.first_guesses[-1], best.secured[0]
    opening = (
        dollars(first) if first == last else text("tie", low=dollars(first), high=dollars(last))
    )
    say = text(
        "some_lost" if cheapest > 1 else "none_lost",
        n=guesses,
        high=dollars(high),
        opening=opening,
        best=money(best.expected),
        halving=money(halving.expected),
    )
    lead = _lead(best.expected / halving.expected - 1)

    def bar(who: str, opening: str, expected: Fraction) -> tuple[str, Fraction, str, str]:
        detail = text("detail", opening=opening, wins=high - cheapest + 1, n=high)
        return text(who), expected, money(expected), detail

    bars = [
        bar("best", opening, best.expected),
        bar("halving", dollars(halving.first_guess), halving.expected),
    ]
    marker = first if first == last else None
    line = parts.number_line(1, high, (cheapest, high), marker=marker, unit=CURRENCY)
    return View(
        say,
        # What changes most lies nearest the sliders, so that a phone shows both.
        picture=[
            tag("div", tag("p", text("key"), class_="rb-coat-key"), line, class_="rb-coat-best"),
            tag("p", lead, class_="rb-coat-lead"),
            tag("p", text("heading"), class_="rb-coat-key", aria_hidden=True),
            parts.bar_chart(bars, label=text("heading"), tones=["good", "accent"]),
        ],
        controls=_sliders(puzzle),
        outcome=None,
    )


def _considering(puzzle: Puzzle, draft: str | None) -> Puzzle:
    try:
        return update(puzzle, draft) if draft else puzzle
    except Refused:
        return puzzle


def _lead(share: Fraction) -> str:
    if not share:
        return text("level")
    # Rounding must not claim a tie, or exactly twice as much.
    tenths = (2000 * share + 1) // 2
    if tenths == 0:
        return text("barely_ahead")
    if tenths == 1000 and share < 1:
        return text("almost_twice")
    return text("ahead", share=write_number(tenths / 1000, ".1%" if tenths % 10 else ".0%"))


def _sliders(puzzle: Puzzle) -> Content:
    given = puzzle.given
    top = max(SLID_HIGH, given.high)
    rounded = [digit * 10**power for power in range(len(str(top))) for digit in (1, 2, 5)]
    highs = {given.high, puzzle.high, *(high for high in rounded if high <= top)}
    counts = {given.guesses, puzzle.guesses, *range(1, top.bit_length() + 1)}
    return [
        parts.slider(text("high"), sorted(highs), puzzle.high, prefix="high ", show=dollars),
        parts.slider(text("guesses"), sorted(counts), puzzle.guesses, prefix="guesses "),
    ]


def _read(field: str, typed: str) -> int:
    try:
        return read_number(typed, 1, MOST[field])
    except Refused as refusal:
        raise Refused(text("refused", field=text(field), reason=str(refusal))) from None
