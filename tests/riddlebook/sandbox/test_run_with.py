import html
import random
import re
import sys
import time
import warnings

import pytest

from riddlebook._console import Console, sitting_at
from riddlebook._sandbox.checks import Checks
from riddlebook._sandbox.checks.aids import Plan
from riddlebook._sandbox.program import Output

ALONE = Plan(["run_with"], first_run=False)
ADD = 'a = int(input("First? "))\nb = int(input("Second? "))\nprint("Total", a + b)'
GAME = """
import random
secret = random.randint(1, 100)
hint = ""
while (guess := int(input(hint + "Guess? "))) != secret:
    hint = "Too high. " if guess > secret else "Too low. "
print("Yes!", secret)
"""
HALVING = """
def halving():
    low, high, guess = 1, 100, None
    def play(seen):
        nonlocal low, high, guess
        if "high" in seen:
            high = guess - 1
        elif "low" in seen:
            low = guess + 1
        elif guess:
            return None
        guess = (low + high) // 2
        return guess
    return play
for seed in range(40):
    game = run_with(halving(), seed=seed)
    assert len(game.typed) <= 7
    assert game == f"Yes! {game.typed[-1]}\\n"
"""


def mark(checks, source=ADD, plan=ALONE):
    return Checks(checks, plan).mark(source, "# Your turn.", Output())


def screen(report):
    return html.unescape(re.sub("<[^>]*>", "", re.search("(?s)<pre.*</pre>", report.chart)[0]))


@pytest.mark.parametrize(
    ("source", "checks"),
    [
        (ADD, "assert run_with(3, '4') == run_with('3\\n4') == 'Total 7\\n'"),
        (ADD, "assert run_with(3, 4).prompts == ['First? ', 'Second? ']"),
        (ADD, "assert run_with(3, 4).transcript == 'First? 3\\nSecond? 4\\nTotal 7\\n'"),
        (ADD, "run = run_with(3, 4, 5)\nassert (run.typed, run.unread) == (['3', '4'], 1)"),
        ("input('Ada? ')", "assert 'Ada' not in run_with('Ada')"),
        ("print(repr(input()))", "assert run_with('') == \"''\\n\""),
        ("n = globals().get('n', 0) + 1\nprint(n)", "assert run_with() == run_with() == '1\\n'"),
        ("print(1)\nraise SystemExit\nprint(2)", "assert run_with() == '1\\n'"),
        ("import sys\nsys.exit('Bye')", "assert run_with() == 'Bye\\n'"),
        ("run_with = None\nprint(1)", "assert run_with() == run_with() == '1\\n'"),
        ("import sys\nprint(sum(map(int, sys.stdin)))", "assert run_with(1, 2, 3) == '6\\n'"),
        ("from time import sleep\nsleep(3600)\nprint(1)", "assert run_with() == '1\\n'"),
        ("print(input())", "assert run_with(lambda seen: print('aside') or 5) == '5\\n'"),
        (GAME, HALVING),
    ],
)
def test_what_checks_can_learn_of_a_program(source, checks):
    report = mark(checks, source)
    assert (report.result, report.chart) == ("right", ""), report


def test_chance_repeats_and_is_put_back_with_the_clock():
    checks = "assert run_with() == run_with() != run_with(seed=1) == run_with(seed=1)"
    before = random.getstate(), random.seed, time.sleep
    assert mark(checks, "import random\nrandom.seed()\nprint(random.random())").result == "right"
    assert (random.getstate(), random.seed, time.sleep) == before


def test_only_plain_checks_that_could_tell_get_a_real_sleep(monkeypatch):
    monkeypatch.setattr(time, "sleep", (slept := []).append)
    mark("import datetime\nassert 1", "import time\ntime.sleep(1)", Plan())
    mark("assert 1", "import time\ntime.sleep(2)", Plan())
    mark("assert run_with()", "import os, time\ntime.sleep(3)")
    assert slept == [1]


def test_a_failed_check_advises_a_reader_who_has_printed_a_part():
    source = "from riddlebook import parts\nprint(parts.plot(abs, label='A vee'))"
    assert "show(" in mark("assert not printed", source, Plan()).say
    assert "show(" not in mark("assert printed", source, Plan()).say


def test_an_unseen_run_tells_the_page_nothing():
    heard, output = [], Output()
    with sitting_at(Console(hear=heard.append)):
        assert Checks("assert run_with(3, 4)", ALONE).mark(ADD, "", output).result == "right"
    assert (heard, output.getvalue()) == ([], "")


