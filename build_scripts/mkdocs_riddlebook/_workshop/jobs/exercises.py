"""Marks an exercise's solution and starter, as the browser would."""

from typing import NamedTuple

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.jobs.vetting import flaws
from riddlebook._inner import Checks, Output


class Part(NamedTuple):
    source: str
    line: int  # Of its first line, in the page.


def try_solution(solution: Part, checks: Part) -> None:
    marker = _marker(checks)
    report = marker.mark(solution.source, "", Output())
    if report.result != "right":
        line = solution.line + (report.line or 1) - 1
        if marker.failed_at and not report.line:
            line = checks.line + marker.failed_at - 1
        details = "".join(f"\n    {detail}" for detail in report.details)
        message = f"the solution does not pass ({report.say}); fix it, or the checks{details}"
        raise Mistake(message, line)


def try_starter(starter: Part, checks: Part) -> None:
    if _marker(checks).mark(starter.source, "", Output()).result == "right":
        message = "the starter already passes; leave the reader something to do, or add a check"
        raise Mistake(message, starter.line)
    if flaw := min(flaws(checks.source, starter.source), default=None):
        raise Mistake(flaw[1], checks.line + flaw[0] - 1)


def _marker(checks: Part) -> Checks:
    try:
        marker = Checks(checks.source)
    except SyntaxError as error:
        line = checks.line + (error.lineno or 1) - 1
        raise Mistake(f"the checks are not Python ({error.msg}); fix them", line) from None
    if not marker.asserts:
        message = "the checks test nothing; add a line such as `assert double(2) == 4`"
        raise Mistake(message, checks.line)
    return marker
