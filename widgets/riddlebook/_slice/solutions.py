"""Marks an exercise's solution, and tries a question's own marker."""

import json

from riddlebook._console import Console, sitting_at
from riddlebook._sandbox import marker
from riddlebook._sandbox.checks import Checks
from riddlebook._sandbox.checks.aids import Plan
from riddlebook._sandbox.program import Output


def fault_in(source: str, checks: str, plan: str) -> str | None:
    with sitting_at(Console()):
        report = Checks(checks, Plan(**json.loads(plan))).mark(source, "", Output())
    return None if report.result == "right" else f"does not pass ({report.say})"


def fault_in_marker(call: list[str], right: list[str], slips: list[str]) -> str | None:
    for typed in (*right, *slips):
        try:
            mark = marker.mark_authors if typed in right else marker.mark
            result, _, error = mark(marker.Call(*call), typed)
        except Exception as failure:
            return f"cannot be imported ({type(failure).__name__}: {failure})"
        if (result == "right") != (typed in right):
            raised = f" ({type(error).__name__}: {error})" if error else ""
            return f"{'accepts' if result == 'right' else 'does not accept'} `{typed}`{raised}"
    return None
