"""Whole numbers as readers and authors type them."""

import re
from collections.abc import Container

from riddlebook._catalogue import text
from riddlebook._model import Refused

_WHOLE = re.compile(r"([+-]?)[$£€]? ?(\d{1,3}(?:[, ]\d{3}){1,12}|\d{1,40})(?:\.0{0,2})?")
_PART = re.compile(r"[+-]?[$£€]? ?[\d, ]*[.,/]\d+")


def whole_number(typed: str) -> int | None:
    """The number in ` 50 `, `050`, `$745` or `1,000`; `None` if there is no whole number."""
    match = _WHOLE.fullmatch(_tidy(typed))
    return int(match[1] + re.sub("[, ]", "", match[2])) if match else None


def read_number(move: object, low: int, high: int, *, tried: Container[int] = ()) -> int:
    """The whole number in `move`, or a kind refusal unless it is new and from `low` to `high`."""
    typed = _tidy(str(move))
    number = whole_number(typed)
    if number is None:
        why = "empty" if not typed else "not_whole" if _PART.fullmatch(typed) else "not_a_number"
        raise Refused(text(f"parts.{why}", low=low, high=high))
    if not low <= number <= high:
        raise Refused(text("parts.outside", number=number, low=low, high=high))
    if number in tried:
        raise Refused(text("parts.repeat", number=number))
    return number


def _tidy(typed: str) -> str:
    return " ".join(typed.replace("−", "-").split())
