"""Types a program's input from a list, when no reader is there."""

from collections.abc import Iterable

from riddlebook._console import Overstep, Unheard
from riddlebook._words.locale import text

MOST_ENDS = 100
SAMPLE_SEED = 0  # For `random`, when a run block is given its author's lines.


class OutOfLines(Overstep, EOFError):
    """It ends `sys.stdin`, and `except EOFError` catches it. A `Program`'s catch-all does not."""


class Typist:
    """A `Console`'s keyboard. `None` among the lines is one Ctrl+D."""

    def __init__(self, lines: Iterable[str | None] | None) -> None:
        self._lines = list(lines or ())
        self._end = Unheard if lines is None else OutOfLines
        self.used = 0
        self.unanswered: str | None = None  # The first prompt after the last line.
        self.refusal: BaseException | None = None  # What it last raised for want of a line.
        self._ends = 0

    def __call__(self, prompt: str) -> str:
        if self.used < len(self._lines):
            line = self._lines[self.used]
            self.used += 1
            if line is None:
                raise EOFError("EOF when reading a line")
            return line
        if self.unanswered is None:
            self.unanswered = prompt
        self._ends += 1
        kind = self._end if self._ends < MOST_ENDS else Overstep
        self.refusal = kind(text("runs.out_of_lines"))
        raise self.refusal
