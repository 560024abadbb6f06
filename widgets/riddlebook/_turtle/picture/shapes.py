"""Marks as SVG elements."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import cos, pi, sin

from riddlebook._markup import Element, tag
from riddlebook._turtle.picture.frame import Frame
from riddlebook._turtle.picture.lettering import DESCENT, LINE, font_family, lines_of, start_of
from riddlebook._turtle.sketch import Figure, Mark, Patch, Points, Stamp, Text

_MOST_JOINED = 200  # Browsers are slow to paint one long path that crosses itself.
_ANCHORS = {"left": None, "center": "middle", "right": "end"}
_DECORATIONS = {"underline": "underline", "overstrike": "line-through"}


def shapes(marks: Iterable[Mark], frame: Frame) -> Element:
    """The marks, from the bottom to the top, in the units of `frame.view_box`."""
    drawn: list[Element] = []
    for pen, group in groupby(marks, _pen):
        alike = list(group)
        if pen is None:
            drawn += [shape for mark in alike for shape in _solid(mark, frame)]
        elif pen[0]:
            starts = range(0, len(alike), _MOST_JOINED)
            drawn += [_lines(alike[at : at + _MOST_JOINED], *pen, frame) for at in starts]
    return tag(
        "g",
        drawn,
        fill="none",
        fill_rule="evenodd",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def stamp_of(figure: Figure) -> Stamp:
    """A turtle, as the mark that it would leave where it stands."""
    angle = figure["heading"] * pi / 180
    along, across = cos(angle), sin(angle)
    patches = [patch.copy() for patch in figure["patches"]]
    for patch in patches:
        patch["points"] = [
            place
            for x, y in _pairs(patch["points"])
            for place in (
                figure["x"] + x * along - y * across,
                figure["y"] + x * across + y * along,
            )
        ]
    return Stamp(kind="stamp", id=0, layer=0, patches=patches)


def _pen(mark: Mark) -> tuple[str, float] | None:
    """A dot is a line of no length."""
    if mark["kind"] == "stroke":
        return mark["colour"], mark["width"]
    return (mark["colour"], mark["size"]) if mark["kind"] == "dot" else None


def _lines(marks: list[Mark], colour: str, width: float, frame: Frame) -> Element:
    lines = [mark["points"] for mark in marks if mark["kind"] == "stroke"]
    dots = [[mark["x"], mark["y"]] for mark in marks if mark["kind"] == "dot"]
    return tag(
        "path", d=_path(lines + dots, frame), stroke=colour, stroke_width=frame.thickness(width)
    )


def _solid(mark: Mark, frame: Frame) -> Iterator[Element]:
    if mark["kind"] == "stamp":
        yield from (_patch(patch, frame) for patch in mark["patches"] if patch["points"])
    elif mark["kind"] == "fill" and mark["colour"]:
        yield tag("path", d=_path([mark["points"]], frame), fill=mark["colour"])
    elif mark["kind"] == "text" and mark["colour"]:
        yield from _text(mark, frame)


def _patch(patch: Patch, frame: Frame) -> Element:
    return tag(
        "path",
        d=_path([patch["points"]], frame) + "z",
        fill=patch["fill"] or None,
        stroke=patch["outline"] or None,
        stroke_width=frame.thickness(patch["width"]),
    )


def _text(mark: Text, frame: Frame) -> Iterator[Element]:
    lines, styles = lines_of(mark), mark["styles"]
    is_block = len(lines) > 1
    for above, line in enumerate(lines, 1 - len(lines)):
        yield tag(
            "text",
            line,
            x=frame.x(start_of(mark, mark["width"]) if is_block else mark["x"]),
            y=frame.y(mark["y"] + (DESCENT - above * LINE) * mark["size"]),
            fill=mark["colour"],
            text_anchor=None if is_block else _ANCHORS[mark["align"]],
            font_family=font_family(mark["family"]),
            font_size=frame.length(mark["size"]),
            font_weight="bold" if "bold" in styles else None,
            font_style="italic" if "italic" in styles else None,
            text_decoration=" ".join(v for k, v in _DECORATIONS.items() if k in styles) or None,
        )


def _path(lines: list[Points], frame: Frame) -> str:
    """Each step is from one rounded place to the next, so the rounding does not add up."""
    parts: list[str] = []
    at = None
    for line in lines:
        first, *rest = [(frame.x(x), frame.y(y)) for x, y in _pairs(line)]
        if first != at:
            parts.append(f"M{first[0]} {first[1]}l")
        at = first
        for place in rest or [first]:
            if place != at or parts[-1].endswith("l"):
                parts.append(f"{place[0] - at[0]} {place[1] - at[1]} ")
            at = place
    return "".join(parts).replace(" -", "-").replace(" M", "M").rstrip()


def _pairs(points: Points) -> Iterator[tuple[float, float]]:
    return zip(points[::2], points[1::2], strict=True)
