"""What works on the author's Python and fails on the reader's stops the build."""

import pytest

from support.sites import SLICED, build_site, write_site
from support.toys import widget

# Each game's imports, its clue, and what the mistake must say.
GAMES = {
    "long": ("", "len(range(guess, 10**10))", "OverflowError"),
    "folder": ("import os", "len(os.listdir('docs'))", "FileNotFoundError"),
    "program": ("import subprocess, sys", "subprocess.call([sys.executable, '-V'])", "OSError"),
    "thread": (
        "from concurrent.futures import ThreadPoolExecutor",
        "ThreadPoolExecutor().submit(str, guess).result()",
        "can't start new thread",
    ),
    "platform": ("import sys", "1 // (sys.platform != 'emscripten')", "ZeroDivisionError"),
}
GAME = """{}
from riddlebook import guessing_game
def clue(secret, guess):
    return str({})
game = guessing_game(clue, high=8)
"""
EXERCISE = """
```python exercise
def size():
    ...

# solution
def size():
    return {}

# checks
assert size() == 10**10
```
"""
DRAWING = """
```python exercise
# Draw a line.
# solution
import turtle
turtle.forward(len(range(int(input()))) % 7)
# checks
assert same_drawing(10**10)
```
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {f"widgets/{name}.py": GAME.format(*game[:2]) for name, game in GAMES.items()}
    files["index.md"] = "".join(map(widget, GAMES))
    files["wrong.md"] = EXERCISE.format("len(range(10**10))")
    files["right.md"] = EXERCISE.format("10**10")
    files["drawing.md"] = DRAWING
    # It might pass there with other luck, so it is not judged.
    files["chance.md"] = EXERCISE.format(
        "len(range(10**10 + __import__('random').randrange(2) * 0))"
    )
    return build_site(write_site(tmp_path_factory.mktemp("faults"), files, SLICED))


@pytest.mark.parametrize(("index", "name"), [*enumerate(GAMES)])
def test_a_game_is_named_with_its_line_and_its_moves(built, index, name):
    assert not built.ok
    (mistake,) = (each for each in built.mistakes if f"widgets/{name}.py:4" in each)
    assert mistake.startswith(f"index.md:{2 + 3 * index}: on the reader's Python (3.14, 32 bits")
    assert GAMES[name][2] in mistake
    assert "after the moves [" in mistake


def test_only_the_solutions_that_fail_there_are_mistakes(built):
    drawing, wrong = sorted(each for each in built.mistakes if not each.startswith("index.md"))
    assert wrong.startswith("wrong.md:7: on the reader's Python")
    assert drawing.startswith("drawing.md:5: on the reader's Python")
    assert all("OverflowError" in mistake for mistake in (drawing, wrong))


def test_a_cached_build_finds_the_same_mistakes(built):
    again = build_site(built.root)
    assert "trying" not in again.log
    assert again.mistakes == built.mistakes
