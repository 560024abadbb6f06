"""Runs an edited `python run` block."""

from collections.abc import Sequence

from riddlebook._sandbox.program import (
    FAULTS,
    Output,
    Program,
    block_file,
    main_module,
    printing_to,
)
from riddlebook._sandbox.report import Report
from riddlebook._words.locale import text


def run_script(source: str, earlier: Sequence[str], output: Output) -> Report:
    """The `earlier` blocks run first, silently, because a page's blocks share their names."""
    with main_module() as names:
        for number, each in enumerate(earlier, 1):
            if fault := _run(Program(each, block_file(number)), names, Output()):
                return Report(fault.result, text("code.earlier", problem=fault.say), fault.details)
        if fault := _run(Program(source), names, output):
            return fault
    lines = len(output.getvalue().splitlines())
    return Report("right", text("code.printed", n=lines) if lines else text("code.silent"))


def _run(program: Program, names: dict[str, object], output: Output) -> Report | None:
    try:
        with printing_to(output):
            program.run(names)
    except SystemExit as leaving:
        return program.explain(leaving) if leaving.code else None
    except FAULTS as error:
        return program.explain(error)
    return None
