"""What a drawing shows at a point.

A fill, a dot and anything in the background's colour hide what is under them. A line hides only
the lines that it runs along, so the order of lines that cross or touch makes no difference.
"""

from collections.abc import Iterator
from math import sqrt

from riddlebook._turtle.likeness.index import Index, Meter
from riddlebook._turtle.likeness.shapes import Area, Drawing, Line, Point, Shape, Spot

Tone = str | bool  # A colour or, where colours are ignored, whether there is any.
PEN_STEP = 0.2  # Pens whose halves differ by no more are as wide as each other.
_PARALLEL = 0.005  # In radians.
_NEARLY = 0.8  # Of the way to the edge of a line, so that one as wide covers the place.


class Sheet:
    def __init__(self, drawing: Drawing, tolerance: float, blind: bool, meter: Meter) -> None:
        self.drawing, self.tolerance, self.blind, self.meter = drawing, tolerance, blind, meter
        self._cell, self._span = 4 * tolerance, drawing.size
        self._shapes = Index(drawing.shapes[::-1], _reaching, self._cell, self._span, meter)
        self._sides: dict[Area, Index[Line]] = {}

    def tone(self, colour: str) -> Tone:
        return colour != self.drawing.background if self.blind else colour

    def stack(self, x: float, y: float) -> Iterator[Shape]:
        """The shapes that cover a point, from the top down."""
        for shape in self._shapes.around(x, y):
            if (
                shape.distance(x, y) <= shape.half
                if isinstance(shape, Line)
                else self._in(shape, x, y)
            ):
                yield shape

    def colour(self, x: float, y: float) -> str:
        for shape in self.stack(x, y):
            return shape.colour
        return self.drawing.background

    def may_show(self, tone: Tone, x: float, y: float, thicker_than: float = 0) -> bool:
        """Whether a point has this tone in some order of the lines that cross there."""
        above: list[Line] = []
        for shape in self.stack(x, y):
            if isinstance(shape, Area) or self._opaque(shape):
                return not above and self.tone(shape.colour) == tone
            if shape.half > thicker_than:
                if self.tone(shape.colour) == tone and not any(
                    _runs_over(line, shape, x, y) for line in above
                ):
                    return True
                above.append(shape)
        return not above and self.tone(self.drawing.background) == tone

    def showing(self, line: Line, spot: Spot) -> Point | None:
        """A point across the line's width over which no other colour lies."""
        for point in _across(spot, _NEARLY * line.half):
            if all(shape.colour == line.colour for shape in self._over(line, point)):
                return point
        return None

    def has_line(self, like: Line, tone: Tone, x: float, y: float) -> bool:
        """Whether a line of the same pen passes within the tolerance, and is not hidden there."""
        reach, slack = self.tolerance, PEN_STEP if like.length else self.tolerance
        for line in self._shapes.around(x, y):
            if (
                isinstance(line, Line)
                and (away := line.distance(x, y)) <= reach
                and abs(line.half - like.half) <= slack
                and self.tone(line.colour) == tone
            ):
                along, spare = line.along(x, y), reach * sqrt(1 - (away / reach) ** 2)
                for way in (along, along - spare, along + spare):
                    share = min(max(way / line.length, 0), 1) if line.length else 0
                    if not self._hidden(line, line.at(share)):
                        return True
        return False

    def has_edge(self, x: float, y: float) -> bool:
        """Whether any shape's ink ends within the tolerance, hidden or not."""
        return any(
            abs(line.distance(x, y) - line.half) <= self.tolerance
            for shape in self._shapes.around(x, y)
            for line in ([shape] if isinstance(shape, Line) else self._level_with(shape, y))
        )

    def tones_near(self, x: float, y: float) -> set[Tone]:
        """Roughly, and hidden or not."""
        near = _reaching(self._shapes.around(x, y), x, y, self.tolerance)
        return {self.tone(shape.colour) for shape in near}

    def _opaque(self, line: Line) -> bool:
        return not line.length or line.colour == self.drawing.background

    def _over(self, line: Line, point: Point) -> Iterator[Shape]:
        for shape in self.stack(*point):
            if shape.z <= line.z:
                return
            if shape.colour != line.colour:
                yield shape

    def _hidden(self, line: Line, spot: Spot) -> bool:
        """Something broad must hide it with room to spare, since its edge has a tolerance too."""
        return all(
            any(self._rubs_out(shape, line, point) for shape in self._over(line, point))
            for point in _across(spot, _NEARLY * line.half)
        ) or all(
            any(self._is_broad(shape, line) for shape in self._over(line, point))
            for spare in (self.tolerance, self.tolerance / 2, 0)
            for point in _across(spot, line.half + spare)
        )

    def _is_broad(self, shape: Shape, line: Line) -> bool:
        if isinstance(shape, Area) or not shape.length:
            return True
        return self._opaque(shape) and shape.half > line.half + self.tolerance

    def _rubs_out(self, shape: Shape, line: Line, point: Point) -> bool:
        if isinstance(shape, Area) or self._is_broad(shape, line):
            return False
        return self._opaque(shape) or _runs_over(shape, line, *point)

    def _in(self, area: Area, x: float, y: float) -> bool:
        inside = False
        if area.reaches(x, y, 0):
            for side in self._level_with(area, y):
                if (side.start[1] > y) != (side.end[1] > y):
                    inside ^= x < side.start[0] + (y - side.start[1]) / side.uy * side.ux
        return inside

    def _level_with(self, area: Area, y: float) -> list[Line]:
        if area not in self._sides:
            self._sides[area] = Index(area.sides, _level, self._cell, self._span, self.meter)
        return self._sides[area].around(0, y)


def _reaching(shapes: list[Shape], x: float, y: float, reach: float) -> list[Shape]:
    return [shape for shape in shapes if shape.reaches(x, y, reach)]


def _level(sides: list[Line], x: float, y: float, reach: float) -> list[Line]:
    low, high = y - reach, y + reach
    return [
        side
        for side in sides
        if (side.start[1] >= low or side.end[1] >= low)
        and (side.start[1] <= high or side.end[1] <= high)
    ]


def _across(spot: Spot, way: float) -> tuple[Point, Point, Point]:
    x, y, nx, ny = spot
    return (x, y), (x + nx * way, y + ny * way), (x - nx * way, y - ny * way)


def _runs_over(upper: Line, lower: Line, x: float, y: float) -> bool:
    """Whether `upper` lies along `lower` here, and over all its width."""
    if abs(upper.ux * lower.uy - upper.uy * lower.ux) > _PARALLEL or not lower.length:
        return False
    middle = lower.at(lower.along(x, y) / lower.length)[:2]
    return (
        0 <= lower.along(x, y) <= lower.length
        and 0 <= upper.along(x, y) <= upper.length
        and upper.distance(*middle) + lower.half <= upper.half + PEN_STEP
    )
