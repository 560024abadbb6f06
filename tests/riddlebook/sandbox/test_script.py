import sys

import pytest

from riddlebook._sandbox.program import Output
from riddlebook._sandbox.script import run_script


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
