"""What the turtle raises, and how it words a wrong name."""

import reprlib
from collections.abc import Iterable

from riddlebook._suggest import nearest
from riddlebook._words.locale import text


class TurtleGraphicsError(Exception):
    __module__ = "turtle"


class Terminator(Exception):
    """Never raised, as there is no window to close. Programs name it in `except`."""

    __module__ = "turtle"


def quoted(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # An integer of too many digits.
        return "…"


def unknown(key: str, name: object, known: Iterable[str], cutoff: float = 0.6) -> str:
    """The string `key`, or `key_near` if one of `known` is like `name`."""
    name, known = str(name)[:60], sorted(known)
    if close := nearest(name, known, cutoff):
        return text(f"turtle.{key}_near", name=name, near=close)
    return text(f"turtle.{key}", name=name, known=", ".join(known))
