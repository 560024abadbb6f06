"""A turtle's pen and its looks."""

from typing import NamedTuple

from riddlebook._turtle.colours import paint, read_colour
from riddlebook._turtle.shapes import Polygon, Shape
from riddlebook._turtle.sketch import Patch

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

    def fitted(self, polygon: Polygon, compound: bool = False) -> Polygon:
        if compound or self.resizemode == "user":
            a, b, c, d = self.matrix
        elif self.resizemode == "auto":
            a = d = max(1, self.pensize / 5)
            b = c = 0
        else:
            return polygon
        return tuple((a * x + b * y, c * x + d * y) for x, y in polygon)

    def patches(self, shape: Shape, colormode: float) -> list[Patch]:
        """For a turtle at (0, 0) that faces east."""
        widths = {"noresize": 1, "auto": self.pensize, "user": self.outline}
        width = self.outline if shape._compound else widths[self.resizemode]
        patches = []
        for polygon, fill, outline in shape._parts:
            if shape._compound:
                fill, outline = (
                    read_colour("addcomponent", (c,), colormode) for c in (fill, outline)
                )
            else:
                fill, outline = self.fillcolor, self.pencolor
            points = [
                round(n, 2) for x, y in self.fitted(polygon, shape._compound) for n in (y, -x)
            ]
            patches.append(
                Patch(points=points, fill=paint(fill), outline=paint(outline), width=width)
            )
        return patches
