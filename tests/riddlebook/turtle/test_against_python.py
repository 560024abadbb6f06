"""Our turtle is held to the standard library's, of whichever Python runs the tests."""

import inspect
import pickle
import sys

import pytest

from riddlebook._console import Console, sitting_at
from riddlebook._turtle import module as ours
from riddlebook._turtle.commands import SCREEN, TURTLE
from support import std_turtle
from support.turtle_programs import compare, random_program

theirs = std_turtle.load()


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_random_programs_give_the_same_answers_and_the_same_canvas(first):
    kinds = set()
    for seed in range(first, first + 30):
        sketch = compare(theirs, std_turtle.open_screen(theirs), random_program(seed, theirs))
        kinds |= {mark["kind"] for mark in sketch.marks}
    assert kinds == {"stroke", "fill", "dot", "text", "stamp"}


def test_a_long_line_rises_over_a_stamp_where_theirs_does():
    calls = [(0, "stamp", ()), (0, "circle", (300,)), (0, "write", ("Hi",))]
    calls += [(0, "forward", (1,))] * 50
    sketch = compare(theirs, std_turtle.open_screen(theirs), ([], calls))
    assert [mark["kind"] for mark in sketch.marks[:3]] == ["stroke", "stamp", "stroke"]


def _has_or_refuses(holder, name):
    try:
        getattr(holder, name)
    except AttributeError as error:
        return str(error).startswith(f"{name} is not supported")
    return True


def test_each_public_name_is_there_or_is_refused_by_name():
    assert set(theirs.__all__) <= set(ours.__all__)
    own = [
        name for name, it in vars(theirs).items() if getattr(it, "__module__", "") == "std_turtle"
    ]
    screen = std_turtle.open_screen(theirs)
    with sitting_at(Console()):
        pairs = [
            (own, ours),
            (dir(theirs.RawTurtle(screen)), ours.Turtle()),
            (dir(screen) + dir(theirs._Screen), ours.Screen()),
            (dir(theirs.Shape), ours.Shape("compound")),
            (dir(theirs.Vec2D), ours.Vec2D),
        ]
        lacking = [
            name
            for names, holder in pairs
            for name in names
            if not name.startswith("_") and not _has_or_refuses(holder, name)
        ]
    assert lacking == []


def _parameters(function):
    _, *rest = inspect.signature(function).parameters.values()
    return [(each.name, each.kind, each.default) for each in rest]


def test_arguments_have_their_names_and_defaults():
    for commands, holder in (TURTLE, theirs.Turtle), (SCREEN, theirs._Screen):
        for name, command in commands.items():
            is_refused = command.__module__.endswith("refused")
            if hasattr(holder, name) and not is_refused and name != "settiltangle":
                assert _parameters(command) == _parameters(getattr(holder, name)), name
    for name in ("Turtle", "RawTurtle", "Shape"):
        one, other = (_parameters(getattr(each, name).__init__) for each in (ours, theirs))
        assert one == other


@pytest.mark.parametrize(
    "sum_",
    ["a + b", "a - (1, 2)", "a * b", "a * 3", "2.5 * a", "-a", "abs(a)", "a.rotate(90)", "[*a]"],
)
def test_vectors_do_the_same_sums(sum_):
    one, other = (
        eval(sum_, {"a": each.Vec2D(3, -4.5), "b": each.Vec2D(0.125, 0)}) for each in (ours, theirs)
    )
    assert (one, repr(one)) == (other, repr(other))


def test_a_position_can_be_pickled(monkeypatch):
    monkeypatch.setitem(sys.modules, "turtle", ours)
    assert repr(pickle.loads(pickle.dumps(ours.Vec2D(1, 2)))) == "(1.00,2.00)"
