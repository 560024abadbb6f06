"""Set the trench coat's range and guesses, and see best play beside plain halving."""

from dataclasses import dataclass, replace
from fractions import Fraction

from riddlebook import Content, Refused, View, parts, read_number, strings_of, tag
from riddlebook.games import trench_coat
from riddlebook.games.trench_coat.winnings import CURRENCY, Purse, compare, dollars, money
from riddlebook.guessing import MOST_NUMBERS
from riddlebook.puzzles.trench_coat import best_play, plain_halving

text = strings_of(__name__)

# Forty guesses already cover the largest range.
MOST_GUESSES = 100
STEPS = {"fewer": -1, "more": 1}


@dataclass(frozen=True)
class Options(trench_coat.Options):
    """The puzzle on show, which is also the explorer's whole state."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.guesses > MOST_GUESSES:
            raise ValueError(f"guesses is {self.guesses}; allow at most {MOST_GUESSES}")


def start(options: Options, deal: None) -> Options:
    if deal is not None:
        raise Refused("the explorer has no secret; leave the deal out")
    return options


def update(puzzle: Options, move: str) -> Options:
    """A move is "fewer", "more", or the largest amount and the guesses on two lines."""
    if move in STEPS:
        guesses = str(puzzle.guesses + STEPS[move])
        return replace(puzzle, guesses=_read("guesses", guesses, MOST_GUESSES))
    high, _, guesses = move.partition("\n")
    return Options(_read("high", high, MOST_NUMBERS), _read("guesses", guesses, MOST_GUESSES))


def view(puzzle: Options, draft: str | None) -> View:
    high, guesses = puzzle.high, puzzle.guesses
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

    def purse(who: str, opening: str, chance: Fraction, expected: Fraction) -> Purse:
        detail = text("detail", opening=opening, wins=int(chance * high), n=high)
        return Purse(text(who), expected, money(expected), detail)

    purses = [
        purse("best", opening, best.chance, best.expected),
        purse("halving", dollars(halving.first_guess), halving.chance, halving.expected),
    ]
    marker = first if first == last else None
    return View(
        say,
        picture=[
            tag("p", text("key"), class_="rb-coat-key"),
            parts.number_line(1, high, (cheapest, high), marker=marker, unit=CURRENCY),
            compare(text("heading"), purses),
        ],
        controls=[
            parts.form(
                parts.number_field(text("high"), 1, MOST_NUMBERS, high),
                parts.number_field(text("guesses"), 1, MOST_GUESSES, guesses),
                submit=text("submit"),
            ),
            tag(
                "div",
                [_step(move, guesses + step) for move, step in STEPS.items()],
                class_="rb-row rb-coat-steps",
            ),
        ],
        outcome=None,
    )


def _step(move: str, guesses: int) -> Content:
    label = text(move)
    return parts.button(label, move, enabled=1 <= guesses <= MOST_GUESSES, quiet=True)


def _read(field: str, typed: str, most: int) -> int:
    try:
        return read_number(typed, 1, most)
    except Refused as refusal:
        label = text(field)
        raise Refused(text("refused", field=label, reason=str(refusal))) from None
