"""Exercises whose programs read input or draw."""

import html
import json
import re

import pytest

from support.rendering import render_site
from support.sites import write_site

ECHO = "print(input('Word? '))"
LINE = "import turtle\nturtle.forward(50)"
SQUARE = """from turtle import *
def square(side):
    for _ in range(4):
        forward(side)
        left(90)"""


def exercise(solution, checks, starter="# Yours.", typed=None, words=""):
    page = f"```python exercise {words}\n{starter}\n# solution\n{solution}\n# checks\n{checks}\n```"
    return page if typed is None else f"{page}\n\n```input\n{typed}\n```"


def setup_of(rendered):
    assert rendered.ok, rendered.log
    return json.loads(html.unescape(re.search(r'data-setup="([^"]*)"', rendered.article())[1]))


@pytest.mark.parametrize(
    ("page", "first_run"),
    [
        (exercise(ECHO, "for n in (1, 2):\n    assert run_with(n).split() == [str(n)]"), False),
        (exercise(f"sum = 0\n{ECHO}", "assert str(sum([1])) in run_with(1)", "sum = 0"), False),
        (exercise(ECHO, "assert printed in run_with(1) and printed", typed="1"), True),
        (exercise("n = 1\nprint(n)", "assert str(n) in run_with()", "n = 0"), True),
        (exercise("def max(): return ''", "assert max() == run_with()", "def max(): ..."), True),
        (exercise("n = 1", "assert 'n' in globals() and not run_with()"), True),
    ],
)
def test_there_is_a_first_run_only_if_the_checks_need_one(render, page, first_run):
    setup = setup_of(render(page))
    assert setup["playable"]
    assert (setup["plan"]["first_run"], setup["plan"]["solution"]) == (first_run, "")


@pytest.mark.parametrize(
    ("starter", "solution", "checks"),
    [
        ("def run_with(n): ...", "def run_with(n): return n", "assert run_with(2) == 2"),
        ("# Set same_drawing from the input (a list).", "same_drawing = 2", "assert same_drawing"),
        ("n = 0", "n = 2", "def run_with(): return n\nassert run_with() == 2"),
        ("n = 0", "n = 2", "from widgets.own import *\nassert run_with(n) == 2"),
    ],
)
def test_an_authors_own_name_keeps_its_meaning(render, starter, solution, checks):
    files = {"index.md": exercise(solution, checks, starter), "widgets/own.py": "run_with = abs"}
    assert setup_of(render(files)).keys() == {"source", "checks", "code"}


def test_an_input_block_is_typed_or_else_stays_a_listing(render):
    typed = render(exercise("def ask(): return input()", "assert ask() == 'Ada'", "# ask", "Ada"))
    assert setup_of(typed)["plan"]["typed"] == ["Ada"]
    listed = render(exercise("n = 1", "assert n", "n = 0", "zebra"))
    assert "plan" not in setup_of(listed)
    assert "zebra" in listed.article()


