"""A turtle's pen and its looks."""

from functools import lru_cache
from typing import NamedTuple

from riddlebook._turtle.colours import paint, read_colour
from riddlebook._turtle.shapes import Polygon, Shape
from riddlebook._turtle.sketch import Patch, Points

Matrix = tuple[float, float, float, float]


class Pen(NamedTuple):
    """All but `matrix` are the keys of `pen()`."""

    shown: bool = True
    pendown: bool = True
    pencolor: str = "black"
    fillcolor: str = "black"
    pensize: float = 1
    speed: int = 3
    resizemode: str = "noresize"
    stretchfactor: tuple[float, float] = (1.0, 1.0)
    shearfactor: float = 0.0
    outline: float = 1
    tilt: float = 0.0  # In radians, clockwise.
    matrix: Matrix = (1.0, 0.0, 0.0, 1.0)

    @property
    def nib(self) -> tuple[bool, str, float]:
        """A change to this starts a new line."""
        return self.pendown, self.pencolor, self.pensize

    def sizing(self, shape: Shape) -> tuple[Matrix, float]:
        """How the shape is stretched, and how wide its outline is."""
        if shape._compound or self.resizemode == "user":
            return self.matrix, self.outline
        if self.resizemode == "auto":
            scale = max(1, self.pensize / 5)
            return (scale, 0, 0, scale), self.pensize
        return (1, 0, 0, 1), 1

    def patches(self, shape: Shape, colormode: float) -> list[Patch]:
        """For a turtle at (0, 0) that faces east."""
        matrix, width = self.sizing(shape)
        patches: list[Patch] = []
        for polygon, *own in shape._parts:
            fill, outline = self.fillcolor, self.pencolor
            if shape._compound:
                fill, outline = (read_colour("addcomponent", (each,), colormode) for each in own)
            points = _facing_east(polygon, matrix)
            patches.append(
                {"points": points, "fill": paint(fill), "outline": paint(outline), "width": width}
            )
        return patches


def stretched(polygon: Polygon, matrix: Matrix) -> Polygon:
    a, b, c, d = matrix
    return tuple((a * x + b * y, c * x + d * y) for x, y in polygon)


@lru_cache(maxsize=64)  # Many programs change colour at every stroke.
def _facing_east(polygon: Polygon, matrix: Matrix) -> Points:
    return [round(100 * each) / 100 for x, y in stretched(polygon, matrix) for each in (y, -x)]
