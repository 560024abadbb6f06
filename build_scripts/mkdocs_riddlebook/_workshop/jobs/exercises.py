"""Marks an exercise's solution and starter, as the browser would."""

import json
from importlib import import_module
from typing import NamedTuple

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._workshop.jobs.vetting import flaws, misspelt
from riddlebook._inner import Checks, Console, Output, Plan, Report, Take, sitting_at

_LINES_QUOTED = 10
_CHARACTERS_QUOTED = 200


class Part(NamedTuple):
    source: str
    line: int  # Of its first line, in the page.


class Target(NamedTuple):
    """The first drawing that the checks ask for."""

    svg: str
    call: str
    typed: list[str]


class Tried(NamedTuple):
    reads: bool  # Whether the solution read input outside `run_with` and `same_drawing`.
    drawings: list[str]  # A digest of each that the checks ask for.
    target: Target | None


def try_solution(solution: Part, checks: Part, plan: Plan, alt: str) -> Tried:
    marker, report = _mark(solution, checks, plan)
    if report.result != "right" and (flaw := misspelt(checks.source, solution.source)):
        raise Mistake(flaw[1], checks.line + flaw[0] - 1)
    script, drawings = marker.script, marker.aids.drawings
    assert script
    at_check = checks.line + (marker.failed_at or 1) - 1
    _vet_drawings(marker, at_check)
    if report.result != "right":
        line = at_check if marker.failed_at and not report.line else None
        raise Mistake(_failure(marker, report), line or solution.line + (report.line or 1) - 1)
    wanted = [take for _, take in drawings]
    target = _target(wanted[0], alt) if wanted else None
    return Tried(
        bool(script.used) or script.unanswered is not None, [*map(_digest, wanted)], target
    )


def try_starter(starter: Part, checks: Part, plan: Plan) -> None:
    flaw = min(flaws(checks.source, starter.source, plan.aids), default=None)
    # With an aid that is never called, it is the flaw that lets the starter pass.
    if not (flaw and plan.aids) and _mark(starter, checks, plan)[1].result == "right":
        message = "the starter already passes; leave the reader something to do, or add a check"
        raise Mistake(message, starter.line)
    if flaw:
        raise Mistake(flaw[1], checks.line + flaw[0] - 1)


def _mark(code: Part, checks: Part, plan: Plan) -> tuple[Checks, Report]:
    marker = _marker(checks, plan._replace(typed=plan.typed or []))
    with sitting_at(Console()):
        return marker, marker.mark(code.source, "", Output())


def _failure(marker: Checks, report: Report) -> str:
    script, take = marker.script, marker.failed_take
    if script and script.unanswered is not None and not take:
        if script.lines:
            return "the solution asks for more lines than the `input` block has; add them"
        return (
            "the solution calls input(), and the checks use its names or `printed`; put an "
            "`input` block with the lines to type after the exercise, or use only `run_with`"
        )
    screen = take.transcript.splitlines()[-_LINES_QUOTED:] if take else []
    lines = [*report.details, *(f"| {each}" for each in screen)]
    if take and not (take.error or take.verdict) and "run_with" in marker.source:
        printed = take.output.getvalue()[-_CHARACTERS_QUOTED:]
        lines.append(f"`run_with` gives the printed text alone, with no prompts: {printed!r}")
    details = "".join(f"\n    {each}" for each in lines)
    return f"the solution does not pass ({report.say}); fix it, or the checks{details}"


def _vet_drawings(marker: Checks, line: int) -> None:
    for first, second in marker.aids.drawings:
        if second.unread and not second.typed:
            raise Mistake(
                f"`same_drawing` is given {second.unread[0]!r} to type, but the solution asks for "
                'nothing; remove it, or name a call, as in same_drawing(call="square(50)")',
                line,
            )
        if not (second.console.sketch and second.console.sketch.marks):
            fix = 'make it draw, or name a call, as in same_drawing(call="square(50)")'
            raise Mistake(f"the solution draws nothing for `same_drawing`; {fix}", line)
        if _digest(first) != _digest(second):
            raise Mistake(
                "the solution draws differently each time, so `same_drawing` cannot judge; take "
                "chance only from the functions of `random`, and do not read the clock",
                line,
            )


def _digest(take: Take) -> str:
    """Of what is on the paper, rounded, since machines differ in the last digits of a sine."""
    sketch = take.console.sketch
    written = json.dumps([{**mark, "id": 0, "layer": 0} for mark in sketch.marks] if sketch else [])
    marks = json.loads(written, parse_float=_rounded, parse_int=_rounded)
    return digest(sketch.paper["background"] if sketch else "", json.dumps(marks, sort_keys=True))


def _rounded(number: str) -> int:
    return round(float(number) * 10 + 0.123)  # The ties then lie where no drawing is likely to.


def _target(take: Take, alt: str) -> Target:
    sketching = import_module("riddlebook._sandbox.checks.sketching")
    assert take.console.sketch
    take.console.sketch.turtles.clear()  # Where they end does not count.
    try:
        svg = str(sketching.picture(take.console.sketch, alt or None))
    except sketching.TooLarge as error:
        raise Mistake(str(error)) from None
    return Target(svg, take.call, take.typed)


def _marker(checks: Part, plan: Plan) -> Checks:
    try:
        marker = Checks(checks.source, plan)
    except SyntaxError as error:
        line = checks.line + (error.lineno or 1) - 1
        raise Mistake(f"the checks are not Python ({error.msg}); fix them", line) from None
    if not marker.asserts:
        message = "the checks test nothing; add a line such as `assert double(2) == 4`"
        raise Mistake(message, checks.line)
    return marker
