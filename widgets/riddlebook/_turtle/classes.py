"""`Turtle` and `Screen`. Their state lies elsewhere, so that a subclass may use any name."""

import copy
from typing import Any

from riddlebook._console import console
from riddlebook._turtle.body import Body
from riddlebook._turtle.calling import Subject, method, missing
from riddlebook._turtle.commands import SCREEN, TURTLE
from riddlebook._turtle.commands.marking import undo_size
from riddlebook._turtle.commands.styling import known_shape
from riddlebook._turtle.errors import TurtleGraphicsError
from riddlebook._turtle.stage import Stage, stage
from riddlebook._words.locale import text


class TurtleScreen:
    __module__ = "turtle"
    _stage: Stage

    def __init__(self, *args: object, **named: object) -> None:
        raise TurtleGraphicsError(text("turtle.no_window", name="TurtleScreen()"))

    canvwidth = property(lambda self: _of_screen(self)[1].settings["canvas"][0])
    canvheight = property(lambda self: _of_screen(self)[1].settings["canvas"][1])
    xscale = property(lambda self: _of_screen(self)[1].grid.xscale)
    yscale = property(lambda self: _of_screen(self)[1].grid.yscale)

    def __deepcopy__(self, memo: object) -> "TurtleScreen":
        return self

    def __getattr__(self, name: str) -> Any:
        raise missing("screen", name, dir(self))


class _Opener:
    """`Screen`. It is no plain function, so that it can point out forgotten brackets."""

    __name__ = "Screen"

    def __call__(self) -> TurtleScreen:
        now = stage()
        if now.screen is None:
            now.screen = object.__new__(TurtleScreen)
            now.screen._stage = now
        return now.screen  # type: ignore[no-any-return]

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(text("turtle.screen_brackets"), name=None)


Screen = _Opener()


class RawTurtle:
    __module__ = "turtle"
    _body: Body

    def __init__(
        self,
        canvas: object = None,
        shape: str = "classic",
        undobuffersize: int = 1000,
        visible: bool = True,
    ) -> None:
        if not isinstance(canvas, TurtleScreen):
            raise TurtleGraphicsError(text("turtle.not_screen"))
        shape = known_shape(_of_screen(canvas)[1], shape)
        self.screen = canvas
        self._body = Body(self, shape, undo_size("Turtle", undobuffersize), visible)
        self._body.enter()

    def __getattr__(self, name: str) -> Any:
        if name in ("_body", "screen"):
            raise AttributeError(text("turtle.not_begun", name=type(self).__name__), name=None)
        raise missing("turtle", name, dir(self))


class Turtle(RawTurtle):
    __module__ = "turtle"

    def __init__(
        self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        RawTurtle.__init__(self, Screen(), shape, undobuffersize, visible)


@TURTLE.add("getpen")
def getturtle(body: Body) -> object:
    return body.owner


@TURTLE.add()
def getscreen(body: Body) -> TurtleScreen:
    return Screen()


@TURTLE.add()
def clone(body: Body) -> object:
    body.new_line()
    twin: Any = copy.deepcopy(body.owner)
    twin._body.enter()
    return twin


def _of_turtle(turtle: object) -> Subject:
    if not isinstance(turtle, RawTurtle):
        raise TypeError(text("turtle.turtle_brackets"))
    body = turtle._body
    if body.console is not console():
        body.enter()
    return body, body.stage


def _of_screen(screen: object) -> Subject:
    if not isinstance(screen, TurtleScreen):
        raise TypeError(text("turtle.screen_brackets"))
    now = stage()
    if screen._stage is not now:
        now.follow(screen._stage)
        screen._stage = now
        now.screen = now.screen or screen
    return now, now


def of_unnamed_turtle() -> Subject:
    now = stage()
    if now.unnamed is None:
        now.unnamed = Turtle()
    return _of_turtle(now.unnamed)


def of_this_screen() -> Subject:
    now = stage()
    return now, now


for _class, _commands, _subject in (
    (RawTurtle, TURTLE, _of_turtle),
    (TurtleScreen, SCREEN, _of_screen),
):
    for _name, _command in _commands.items():
        setattr(_class, _name, method(_name, _command, _subject))
