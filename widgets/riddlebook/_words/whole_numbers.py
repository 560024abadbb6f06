"""Whole numbers in a game's moves, which are in English whatever the site's language."""

from collections.abc import Callable, Container
from contextvars import ContextVar

from riddlebook._model import Refused
from riddlebook._words.locale import current, text
from riddlebook._words.numerals import Numeral, read_numeral

# Told of each text that is about to be read, and of the numbers allowed. See rewording.py.
listener: "ContextVar[Callable[[str, tuple[int, int] | None], None] | None]"
listener = ContextVar("listener", default=None)


class Repeated(Refused):
    """Its words are for a person, who loses nothing by it. A strategy's trial has others."""


def whole_number(typed: str) -> int | None:
    """The number in ` 50 `, `050`, `$745.00` or `1,000`; `None` if there is no whole number."""
    return whole_in(_read(typed, None))


def _read(typed: str, allowed: tuple[int, int] | None) -> Numeral | None:
    if listen := listener.get():
        listen(typed, allowed)
    return read_numeral(typed, zero_may_lead_group=current().zero_may_lead_group)


def whole_in(numeral: Numeral | None) -> int | None:
    # `5.000` and `5,0` may be meant as five thousand and as a pair.
    if not numeral or numeral.scaled or numeral.decimal_comma or numeral.places not in (0, 1, 2):
        return None
    return numeral.value.numerator if numeral.value.denominator == 1 else None


def read_number(move: object, low: int, high: int, *, tried: Container[int] = ()) -> int:
    """The whole number in `move`, or a kind refusal unless it is new and from `low` to `high`."""
    typed = str(move).strip()
    numeral = _read(typed, (low, high))
    number = whole_in(numeral)
    if number is None:
        why = "not_whole" if numeral and not numeral.scaled else "not_a_number"
        raise Refused(text(f"parts.{why if typed else 'empty'}", low=low, high=high))
    if not low <= number <= high:
        raise Refused(text("parts.outside", number=number, low=low, high=high))
    if number in tried:
        raise Repeated(text("parts.repeat", number=number))
    return number
