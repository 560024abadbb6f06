"""Finds the straight lines and the circles that a path of short steps stands for."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, dist, inf, radians, remainder, tan, tau

from riddlebook._turtle.likeness.shapes import Drawing, Point

NOISE = 0.015  # A sketch's places are rounded, so two of them may be this far out.
# `circle` draws at least 12 sides, and none of them strays this far from a circle that fits a page.
_SHARPEST, _DEEPEST = radians(30.5), 0.7
_SHALLOW = 0.15  # A side that strays less needs no rounding.
_LEAST_SWEEP = radians(5)
_DEGREE, _LONGEST_STEP = radians(1), 5


def simplify(path: list[Point], drawing: Drawing) -> list[Point]:
    """`path` with its lines joined and its arcs rounded. Notes what it finds in `drawing`."""
    points = path[:1]
    for point in path:
        if dist(point, points[-1]) > NOISE:
            points.append(point)
    simple, done = [], 0
    for first, last, turn in [*_arcs(points), (len(points) - 1, len(points), 0)]:
        corners = _straightened(points[done : first + 1])
        drawing.landmarks += corners
        simple += corners + (_rounded(points[first : last + 1], turn, drawing) if turn else [])
        done = last
    return simple


def _straightened(points: list[Point]) -> list[Point]:
    """Leaves out a point while some line from the last corner passes through all since."""
    if len(points) < 3:
        return points
    corners, heading, low, high, reach = points[:1], 0.0, -inf, inf, 0.0
    for before, (x, y) in pairwise(points):
        dx, dy = x - corners[-1][0], y - corners[-1][1]
        way, veer = dist((x, y), corners[-1]), remainder(atan2(dy, dx) - heading, tau)
        if reach and not (way > reach and low <= veer <= high):
            corners.append(before)
            dx, dy, way, reach = x - before[0], y - before[1], dist((x, y), before), 0
        if not reach:
            heading, low, high, veer = atan2(dy, dx), -inf, inf, 0
        low, high, reach = max(low, veer - NOISE / way), min(high, veer + NOISE / way), way
    return [*corners, points[-1]]


def _arcs(points: list[Point]) -> Iterator[tuple[int, int, float]]:
    """The ends of each run of three or more equal sides with equal gentle turns, and that turn."""
    if len(points) < 4:
        return
    lengths = [dist(a, b) for a, b in pairwise(points)]
    headings = [atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(points)]
    turns = [0, *(remainder(b - a, tau) for a, b in pairwise(headings))]
    first = 0
    while first < len(lengths) - 2:
        length, turn, last = lengths[first], turns[first + 1], first + 1
        if abs(turn) <= _SHARPEST and abs(_depth(length, turn)) <= _DEEPEST:
            while (
                last < len(lengths)
                and abs(lengths[last] - length) <= 2 * NOISE
                and abs(turns[last] - turn) <= 4 * NOISE / length
            ):
                last += 1
        if last - first < 3:
            first += 1
            continue
        if abs(sweep := sum(turns[first + 1 : last])) >= _LEAST_SWEEP:
            yield first, last, sweep / (last - first - 1)
        first = last


def _depth(length: float, turn: float) -> float:
    """How far to the right of a side's middle its arc passes."""
    return length / 2 * tan(turn / 4)


def _rounded(arc: list[Point], turn: float, drawing: Drawing) -> list[Point]:
    """The points between the arc's ends, with one more of the circle beside each side."""
    length, far = dist(arc[0], arc[1]), min(int(2 / abs(turn)) + 1, len(arc) - 1)
    drawing.landmarks.append(_beside(arc[0], arc[far], -0.5 / tan(far * turn / 2)))
    if abs(abs(turn) - _DEGREE) < _DEGREE / 20 and length <= _LONGEST_STEP:
        # `forward` and then `left(1)` goes round a centre half a step ahead of `circle`'s.
        drawing.drift = max(drawing.drift, length / 2)
    depth = _depth(length, turn)
    if abs(depth) < _SHALLOW:
        return arc[1:-1]
    return [point for a, b in pairwise(arc) for point in (a, _beside(a, b, depth / length))][1:]


def _beside(a: Point, b: Point, share: float) -> Point:
    """To the right of the middle of the way from `a` to `b`, by a share of that way."""
    return (a[0] + b[0]) / 2 + (b[1] - a[1]) * share, (a[1] + b[1]) / 2 - (b[0] - a[0]) * share
