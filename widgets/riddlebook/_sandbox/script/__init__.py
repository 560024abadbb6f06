"""Runs an edited `python run` block."""

import random
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from riddlebook._console import Console, console, sitting_at
from riddlebook._sandbox.advice import advised
from riddlebook._sandbox.hurry import hurrying
from riddlebook._sandbox.program import (
    FAULTS,
    Output,
    Program,
    block_file,
    main_module,
    printing_to,
)
from riddlebook._sandbox.report import Report
from riddlebook._sandbox.script import errors
from riddlebook._sandbox.script.needs import needed
from riddlebook._sandbox.typist import SAMPLE_SEED, Typist
from riddlebook._words.locale import text


class Earlier(NamedTuple):
    """`Earlier` in the host's code/earlier.ts."""

    source: str
    typed: Sequence[str | None] = ()
    seed: int | None = None  # Of the reader's run in which they were typed. A sample has none.
    raises: str | None = None


def run_script(
    source: str,
    earlier: Sequence[Earlier],
    output: Output,
    raises: str | None = None,
    seed: int | None = None,
) -> Report:
    """The `earlier` blocks run first, silently, because a page's blocks share their names.

    `raises` names the error that the block is there to show.
    """
    earlier = [earlier[at] for at in needed(source, [each.source for each in earlier])]
    program = Program(source)
    with main_module() as names:
        before = _catch_up(earlier, names)
        _seed(seed, earlier)
        error = _run(program, names, output)
    if error is None:
        return _finished(output.getvalue())
    if _is_meant(error, raises):
        return _on_purpose(program, error)
    report = program.explain(error)
    if before and isinstance(error, NameError):
        return before
    if before:
        report.details.append(before.say)
    return report


def _catch_up(earlier: Sequence[Earlier], names: dict[str, Any]) -> Report | None:
    """What went wrong first. It is worth telling only if the reader's block then fails."""
    if not earlier:
        return None
    console().tell(earlier=True)
    faults = [_rehearse(each, earlier[:at], names) for at, each in enumerate(earlier)]
    console().tell(earlier=False)
    return next(filter(None, faults), None)


def _rehearse(block: Earlier, earlier: Sequence[Earlier], names: dict[str, Any]) -> Report | None:
    program = Program(block.source, block_file(len(earlier) + 1))
    typist = Typist(block.typed or None)
    if block.typed and block.seed is None:
        random.seed(SAMPLE_SEED)
    elif block.typed:
        _seed(block.seed, earlier)
    with sitting_at(Console(typist)), hurrying():
        error = _run(program, names, Output())
    if error is None or _is_meant(error, block.raises):
        return None
    if error is typist.refusal:
        return Report("unmarked", text("runs.earlier_unanswered"))
    fault = program.explain(error)
    return Report(fault.result, text("code.earlier", problem=fault.say), fault.details)


def _seed(seed: int | None, earlier: Sequence[Earlier]) -> None:
    """Then the run can be repeated for a later block. A seed of the lesson's own does that too."""
    if seed is not None and not any(re.search(r"\bseed\s*\(", each.source) for each in earlier):
        random.seed(seed)


def _run(program: Program, names: dict[str, Any], output: Output) -> BaseException | None:
    try:
        with printing_to(output):
            program.run_to_exit(names)
    except FAULTS as error:
        return error
    return None


def _finished(printed: str) -> Report:
    if lines := len(printed.splitlines()):
        return Report("right", advised(text("code.printed", n=lines), printed=printed))
    return Report("right", text("runs.finished" if console().has_pictures else "code.silent"))


def _is_meant(error: BaseException, raises: str | None) -> bool:
    return errors.can_be_meant(error) and type(error).__name__ == raises


def _on_purpose(program: Program, error: BaseException) -> Report:
    console().tell(error=errors.as_python_shows(program, error))
    line = next((line for line, _ in reversed(program.places(error))), None)
    key = "runs.on_purpose" if line else "runs.on_purpose_elsewhere"
    return Report("unmarked", text(key, line=str(line), name=type(error).__name__), line=line)
