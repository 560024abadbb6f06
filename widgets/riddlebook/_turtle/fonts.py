"""Reads a font as Tk does, and estimates how wide a text is in it."""

import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

from riddlebook._turtle.arguments import choice, loose
from riddlebook._turtle.errors import TurtleGraphicsError, quoted
from riddlebook._words.locale import text

PIXELS_A_POINT = 96 / 72
USUAL_POINTS = 10
_PLAIN = "normal", "roman"
_STYLES = "bold", "italic", "underline", "overstrike"
_FIXED = re.compile("courier|mono|consol|fixed|menlo|monaco", re.IGNORECASE)
# Hundredths of an em, as measured in Liberation Sans, which has Arial's widths. Others take 56.
_WIDTHS = {
    letter: width
    for width, letters in {
        22: "'ijl|",
        28: " !,./:;I[\\]ft",
        34: '"()*-`r{}',
        50: "J^cksvxyz",
        60: "+<=>FTZ~",
        67: "&ABEKPSVXY",
        72: "CDHNRUw",
        80: "GMOQm",
        94: "%@W",
    }.items()
    for letter in letters
}


class Font(NamedTuple):
    family: str
    size: float  # In pixels.
    styles: list[str]

    def width(self, words: str) -> float:
        """Of the longest line. A build has no fonts to measure, and a page must agree with it."""
        fixed = bool(_FIXED.search(self.family))
        most = max(sum(_width(each, fixed) for each in line) for line in words.split("\n"))
        return most / 100 * self.size * (1.07 if "bold" in self.styles and not fixed else 1)


@cache
def _width(letter: str, fixed: bool) -> int:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 100
    return 60 if fixed else _WIDTHS.get(letter, 56)


def read_font(given: Any) -> Font:
    """From `("Arial", 12, "bold")` or `"Arial 12 bold"`. A size below 0 is in pixels."""
    if isinstance(given, str):
        given = [word.strip('{}"') for word in re.findall(r'\{.*?\}|".*?"|\S+', given)]
    elif not isinstance(given, tuple | list):
        given = [given or "Arial"]
    family, points = [*given, 0][:2] if given else ("", "")
    if isinstance(points, str) and not re.fullmatch(r"\s*-?\d+(\.\d*)?\s*", points):
        raise TurtleGraphicsError(text("turtle.bad_font", value=quoted(given)))
    points = loose("write", points) or USUAL_POINTS
    words = [word for each in given[2:] for word in _words(each)]
    styles = {choice("write", word, _PLAIN + _STYLES) for word in words}
    size = points * PIXELS_A_POINT if points > 0 else -points
    return Font(str(family)[:60], round(size, 2), [each for each in _STYLES if each in styles])


def _words(style: Any) -> list[Any]:
    return list(style) if isinstance(style, tuple | list) else str(style).split()
