"""What a turtle can look like. A shape's nose points along y."""

import math
from collections.abc import Iterable
from typing import Any

from riddlebook._turtle.arguments import choice, point
from riddlebook._turtle.errors import TurtleGraphicsError, quoted
from riddlebook._turtle.vector import Point
from riddlebook._words.locale import text

Polygon = tuple[Point, ...]


class Shape:
    """A `"polygon"` in its turtle's colours, or a `"compound"` of polygons with their own."""

    __module__ = "turtle"

    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ == "image":
            raise TurtleGraphicsError(text("turtle.no_images", name='Shape("image")'))
        self._compound = choice("Shape", type_, ("polygon", "compound")) == "compound"
        self._parts: list[tuple[Polygon, Any, Any]] = []
        if not self._compound:
            self._parts.append((_polygon("register_shape", data), None, None))

    def addcomponent(self, poly: Any, fill: Any, outline: Any = None) -> None:
        if not self._compound:
            raise TurtleGraphicsError(text("turtle.not_compound"))
        corners = _polygon("addcomponent", poly)
        self._parts.append((corners, fill, fill if outline is None else outline))


def _polygon(command: str, corners: Any) -> Polygon:
    if isinstance(corners, str) or not isinstance(corners, Iterable):
        raise TurtleGraphicsError(
            text("turtle.not_polygon", command=command, value=quoted(corners))
        )
    return tuple(point(command, corner) for corner in corners)


def _ring(corners: int) -> Iterable[Point]:
    for corner in range(corners):
        angle = math.tau * corner / corners
        yield round(10 * math.cos(angle), 2), round(10 * math.sin(angle), 2)


# The measurements are those of Python's own shapes, so that stamps fit together as they do there.
_FLANK = (
    (2, 14),
    (1, 10),
    (4, 7),
    (7, 9),
    (9, 8),
    (6, 5),
    (7, 1),
    (5, -3),
    (8, -6),
    (6, -8),
    (4, -5),
)
STOCK = {
    "arrow": Shape("polygon", [(-10, 0), (10, 0), (0, 10)]),
    "blank": Shape("compound"),
    "circle": Shape("polygon", _ring(20)),
    "classic": Shape("polygon", [(0, 0), (-5, -9), (0, -7), (5, -9)]),
    "square": Shape("polygon", [(10, -10), (10, 10), (-10, 10), (-10, -10)]),
    "triangle": Shape("polygon", [(10, -5.77), (0, 11.55), (-10, -5.77)]),
    "turtle": Shape("polygon", [(0, 16), *((-x, y) for x, y in _FLANK), (0, -7), *_FLANK[::-1]]),
}
