"""A reader's source: how it is run, and how its errors are told."""

import builtins
import io
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby
from types import CodeType, ModuleType
from typing import Any

from riddlebook._console import Keys, Overstep, Unheard
from riddlebook._sandbox.advice import advised
from riddlebook._sandbox.catching import stoppable
from riddlebook._sandbox.report import Report
from riddlebook._words.locale import text

OUTPUT_CHARACTERS = 100_000
MOST_FRAMES = 8
MOST_CHARACTERS = 300
SPARE_BYTES = 2_000_000
# The file names that a lesson's code is compiled under. A run block's goes on with its number.
LESSON_FILES = READERS_FILE, CHECKS_FILE, _BLOCK_FILE = "<your code>", "<checks>", "<block "


def block_file(number: int) -> str:
    return f"{_BLOCK_FILE}{number}>"


# Not every `BaseException`: the build's time limit and the browser's `NotLoaded` must pass.
FAULTS = (Exception, SystemExit, KeyboardInterrupt, Overstep, Unheard)


class Output(io.StringIO):
    encoding = "utf-8"

    def __init__(self, echo: Callable[[str], object] | None = None) -> None:
        super().__init__()
        self._echo = echo

    def write(self, printed: str) -> int:
        if not isinstance(printed, str):
            return super().write(printed)  # For its `TypeError`.
        if self.add(printed) < len(printed):
            raise Overstep(text("code.too_much", n=OUTPUT_CHARACTERS))
        return len(printed)

    def reconfigure(self, **_: object) -> None:
        """Scripts call this to be able to print any character, which they already can."""

    def close(self) -> None:
        """What was printed is still wanted."""

    @property
    def buffer(self) -> "_Bytes":  # type: ignore[override]
        return _Bytes(self)

    def add(self, printed: str) -> int:
        """Keep as much as the limit allows, and say how much that was."""
        fits = printed[: OUTPUT_CHARACTERS - self.tell()]
        if fits and self._echo:
            self._echo(fits)
        return super().write(fits)


class _Bytes(io.RawIOBase):
    def __init__(self, output: Output) -> None:
        self._output = output

    def writable(self) -> bool:
        return True

    def write(self, printed: Any) -> int:
        self._output.write(bytes(printed).decode(errors="replace"))
        return len(printed)


@contextmanager
def printing_to(output: Output) -> Iterator[Output]:
    before = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = Keys(), output, output
    try:
        yield output
    finally:
        sys.stdin, sys.stdout, sys.stderr = before


@contextmanager
def main_module(main: ModuleType | None = None) -> Iterator[dict[str, Any]]:
    """The names of `__main__`, new by default. `pickle` and `dataclasses` look classes up there."""
    before, main = sys.modules["__main__"], main or ModuleType("__main__")
    sys.modules["__main__"] = main
    try:
        yield vars(main)
    finally:
        sys.modules["__main__"] = before


@contextmanager
def _own_keyboard(names: dict[str, Any]) -> Iterator[None]:
    """What a lesson puts in place of `input` or `sys.stdin` is for its later blocks too."""
    asking = builtins.input
    builtins.input = names.pop("__input__", asking)
    sys.stdin = names.pop("__stdin__", sys.stdin)
    try:
        yield
    finally:
        if builtins.input is not asking:
            names["__input__"] = builtins.input
        if not isinstance(sys.stdin, Keys) and sys.stdin is not sys.__stdin__:
            names["__stdin__"] = sys.stdin


class Program:
    def __init__(self, source: str, file: str = READERS_FILE) -> None:
        self.source, self.file = source, file
        # Given up after an error, so that there is room to explain a `MemoryError`.
        self._spare = bytes(SPARE_BYTES)

    def run(self, names: dict[str, Any]) -> None:
        exec(self._code, names)

    def compile(self) -> CodeType:
        """Only the first call can warn."""
        return self._code

    def run_to_exit(self, names: dict[str, Any]) -> None:
        """As `run`, but `sys.exit` only ends it, and prints any message, as in a terminal."""
        try:
            with _own_keyboard(names):
                self.run(names)
        except SystemExit as leaving:
            if not isinstance(leaving.code, int | None):
                print(leaving.code)

    @cached_property
    def _code(self) -> CodeType:
        source = stoppable(self.source, self.file)
        return compile(source, self.file, "exec", dont_inherit=True, optimize=0)

    def line(self, number: int) -> str:
        lines = re.split(r"\r\n?|\n", self.source)
        return lines[min(number, len(lines)) - 1]

    def places(self, error: BaseException) -> list[tuple[int, str]]:
        """The lines of its traceback that are in this source, each with its function."""
        if isinstance(error, SyntaxError) and error.filename == self.file:
            return [(error.lineno or 1, "")]
        places = (
            (line or 1, frame.f_code.co_name)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == self.file
        )
        return [place for place, _ in groupby(places)]  # A recursion repeats its line.

    def explain(self, error: BaseException) -> Report:
        """The error, with only those lines of its traceback that are in this source."""
        self._spare = b""
        places = self.places(error)
        line = places[-1][0] if places else None
        details = [self._quote(*place) for place in places[-MOST_FRAMES:]]
        if isinstance(error, NotImplementedError):
            return Report("unmarked", text("code.unfinished"), details, line)
        if isinstance(error, (Overstep, Unheard)):
            say = str(error)
        elif isinstance(error, MemoryError):
            say = text("code.no_memory")
        else:
            key = "code.raised" if line else "code.raised_elsewhere"
            say = text(key, line=str(line), error=_summary(error))
        return Report("wrong", advised(say, error=error), details, line)

    def _quote(self, line: int, function: str) -> str:
        key = "code.line_in" if function.isidentifier() else "code.line"
        place = text(key, line=str(line), name=function)
        return text("code.quoted", place=place, code=shortened(self.line(line).strip()))


def shortened(words: str) -> str:
    return words if len(words) <= MOST_CHARACTERS else f"{words[:MOST_CHARACTERS]}…"


def shown(value: object) -> str:
    try:
        return shortened(repr(value))
    except Exception:
        return f"<{type(value).__name__}>"  # Such as an integer of too many digits.


def _summary(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    # From Python 3.12 this adds "Did you mean ...?".
    told = traceback.TracebackException.from_exception(error, limit=0, lookup_lines=False)
    return shortened("".join(told.format_exception_only()).strip())
