import re
import sys
from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from riddlebook import Challenge, View
from riddlebook._engine.game import Game
from riddlebook._sandbox.chart import chart, figure
from riddlebook._sandbox.checks import Checks
from riddlebook._sandbox.program import Output
from riddlebook._sandbox.script import run_script
from riddlebook._sandbox.strategy import Trial

WRONG = "def double(n):\n    return n + 2"


def mark(checks, source=WRONG):
    return Checks(checks).mark(source, "# Your turn.", Output())


def trial(source, game="riddlebook.games.hot_cold", **options):
    game, output = Game(game), Output()
    played = Trial(game, game.options(options), source)
    return played, played.run(output), output.getvalue()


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


def test_a_fault_in_an_earlier_block_is_named_as_such():
    report = run_script("print(1)", ["1 / 0"], Output())
    assert report.say.startswith("An earlier piece of code")
    assert report.line is None


@pytest.mark.parametrize(
    ("checks", "said"),
    [
        ("assert double(2) == 4\nassert double(3) == 6", "2 of 2 does not pass. double(3) gave 5."),
        ("assert 6 == double(3)", "double(3) gave 5."),
        ("assert not double(0)", "double(0) gave 2."),
        ("assert 6 <= double(3) <= 6", "double(3) gave 5."),
        ("n = 6\nassert n == double(3)", "double(3) gave 5."),
        ("assert double(3) == 6, 'Twice three is six.'", "pass. Twice three is six."),
        ("assert double(2) == 4 and double(3) == 6", "Check 1 of 1 does not pass."),
    ],
)
def test_a_failed_check_gives_its_message_or_the_readers_value(checks, said):
    report = mark(checks)
    assert report.result == "wrong"
    assert report.say.endswith(said)


def test_a_check_in_a_loop_names_the_case():
    report = mark("for n in (2, 5):\n    assert double(n) == 2 * n")
    assert report.details == ["Check 1: double(n) == 2 * n", "With n = 5"]


def test_a_check_calls_the_readers_code_once_and_leaves_its_names_alone():
    source = "n = 0\ndef count():\n    global n\n    n += 1\n    return n"
    assert mark("n = 50\nassert count() == 1\nassert count() == 2", source).result == "right"


def test_checks_can_read_what_was_printed():
    assert mark("assert printed == 'hi\\n'", "print('hi')").result == "right"


def test_the_readers_own_assert_is_not_taken_for_a_check():
    report = mark("assert double(1) == 2", "def double(n):\n    assert n > 5")
    assert report.details == ["Check 1: double(1) == 2", "Line 2, in double: assert n > 5"]


@pytest.mark.parametrize("body", ["...", "print(2 * n)", "return ...", "raise NotImplementedError"])
def test_unfinished_code_is_not_wrong(body):
    report = mark("assert double(3) == 6", f"def double(n):\n    {body}")
    assert report.result == "unmarked"
    assert report.say.startswith("Not finished")


@pytest.mark.parametrize("seed", range(8))
def test_a_score_matches_playing_every_envelope_by_hand(seed):
    rng = Random(seed)
    high, guesses, share = rng.randint(1, 40), rng.randint(1, 5), rng.randint(1, 4)

    def prize(secret):
        low, top = 1, high
        for _ in range(guesses):
            guess = top - (top - low) // share
            if guess == secret:
                return secret
            low, top = (guess + 1, top) if secret > guess else (low, guess - 1)
        return 0

    source = f"def guess(low, high, left): return high - (high - low) // {share}"
    played, _, _ = trial(source, "riddlebook.games.trench_coat", high=high, guesses=guesses)
    assert played.score == Fraction(sum(map(prize, range(1, high + 1))), high)


def test_the_arguments_are_the_same_whatever_the_secret():
    played, _, _ = trial(
        "seen = []\ndef guess(*known):\n    assert known[1] == 9\n    return known[0]", high=9
    )
    assert played.score == 9


def test_only_the_replayed_round_shows_its_prints():
    source = "print('loaded')\ndef guess(low, high):\n    print(low)\n    return low"
    _, report, printed = trial(source, high=4)
    assert printed.split() == ["loaded", "1", "2", "3", "4"]
    assert len(report.replay) == 5


def test_a_range_too_large_to_cover_is_sampled_the_same_way_each_time():
    game = Game("riddlebook.games.hot_cold")
    first, second = (Trial(game, game.options({"high": 10**12}), "") for _ in range(2))
    assert (first.drawn, len(first.deals)) == (True, 2000)
    assert first.deals == second.deals


def test_a_few_misses_are_not_sampling_error_when_the_best_never_misses():
    source = """
def speak(number, said):
    place = min(len(said) // 2 + 1, 9)
    return "mine" if int(number * 2**place) % 2 else "yours"
"""
    played, report, _ = trial(source, "riddlebook.games.larger_number")
    assert 99 < played.score < 100
    assert report.result == "wrong"


def test_a_round_that_never_ends_is_stopped_and_its_start_replayed():
    rules = SimpleNamespace(
        start=lambda options, deal: 0,
        update=lambda state, move: state + 1,
        view=lambda state, draft: View(str(state)),
        challenge=Challenge(function="go", move=lambda s, go: go(), score=int, best=bool, label=""),
    )
    _, report, _ = trial("def go(): return 1", rules)
    assert "had not ended after 1,000 moves" in report.say
    assert len(report.replay) == 101


def test_close_figures_get_the_digits_that_tell_them_apart():
    assert figure(Fraction(-12345, 10)) == "−1,234.5"
    assert figure(Fraction(100)) == "100"
    assert figure(Fraction(99999, 100000), Fraction(1)) == "0.99999"


@pytest.mark.parametrize("seed", range(20))
def test_the_spread_counts_each_round_once_in_a_few_rows(seed):
    rng = Random(seed)
    scale = Fraction(10) ** rng.randint(-2, 6)
    scores = [rng.choice([0, rng.randint(-50, 900) * scale]) for _ in range(300)]
    spread = chart("", "", Fraction(1), Fraction(2), scores).partition("rb-spread")[2]
    rounds = [int(count) for count in re.findall(r"<b>(\d+)</b>", spread)]
    assert sum(rounds) == len(scores)
    assert len(rounds) <= 10
