"""An error that a lesson shows on purpose, worded alike in the build and the page."""

import re

from riddlebook._console import Overstep
from riddlebook._sandbox.program import MOST_FRAMES, Program, shortened

_FILE = "main.py"


def can_be_meant(error: BaseException) -> bool:
    """A limit is no error of the code's own."""
    return isinstance(error, Exception) and not isinstance(error, (Overstep, MemoryError))


def kinds_of(error: BaseException) -> list[str]:
    """The names of its class and those above it."""
    return [kind.__name__ for kind in type(error).__mro__]


def as_python_shows(program: Program, error: BaseException) -> str:
    """Without what differs between versions and machines: hints, underlining and paths."""
    if isinstance(error, SyntaxError) and error.filename == program.file:
        lines = _pointing_at(program, error)
    else:
        lines = ["Traceback (most recent call last):"]
        for line, function in program.places(error)[-MOST_FRAMES:]:
            code = shortened(program.line(line).strip())
            lines += [f'  File "{_FILE}", line {line}, in {function}', f"    {code}"]
    return "\n".join([*lines, last_line(error)])


def last_line(error: BaseException) -> str:
    kind = type(error)
    module = "" if kind.__module__ in ("builtins", "__main__") else f"{kind.__module__}."
    said = _message(error)
    return f"{module}{kind.__qualname__}{': ' if said else ''}{said}"


def _message(error: BaseException) -> str:
    try:
        said = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:
        return "<exception str() failed>"
    if isinstance(error, ImportError):
        said = re.sub(r"(from '[\w.]+') \(.*\)$", r"\1", said)
    return shortened(said)


def _pointing_at(program: Program, error: SyntaxError) -> list[str]:
    written = program.line(error.lineno or 1).rstrip()
    code = written.lstrip()
    lines = [f'  File "{_FILE}", line {error.lineno or 1}', f"    {shortened(code)}"]
    start = min((error.offset or 0) - 1 - (len(written) - len(code)), len(code))
    if start < 0 or isinstance(error, IndentationError) or shortened(code) != code:
        return lines
    width = (error.end_offset or 0) - (error.offset or 0) if error.end_lineno == error.lineno else 1
    return [*lines, f"    {' ' * start}{'^' * max(1, min(width, len(code) - start))}"]