@pytest.mark.parametrize(
    ("checks", "said"),
    [
        ("assert '8' in run_with(3, 4)", "The check looked for “8”, and did not find it."),
        ("assert str(2 * 4) in run_with(3, 4)", "The check looked for “8”, and did not find it."),
        ("assert '7' not in run_with(3, 4)", "The check found “7”, which should not be there."),
        ("assert 'total 7' in run_with(3, 4)", "the capital letters and the spaces."),
        ("assert run_with(3, 4) == '7\\n'", "The check expected “7”, and found “Total 7”."),
        ("assert '7' == run_with(3, 4).strip()", "The check expected “7”, and found “Total 7”."),
        ("assert run_with(3, 4) == 'Total 7\\nBye\\n'", "expected another line: “Bye”."),
        ("assert '8' in run_with(3, 4), 'Add one.'", "does not pass. Add one."),
        ("a = run_with(3, 4).split()\nb = run_with(5, 6)\nassert a[1] == '8'", "found “7”."),
        ("def has(run):\n  assert '8' in run\na = run_with(3, 4)\nrun_with(5, 6)\nhas(a)", "it."),
        ("def add(b):\n  return run_with(3, b)\nassert '8' in add(4)", "did not find it."),
        ("import re\nassert re.search('8', run_with(3, 4))", "gave None."),
    ],
)
def test_a_failed_check_shows_the_run_that_it_is_about(checks, said):
    report = mark(checks)
    assert report.result == "wrong"
    assert report.say.endswith(said)
    assert screen(report) == "First? 3\nSecond? 4\nTotal 7"
    assert "typed “3”, “4”" in report.chart
    assert "Total 7\\n" not in " ".join([report.say, *report.details[1:]])


def test_an_error_names_her_line_and_what_was_typed():
    report = mark("assert run_with(1, 2)\nrun = run_with(3, '<b>')\nassert run")
    assert (report.line, report.share) == (2, 0.5)
    assert report.say.startswith("The check had just typed “<b>”. Python stopped at line 2. Value")
    assert screen(report) == "First? 3\nSecond? <b>"
    assert "<b>" not in report.chart


def test_a_syntax_error_blames_no_check():
    report = mark("assert run_with(1)", "print(")
    assert (report.line, report.details, report.chart) == (1, ["Line 1: print("], "")


@pytest.mark.parametrize("handler", ["except:", "except Exception:", "except EOFError:"])
@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("1, 2", "Your program asked for more than the 2 lines that this check types."),
        ("", "Your program asked for input, but this check types nothing."),
        ("lambda seen: None", "Your program asked again when the check had nothing more to type."),
        ("lambda seen: 1", "Your program was still asking after 1,000 answers"),
        ("lambda seen: 1 / 0", "Python stopped. ZeroDivisionError"),
    ],
)
def test_a_program_that_keeps_asking_is_ended(handler, given, said):
    source = f"while True:\n    try:\n        input('Again? ')\n    {handler}\n        pass"
    report = mark(f"assert run_with({given})", source)
    assert report.say.startswith(said)
    assert len(screen(report).splitlines()) < 40


def test_a_program_that_never_asks_or_ends_early_is_told_so():
    assert "never asked" in mark("assert '7' in run_with(3, 4)", "print(5)").say
    report = mark("assert not run_with(3, 4, 5).unread, 'Ask for three.'")
    assert "ended before the check could type “5”." in report.chart


def test_a_player_may_hold_checks():
    report = mark(
        "def play(seen):\n    assert 'First' in seen, 'No.'\n    return 1\nrun_with(play)"
    )
    assert report.say == "Not quite. Check 1 of 1 does not pass. No."
    assert screen(report) == "First? 1\nSecond? "


def test_a_first_run_is_typed_into_and_watched():
    heard, plan = [], Plan(["run_with"], typed=["1", "2"])
    with sitting_at(Console(hear=heard.append)):
        report = mark(
            "assert run_with(3, 4)\nassert printed == 'Total 3\\n'\nassert a == 2", ADD, plan
        )
    assert (report.say[-9:], report.chart) == ("a gave 1.", "")
    assert heard == [
        {"printed": "First? "},
        {"given": "1"},
        {"printed": "Second? "},
        {"given": "2"},
    ]


@pytest.mark.parametrize("slip", ["random.choice = 'rock'", "math.pi = 3"])
def test_a_name_that_a_run_overwrites_in_a_module_is_back_for_the_next(slip):
    source = f"import math, random\nprint(random.choice('a'), round(math.pi, 2))\n{slip}"
    assert mark("assert run_with() == run_with() == 'a 3.14\\n'", source).result == "right"


@pytest.mark.parametrize(("got", "plan"), [("run_with()", ALONE), ("printed", Plan())])
def test_a_warning_about_the_code_does_not_count_as_printed(got, plan):
    source = "print('/\\ ', 1 is 1)"
    with warnings.catch_warnings(action="always"):
        warnings.showwarning = lambda message, *_: print(message, file=sys.stderr)
        assert mark(f"assert {got} == '/\\\\  True\\n'", source, plan).result == "right"
