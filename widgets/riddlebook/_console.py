"""What a running program has beside its streams: a keyboard, and somewhere to put pictures."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from riddlebook._words.locale import text

# `News` in the host's code/sandbox.ts.
News = dict[str, Any]


class Overstep(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` does not swallow it."""


def nobody(prompt: str) -> str:
    raise Overstep(text("code.no_input"))


class Console:
    """For one run. `keyboard` answers a prompt, and `hear` is the page or the build."""

    def __init__(
        self,
        keyboard: Callable[[str], str] = nobody,
        hear: Callable[[News], object] = lambda news: None,
    ) -> None:
        self._keyboard, self._hear = keyboard, hear
        self.sketch: Any = None  # `turtle` keeps its picture here, from its first use.

    def tell(self, **news: object) -> None:
        self._hear(news)

    def ask(self, prompt: object = "", /) -> str:
        """As `input`. Neither the prompt nor the answer counts as printed."""
        self.tell(asked=str(prompt))
        line = self._keyboard(str(prompt))
        self.tell(typed=line)
        return line


_consoles = [Console()]


def console() -> Console:
    return _consoles[-1]


class Keys(io.TextIOBase):
    """`sys.stdin`, for code that reads it without `input`."""

    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return f"{console().ask()}\n"


@contextmanager
def sitting_at(taken: Console) -> Iterator[Console]:
    before = builtins.input, sys.stdin
    _consoles.append(taken)
    builtins.input, sys.stdin = _input, Keys()
    try:
        yield taken
    finally:
        builtins.input, sys.stdin = before
        _consoles.pop()


def _input(prompt: object = "", /) -> str:
    return console().ask(prompt)
