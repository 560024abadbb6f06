"""The few shapes to which every drawing is reduced."""

from dataclasses import dataclass, field
from functools import cached_property
from math import cos, dist, hypot, pi, sin

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # Left, bottom, right and top.
Spot = tuple[float, float, float, float]  # A point of an edge, and a unit step across the edge.


class Line:
    """All that is within `half` of a straight line. One of no length is a dot."""

    __slots__ = ("colour", "end", "half", "length", "start", "ux", "uy", "z")

    def __init__(self, start: Point, end: Point, half: float, colour: str, z: int) -> None:
        self.start, self.end, self.half, self.colour, self.z = start, end, half, colour, z
        dx, dy = end[0] - start[0], end[1] - start[1]
        self.length = length = hypot(dx, dy)
        self.ux, self.uy = (dx / length, dy / length) if length else (1.0, 0.0)

    def along(self, x: float, y: float) -> float:
        """How far from the start the point is level with. It may be past either end."""
        return (x - self.start[0]) * self.ux + (y - self.start[1]) * self.uy

    def distance(self, x: float, y: float) -> float:
        """From the middle of the pen."""
        x, y = x - self.start[0], y - self.start[1]
        along = x * self.ux + y * self.uy
        past = along if along < 0 else along - self.length if along > self.length else 0
        return hypot(past, x * self.uy - y * self.ux)

    def reaches(self, x: float, y: float, margin: float) -> bool:
        return self.distance(x, y) <= self.half + margin

    def at(self, share: float) -> Spot:
        way = share * self.length
        return self.start[0] + way * self.ux, self.start[1] + way * self.uy, -self.uy, self.ux


class Rim:
    """The way round the ink of a thick line or a dot."""

    def __init__(self, line: Line) -> None:
        self.line, self.colour = line, line.colour
        self.length = 2 * (line.length + pi * line.half)

    def at(self, share: float) -> Spot:
        line = self.line
        back, way = divmod(share % 1 * self.length, self.length / 2)
        along = min(way / line.length, 1) if line.length else 0
        x, y, nx, ny = line.at(1 - along if back else along)
        angle = max(way - line.length, 0) / line.half + back * pi
        nx, ny = nx * cos(angle) + line.ux * sin(angle), ny * cos(angle) + line.uy * sin(angle)
        return x + nx * line.half, y + ny * line.half, nx, ny


class Area:
    """A polygon, filled by the even-odd rule."""

    def __init__(self, corners: list[Point], colour: str, z: int) -> None:
        self.corners, self.colour, self.z = corners, colour, z
        self.box = box_of(corners)

    @cached_property
    def sides(self) -> list[Line]:
        ends = zip(self.corners, [*self.corners[1:], self.corners[0]], strict=True)
        return [Line(start, end, 0, self.colour, self.z) for start, end in ends if start != end]

    def reaches(self, x: float, y: float, margin: float) -> bool:
        """It may say so of a point that is only in its box."""
        left, bottom, right, top = self.box
        return left - margin <= x <= right + margin and bottom - margin <= y <= top + margin


@dataclass(frozen=True)
class Words:
    text: str
    at: Point
    lead: float  # The share of the width that lies to the left of `at`.
    width: float
    size: float
    colour: str
    z: int

    @property
    def box(self) -> Box:
        left, height = self.at[0] - self.lead * self.width, self.size * (self.text.count("\n") + 1)
        return left, self.at[1], left + self.width, self.at[1] + 1.2 * height

    def away_from(self, other: "Words") -> float:
        return dist(self.at, other.at)

    def is_sized_as(self, other: "Words") -> bool:
        return abs(self.size - other.size) < 0.5


Shape = Line | Area


@dataclass
class Drawing:
    background: str
    shapes: list[Shape] = field(default_factory=list)  # From the bottom to the top.
    words: list[Words] = field(default_factory=list)
    landmarks: list[Point] = field(default_factory=list)  # Corners, and the centres of arcs.
    drift: float = 0  # How far its curves of small steps lie from the circles that they mean.

    @cached_property
    def points(self) -> list[Point]:
        """Enough to find the extent of all that is not in the background's colour."""
        points = [words.at for words in self.words if words.colour != self.background]
        for shape in self.shapes:
            if shape.colour != self.background:
                points += outline(shape)
        return points

    @cached_property
    def size(self) -> float:
        left, bottom, right, top = box_of(self.points or [(0, 0)])
        return max(right - left, top - bottom)


def outline(shape: Shape) -> list[Point]:
    if isinstance(shape, Area):
        return shape.corners
    if shape.length or shape.half < 3:
        return [shape.start, shape.end]
    return [Rim(shape).at(step / 32)[:2] for step in range(32)]


def box_of(points: list[Point]) -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs), min(ys), max(xs), max(ys)
