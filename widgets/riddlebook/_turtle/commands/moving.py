"""Going, turning, and telling where."""

import math
from typing import Any

from riddlebook._turtle.arguments import number, point, whole
from riddlebook._turtle.body import Body
from riddlebook._turtle.commands.lists import TURTLE
from riddlebook._turtle.commands.marking import begin_fill, end_fill
from riddlebook._turtle.vector import Point, Vec2D, bearing, turned
from riddlebook._words.locale import text


def _onward(at: Point, facing: Point, distance: float) -> Point:
    return at[0] + facing[0] * distance, at[1] + facing[1] * distance


def _turn(body: Body, angle: float) -> None:
    body.remember()
    body.turn(angle * (360 / body.full_circle))


def _angle(body: Body, direction: Point) -> float:
    """In the turtle's units, and as its mode counts."""
    angle = bearing(*direction) / (360 / body.full_circle)
    return (body.full_circle / 4 - angle if body.logo else angle) % body.full_circle


def _way_to(body: Body, command: str, x: Any, y: Any) -> Point:
    other = getattr(x, "_body", None)
    x, y = other.at if isinstance(other, Body) else point(command, x, y)
    return x - body.at[0], y - body.at[1]


@TURTLE.add("fd")
def forward(body: Body, distance: float) -> None:
    body.travel([_onward(body.at, body.facing, number("forward", distance))])


@TURTLE.add("bk", "back")
def backward(body: Body, distance: float) -> None:
    body.travel([_onward(body.at, body.facing, -number("backward", distance))])


@TURTLE.add("lt")
def left(body: Body, angle: float) -> None:
    _turn(body, number("left", angle))


@TURTLE.add("rt")
def right(body: Body, angle: float) -> None:
    _turn(body, -number("right", angle))


@TURTLE.add("setpos", "setposition")
def goto(body: Body, x: Any, y: float | None = None) -> None:
    body.travel([point("goto", x, y)])


@TURTLE.add()
def setx(body: Body, x: float) -> None:
    body.travel([(number("setx", x), body.at[1])])


@TURTLE.add()
def sety(body: Body, y: float) -> None:
    body.travel([(body.at[0], number("sety", y))])


@TURTLE.add("seth")
def setheading(body: Body, to_angle: float) -> None:
    half = body.full_circle / 2
    change = number("setheading", to_angle) - heading(body)
    _turn(body, ((-change if body.logo else change) + half) % body.full_circle - half)


@TURTLE.add()
def home(body: Body) -> None:
    goto(body, 0, 0)
    setheading(body, 0)


@TURTLE.add()
def teleport(
    body: Body, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
) -> None:
    to = point("teleport", body.at[0] if x is None else x, body.at[1] if y is None else y)
    body.stage.grid.pixels([to])  # Refuses a place too far, before anything has changed.
    down, splits = body.pen.pendown, body.outline and not fill_gap
    if down:
        body.change_pen(pendown=False)
    if splits:
        end_fill(body)
    body.change_pen(pendown=down)
    body.stage.allowance.restore("idle")
    body.at = to
    body.show()
    if splits:
        begin_fill(body)


@TURTLE.add()
def circle(
    body: Body, radius: float, extent: float | None = None, steps: int | None = None
) -> None:
    """A regular polygon, or part of one, with as many sides as Python's turtle gives it."""
    radius = number("circle", radius)
    extent = body.full_circle if extent is None else number("circle", extent)
    if steps is None:
        steps = 1 + int(min(11 + abs(radius) / 6, 59) * (abs(extent) / body.full_circle))
    if (steps := whole("circle", steps)) < 1:
        raise ValueError(text("turtle.no_steps", value=str(steps)))
    body.stage.allowance.take("commands", steps - 1)
    unit, angle = 360 / body.full_circle, extent / steps
    side = 2 * abs(radius) * math.sin(math.radians(angle / 2) * unit)
    corner = angle * unit * (-1 if radius < 0 else 1)
    at, facing, points = body.at, turned(*body.facing, corner / 2), []
    for _ in range(steps):
        at, facing = _onward(at, facing, side), turned(*facing, corner)
        points.append(at)
    body.travel(points, turned(*facing, -corner / 2), corner * steps)


@TURTLE.add("pos")
def position(body: Body) -> Vec2D:
    return Vec2D(*body.at)


@TURTLE.add()
def xcor(body: Body) -> float:
    return body.at[0]


@TURTLE.add()
def ycor(body: Body) -> float:
    return body.at[1]


@TURTLE.add()
def heading(body: Body) -> float:
    return _angle(body, body.facing)


@TURTLE.add()
def towards(body: Body, x: Any, y: float | None = None) -> float:
    return _angle(body, _way_to(body, "towards", x, y))


@TURTLE.add()
def distance(body: Body, x: Any, y: float | None = None) -> float:
    return math.hypot(*_way_to(body, "distance", x, y))


@TURTLE.add()
def degrees(body: Body, fullcircle: float = 360.0) -> None:
    if abs(full := number("degrees", fullcircle)) < 1e-9:
        raise ValueError(text("turtle.no_circle"))
    body.full_circle = full


@TURTLE.add()
def radians(body: Body) -> None:
    body.full_circle = math.tau
