"""Which part of the paper a picture shows, and how large."""

from collections.abc import Iterable, Iterator
from math import floor
from typing import NamedTuple

from riddlebook._markup import Element, tag
from riddlebook._turtle.picture.lettering import room_for
from riddlebook._turtle.sketch import Mark, Paper, Points

Box = tuple[float, float, float, float]  # Left, bottom, right and top.

GRAIN = 5  # The picture's units to a pixel of the page. All its places are whole numbers.
# In pixels of the page. A small drawing grows to fill a phone's width, but at most doubles.
_PHONE, _MOST_ZOOM, _LEAST_HEIGHT = 320, 2, 120
_MOST_WIDTH, _MOST_HEIGHT = 720, 560
_FINEST = 500  # A line is at least this part of a picture's width.
_MARGIN = 0.06  # Of the drawing's longer side.
_LEAST_MARGIN = 10  # In pixels of the paper.


class Frame(NamedTuple):
    left: float
    top: float
    zoom: float  # Pixels of the page to one of the paper, unless the page is narrower.
    width: int
    height: int

    @property
    def view_box(self) -> str:
        return f"0 0 {self.width * GRAIN} {self.height * GRAIN}"

    def x(self, x: float) -> int:
        return self.length(x - self.left)

    def y(self, y: float) -> int:
        return self.length(self.top - y)

    def length(self, length: float) -> int:
        return floor(length * self.zoom * GRAIN + 0.5)

    def thickness(self, width: float) -> int:
        """No line is under a pixel, on the paper or on the page, nor lost on a phone."""
        return max(self.length(max(width, 1)), GRAIN, self.width * GRAIN // _FINEST)

    def ground(self, colour: str) -> Element:
        """It reaches past the frame, so that no rounding leaves a bare edge."""
        return tag("rect", x="-100%", y="-100%", width="300%", height="300%", fill=colour)


def frame_of(marks: Iterable[Mark], paper: Paper) -> Frame:
    drawn = _joined([box for mark in marks for box in _boxes(mark)] or [(0, 0, 0, 0)])
    if paper["sized"]:
        return _around(_joined([drawn, _window(drawn, paper)]), 0)
    left, bottom, right, top = drawn
    return _around(drawn, max(_MARGIN * max(right - left, top - bottom), _LEAST_MARGIN))


def _window(drawn: Box, paper: Paper) -> Box:
    """It keeps its shape and its middle, but a phone is spared what is blank on all sides."""
    left, bottom, right, top = drawn
    x, y = max(paper["width"], 1) / 2, max(paper["height"], 1) / 2
    used = max(-left / x, right / x, -bottom / y, top / y)
    share = min(max(used * (1 + 2 * _MARGIN), _PHONE / 2 / x), 1)
    return -x * share, -y * share, x * share, y * share


def _around(box: Box, margin: float) -> Frame:
    left, bottom, right, top = box
    wide, high = max(right - left + 2 * margin, 1), max(top - bottom + 2 * margin, 1)
    zoom = min(
        max(_PHONE / max(wide, high), 1), _MOST_ZOOM, _MOST_WIDTH / wide, _MOST_HEIGHT / high
    )
    width = max(floor(wide * zoom + 0.5), _PHONE)
    height = max(floor(high * zoom + 0.5), _LEAST_HEIGHT)
    return Frame(
        (left + right - width / zoom) / 2, (bottom + top + height / zoom) / 2, zoom, width, height
    )


def _joined(boxes: list[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def _boxes(mark: Mark) -> Iterator[Box]:
    if mark["kind"] == "stamp":
        for patch in mark["patches"]:
            if patch["points"] and (patch["fill"] or patch["outline"]):
                yield _box(patch["points"], patch["width"])
    elif not mark["colour"]:
        return
    elif mark["kind"] == "text":
        yield room_for(mark)
    elif mark["kind"] == "dot":
        yield _box([mark["x"], mark["y"]], mark["size"])
    else:
        yield _box(mark["points"], mark["width"] if mark["kind"] == "stroke" else 0)


def _box(points: Points, pen: float) -> Box:
    xs, ys, reach = points[::2], points[1::2], max(pen, 0) / 2
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
