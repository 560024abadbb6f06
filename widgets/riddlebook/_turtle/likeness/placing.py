"""Finds the ways to move, turn, flip and enlarge one drawing so that it may lie on another.

Points here are complex numbers, so that one product both turns and enlarges.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from math import dist
from typing import NamedTuple

from riddlebook._turtle.likeness.shapes import Drawing, Line, Point, Shape, box_of, outline
from riddlebook._turtle.likeness.sheet import Sheet
from riddlebook._turtle.likeness.tracing import redrawn

_SAMPLES = 48
_LANDMARKS, _MATCHES = 4, 12
_MOST_STEPS = 1000
_WORK = 200_000


class Move(NamedTuple):
    """A flip from top to bottom if `flipped`, then a product, then a sum."""

    flipped: bool = False
    factor: complex = 1
    shift: complex = 0

    def of_point(self, point: Point) -> Point:
        moved = (
            complex(point[0], -point[1] if self.flipped else point[1]) * self.factor + self.shift
        )
        return moved.real, moved.imag

    def undone(self, point: Point) -> Point:
        was = (complex(*point) - self.shift) / self.factor
        return was.real, -was.imag if self.flipped else was.imag

    def farthest(self, drawing: Drawing) -> float:
        return max((dist(point, self.of_point(point)) for point in drawing.points), default=0)

    def of_drawing(self, drawing: Drawing) -> Drawing:
        return drawing if self == STAY else redrawn(drawing, self.of_point, abs(self.factor))


STAY = Move()


class Build:
    """A drawing's middle and girth, which are those of a band stretched round it."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.drawing = sheet, sheet.drawing
        self.band = _band(self._points() or [(0, 0)])
        sides = list(pairwise(complex(*point) for point in [*self.band, self.band[0]]))
        self.girth = sum(abs(b - a) for a, b in sides)
        self.middle = complex(*self.band[0])
        if self.girth:
            self.middle = sum((a + b) / 2 * (abs(b - a) / self.girth) for a, b in sides)

    @cached_property
    def shapes(self) -> list[Shape]:
        """Those with ink of their own, less the ends of lines that were rubbed out."""
        inked = [each for each in self.drawing.shapes if each.colour != self.drawing.background]
        if len(inked) == len(self.drawing.shapes):
            return inked
        limit = self.sheet.meter.spent + _WORK
        left = (
            self._left_of(each)
            if isinstance(each, Line) and self.sheet.meter.spent < limit
            else each
            for each in inked
        )
        return [each for each in left if each]

    @cached_property
    def arms(self) -> list[complex]:
        """From the middle to each landmark, the shortest first."""
        marks = {(round(x, 1), round(y, 1)): complex(x, y) for x, y in self.drawing.landmarks}
        return sorted((mark - self.middle for mark in marks.values()), key=abs)

    def _left_of(self, line: Line) -> Line | None:
        """From the first point of the line that shows to the last."""
        steps = min(int(2 * line.length / self.sheet.tolerance) + 1, _MOST_STEPS)
        ends = []
        for way in (range(steps + 1), range(steps, -1, -1)):
            spots = (line.at(step / steps) for step in way)
            if not (end := next((it for it in spots if self.sheet.showing(line, it)), None)):
                return None
            ends.append(end[:2])
        return Line(ends[0], ends[1], line.half, line.colour, line.z)

    def _points(self) -> list[Point]:
        points = [point for shape in self.shapes for point in outline(shape)]
        return points + [words.at for words in self.drawing.words]


def placings(drawn: Build, wanted: Build, free: frozenset[str]) -> list[tuple[float, Move]]:
    """Moves of `drawn`, the likeliest first, each with the share of a sample that it fits."""
    sample = drawn.shapes[:: len(drawn.shapes) // _SAMPLES + 1]
    limit = wanted.sheet.meter.spent + _WORK + 8 * len(wanted.drawing.shapes)
    found = [
        (_fit(sample, move, drawn.sheet, wanted.sheet, limit), move)
        for move in dict.fromkeys(_moves(drawn, wanted, free))
    ]
    return sorted(found, key=lambda each: -each[0])


def _moves(drawn: Build, wanted: Build, free: frozenset[str]) -> Iterator[Move]:
    sized = "size" in free and drawn.girth and wanted.girth
    scale = wanted.girth / drawn.girth if sized else 1
    for flipped in (False, True) if "mirror" in free else (False,):
        turns: list[complex] = [1, -1] if flipped else [1]
        if "turn" in free:
            turns = [1, *_turns(drawn, wanted, scale, flipped), -1, 1j, -1j]
        for turn in turns:
            middle = drawn.middle.conjugate() if flipped else drawn.middle
            yield Move(flipped, turn * scale, wanted.middle - middle * turn * scale)
    # With a part missing the middles differ, but a corner may still show what else is right.
    yield STAY
    own, other = box_of(drawn.band), box_of(wanted.band)
    for x, y in ((0, 1), (0, 3), (2, 1), (2, 3)):
        yield Move(shift=complex(other[x] - own[x], other[y] - own[y]))


def _turns(drawn: Build, wanted: Build, scale: float, flipped: bool) -> Iterator[complex]:
    """Those that bring a landmark to one as far from the middle. Far and rare ones tell most."""
    lengths, reach = [abs(arm) * scale for arm in drawn.arms], wanted.sheet.tolerance

    def matches(arm: complex) -> range:
        return range(bisect(lengths, abs(arm) - reach), bisect(lengths, abs(arm) + reach))

    some = dict.fromkeys(wanted.arms[-_SAMPLES:] + wanted.arms[:: len(wanted.arms) // 500 + 1])
    arms = [arm for arm in some if abs(arm) > 2 * reach]
    arms = sorted(filter(matches, arms), key=lambda arm: len(matches(arm)) / abs(arm))
    for arm in arms[:_LANDMARKS]:
        for index in sorted(matches(arm), key=lambda at: abs(lengths[at] - abs(arm)))[:_MATCHES]:
            turn = arm / (drawn.arms[index].conjugate() if flipped else drawn.arms[index])
            yield turn / abs(turn)


def _fit(sample: list[Shape], move: Move, own: Sheet, other: Sheet, limit: int) -> float:
    """A point that lands on ink scores a half, and on ink of its own colour, one."""
    if other.meter.spent > limit:
        return 0
    scores = []
    for shape in sample:
        points = outline(shape)
        for point in (points[0], points[len(points) // 2]):
            tones = other.tones_near(*move.of_point(point))
            scores.append((bool(tones) + (own.tone(shape.colour) in tones)) / 2)
    return sum(scores) / len(scores) if scores else 1


def _band(points: list[Point]) -> list[Point]:
    """The convex hull: its lower chain from left to right, and its upper one back."""
    ordered = sorted(set(points))
    return _chain(ordered)[:-1] + _chain(ordered[::-1])[:-1] or ordered


def _chain(points: list[Point]) -> list[Point]:
    chain: list[Point] = []
    for x, y in points:
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2:]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            chain.pop()
        chain.append((x, y))
    return chain
