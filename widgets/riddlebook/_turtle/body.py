"""One turtle: where it is, what it has drawn, and how to take that back."""

import copy
import math
from collections import deque
from typing import Any, Literal, NamedTuple

from riddlebook._console import Console
from riddlebook._turtle.colours import paint
from riddlebook._turtle.limits import PER_STROKE
from riddlebook._turtle.pen import Pen
from riddlebook._turtle.shapes import Shape
from riddlebook._turtle.sketch import Figure, Patch, Points, Stroke
from riddlebook._turtle.stage import stage
from riddlebook._turtle.vector import Point, bearing, turned

# Python's turtle adds to one line of its canvas, which keeps its place among other things there,
# until the pen changes or the line has this many sides.
SIDES_A_LINE = 42
MOST_SPIN = 720  # A longer turn is shown without its further whole turns.


# Those deeds that `undo` must tell apart. A number is a stamp's.
Deed = Literal["move", "dot", "other"] | int


class Outline(NamedTuple):
    """A fill that has begun."""

    layer: int
    corners: list[Point]


class Before(NamedTuple):
    """What `undo` goes back to. The lists only grow, so their lengths are enough."""

    at: Point
    facing: Point
    pen: Pen
    line: tuple[int, int]  # Its layer and its sides.
    marks: int
    outline: Outline | None
    corners: int
    traced: int
    did: Deed


