import itertools
import subprocess
import sys
from fractions import Fraction

import pytest

from riddlebook import parts, show, tag
from riddlebook._console import Console, Overstep, sitting_at
from riddlebook._sandbox.program import Output
from riddlebook._sandbox.script import run_script


@pytest.fixture
def shown():
    heard = []
    with sitting_at(Console(hear=lambda news: heard.append(news["shown"]))):
        yield heard


def test_each_call_tells_one_piece(shown):
    show(tag("b", "<"), ["a", [Fraction(1, 2), None, False]])
    show(False)
    text = '<p class="rb-shown-text">{}</p>'.format
    assert shown == [f"<b>&lt;</b>{text('a')}{text('1/2')}", text("False")]


@pytest.mark.parametrize(
    ("words", "is_maths"),
    [("$x^2$", True), (parts.maths("a"), True), ("$5 or $6", False), ("$$ You win $$", False)],
)
def test_only_plain_maths_is_marked(shown, words, is_maths):
    show(words)
    assert ("<rb-tex" in shown[0]) == is_maths


@pytest.mark.parametrize(
    ("things", "said"),
    [
        ((), "needs something to show"),
        ((None,), "end with return"),
        ((parts.plot,), r"show\(parts\.plot\(\.\.\.\)\)"),
        ((len,), "len is a function"),
        ((lambda x: x,), r"show\(parts\.plot\(f"),
        ((parts.line([(0, 0), (1, 1)]),), "one layer of a plot"),
        (({1: 2},), "not this dict"),
        ((itertools.count(),), "1,000 things at most"),
    ],
)
def test_wrong_things(shown, things, said):
    with pytest.raises((TypeError, ValueError), match=said):
        show(*things)
    assert shown == []


@pytest.mark.parametrize(
    ("size", "count", "said"), [(1, 100, "100 times"), (900_000, 2, "2,000,000")]
)
def test_an_endless_loop_is_stopped(shown, size, count, said):
    with pytest.raises(Overstep, match=said):
        any(show("x" * size) for _ in itertools.count())
    assert len(shown) == count


def test_plain_python_is_told_where_it_works_and_pays_nothing_until_then():
    code = "import riddlebook, sys; print('riddlebook._show' in sys.modules); riddlebook.show(1)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.stdout == "False\n"
    assert "only in a lesson's run blocks and exercises" in done.stderr


@pytest.mark.parametrize(
    "source",
    [
        "import matplotlib.pyplot as plt",
        "from riddlebook import parts\nprint(parts.plot(abs, label='A vee'))",
    ],
)
def test_a_reader_who_wants_a_plot_is_led_to_show(monkeypatch, source):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.delitem(sys.modules, "matplotlib.pyplot", raising=False)
    assert "show(parts.plot(...))" in run_script(source, [], Output()).say


def test_importing_everything_leaves_an_authors_own_show():
    names = {"show": "mine"}
    exec("from riddlebook import *", names)
    assert names["show"] == "mine"
