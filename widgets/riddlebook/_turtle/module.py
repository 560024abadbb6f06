"""What `import turtle` gives. It is loaded under that name, and keeps no state of its own."""

from typing import Any

from riddlebook import _console
from riddlebook._turtle import calling as _calling
from riddlebook._turtle import classes as _classes
from riddlebook._turtle import commands as _commands
from riddlebook._turtle.classes import RawTurtle, Screen, Turtle, TurtleScreen
from riddlebook._turtle.errors import Terminator, TurtleGraphicsError
from riddlebook._turtle.shapes import Shape
from riddlebook._turtle.vector import Vec2D

Pen, RawPen, _Screen = Turtle, RawTurtle, TurtleScreen

# Where both have a name, such as `clear`, it is the turtle's.
_functions = {
    name: _calling.function(name, command, subject)
    for commands, subject in (
        (_commands.SCREEN, _classes.of_this_screen),
        (_commands.TURTLE, _classes.of_unnamed_turtle),
    )
    for name, command in commands.items()
} | {
    name: _commands.refused.refusal(name, key)
    for name, key in _commands.refused.OF_THE_MODULE.items()
}
globals().update(_functions)

__all__ = [
    "Pen",
    "RawPen",
    "RawTurtle",
    "Screen",
    "Shape",
    "Terminator",
    "Turtle",
    "TurtleGraphicsError",
    "TurtleScreen",
    "Vec2D",
]
__all__ += _functions

# `turtle.speed = 0` is a common slip. It must not break the solution's run, or another page's.
_originals = {name: globals()[name] for name in __all__}
_console.before_each_run.append(lambda: globals().update(_originals))


def __getattr__(name: str) -> Any:
    raise _calling.missing("module", name, __all__)