@pytest.mark.parametrize(
    ("page", "line", "words"),
    [
        (exercise(ECHO, "assert printed"), 4, "put an `input` block"),
        (exercise("import sys\nprint(len(sys.stdin.read()))", "assert printed"), 5, "an `input`"),
        (exercise(f"{ECHO}\n{ECHO}", "assert printed", typed="a"), 5, "more lines than the"),
        (exercise(ECHO, "assert run_with(1)", typed="a"), 9, "nothing reads this `input`"),
        (exercise(ECHO, "assert run_with()"), 4, "this check types nothing"),
        (exercise(ECHO, "assert '2' in run_with(1)"), 6, "| Word? 1"),
        (exercise(ECHO, "assert run_with([1, 2])"), 6, "write `*lines`"),
        (exercise(ECHO, "assert run_with"), 6, "`run_with` is never called"),
        (exercise(ECHO, "assert 'a' or 'b' in run_with(1)"), 6, "'a' alone is always true"),
        (exercise(ECHO, "assert run_wiht(1)"), 6, "did you mean `run_with`"),
        (exercise(ECHO, "assert run_with(1) == '1'"), 6, r"with no prompts: '1\n'"),
        (exercise("import matplotlib", "assert printed"), 4, "`show(parts.plot(...))`"),
        (exercise(LINE, "assert same_drawing('square(5)')"), 7, "solution asks for nothing"),
        (exercise(LINE, "assert same_drawing"), 7, "`same_drawing` is never called"),
        (exercise(LINE, "assert same_drawing()\nsame_drawing()"), 8, "put `assert` before"),
        (exercise(LINE, "assert same_drawing(ignore='smell')"), 7, "smell"),
        (exercise(LINE, "assert same_drawing()", LINE), 2, "the starter already passes"),
        (exercise(SQUARE, "assert same_drawing()"), 10, "the solution draws nothing"),
        (exercise(SQUARE, "assert same_drawing(call='square(5)')"), 10, "use `square`, but"),
        (exercise(SQUARE, "assert same_drawing(call=lambda: 1)"), 10, 'call="square(50)"'),
        (
            exercise(
                f"{LINE}\nimport secrets\nturtle.fd(secrets.randbits(24))", "assert same_drawing()"
            ),
            9,
            "draws differently each time",
        ),
    ],
)
def test_a_faulty_exercise_stops_the_build_at_its_line(render, page, line, words):
    rendered = render(page)
    [mistake] = rendered.mistakes
    assert mistake.startswith(f"index.md:{line}: ")
    assert words in rendered.log


@pytest.mark.parametrize(
    ("solution", "checks", "caption"),
    [
        (f"{LINE}\nimport random\nturtle.dot(random.randint(5, 99))", "()", "Draw this<"),
        ("import turtle\nturtle.forward(int(input()))", "(50)", "when the input is “50”"),
        (SQUARE, "(call='square(50)')", "square(50) should draw this"),
    ],
)
def test_the_wanted_drawing_is_in_the_page(render, solution, checks, caption):
    page = exercise(solution, f"assert same_drawing{checks}", "# square", words='alt="A <shape>"')
    rendered = render(page)
    assert setup_of(rendered)["plan"]["solution"] == solution
    [figure] = re.findall(r"(?s)<figure.*</figure>", rendered.article())
    assert caption in figure
    assert re.search(r'<svg[^>]* aria-label="A &lt;shape&gt;"', figure)


def test_the_wanted_drawing_has_no_turtle(render):
    article = render(exercise(LINE, "assert same_drawing()")).article()
    [figure] = re.findall(r"(?s)<figure.*</figure>", article)
    assert (figure.count("<path"), "shows a turtle" in figure) == (1, False)


def test_the_edition_follows_the_wanted_drawing_and_the_typed_lines(render):
    def edition(solution, checks="assert same_drawing()", typed=None):
        rendered = render(exercise(solution, checks, typed=typed, words="id=one"))
        return re.search(r'data-edition="(\w+)"', rendered.article())[1]

    assert edition(LINE) == edition("from turtle import *\nfd(50.0)") != edition(f"{LINE}\n" * 2)
    assert edition(ECHO, "assert printed", "a") != edition(ECHO, "assert printed", "b")


def test_a_solution_that_reads_the_clock_is_tried_on_every_build(tmp_path):
    log = tmp_path / "log"
    solution = f"import time\nopen({str(log)!r}, 'a').write('x')\nprint(time.time())"
    root = write_site(tmp_path / "site", {"index.md": exercise(solution, "assert run_with()")})
    assert render_site(root).ok
    assert render_site(root).ok
    assert log.read_text() == "xx"


def test_a_solution_with_no_sample_may_fall_back_on_a_default(render):
    rendered = render(exercise("try: n = int(input())\nexcept: n = 5", "assert n == 5", "n = 0"))
    assert setup_of(rendered)["plan"]["typed"] == []
    assert "hides that nobody answers" in rendered.notes[0]


def test_alt_with_no_drawing_gets_a_note(render):
    [note] = render(exercise("n = 1", "assert n", "n = 0", words='alt="A square"')).notes
    assert note.startswith("index.md:1: `alt` describes")
