"""Keeps an author's code within bounds, and says what went wrong in the author's terms."""

import io
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.client import overran
from riddlebook._watchdog import TimedOut

MOST_FRAMES = 8


class Overstep(BaseException):
    """Its message finishes a sentence about the author's code."""


class NoInput(io.StringIO):
    def read(self, size: int | None = -1) -> str:
        raise Overstep("asks for input, but nobody types during a build; use a fixed value")

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self.read()


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > _limits.OUTPUT_CHARACTERS:
            limit = f"{_limits.OUTPUT_CHARACTERS:,}"
            raise Overstep(f"prints more than {limit} characters; print less")
        return super().write(text)


@contextmanager
def capture() -> Iterator[io.StringIO]:
    """Collects what is printed. Warnings hold this machine's paths, so they are dropped."""
    with redirect_stdout(_Output()) as printed, redirect_stderr(_Output()):
        yield printed


def explain(what: str, error: BaseException, seconds: float = 0) -> Mistake:
    trace = authors_frames(error)
    if isinstance(error, TimedOut):
        return overran(what, seconds, trace)
    if isinstance(error, Overstep):
        return Mistake(f"{what} {error}{trace}")
    said = error.msg if isinstance(error, SyntaxError) else str(error)[:500]
    raised = f"{type(error).__name__}: {said}" if said else type(error).__name__
    return Mistake(f"{what} raised {raised}; {_advice(error)}{trace}")


def authors_frames(error: BaseException | None) -> str:
    """The traceback's lines in `widgets/` and `build_scripts/`, each on a new line."""
    if error is None:
        return ""
    places = [
        (frame.filename, frame.lineno, frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, (error.text or "").strip()))
    folders = _folders()
    shown = [
        f"\n    {Path(file).parent.name}/{Path(file).name}:{line}: {code}"
        for file, line, code in places
        if Path(file).parent in folders
    ]
    return "".join(list(dict.fromkeys(shown))[-MOST_FRAMES:])


def _folders() -> list[Path]:
    return [Path(sys.modules[name].__path__[0]) for name in ("widgets", "build_scripts")]


def _advice(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name:
        for folder in _folders():
            if (folder / f"{error.name}.py").exists():
                return f"write `from {folder.name} import {error.name}`"
        return "check the name, or install the package; a game also needs it under `packages`"
    return "fix the code"
