"""The console of a reader's run, held to Python's own `input` and `sys.stdin`."""

import io
import random
import sys
import time
from contextlib import redirect_stdout

import pytest

from riddlebook._console import Overstep
from riddlebook._sandbox.page.watched import SLEEP_SECONDS, watched
from riddlebook._sandbox.program import OUTPUT_CHARACTERS

READS = (
    "input()",
    "sys.stdin.readline()",
    "sys.stdin.readline(2)",
    "sys.stdin.read(0)",
    "sys.stdin.read(4)",
    "sys.stdin.read()",
    "sys.stdin.readlines()",
    "next(sys.stdin, None)",
)


def typing(lines):
    left = list(lines)

    def keyboard(prompt):
        if not left:
            raise EOFError
        return left.pop(0)

    return keyboard


def outcome(read):
    try:
        return eval(read, {"sys": sys})
    except EOFError:
        return EOFError


def test_any_mix_of_reads_gives_what_a_file_of_the_same_lines_would(monkeypatch):
    chance = random.Random(1)
    for _ in range(300):
        lines = chance.choices(["", "a", " two words ", "é☃"], k=chance.randrange(6))
        reads = chance.choices(READS, k=5)
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        expected = [*map(outcome, reads)]
        with watched(typing(lines), lambda news: None):
            assert [*map(outcome, reads)] == expected, (lines, reads)


def test_a_program_may_put_a_file_in_the_keyboards_place():
    heard = []
    with watched(typing(["typed"]), heard.append), redirect_stdout(io.StringIO()) as printed:
        sys.stdin = io.StringIO("filed\n")
        assert input("Who? ") == "filed"
    assert (heard, printed.getvalue()) == ([], "Who? ")


def test_a_password_is_not_told():
    heard = []
    with watched(typing(["hush"]), heard.append):
        assert __import__("getpass").getpass("PIN: ") == "hush"
    assert heard == [{"asked": "PIN: ", "hidden": True}, {"typed": ""}]


def test_prompts_and_answers_count_towards_the_output_limit():
    third = "x" * (OUTPUT_CHARACTERS // 3)
    with watched(typing([third]), lambda news: None) as output:
        output.write(input(third))
        with pytest.raises(Overstep, match="100,000 characters"):
            output.write("more")


def test_sleep_is_limited_between_one_answer_and_the_next(monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    with watched(typing(["go on"]), lambda news: None):
        time.sleep(SLEEP_SECONDS)
        input()
        for _ in range(SLEEP_SECONDS * 10):
            time.sleep(0.1)
        with pytest.raises(Overstep, match=f"{SLEEP_SECONDS} seconds"):
            time.sleep(0.1)
    assert sum(slept) == pytest.approx(2 * SLEEP_SECONDS)
