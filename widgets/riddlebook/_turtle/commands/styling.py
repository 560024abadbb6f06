"""The pen, and the turtle's own looks. With no argument, most of these tell how things stand."""

import math
from typing import Any

from riddlebook._turtle.arguments import choice, number, point, size
from riddlebook._turtle.body import Body
from riddlebook._turtle.colours import read_colour, told
from riddlebook._turtle.commands.lists import TURTLE
from riddlebook._turtle.errors import TurtleGraphicsError, quoted, unknown
from riddlebook._turtle.limits import LARGEST_SIZE
from riddlebook._turtle.pen import Pen, stretched
from riddlebook._turtle.shapes import Polygon
from riddlebook._turtle.stage import Stage
from riddlebook._words.locale import text

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
RESIZE_MODES = "auto", "user", "noresize"
_PEN_KEYS = Pen._fields[:-1]


def _colour(body: Body, command: str, *given: Any) -> str:
    return read_colour(command, given, body.stage.settings["colormode"])


def _told(body: Body, colour: str) -> Any:
    return told(colour, body.stage.settings["colormode"])


def _speed(given: Any) -> int:
    if isinstance(given, str) and not given.strip().isdigit():
        return SPEEDS[choice("speed", given, SPEEDS)]
    return round(pace) if 0.5 < (pace := number("speed", given)) < 10.5 else 0


def _checked(body: Body, command: str, key: str, value: Any) -> Any:
    match key:
        case "shown" | "pendown":
            return value
        case "pencolor" | "fillcolor":
            return _colour(body, command, value)
        case "pensize" | "outline":
            return size(command, value)
        case "speed":
            return _speed(value)
        case "resizemode":
            return choice(command, value, RESIZE_MODES)
        case "stretchfactor":
            pair = point(command, value, None if isinstance(value, tuple | list) else value)
            return tuple(number(command, each, LARGEST_SIZE) for each in pair)
        case "shearfactor" | "tilt":
            return number(command, value, LARGEST_SIZE)
    known = ", ".join(_PEN_KEYS)
    raise KeyError(text("turtle.not_choice", command=command, value=quoted(key), known=known))


def _change(body: Body, command: str, /, **given: Any) -> None:
    changes = {key: _checked(body, command, key, value) for key, value in given.items()}
    if changes.keys() & {"stretchfactor", "shearfactor", "tilt"}:
        new = body.pen._replace(**changes)
        (wide, long), shear = new.stretchfactor, new.shearfactor
        cos, sin = math.cos(new.tilt), math.sin(new.tilt)
        changes["matrix"] = (
            wide * cos,
            long * (shear * cos + sin),
            -wide * sin,
            long * (cos - shear * sin),
        )
    body.change_pen(**changes)


@TURTLE.add()
def pen(body: Body, pen: Any = None, **pendict: Any) -> dict[str, Any] | None:
    if not pen and not pendict:
        return dict(zip(_PEN_KEYS, body.pen, strict=False))
    _change(body, "pen", **(pen if isinstance(pen, dict) else {}) | pendict)
    return None


@TURTLE.add("pu", "up")
def penup(body: Body) -> None:
    if body.pen.pendown:
        body.change_pen(pendown=False)


@TURTLE.add("pd", "down")
def pendown(body: Body) -> None:
    if not body.pen.pendown:
        body.change_pen(pendown=True)


@TURTLE.add()
def isdown(body: Body) -> bool:
    return body.pen.pendown


@TURTLE.add("width")
def pensize(body: Body, width: float | None = None) -> Any:
    return body.pen.pensize if width is None else body.change_pen(pensize=size("pensize", width))


@TURTLE.add()
def speed(body: Body, speed: float | str | None = None) -> Any:
    return body.pen.speed if speed is None else body.change_pen(speed=_speed(speed))


@TURTLE.add()
def color(body: Body, *args: Any) -> Any:
    if not args:
        return _told(body, body.pen.pencolor), _told(body, body.pen.fillcolor)
    given = args if len(args) == 2 else [args]
    colours = [_colour(body, "color", each) for each in given]
    return body.change_pen(pencolor=colours[0], fillcolor=colours[-1])


