"""Fills, dots, text and stamps, and taking marks away."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from riddlebook._turtle import arguments
from riddlebook._turtle.body import Body, Outline, corners_of
from riddlebook._turtle.colours import paint, read_colour
from riddlebook._turtle.commands.lists import TURTLE
from riddlebook._turtle.fonts import read_font
from riddlebook._turtle.limits import PER_STROKE, STAMP_STROKES
from riddlebook._turtle.sketch import LEAD, Patch
from riddlebook._turtle.vector import Vec2D, turned


@TURTLE.add()
def filling(body: Body) -> bool:
    return body.outline is not None


@TURTLE.add()
def begin_fill(body: Body) -> None:
    body.remember()
    body.outline = Outline(
        body.outline.layer if body.outline else body.stage.new_layer(), [body.at]
    )
    body.new_line()


@TURTLE.add()
def end_fill(body: Body) -> None:
    if body.outline and len(body.outline.corners) > 2:
        body.remember()
        if colour := paint(body.pen.fillcolor):
            points = body.stage.grid.pixels(body.outline.corners)
            body.put("fill", body.outline.layer, points=points, colour=colour)
    body.outline = None


@TURTLE.add()
@contextmanager
def fill(body: Body) -> Iterator[None]:
    begin_fill(body)
    try:
        yield
    finally:
        end_fill(body)


@TURTLE.add()
def begin_poly(body: Body) -> None:
    body.traced, body.tracing = [body.at], True


@TURTLE.add()
def end_poly(body: Body) -> None:
    body.tracing = False


@TURTLE.add()
def get_poly(body: Body) -> tuple[Vec2D, ...] | None:
    return None if body.traced is None else tuple(Vec2D(*each) for each in body.traced)


@TURTLE.add()
@contextmanager
def poly(body: Body) -> Iterator[None]:
    begin_poly(body)
    try:
        yield
    finally:
        end_poly(body)


@TURTLE.add()
def dot(body: Body, size: Any = None, *color: Any) -> None:
    pen = body.pen
    if not color and isinstance(size, str | tuple):
        size, color = None, (size,)
    colour = read_colour("dot", color or (pen.pencolor,), body.stage.settings["colormode"])
    if size is None or not (size or color):
        size = pen.pensize + max(pen.pensize, 4)
    size = arguments.size("dot", size)
    # To Python's turtle a dot is a line of no length, which may be part of the line in hand.
    apart = (True, colour, size) != pen.nib
    body.remember("dot" if apart else "move")
    if apart:
        body.new_line()
    if paint(colour):
        x, y = body.stage.grid.pixels([body.at])
        body.put("dot", body.layer, x=x, y=y, size=size or 1, colour=paint(colour))
    body.at = float(body.at[0]), float(body.at[1])
    body.note([body.at])
    body.lengthen(0 if apart else 1)


@TURTLE.add()
def write(
    body: Body,
    arg: object,
    move: bool = False,
    align: str = "left",
    font: Any = ("Arial", 8, "normal"),
) -> None:
    # Half of a surrogate pair could not be written into a page.
    words = str(arg).encode(errors="replace").decode()
    align, face = arguments.choice("write", align, LEAD), read_font(font)
    body.stage.allowance.take("strokes", STAMP_STROKES - 1 + len(words) // PER_STROKE)
    width, grid = face.width(words), body.stage.grid
    if move:
        end = body.at[0] + round(width * (1 - LEAD[align])) / grid.xscale, body.at[1]
    x, y = grid.pixels([body.at])
    body.remember()
    layer = body.stage.new_layer()
    if words.strip() and (colour := paint(body.pen.pencolor)):
        look = {"colour": colour, "align": align, "width": round(width, 2), **face._asdict()}
        body.put("text", layer, None, x=x, y=y, text=words, **look)
    if move:
        history, body.history = body.history, deque(maxlen=0)  # One `undo` takes back both.
        try:
            body.travel([end])
        finally:
            body.history = history


@TURTLE.add()
def stamp(body: Body) -> int:
    patches = body.patches()
    body.stage.allowance.take("commands")
    body.stage.allowance.take("strokes", STAMP_STROKES - 1 + corners_of(patches) // PER_STROKE)
    number, layer = next(body.stage.numbers), body.stage.new_layer()
    body.remember(number)
    body.stamps[number] = None
    if patches:
        body.put("stamp", layer, number, patches=[_placed(body, each) for each in patches])
    return number


def _placed(body: Body, patch: Patch) -> Patch:
    x, y = body.stage.grid.pixels([body.at])
    cos, sin = turned(1, 0, body.paper_heading())
    points = []
    for along, across in zip(patch["points"][::2], patch["points"][1::2], strict=True):
        points += [x + along * cos - across * sin, y + along * sin + across * cos]
    return patch | {"points": [round(each * 100) / 100 for each in points]}


def _lift(body: Body, stamps: list[int]) -> None:
    body.stage.remove(stamps)
    for each in stamps:
        del body.stamps[each]


@TURTLE.add()
def clearstamp(body: Body, stampid: int) -> None:
    if isinstance(stampid, int) and stampid in body.stamps:
        _lift(body, [stampid])


@TURTLE.add()
def clearstamps(body: Body, n: int | None = None) -> None:
    n = len(body.stamps) if n is None else arguments.whole("clearstamps", n)
    in_order = reversed(body.stamps) if n < 0 else iter(body.stamps)
    _lift(body, list(islice(in_order, min(abs(n), len(body.stamps)))))


@TURTLE.add()
def clear(body: Body) -> None:
    body.clear()


@TURTLE.add()
def reset(body: Body) -> None:
    body.reset()


@TURTLE.add()
def undo(body: Body) -> None:
    while body.history:
        if body.can_undo(before := body.history.pop()):
            body.undo(before)
            return


@TURTLE.add()
def setundobuffer(body: Body, size: int | None) -> None:
    body.history = deque(maxlen=undo_size("setundobuffer", size))


def undo_size(command: str, size: int | None) -> int:
    return 0 if size is None else min(max(arguments.whole(command, size), 0), 2**31 - 1)


@TURTLE.add()
def undobufferentries(body: Body) -> int:
    return sum(map(body.can_undo, body.history))
