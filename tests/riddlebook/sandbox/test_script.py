import random
import sys
import time

import pytest

from riddlebook._console import Console, sitting_at
from riddlebook._sandbox.program import Output
from riddlebook._sandbox.script import Earlier, run_script


def test_a_traceback_holds_only_the_readers_lines():
    source = "import json\ndef read(text):\n    return json.loads(text)\nread('?')"
    report = run_script(source, [], Output())
    assert report.details == ["Line 4: read('?')", "Line 3, in read: return json.loads(text)"]
    assert (report.line, report.result) == (3, "wrong")


def test_a_recursion_is_told_in_a_few_lines():
    report = run_script("def f():\n    f()\nf()", [], Output())
    assert "RecursionError" in report.say
    assert len(report.details) == 2


@pytest.mark.parametrize("source", ["n = (", "\0", "if 1:\n\tn = 1\n        n = 2", "(" * 999])
def test_source_that_does_not_compile_is_explained(source):
    assert run_script(source, [], Output()).say.startswith("Python stopped")


def test_leaving_early_is_no_error_and_the_streams_come_back():
    before = sys.stdout, sys.stdin, sys.modules["__main__"]
    assert run_script("print(1)\nraise SystemExit", [], Output()).result == "right"
    assert (sys.stdout, sys.stdin, sys.modules["__main__"]) == before


def run(source, *earlier, **more):
    """The report, what was printed, and the rest of the news."""
    output, news = Output(), []
    earlier = [Earlier(each) if isinstance(each, str) else each for each in earlier]
    with sitting_at(Console(hear=news.append)):
        report = run_script(source, earlier, output, **more)
    return report, output.getvalue(), [each for each in news if "earlier" not in each]


def test_a_fault_in_an_earlier_block_is_told_only_if_this_one_fails():
    broken = "a = 0\nb = 1 / a"
    assert run("print(a)", broken)[:2] == run("print(0)")[:2]
    report, _, _ = run("print(b)", broken)
    assert report.say.startswith("An earlier piece of code")
    assert report.line is None
    report, _, _ = run("[][a]", broken)
    assert "IndexError" in report.say
    assert report.details[-1].startswith("An earlier piece of code")
    assert "SyntaxError" in run("print(b)", "b = (")[0].say
    assert "NameError" in run("print(c)", "b = (", broken)[0].say


def test_earlier_blocks_are_silent_and_may_end_early():
    earlier = [
        Earlier("a = input('A? ')\nprint(a)\nexit()\na = 0", ["one"]),
        Earlier("b = 2\n1 / 0", raises="ZeroDivisionError"),
        "c = 3\nwhile True:\n    try: c = int(input())\n    except: pass",
        "from time import sleep\nsleep(1e6)\nd = 4",
    ]
    assert run("print(a, b, c, d)", *earlier)[1:] == ("one 2 3 4\n", [])
    assert "ZeroDivisionError" not in str(run("b / ''", *earlier)[0])
    assert "needs more input" in run("print(e)", "e = input()")[0].say


def test_an_earlier_block_keeps_its_default_and_its_stand_in_for_input():
    default = "try: n = input()\nexcept: n = 5"
    stand_in = "import builtins\nbuiltins.input = lambda: 'Ada'"
    assert run("print(n, input(), builtins.input())", default, stand_in)[1] == "5 Ada Ada\n"


def test_a_block_really_sleeps_with_an_earlier_ones_import(monkeypatch):
    monkeypatch.setattr(time, "sleep", (slept := []).append)
    run("sleep(2)", "from time import sleep\nsleep(1)")
    assert slept == [2]


def test_an_earlier_block_has_the_chance_of_the_run_that_its_lines_are_from():
    game = "import random\nsecret = random.random()\ninput()"
    for seed, used in ((None, 0), (7, 7)):
        printed = run("print(secret)", Earlier(game, ["x"], seed))[1]
        assert float(printed) == random.Random(used).random()
    draw = "print(random.random())"
    assert float(run(draw, Earlier(game, ["x"]), seed=5)[1]) == random.Random(5).random()
    assert float(run(draw, "import random\nrandom.seed(3)", seed=5)[1]) == random.Random(3).random()


def test_only_the_error_that_the_block_is_for_is_told_calmly():
    report, printed, news = run("print(1)\nint('x')", raises="ValueError")
    assert (report.result, report.line, printed) == ("unmarked", 2, "1\n")
    assert news[0]["error"].endswith("ValueError: invalid literal for int() with base 10: 'x'")
    assert run("int(x)", raises="ValueError")[0].result == "wrong"
    assert run("int('1')", raises="ValueError")[0].result == "right"


def test_a_run_that_only_shows_a_picture_is_not_said_to_print_nothing():
    assert run("from riddlebook import show, tag\nshow(tag('p', 1))")[0].say == "Finished."
    assert run("pass")[0].say == "Finished. It printed nothing."


def test_a_bare_except_does_not_hide_the_limit_on_output():
    report, _, _ = run("while True:\n    try: print('a' * 999)\n    except: pass")
    assert "printed more than" in report.say