def _one_colour(body: Body, key: str, args: tuple[Any, ...]) -> Any:
    now = getattr(body.pen, key)
    if not args:
        return _told(body, now)
    if (colour := _colour(body, key, *args)) != now:
        body.change_pen(**{key: colour})
    return None


@TURTLE.add()
def pencolor(body: Body, *args: Any) -> Any:
    return _one_colour(body, "pencolor", args)


@TURTLE.add()
def fillcolor(body: Body, *args: Any) -> Any:
    return _one_colour(body, "fillcolor", args)


@TURTLE.add("st")
def showturtle(body: Body) -> None:
    body.change_pen(shown=True)


@TURTLE.add("ht")
def hideturtle(body: Body) -> None:
    body.change_pen(shown=False)


@TURTLE.add()
def isvisible(body: Body) -> bool:
    return body.pen.shown


def known_shape(stage: Stage, name: Any) -> str:
    if isinstance(name, str) and name in stage.shapes:
        return name
    if str(name).lower().endswith((".gif", ".png", ".jpg", ".jpeg")):
        raise TurtleGraphicsError(text("turtle.no_images", name=f"shape({quoted(name)})"))
    raise TurtleGraphicsError(unknown("bad_shape", name, stage.shapes))


@TURTLE.add()
def shape(body: Body, name: str | None = None) -> str | None:
    if name is None:
        return body.shape
    body.shape = known_shape(body.stage, name)
    body.show()
    return None


@TURTLE.add()
def resizemode(body: Body, rmode: str | None = None) -> str | None:
    if rmode is None:
        return body.pen.resizemode
    if str(rmode).lower() in RESIZE_MODES:
        _change(body, "resizemode", resizemode=rmode)
    return None


@TURTLE.add("turtlesize")
def shapesize(
    body: Body,
    stretch_wid: float | None = None,
    stretch_len: float | None = None,
    outline: float | None = None,
) -> Any:
    now = body.pen
    if (stretch_wid, stretch_len, outline) == (None, None, None):
        return *now.stretchfactor, now.outline
    if 0 in (stretch_wid, stretch_len):
        raise TurtleGraphicsError(text("turtle.no_stretch"))
    wide = now.stretchfactor[0] if stretch_wid is None else stretch_wid
    stretch = wide, stretch_len or stretch_wid or now.stretchfactor[1]
    outline = now.outline if outline is None else outline
    return _change(body, "shapesize", resizemode="user", stretchfactor=stretch, outline=outline)


@TURTLE.add()
def shearfactor(body: Body, shear: float | None = None) -> Any:
    if shear is None:
        return body.pen.shearfactor
    return _change(body, "shearfactor", resizemode="user", shearfactor=shear)


@TURTLE.add("settiltangle")
def tiltangle(body: Body, angle: float | None = None) -> Any:
    unit = 360 / body.full_circle * (1 if body.logo else -1)  # In degrees clockwise.
    if angle is None:
        return math.degrees(body.pen.tilt) / unit % body.full_circle
    lean = math.radians(number("tiltangle", angle) * unit) % math.tau
    return _change(body, "tiltangle", resizemode="user", tilt=lean)


@TURTLE.add()
def tilt(body: Body, angle: float) -> None:
    tiltangle(body, number("tilt", angle) + tiltangle(body))


@TURTLE.add()
def shapetransform(
    body: Body,
    t11: float | None = None,
    t12: float | None = None,
    t21: float | None = None,
    t22: float | None = None,
) -> Any:
    given = t11, t12, t21, t22
    if given == (None,) * 4:
        return body.pen.matrix
    a, b, c, d = matrix = tuple(
        old if new is None else number("shapetransform", new, LARGEST_SIZE)
        for old, new in zip(body.pen.matrix, given, strict=True)
    )
    if not (area := a * d - b * c):
        raise TurtleGraphicsError(text("turtle.flat_matrix"))
    wide = math.hypot(a, c)
    return body.change_pen(
        resizemode="user",
        matrix=matrix,
        stretchfactor=(wide, area / wide),
        shearfactor=(a * b + c * d) / area,
        tilt=math.atan2(-c, a) % math.tau,
    )


@TURTLE.add()
def get_shapepoly(body: Body) -> Polygon | None:
    form = body.form
    return None if form._compound else stretched(form._parts[0][0], body.pen.sizing(form)[0])
