"""Marks an exercise. Each `assert` among its checks is one check."""

import ast
import traceback
import warnings
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from types import TracebackType
from typing import Any, NamedTuple

from riddlebook._console import Console, News, Overstep, console, sitting_at
from riddlebook._sandbox.advice import advised
from riddlebook._sandbox.checks import telling
from riddlebook._sandbox.checks.aids import PLAIN, Aids, Plan
from riddlebook._sandbox.checks.keyboard import Script
from riddlebook._sandbox.checks.noting import (
    NOTE,
    Span,
    asserts_in,
    noting,
    sides_of,
    span_of,
    subject_of,
)
from riddlebook._sandbox.checks.take import Printed, Take
from riddlebook._sandbox.checks.tracing import Tracer
from riddlebook._sandbox.hurry import feels_time, hurrying
from riddlebook._sandbox.program import (
    CHECKS_FILE,
    FAULTS,
    Output,
    Program,
    main_module,
    printing_to,
    shortened,
    shown,
)
from riddlebook._sandbox.report import Report
from riddlebook._words.locale import text


class _Fault(NamedTuple):
    """In words, what is wrong with an unseen run. Either may be empty."""

    plain: str
    mismatch: str = ""  # The author's own message takes its place.


class Checks:
    """Raises `SyntaxError` if `source` is not Python."""

    def __init__(self, source: str, plan: Plan = PLAIN) -> None:
        self.source, self._plan = source, plan
        self.aids: Aids  # Of the last marking.
        self.script: Script | None = None  # What was typed into the first run.
        self.failed_take: Take | None = None
        self.failed_at: int | None = None  # The line of the checks at which marking stopped.
        self._tree = tree = ast.parse(source, CHECKS_FILE)
        self.asserts = asserts_in(tree)
        self._variables = {
            node.id if isinstance(node, ast.Name) else node.arg
            for node in ast.walk(tree)
            if isinstance(node, ast.arg)
            or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        }
        self._got: dict[Span, object] = {}
        self._code = compile(noting(source), CHECKS_FILE, "exec", dont_inherit=True, optimize=0)

    def mark(self, source: str, starter: str, output: Output) -> Report:
        report = self._mark(Program(source), output)
        if report.result == "wrong" and source.strip() == starter.strip():
            report.result, report.say = "unmarked", text("code.unchanged")
        elif report.result == "wrong":
            report.say = advised(report.say, printed=output.getvalue())
        return report

    def _mark(self, program: Program, output: Output) -> Report:
        self.aids = Aids(program, self._plan)
        # A warning, as of a backslash in a picture made of text, would count as printed.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            program.compile()
        is_timed = not self._plan.aids and feels_time(f"{self.source}\n{program.source}")
        pace = nullcontext() if is_timed else hurrying()
        with main_module() as names, printing_to(output), self._typing() as first, pace:
            try:
                if self._plan.first_run:
                    program.run_to_exit(names)
                    print(end="", flush=True)  # The code may have wrapped `sys.stdout`.
            except FAULTS as error:
                return program.explain(error)
            # A copy, so that a check's variable cannot replace one of the reader's.
            given = {**names, **self.aids.names(), "printed": output.getvalue(), NOTE: self._note}
            try:
                exec(self._code, given)
            except FAULTS as error:
                return self._explain(program, error)
        report = Report("right", text("code.passed", n=len(self.asserts)))
        if self.aids.drawings and not (first.sketch and first.sketch.marks):
            report.chart = telling.drawing(self.aids.drawings[0][0])
        return report

    def _typing(self) -> AbstractContextManager[Console]:
        """The reader watches the first run, and types in it unless the author has given lines."""
        watched = console()
        if self._plan.typed is None:
            return nullcontext(watched)
        self.script = Script(self._plan.typed or None)
        return sitting_at(Console(self.script, partial(_relay, watched)))

    def _note(self, span: Span, value: object) -> object:
        self._got[span] = value
        return value

    def _explain(self, program: Program, error: BaseException) -> Report:
        report = program.explain(error)
        if isinstance(error, SyntaxError) and error.filename == program.file:
            return report  # No check is to blame.
        self.failed_at, variables, innermost = _place(error.__traceback__)
        tracer = Tracer(self._tree, self.aids.takes, variables)
        index = self._check_at(self.failed_at)
        take = self._take_for(error, None if index is None else self.asserts[index], tracer)
        if index is not None and isinstance(error, AssertionError) and innermost:
            fault = self._fault(index, take, tracer) if take else None
            report = self._failed(index, error, variables, fault)
        else:
            if index is not None:
                report.details[:0] = self._describe(index, variables)
            if (
                take
                and report.line
                and report.result == "wrong"
                and not isinstance(error, Overstep)
            ):
                report.say = f"{telling.cause(take)} {report.say}".strip()
        report.share = self._share_before(take) if index is None else index / len(self.asserts)
        if take:
            self.failed_take, report.chart = take, telling.account(take)
        return report

    def _check_at(self, line: int) -> int | None:
        spans = ((check.lineno, check.end_lineno or check.lineno) for check in self.asserts)
        return next((at for at, (first, last) in enumerate(spans) if first <= line <= last), None)

    def _share_before(self, take: Take | None) -> float:
        """A run that breaks off between two checks counts against the next."""
        before = sum(check.lineno < (self.failed_at or 0) for check in self.asserts) if take else 0
        return min(before, len(self.asserts) - 1) / len(self.asserts) if before else 0

    def _take_for(
        self, error: BaseException, check: ast.Assert | None, tracer: Tracer
    ) -> Take | None:
        """The unseen run that explains `error`, if one does."""
        last = next(reversed(self.aids.takes.values()), None)
        if last and error is last.error:
            return last
        return (check and tracer.take_behind(check.test)) or (
            None if self._plan.first_run else last
        )

    def _fault(self, index: int, take: Take, tracer: Tracer) -> _Fault:
        test = self.asserts[index].test
        fault = _Fault(telling.plain_fault(take))
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            sides = sides_of(test)
            if isinstance(test.ops[0], ast.Eq) and not tracer.take_behind(sides[1]):
                sides.reverse()
            values = [self._got.get(span_of(side)) for side in sides]
            if isinstance(values[0], str) and isinstance(values[1], str):
                return fault._replace(mismatch=telling.mismatch(test.ops[0], values[0], values[1]))
        return fault

    def _failed(
        self, index: int, error: AssertionError, variables: Mapping[str, Any], fault: _Fault | None
    ) -> Report:
        check = self.asserts[index]
        say = text("code.failed", number=index + 1, n=len(self.asserts))
        report = Report("wrong", say, self._describe(index, variables))
        if fault and any(fault):
            words = shortened(str(error)) if check.msg else "" if fault.plain else fault.mismatch
            report.say = " ".join(filter(None, (say, fault.plain, words)))
            return report
        if subject := subject_of(check):
            expression, got = self._quote(subject), self._got.get(span_of(subject))
            if got is ...:
                report.result, report.say = "unmarked", text("code.unfinished")
            elif got is None and isinstance(subject, ast.Call) and not fault:
                report.result = "unmarked"
                report.say = text("code.no_result", expression=expression)
            elif not (fault and (check.msg or _is_in_transcript(got))):
                gave = text("code.got", expression=expression, value=shown(got))
                if check.msg:
                    report.details.append(gave)
                else:
                    report.say += f" {gave}"
        if check.msg and report.result == "wrong":
            report.say += f" {shortened(str(error))}"
        return report

    def _describe(self, index: int, variables: Mapping[str, Any]) -> list[str]:
        test = self.asserts[index].test
        lines = [text("code.check_is", number=index + 1, check=self._quote(test))]
        used = {node.id for node in ast.walk(test) if isinstance(node, ast.Name)}
        names = sorted(used & self._variables & variables.keys())
        if self.aids.takes:
            names = [name for name in names if not _is_in_transcript(variables[name])]
        if values := ", ".join(f"{name} = {shown(variables[name])}" for name in names):
            lines.append(text("code.check_with", values=values))
        return lines

    def _quote(self, node: ast.expr) -> str:
        return shortened(ast.get_source_segment(self.source, node) or "")


def _relay(watched: Console, news: News) -> None:
    """A prompt that the author has answered is only something to read."""
    if "asked" in news:
        news = {"printed": news["asked"]}
    watched.tell(**({"given": news["typed"]} if "typed" in news else news))


def _is_in_transcript(value: object) -> bool:
    """Whether it is a run's output, which is better read there than as a `repr`."""
    return isinstance(value, Printed) or (isinstance(value, str) and "\n" in value)


def _place(trace: TracebackType | None) -> tuple[int, Mapping[str, Any], bool]:
    """The checks' last line in `trace`, its variables, and whether the error began there."""
    frames = list(traceback.walk_tb(trace))
    frame, line = [place for place in frames if place[0].f_code.co_filename == CHECKS_FILE][-1]
    return line, {**frame.f_globals, **frame.f_locals}, frame is frames[-1][0]
