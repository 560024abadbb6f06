"""The paper, its coordinates, and the pace of the drawing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from riddlebook._turtle.arguments import choice, loose, number, size
from riddlebook._turtle.colours import read_colour, told
from riddlebook._turtle.commands.lists import SCREEN
from riddlebook._turtle.errors import TurtleGraphicsError, quoted
from riddlebook._turtle.limits import LARGEST_NUMBER
from riddlebook._turtle.shapes import Shape
from riddlebook._turtle.stage import USUAL, Grid, Stage
from riddlebook._words.locale import text

MONITOR = 1600, 800  # Of which `setup` may take fractions. Its defaults give the usual paper.
BORDER = 20  # World coordinates span the window, less this.


@SCREEN.add()
def bgcolor(stage: Stage, *args: Any) -> Any:
    if not args:
        return told(stage.settings["bgcolor"], stage.settings["colormode"])
    colour = read_colour("bgcolor", args, stage.settings["colormode"])
    return stage.choose(bgcolor=colour or USUAL["bgcolor"])


@SCREEN.add()
def colormode(stage: Stage, cmode: float | None = None) -> Any:
    if cmode is None:
        return stage.settings["colormode"]
    if cmode in (1, 255):
        stage.choose(colormode=255 if cmode == 255 else 1.0)
    return None


@SCREEN.add()
def title(stage: Stage, titlestring: object) -> None:
    stage.choose(title=str(titlestring)[:200].encode(errors="replace").decode())


@SCREEN.add()
def setup(
    stage: Stage,
    width: float = 0.5,
    height: float = 0.75,
    startx: float | None = None,
    starty: float | None = None,
) -> None:
    sides = [size("setup", side) for side in (width, height)]
    shares = [isinstance(side, float) and side <= 1 for side in sides]
    window = tuple(
        max(1, int(side * whole if share else side))
        for side, whole, share in zip(sides, MONITOR, shares, strict=True)
    )
    stage.choose(window=window, sized=stage.grid.mode == "world" or not all(shares))


@SCREEN.add()
def screensize(
    stage: Stage, canvwidth: int | None = None, canvheight: int | None = None, bg: Any = None
) -> Any:
    width, height = stage.settings["canvas"]
    if (canvwidth, canvheight, bg) == (None, None, None):
        return width, height
    canvas = size("screensize", canvwidth or width), size("screensize", canvheight or height)
    if bg:
        bgcolor(stage, bg)
    return stage.choose(canvas=canvas)


@SCREEN.add()
def window_width(stage: Stage) -> Any:
    return stage.settings["window"][0]


@SCREEN.add()
def window_height(stage: Stage) -> Any:
    return stage.settings["window"][1]


@SCREEN.add()
def mode(stage: Stage, mode: str | None = None) -> str | None:
    if mode is None:
        return stage.grid.mode
    mode = choice("mode", mode, ("standard", "logo", "world"))
    stage.grid = stage.grid._replace(mode=mode) if mode == "world" else Grid(mode)
    reset(stage)
    return None


@SCREEN.add()
def setworldcoordinates(stage: Stage, llx: float, lly: float, urx: float, ury: float) -> None:
    left, bottom, right, top = (number("setworldcoordinates", n) for n in (llx, lly, urx, ury))
    if min(abs(right - left), abs(top - bottom)) < 1 / LARGEST_NUMBER:
        raise ValueError(text("turtle.flat_world"))
    if stage.grid.mode != "world":
        mode(stage, "world")
    width, height = (max(1, side - BORDER) for side in stage.settings["window"])
    middle = (left + right) / 2, (bottom + top) / 2
    old, new = stage.grid, Grid("world", *middle, width / (right - left), height / (top - bottom))
    marks = [_moved(mark, old, new) for mark in stage.marks]
    stage.allowance.take("strokes", len(marks))
    stage.allowance.take("commands", len(stage.cast))
    stage.grid = new
    stage.choose(canvas=(width, height), sized=True)
    stage.remove([mark["id"] for mark in marks])
    for mark in marks:
        stage.add(mark)
    for body in stage.cast:
        body.show()


def _moved(mark: Any, old: Grid, new: Grid) -> Any:
    if "patches" in mark:
        return mark | {"patches": [_moved(patch, old, new) for patch in mark["patches"]]}
    if "points" in mark:
        return mark | {"points": new.pixels(old.places(mark["points"]))}
    x, y = new.pixels(old.places([mark["x"], mark["y"]]))
    return mark | {"x": x, "y": y}


@SCREEN.add("clearscreen")
def clear(stage: Stage) -> None:
    """A turtle that is used again comes back, as one from an earlier block does."""
    stage.remove([mark["id"] for mark in stage.marks], list(stage.turtles))
    for body in stage.cast:
        body.console = body.outline = None
    stage.cast, stage.unnamed = [], None
    stage.allowance.restore("turtles")
    stage.choose(**{name: USUAL[name] for name in ("bgcolor", "colormode", "tracer", "delay")})


@SCREEN.add("resetscreen")
def reset(stage: Stage) -> None:
    stage.allowance.take("commands", len(stage.cast))
    for body in stage.cast:
        body.reset()


@SCREEN.add()
def turtles(stage: Stage) -> list[Any]:
    return [body.owner for body in stage.cast]


@SCREEN.add("addshape")
def register_shape(stage: Stage, name: str, shape: Any = None) -> None:
    if shape is None or isinstance(shape, str):
        raise TurtleGraphicsError(text("turtle.no_images", name=f"register_shape({quoted(name)})"))
    stage.shapes[str(name)] = shape if isinstance(shape, Shape) else Shape("polygon", shape)


@SCREEN.add()
def getshapes(stage: Stage) -> list[str]:
    return sorted(stage.shapes)


@SCREEN.add()
def bgpic(stage: Stage, picname: str | None = None) -> str | None:
    if picname not in (None, "nopic"):
        raise TurtleGraphicsError(text("turtle.no_background", name="bgpic()"))
    return None if picname else "nopic"


def _count(command: str, given: Any) -> int:
    return max(0, int(loose(command, given, LARGEST_NUMBER)))


@SCREEN.add()
def tracer(stage: Stage, n: int | None = None, delay: int | None = None) -> Any:
    if n is None:
        return stage.settings["tracer"]
    wait = stage.settings["delay"] if delay is None else _count("tracer", delay)
    if every := _count("tracer", n):
        stage.update()
    return stage.choose(tracer=every, delay=wait)


@SCREEN.add()
def delay(stage: Stage, delay: int | None = None) -> Any:
    return stage.settings["delay"] if delay is None else stage.choose(delay=_count("delay", delay))


@SCREEN.add()
def update(stage: Stage) -> None:
    stage.update()


@SCREEN.add()
@contextmanager
def no_animation(stage: Stage) -> Iterator[None]:
    before = tracer(stage)
    tracer(stage, 0)
    try:
        yield
    finally:
        tracer(stage, before)


@SCREEN.add("done", "exitonclick", "bye")
def mainloop(stage: Stage) -> None:
    """There is no window to keep open or to close. The picture stays."""
    stage.update()
