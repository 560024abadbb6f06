"""The reader's drawing, with what is missing and extra marked on it, beside the goal.

Its few styles are written here, so that only a page that compares drawings pays for them.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import pairwise
from math import dist, hypot

from riddlebook._markup import Content, Element, tag
from riddlebook._turtle.likeness.advice import Advice
from riddlebook._turtle.likeness.faults import Path
from riddlebook._turtle.likeness.shapes import Point
from riddlebook._turtle.picture import Frame, frame_of, shapes
from riddlebook._turtle.picture.description import describe
from riddlebook._turtle.picture.frame import GRAIN
from riddlebook._turtle.sketch import BLANK, Sketch, Stroke
from riddlebook._words.locale import text

_MOST_SHRINKING = 6  # A line that shoots far off must not make a speck of the goal.
_BLUE, _RED = "#0b5fd0", "#c9281c"
# In the picture's units.
_PEN, _HALO, _DASH, _ARM, _APART, _ROOM = (size * GRAIN for size in (3, 6, 8, 5, 28, 18))
_REGIONS = (
    *("top_left", "top", "top_right"),
    *("left", "middle", "right"),
    *("bottom_left", "bottom", "bottom_right"),
)


def figure(drawn: Sketch, wanted: Sketch, advice: Advice, anywhere: bool) -> str:
    own, goal = _frames(drawn, wanted, advice, anywhere)
    missing, extra = (_placed(paths, own) for paths in (advice.missing, advice.extra))
    about = [_described(drawn), _where("missing", missing, own), _where("extra", extra, own)]
    key = tag("p", missing and _key("missing"), extra and _key("extra"), class_="rb-about")
    panels = (
        _panel("yours", drawn, own, about, [_dashes(missing), _crosses(extra, own)], key),
        _panel("goal", wanted, goal, [_described(wanted)]),
    )
    layout = "display:flex;flex-wrap:wrap;gap:0 16px"
    return str(tag("div", panels, class_="rb-take rb-likeness", style=layout))


def _described(sketch: Sketch) -> str:
    """The turtles are left out, since they do not count."""
    bare = copy(sketch)
    bare.turtles = {}
    return describe(bare)


def _frames(drawn: Sketch, wanted: Sketch, advice: Advice, anywhere: bool) -> tuple[Frame, Frame]:
    """The same for both, unless the reader may draw anywhere."""
    goal = frame_of(wanted.marks, BLANK)
    if anywhere:
        points = [place for path in advice.missing for point in path for place in point]
        lacking = Stroke(kind="stroke", id=0, layer=0, points=points, colour=_BLUE, width=1)
        return frame_of([*drawn.marks, lacking] if points else drawn.marks, BLANK), goal
    both = frame_of(drawn.marks + wanted.marks, BLANK)
    if both.zoom * _MOST_SHRINKING >= goal.zoom:
        return both, both
    return goal if advice.missing or advice.extra else frame_of(drawn.marks, BLANK), goal


def _panel(
    name: str,
    sketch: Sketch,
    frame: Frame,
    about: list[str],
    over: Content = None,
    key: Element | None = None,
) -> Element:
    label = text(f"likeness.{name}")
    svg = tag(
        "svg",
        frame.ground(sketch.paper["background"]),
        shapes(sketch.marks, frame),
        over,
        class_="rb-turtle",
        role="img",
        aria_label=" ".join(filter(None, about)),
        width=frame.width,
        height=frame.height,
        viewBox=frame.view_box,
    )
    return tag(
        "div",
        tag("p", label, class_="rb-label"),
        svg,
        key if key and key.children else None,
        role="group",
        aria_label=label,
        style=f"flex:1 1 240px;min-width:0;max-width:{frame.width}px",
    )


def _placed(paths: Sequence[Path], frame: Frame) -> list[Path]:
    return [[(frame.x(x), frame.y(y)) for x, y in path] for path in paths]


def _dashes(paths: list[Path]) -> Content:
    """A path too short for dashes gets a dashed ring."""
    steps = []
    for path in paths:
        if max(dist(path[0], point) for point in path) < _DASH:
            (x, y), r = path[len(path) // 2], _DASH
            steps.append(f"M{x - r} {y}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0")
        else:
            steps.append("M" + "L".join(f"{x} {y}" for x, y in path))
    return _ink("".join(steps), _BLUE, "rb-missing", f"{_DASH} {_DASH * 5 // 8}")


def _crosses(paths: list[Path], frame: Frame) -> Content:
    places: dict[Point, Point] = {}  # By their cell, so that none lies on another.
    for path in paths:
        outwards = path if hypot(*path[0]) <= hypot(*path[-1]) else path[::-1]
        for x, y in _spaced(outwards, 2 * GRAIN * (frame.width + frame.height)):
            column, row = x // _ROOM, y // _ROOM
            near = (places.get((column + i, row + j)) for i in (-1, 0, 1) for j in (-1, 0, 1))
            if all(dist(other, (x, y)) >= _ROOM for other in near if other):
                places.setdefault((column, row), (x, y))
    return _ink("".join(_cross(round(x), round(y)) for x, y in places.values()), _RED, "rb-extra")


def _cross(x: int, y: int) -> str:
    return f"M{x - _ARM} {y - _ARM}l{2 * _ARM} {2 * _ARM}m0 {-2 * _ARM}l{-2 * _ARM} {2 * _ARM}"


def _spaced(path: Path, longest: float) -> Iterator[Point]:
    """Evenly along a path, and at least one. A side is followed no further than `longest`."""
    sides = [(a, b, dist(a, b)) for a, b in pairwise(path) if a != b]
    whole = sum(min(length, longest) for *_, length in sides)
    gap = whole / max(whole // _APART, 1)
    way = gap / 2
    if not sides:
        yield path[0]
    for (x, y), end, length in sides:
        while way < min(length, longest):
            yield x + (end[0] - x) / length * way, y + (end[1] - y) / length * way
            way += gap
        way -= min(length, longest)


def _ink(steps: str, colour: str, name: str, dashes: str | None = None) -> Content:
    """On a white edge, so that it shows on any colour."""
    if not steps:
        return None
    return tag(
        "g",
        tag("path", d=steps, stroke="#fff", stroke_width=_HALO, stroke_linecap="round"),
        tag("path", d=steps, stroke=colour, stroke_width=_PEN, stroke_dasharray=dashes),
        class_=name,
        fill="none",
        stroke_linejoin="round",
    )


def _key(kind: str) -> Element:
    width, middle = 42 * GRAIN, 10 * GRAIN
    if kind == "missing":
        sample = _dashes([[(4 * GRAIN, middle), (width - 4 * GRAIN, middle)]])
    else:
        sample = _ink(_cross(width // 4, middle) + _cross(3 * width // 4, middle), _RED, "rb-extra")
    swatch = tag(
        "svg",
        tag("rect", width="100%", height="100%", rx=4 * GRAIN, fill="#fff"),
        sample,
        aria_hidden=True,
        width=width // GRAIN,
        height=2 * middle // GRAIN,
        viewBox=f"0 0 {width} {2 * middle}",
        style="margin-inline-end:6px;vertical-align:middle",
    )
    spacing = "display:inline-block;margin-inline-end:16px"
    return tag("span", swatch, text(f"likeness.key_{kind}"), style=spacing)


def _where(kind: str, paths: list[Path], frame: Frame) -> str:
    def third(place: float, whole: int) -> int:
        return min(max(int(3 * place / (whole * GRAIN)), 0), 2)

    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for path in paths for a, b in pairwise(path)]
    places = middles or [path[0] for path in paths]
    regions = sorted({3 * third(y, frame.height) + third(x, frame.width) for x, y in places})
    if len(regions) > 3:
        return text(f"likeness.{kind}_all_over")
    names = [text(f"likeness.{_REGIONS[region]}") for region in regions]
    return text(f"likeness.{kind}_at", places=text("drawing.between").join(names)) if names else ""
