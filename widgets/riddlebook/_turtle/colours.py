"""A colour is kept as the program wrote it: a name, `#` and digits, or `""` for none."""

import re
from functools import lru_cache
from typing import Any

from riddlebook._turtle.arguments import number
from riddlebook._turtle.colour_names import NAMED
from riddlebook._turtle.errors import TurtleGraphicsError, quoted, unknown
from riddlebook._words.locale import text

_DIGITS = re.compile(r"#(?:[0-9a-fA-F]{3}){1,4}")


@lru_cache(maxsize=1024)
def paint(colour: str) -> str:
    """As the sketch has it."""
    if _DIGITS.fullmatch(colour):
        if len(colour) == 7:
            return colour.lower()
        each = len(colour) // 3
        parts = (colour[start : start + each] for start in range(1, len(colour), each))
        return "#" + "".join((part * 2)[:2] for part in parts).lower()
    name = colour.lower().replace(" ", "").replace("\xa0", "")
    if name in NAMED:
        return NAMED[name]
    if not colour:
        return ""
    if colour.startswith("#") or _DIGITS.fullmatch(f"#{colour}"):
        raise TurtleGraphicsError(text("turtle.bad_hex", name=colour[:60]))
    plain = (known for known in NAMED if name[-1:].isdigit() or known.isalpha())
    raise TurtleGraphicsError(unknown("bad_colour", colour, plain))


def read_colour(command: str, given: tuple[Any, ...], mode: float) -> str:
    """`given` is a command's arguments: a text, three numbers, or a sequence of three."""
    colour = given
    while isinstance(colour, tuple) and len(colour) == 1:
        colour = colour[0]
    if isinstance(colour, str):
        paint(colour)
        return colour
    try:
        red, green, blue = colour
    except (TypeError, ValueError):
        red = green = blue = ""
    if str in (type(red), type(green), type(blue)):
        raise TurtleGraphicsError(text("turtle.not_colour", command=command, value=quoted(colour)))
    return _mixed([number(command, part) for part in (red, green, blue)], mode)


def _mixed(parts: list[float], mode: float) -> str:
    levels = parts if mode == 255 else [round(255.0 * part) for part in parts]
    if min(levels) < 0 or max(levels) > 255:
        key = "over_255" if mode == 255 else "over_1"
        raise TurtleGraphicsError(text(f"turtle.{key}", value=quoted(tuple(parts))))
    if float in map(type, levels):
        raise TypeError(text("turtle.part_of_255", value=quoted(tuple(parts))))
    return f"#{bytes(map(int, levels)).hex()}"


def told(colour: str, mode: float) -> str | tuple[float, ...]:
    """As `pencolor()` gives it back."""
    if not colour.startswith("#"):
        return colour
    return tuple(level * mode / 255 for level in bytes.fromhex(paint(colour)[1:]))
