"""The pair that `position()` gives."""

import math
from typing import Any

Point = tuple[float, float]


def turned(x: float, y: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    cos, sin = math.cos(angle), math.sin(angle)
    return x * cos - y * sin, y * cos + x * sin


def bearing(x: float, y: float) -> float:
    """In degrees anticlockwise from east, rounded so that four right angles come to 0."""
    return round(math.degrees(math.atan2(y, x)), 10) % 360.0


class Vec2D(tuple[float, float]):
    """A tuple that does a vector's arithmetic. One times another is their dot product."""

    __module__ = "turtle"

    def __new__(cls, x: float, y: float) -> "Vec2D":
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> Point:
        return self[0], self[1]

    def __repr__(self) -> str:
        return f"({float(self[0]):.2f},{float(self[1]):.2f})"

    def __abs__(self) -> float:
        return math.hypot(self[0], self[1])

    def __neg__(self) -> "Vec2D":
        return self._scaled(-1)

    def __add__(self, other: Any) -> "Vec2D":
        return Vec2D(*(self[axis] + other[axis] for axis in (0, 1)))

    def __sub__(self, other: Any) -> "Vec2D":
        return Vec2D(*(self[axis] - other[axis] for axis in (0, 1)))

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return self._scaled(other)

    def __rmul__(self, other: Any) -> Any:
        return self._scaled(other) if isinstance(other, int | float) else NotImplemented

    def rotate(self, angle: float) -> "Vec2D":
        """Turned anticlockwise by `angle` degrees."""
        return Vec2D(*turned(self[0], self[1], angle))

    def _scaled(self, factor: float) -> "Vec2D":
        return Vec2D(*(each * factor for each in self))
