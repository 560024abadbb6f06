"""Tells what a reader typed from what a control sent. An English page never loads this."""

from collections.abc import Callable
from itertools import islice
from typing import TypeVar

from riddlebook._engine.controls import controls
from riddlebook._gesture import Field
from riddlebook._model import View
from riddlebook._words.rewording import in_english

Result = TypeVar("Result")
# A longer slider is a range, whose whole numbers are read alike in every language.
_MOST_STOPS = 2000


def as_meant(use: Callable[[str], Result], move: str, view: View) -> Result:
    """Calls `use` with `move`, in which what came from a box in `view` follows the locale."""
    # Of the controls that could have made it, the one with the longest start is the likeliest.
    fitting = sorted(
        (each for each in controls(view) if _could_make(move, *each)),
        key=lambda each: (-len(each[0]), any(field.is_typed for field in each[1])),
    )
    if not fitting or not any(field.is_typed for field in fitting[0][1]):
        return use(move)
    start, fields = fitting[0]
    # A box that is not ticked sends no line, and then the lines cannot be told apart.
    is_whole = move.count("\n", len(start)) + 1 == len(fields)
    fixed = [at for at, field in enumerate(fields) if is_whole and not field.is_typed]
    return in_english(use, move, len(start), fixed)


def _could_make(move: str, start: str, fields: list[Field]) -> bool:
    if not move.startswith(start):
        return False
    entry = move[len(start) :]
    if any(field.is_typed for field in fields):
        return entry.count("\n") < len(fields)
    if len(fields) == 1:
        return entry in map(str, islice(fields[0].sweep(), _MOST_STOPS))
    return entry.count("\n") + 1 == len(fields) if fields else not entry
