"""Makes a program's methods and functions out of the commands."""

from collections.abc import Callable, Iterable
from typing import Any

from riddlebook._turtle.commands import SCREEN, TURTLE
from riddlebook._turtle.commands.lists import Command
from riddlebook._turtle.commands.refused import INNER
from riddlebook._turtle.errors import unknown
from riddlebook._turtle.stage import Stage
from riddlebook._words.locale import text

# What a command acts on, and the stage where that is.
Subject = tuple[Any, Stage]


def method(name: str, command: Command, subject: Callable[[Any], Subject]) -> Command:
    def call(self: Any = None, /, *args: Any, **named: Any) -> Any:
        return _obey(name, command, subject(self), args, named)

    return _named(call, name)


def function(name: str, command: Command, subject: Callable[[], Subject]) -> Command:
    def call(*args: Any, **named: Any) -> Any:
        return _obey(name, command, subject(), args, named)

    return _named(call, name)


def _named(call: Command, name: str) -> Command:
    call.__name__ = call.__qualname__ = name
    call.__module__ = "turtle"
    return call


def _obey(
    name: str, command: Command, subject: Subject, args: tuple[Any, ...], named: dict[str, Any]
) -> Any:
    target, stage = subject
    if stage.allowance.spent:
        stage.allowance.stop()
    try:
        answer = command(target, *args, **named)
    except TypeError:
        _check_arguments(name, command, args, named)
        raise
    if answer is None:  # A question is not counted.
        stage.allowance.take("commands")
        stage.allowance.take("idle")
    return answer


def _check_arguments(
    name: str, command: Command, args: tuple[Any, ...], named: dict[str, Any]
) -> None:
    """Python's own complaint would count the argument that the program cannot see."""
    import inspect  # It is slow to load in a browser, and only mistakes need it.

    _, *parameters = inspect.signature(command).parameters.values()
    usage = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    try:
        usage.bind(*args, **named)
    except TypeError as error:
        words = text("turtle.usage", command=name, problem=str(error), usage=f"{name}{usage}")
        raise TypeError(words) from None


def missing(holder: str, name: str, known: Iterable[str]) -> AttributeError:
    """`holder` is "module", "turtle" or "screen"."""
    if name in INNER and (name, holder) != ("turtle", "module"):
        words = text("turtle.no_window", name=name)
    elif name.startswith("_"):
        words = text(f"turtle.not_in_{holder}", name=name)
    elif holder == "turtle" and name in SCREEN:
        words = text("turtle.of_screen", name=name)
    elif holder == "screen" and name in TURTLE:
        words = text("turtle.of_turtle", name=name)
    elif holder != "module" and name in ("Turtle", "Screen"):
        words = text("turtle.of_module", name=name)
    else:
        public = (each for each in known if not each.startswith("_"))
        words = unknown(f"not_in_{holder}", name, public, cutoff=0.7)
    return AttributeError(words, name=None)  # Given a name, Python adds a guess of its own.
