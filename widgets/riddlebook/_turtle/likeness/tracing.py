"""Reduces a sketch's marks to shapes, and makes altered copies of the result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from riddlebook._turtle.likeness.curves import simplify
from riddlebook._turtle.likeness.shapes import Area, Drawing, Line, Point, Shape, Words
from riddlebook._turtle.sketch import LEAD, Mark, Points, Sketch, Text

_SHADE = 2  # Of 255. `(1, 0.65, 0)` is this near to orange.
_MOST_SHADES = 10_000


def has_ink(sketch: Sketch) -> bool:
    """Whether anything was drawn that could show, without the work of tracing it all."""
    background = sketch.paper["background"]
    return any(_traced([mark], Drawing(background)).points for mark in sketch.marks)


def trace(sketch: Sketch) -> Drawing:
    return _traced(_joined(sketch.marks), Drawing(sketch.paper["background"]))


def _traced(marks: list[Mark], drawing: Drawing) -> Drawing:
    for mark in marks:
        if mark["kind"] == "stamp":
            for patch in mark["patches"]:
                _fill(drawing, patch["points"], patch["fill"])
                closed = patch["points"] + patch["points"][:2]
                _stroke(drawing, closed, patch["outline"], patch["width"])
        elif mark["kind"] == "stroke":
            _stroke(drawing, mark["points"], mark["colour"], mark["width"])
        elif mark["kind"] == "fill":
            _fill(drawing, mark["points"], mark["colour"])
        elif mark["kind"] == "dot":
            _dot(drawing, (mark["x"], mark["y"]), mark["colour"], mark["size"])
        else:
            _write(drawing, mark)
    return drawing


def _joined(marks: list[Mark]) -> list[Mark]:
    """Strokes that carry on from one another, with the same pen, become one."""
    joined: list[Mark] = []
    for mark in marks:
        if mark["kind"] == "stroke":
            last = joined[-1] if joined else None
            if (
                last
                and last["kind"] == "stroke"
                and last["points"][-2:] == mark["points"][:2]
                and (last["colour"], last["width"]) == (mark["colour"], mark["width"])
            ):
                last["points"] += mark["points"][2:]
                continue
            mark = mark.copy()
            mark["points"] = list(mark["points"])
        joined.append(mark)
    return joined


def _path(drawing: Drawing, points: Points) -> list[Point]:
    return simplify(list(zip(points[::2], points[1::2], strict=True)), drawing)


def _stroke(drawing: Drawing, points: Points, colour: str, width: float) -> None:
    if colour:
        half, z = max(width, 1) / 2, len(drawing.shapes)
        drawing.shapes += [Line(a, b, half, colour, z) for a, b in pairwise(_path(drawing, points))]


def _fill(drawing: Drawing, points: Points, colour: str) -> None:
    if colour and len(corners := _path(drawing, points)) > 2:
        drawing.shapes.append(Area(corners, colour, len(drawing.shapes)))


def _dot(drawing: Drawing, at: Point, colour: str, size: float) -> None:
    if colour and size > 0:
        drawing.shapes.append(Line(at, at, size / 2, colour, len(drawing.shapes)))
        drawing.landmarks.append(at)


def _write(drawing: Drawing, mark: Text) -> None:
    if mark["colour"] and (text := mark["text"].rstrip(" ")).strip():
        at, lead, z = (mark["x"], mark["y"]), LEAD[mark["align"]], len(drawing.shapes) - 1
        drawing.words.append(Words(text, at, lead, mark["width"], mark["size"], mark["colour"], z))
        drawing.landmarks.append(at)


def redrawn(
    drawing: Drawing,
    place: Callable[[Point], Point] = lambda point: point,
    scale: float = 1,
    colour: Callable[[str], str] = lambda colour: colour,
) -> Drawing:
    """`scale` is that of `place`. Dots grow with it, and pens and letters do not."""

    def copy(shape: Shape) -> Shape:
        if isinstance(shape, Area):
            return Area([place(each) for each in shape.corners], colour(shape.colour), shape.z)
        half = shape.half if shape.length else shape.half * scale
        return Line(place(shape.start), place(shape.end), half, colour(shape.colour), shape.z)

    return replace(
        drawing,
        background=colour(drawing.background),
        shapes=[copy(shape) for shape in drawing.shapes],
        words=[replace(w, at=place(w.at), colour=colour(w.colour)) for w in drawing.words],
        landmarks=[place(point) for point in drawing.landmarks],
    )


def with_thin_pen(drawing: Drawing) -> Drawing:
    """A line in the background's colour keeps its width, so that it rubs out as much as it did."""
    return replace(
        drawing,
        shapes=[
            Line(each.start, each.end, 0.5, each.colour, each.z)
            if isinstance(each, Line) and each.length and each.colour != drawing.background
            else each
            for each in drawing.shapes
        ],
    )


def unfilled(drawing: Drawing) -> Drawing:
    return replace(drawing, shapes=[each for each in drawing.shapes if isinstance(each, Line)])


def in_shades_of(drawing: Drawing, other: Drawing) -> Drawing:
    """`drawing`, with the other's colours in place of those that only rounding tells from them."""
    own, others = set(_colours(drawing)), set(_colours(other))
    own, others = own - others, others - own
    if len(own) * len(others) > _MOST_SHADES:
        return drawing
    shades = {a: b for a in own for b in sorted(others) if _alike(a, b)}
    return redrawn(drawing, colour=lambda each: shades.get(each, each)) if shades else drawing


def _colours(drawing: Drawing) -> Iterator[str]:
    yield drawing.background
    yield from (shape.colour for shape in drawing.shapes)
    yield from (words.colour for words in drawing.words)


def _alike(a: str, b: str) -> bool:
    return all(abs(int(a[i : i + 2], 16) - int(b[i : i + 2], 16)) <= _SHADE for i in (1, 3, 5))