class Body:
    def __init__(self, owner: object, shape: str, undo_size: int, visible: bool) -> None:
        self.owner = owner  # The `Turtle`.
        self.stage = stage()
        self.console: Console | None = None  # That on whose paper it stands.
        self.who = 0
        self.at: Point = 0.0, 0.0
        self.facing = self.ahead
        self.full_circle = 360.0
        self.pen = Pen(shown=visible)
        self.shape = shape
        self.undo_size = undo_size
        self.traced: list[Point] | None = None  # For `get_poly`.
        self.tracing = False
        self.outline: Outline | None = None
        self._forget()

    @property
    def logo(self) -> bool:
        return self.stage.grid.mode == "logo"

    @property
    def ahead(self) -> Point:
        """The way that a turtle faces at first."""
        return (0.0, 1.0) if self.logo else (1.0, 0.0)

    @property
    def form(self) -> Shape:
        return self.stage.shapes[self.shape]

    def enter(self) -> None:
        """Step on to this run's paper, as a new turtle or from an earlier block."""
        now = stage()
        now.allowance.take("turtles")
        if now is not self.stage:
            now.follow(self.stage)
            self.stage = now
        self.console, self.who = now.console, next(now.numbers)
        now.cast.append(self)
        outline = self.outline
        self._forget()
        if outline:
            self.outline = Outline(now.new_layer(), list(outline.corners))
        self.new_line()
        self.show()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Body":
        """A copy has drawn nothing, and is not yet on the paper."""
        twin = memo[id(self)] = copy.copy(self)
        twin.owner = copy.deepcopy(self.owner, memo)
        twin.console, twin.traced = None, copy.copy(self.traced)
        return twin

    def _forget(self) -> None:
        self.marks: list[int] = []
        self.stamps: dict[int, None] = {}  # In order.
        self.outline = None
        self.history: deque[Before] = deque(maxlen=self.undo_size)
        self.layer = self.sides = 0
        self._looks: tuple[object, list[Patch]] = None, []

    def clear(self) -> None:
        self.stage.remove(self.marks)
        self._forget()
        self.new_line()

    def reset(self) -> None:
        self.clear()
        self.at, self.facing = (0.0, 0.0), self.ahead
        self.pen = Pen(resizemode=self.pen.resizemode)
        self.show()

    def patches(self) -> list[Patch]:
        pen, form = self.pen, self.form
        key = form, len(form._parts), pen.pencolor, pen.fillcolor, pen.sizing(form)
        if key != self._looks[0]:
            patches = pen.patches(form, self.stage.settings["colormode"])
            self.stage.allowance.take("strokes", corners_of(patches) // PER_STROKE)
            self._looks = key, patches
        return self._looks[1]

    def paper_heading(self) -> float:
        grid = self.stage.grid
        return bearing(self.facing[0] * grid.xscale, self.facing[1] * grid.yscale)

    def show(self) -> None:
        x, y = self.stage.grid.pixels([self.at])
        figure = Figure(
            x=x,
            y=y,
            heading=self.paper_heading(),
            shape=self.shape,
            patches=self.patches(),
            visible=bool(self.pen.shown),
        )
        self.stage.place(self.who, figure)

    def new_line(self) -> None:
        """What is drawn from now on goes over all that is there."""
        self.sides = 0
        if not self.layer or self.layer != self.stage.top:
            self.layer = self.stage.new_layer()

    def change_pen(self, **changes: Any) -> None:
        self.remember()
        old = self.pen
        new = self.pen = old._replace(**changes)
        if old.nib != new.nib:
            self.new_line()
        figure, patches = self.stage.turtles[self.who], self.patches()
        if patches is not figure["patches"] or new.shown != old.shown:
            self.stage.place(self.who, figure | {"patches": patches, "visible": bool(new.shown)})

    def put(self, kind: str, layer: int, number: int | None = None, **fields: Any) -> None:
        self.stage.allowance.take("strokes")
        self.stage.allowance.restore("idle")
        number = number or next(self.stage.numbers)
        self.marks.append(number)
        mark: Any = {"kind": kind, "id": number, "layer": layer, **fields}
        self.stage.add(mark)

    def turn(self, degrees: float) -> None:
        self.stage.turn(self.who, self._face(turned(*self.facing, degrees), degrees), self._speed())

    def _face(self, facing: Point, degrees: float) -> float:
        """Gives the turn as it looks on the paper, whose scales may differ."""
        grid = self.stage.grid
        if abs(degrees) > MOST_SPIN:
            degrees = math.fmod(degrees, 360) + math.copysign(360, degrees)
        self.facing = facing
        if grid.xscale == grid.yscale:
            return degrees
        if grid.xscale * grid.yscale < 0:
            degrees = -degrees
        short = self.paper_heading() - self.stage.turtles[self.who]["heading"] - degrees
        return degrees + math.remainder(short, 360)

    def _speed(self) -> int:
        return self.pen.speed if self.stage.settings["tracer"] == 1 else 0

    def travel(self, points: list[Point], facing: Point | None = None, degrees: float = 0) -> None:
        """Through `points`, and round by `degrees` to end up `facing` that way."""
        path = self.stage.grid.pixels([self.at, *points])
        if self.pen.pendown:
            self.stage.allowance.take("strokes", len(points))
        self.stage.allowance.restore("idle")
        self.remember("move")
        sweep = self._face(facing, degrees) if facing else 0
        self.at = points[-1]
        self.note(points)
        if not self.pen.pendown:
            self.stage.move(self.who, path, self._speed(), sweep)
            return
        room = SIDES_A_LINE - self.sides
        if len(points) > room and self.layer != self.stage.top:
            share = sweep * room / len(points)
            self._draw(path[: 2 * room + 2], share)
            path, sweep = path[2 * room :], sweep - share
        self._draw(path, sweep)

    def note(self, points: list[Point]) -> None:
        if self.outline:
            self.outline.corners.extend(points)
        if self.tracing and self.traced is not None:
            self.traced.extend(points)

    def _draw(self, path: Points, sweep: float) -> None:
        stroke: Stroke | None = None
        if colour := paint(self.pen.pencolor):
            stroke = {
                "kind": "stroke",
                "id": next(self.stage.numbers),
                "layer": self.layer,
                "points": path,
                "colour": colour,
                "width": self.pen.pensize or 1,  # Tk draws no thinner.
            }
            self.marks.append(stroke["id"])
        self.stage.move(self.who, path, self._speed(), sweep, stroke)
        self.lengthen(len(path) // 2 - 1)

    def lengthen(self, sides: int) -> None:
        sides += self.sides
        if sides >= SIDES_A_LINE:
            self.new_line()
        self.sides = sides % SIDES_A_LINE

    def remember(self, did: Deed = "other") -> None:
        outline = self.outline
        self.history.append(
            Before(
                self.at,
                self.facing,
                self.pen,
                (self.layer, self.sides),
                len(self.marks),
                outline,
                len(outline.corners) if outline else 0,
                len(self.traced or ()),
                did,
            )
        )

    def can_undo(self, before: Before) -> bool:
        """A stamp that has been cleared does not count."""
        return isinstance(before.did, str) or before.did in self.stamps

    def undo(self, before: Before) -> None:
        self.stage.remove(self.marks[before.marks :])
        del self.marks[before.marks :]
        if isinstance(before.did, int):
            del self.stamps[before.did]
        if self.outline and self.outline is before.outline:
            del self.outline.corners[before.corners :]
        else:
            self.outline = None
        if self.tracing and self.traced:
            del self.traced[max(before.traced, 1) :]
        if before.at != self.at:
            self.stage.move(self.who, self.stage.grid.pixels([self.at, before.at]), self._speed())
        if before.did == "move":
            self.layer, self.sides = before.line
        elif before.did == "dot" or before.pen.nib != self.pen.nib:
            self.new_line()
        self.at, self.facing, self.pen = before.at, before.facing, before.pen
        self.show()


def corners_of(patches: list[Patch]) -> int:
    return sum(len(patch["points"]) for patch in patches) // 2
