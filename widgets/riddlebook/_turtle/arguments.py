"""Checks what a program passes. `command` is the name under which an error is told."""

import math
from collections.abc import Collection, Iterable
from itertools import islice
from typing import Any

from riddlebook._turtle.errors import TurtleGraphicsError, quoted
from riddlebook._turtle.limits import LARGEST_NUMBER, LARGEST_SIZE
from riddlebook._turtle.vector import Point
from riddlebook._words.locale import text


def number(command: str, value: Any, most: int = LARGEST_NUMBER) -> float:
    """An `int` stays one, since `xcor()` gives back what `goto` was given."""
    if type(value) is not int and type(value) is not float:
        value = _converted(command, value)
    if not -most <= value <= most:
        key = "not_finite" if isinstance(value, float) and not math.isfinite(value) else "too_big"
        raise ValueError(text(f"turtle.{key}", command=command, value=quoted(value), most=most))
    return value  # type: ignore[no-any-return]


def _converted(command: str, value: Any) -> float:
    if isinstance(value, str):
        key = "digits" if read_float(value) is not None else "not_number"
    elif callable(value) and hasattr(value, "__name__"):
        raise TypeError(text("turtle.not_called", command=command, name=value.__name__))
    elif hasattr(value, "__index__"):
        return int(value)
    elif hasattr(value, "__float__"):
        return float(value)
    else:
        key = "not_number"
    raise TypeError(text(f"turtle.{key}", command=command, value=quoted(value)))


def read_float(typed: str) -> float | None:
    try:
        return float(typed)
    except ValueError:
        return None


def loose(command: str, value: Any, most: int = LARGEST_SIZE) -> float:
    """For where Python's turtle takes digits as well, as in `pensize(input())`."""
    read = read_float(value) if isinstance(value, str) else None
    return number(command, value if read is None else read, most)


def size(command: str, value: Any) -> float:
    if (checked := loose(command, value)) < 0:
        raise ValueError(text("turtle.negative", command=command, value=quoted(value)))
    return checked


def whole(command: str, value: Any) -> int:
    if not isinstance(checked := number(command, value), int):
        raise TypeError(text("turtle.not_whole", command=command, value=quoted(value)))
    return checked


def point(command: str, x: Any, y: Any = None) -> Point:
    """From two numbers, or from a pair."""
    if y is None:
        pair = [] if isinstance(x, str) or not isinstance(x, Iterable) else list(islice(x, 3))
        if len(pair) != 2:
            raise TypeError(text("turtle.not_point", command=command, value=quoted(x)))
        x, y = pair
    return number(command, x), number(command, y)


def choice(command: str, value: Any, known: Collection[str]) -> str:
    if isinstance(value, str) and value.lower() in known:
        return value.lower()
    words = text("turtle.not_choice", command=command, value=quoted(value), known=", ".join(known))
    raise TurtleGraphicsError(words)
