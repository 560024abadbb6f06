"""Sets aside the shapes that both drawings have, in work that does not depend on their lengths."""

from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from math import atan2, dist, hypot, inf
from typing import Generic, TypeVar

from riddlebook._turtle.likeness.shapes import Area, Line, Point, Shape
from riddlebook._turtle.likeness.sheet import Sheet

T = TypeVar("T")

_FEW = 16  # So few shapes are as quickly looked at point by point.
_CROWD = 12
_GAP = 0.2  # Parts of a line that are no further apart are joined.


class Pegs(Generic[T]):
    """Things by their kind and place. Of a crowd in one place, only the first few are found."""

    def __init__(self, things: Iterable[tuple[Hashable, Point, T]], reach: float) -> None:
        self._width = 2 * reach
        self._cells: dict[Hashable, list[T]] = {}
        for kind, (x, y), thing in things:
            self._cells.setdefault((kind, x // self._width, y // self._width), []).append(thing)

    def near(self, kind: Hashable, point: Point) -> Iterator[T]:
        x, y = point[0] / self._width, point[1] / self._width
        column, row = x // 1, y // 1
        for i in (column, column + (1 if x - column > 0.5 else -1)):
            for j in (row, row + (1 if y - row > 0.5 else -1)):
                yield from self._cells.get((kind, i, j), ())[:_CROWD]


def unpaired(own: Sheet, other: Sheet) -> tuple[list[Shape], list[Shape]]:
    """For each drawing, the shapes that the other is not known to have."""
    keys = [[key_of(sheet, shape) for shape in sheet.drawing.shapes] for sheet in (own, other)]
    return _left(own, keys[0], other, set(keys[1])), _left(other, keys[1], own, set(keys[0]))


def _left(own: Sheet, keys: list[Hashable], other: Sheet, known: set[Hashable]) -> list[Shape]:
    left = [shape for shape, key in zip(own.drawing.shapes, keys, strict=True) if key not in known]
    # What one set of tracks parts by a border, the other has in the middle of a track.
    for finder in (_nearby, partial(_in_line, offset=0.13), partial(_in_line, offset=0.63)):
        if len(left) > _FEW:
            has = finder(other)
            left = [s for s in left if isinstance(s, Area) or not has(_pen(own, s), s)]
    return left


def _pen(sheet: Sheet, line: Line) -> Hashable:
    return sheet.tone(line.colour), line.half


def _lines(sheet: Sheet) -> Iterator[Line]:
    return (shape for shape in sheet.drawing.shapes if isinstance(shape, Line))


def key_of(sheet: Sheet, shape: Shape) -> Hashable:
    if isinstance(shape, Area):
        return sheet.tone(shape.colour), _sides([_cell(corner) for corner in shape.corners])
    a, b = _cell(shape.start), _cell(shape.end)
    return (sheet.tone(shape.colour), shape.half, *((a, b) if a < b else (b, a)))


def _sides(corners: list[Point]) -> Hashable:
    """They settle what is filled, wherever the turtle began and whichever way it went."""
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    return tuple(sorted((a, b) if a < b else (b, a) for a, b in sides if a != b))


def _cell(point: Point) -> Point:
    # Offset, so that no round number lies on a border, where noise would move it across.
    return (point[0] + 0.0371) // 0.25, (point[1] + 0.0371) // 0.25


def _nearby(sheet: Sheet) -> Callable[[Hashable, Line], bool]:
    """Finds a line whose ends are both within the tolerance."""
    reach = sheet.tolerance
    pegs = Pegs(((_pen(sheet, line), line.at(0.5)[:2], line) for line in _lines(sheet)), reach)

    def has(pen: Hashable, line: Line) -> bool:
        for twin in pegs.near(pen, line.at(0.5)[:2]):
            for start, end in ((twin.start, twin.end), (twin.end, twin.start)):
                if dist(start, line.start) <= reach and dist(end, line.end) <= reach:
                    return True
        return False

    return has


def _in_line(sheet: Sheet, offset: float) -> Callable[[Hashable, Line], bool]:
    """Finds a line that is made of parts of others."""
    step = sheet.tolerance / 2
    farthest = max((hypot(*line.start) + line.length for line in _lines(sheet)), default=0) + step

    def track_of(pen: Hashable, line: Line) -> tuple[Hashable, Point]:
        """The endless line that this one is a part of, and which part."""
        ux, uy, (x, y) = line.ux, line.uy, line.start
        if ux + 0.371 * uy < 0:
            ux, uy, (x, y) = -ux, -uy, line.end
        along, beside, slant = x * ux + y * uy, x * uy - y * ux, atan2(uy, ux) * farthest
        track = pen, (slant / step + offset) // 1, (beside / step + offset) // 1
        return track, (along, along + line.length)

    tracks: dict[Hashable, list[Point]] = {}
    for line in _lines(sheet):
        track, stretch = track_of(_pen(sheet, line), line)
        tracks.setdefault(track, []).append(stretch)
    tracks = {track: _united(stretches) for track, stretches in tracks.items()}

    def has(pen: Hashable, line: Line) -> bool:
        track, (start, end) = track_of(pen, line)
        stretches = tracks.get(track, [])
        at = bisect(stretches, (start + _GAP, inf))
        return at > 0 and stretches[at - 1][1] >= end - _GAP

    return has


def _united(stretches: list[Point]) -> list[Point]:
    united: list[Point] = []
    for start, end in sorted(stretches):
        if united and start <= united[-1][1] + _GAP:
            united[-1] = united[-1][0], max(end, united[-1][1])
        else:
            united.append((start, end))
    return united
