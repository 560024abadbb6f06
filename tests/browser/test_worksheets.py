"""Twenty beginners' programs do in the build and the page what they do on plain CPython."""

import re
import sys
import traceback
from contextlib import chdir, redirect_stdout
from io import StringIO
from pathlib import Path
from unittest import mock

import pytest
from playwright.sync_api import expect

from riddlebook._console import Console, sitting_at
from riddlebook._turtle import module as our_turtle
from support import std_turtle
from support.devices import IPHONE
from support.editing import start, verdict
from support.sketches import LOOK
from support.turtle_programs import assert_same_canvas

LESSON = (Path(__file__).parents[1] / "support/worksheets.md").read_text("utf-8")
BLOCK = r"(?s)```python run id=([\w-]+)[^\n]*\n(.*?)```\n(?:\n```input\n(.*?)```)?"
PROGRAMS = {name: (code, typed.splitlines()) for name, code, typed in re.findall(BLOCK, LESSON)}
ASKING = [name for name, (_, lines) in PROGRAMS.items() if lines]
DRAWING = [name for name, (code, _) in PROGRAMS.items() if "turtle" in code]
PRINTED = """(block) => [...block.querySelectorAll("pre.rb-output")]
  .filter((pre) => pre.checkVisibility()).map((pre) => pre.textContent)"""
SHAPES = f"(svg) => [svg.getAttribute('viewBox'), ...({LOOK})(svg)]"


def on_cpython(name, folder):
    """What a terminal would show, the error if any, and the standard turtle's screen."""
    code, lines = PROGRAMS[name]
    turtle, waiting, error = std_turtle.load(), iter(lines), None
    screen = turtle.Turtle._screen = std_turtle.open_screen(turtle)
    screen.title = screen.mainloop = screen.exitonclick = lambda *_: None

    def typed(prompt=""):
        print(prompt + (line := next(waiting)))
        return line

    with (
        mock.patch.dict(sys.modules, turtle=turtle),
        chdir(folder),
        redirect_stdout(StringIO()) as terminal,
    ):
        try:
            exec(code, {"input": typed})
        except SystemExit:
            pass
        except TypeError as raised:
            error = traceback.format_exception_only(raised)[-1].strip()
    assert list(waiting) == []
    return terminal.getvalue(), error, screen


def assert_shows(block, text, error):
    shown = "\n".join(piece.strip("\n") for piece in block.evaluate(PRINTED)).rstrip()
    if error:
        assert shown.startswith(text.rstrip())
        assert shown.endswith(error)
    else:
        assert shown == text.rstrip()


def test_there_are_twenty():
    assert (len(PROGRAMS), len(ASKING), len(DRAWING)) == (20, 11, 10)


@pytest.mark.parametrize("name", DRAWING)
def test_the_picture_is_the_standard_turtles(name, tmp_path):
    code, lines = PROGRAMS[name]
    waiting = iter(lines)
    with (
        mock.patch.dict(sys.modules, turtle=our_turtle),
        sitting_at(Console(lambda _: next(waiting))) as console,
    ):
        exec(code, {})
    assert_same_canvas(console.sketch, on_cpython(name, tmp_path)[2])


@pytest.mark.parametrize(
    ("names", "device"),
    [([*PROGRAMS][:10], {}), (DRAWING, {}), (ASKING, {"user_agent": IPHONE})],
    ids=["text", "pictures", "on an iPhone"],
)
def test_the_page_and_a_readers_run_show_the_same(shared_site, new_page, tmp_path, names, device):
    page = new_page(**device)
    page.goto(shared_site(LESSON, limits={"run": 100}).url)
    for name in names:
        block, (text, error, _) = page.locator(f"#{name}"), on_cpython(name, tmp_path)
        picture = block.locator("svg.rb-turtle:visible")
        assert_shows(block, text, error)
        built = picture.evaluate(SHAPES) if name in DRAWING else None

        start(block)
        for count, line in enumerate(PROGRAMS[name][1]):
            expect(block.locator(".rb-results .rb-typed")).to_have_count(count)
            box = block.locator(".rb-results .rb-typing:not(.rb-resting) input")
            box.fill(line, timeout=120_000)
            box.press("End")  # Or an empty line could pass for a double Enter.
            box.press("Enter")
        verdict(block)
        if built:  # Text that follows a picture waits for the script that draws it.
            expect(picture).to_have_attribute("aria-label", re.compile("."))
            assert picture.evaluate(SHAPES) == built, name
        assert_shows(block, text, error)
