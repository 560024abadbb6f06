"""What a running program has beside its streams: a keyboard, and somewhere to put pictures."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib import import_module
from typing import Any

from riddlebook._words.locale import text

# `News` in the host's code/sandbox.ts.
News = dict[str, Any]
_PYTHONS_INPUT = builtins.input


class Overstep(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` does not swallow it."""


class Unheard(BaseException):
    """Input that the author has no lines for. Lessons catch it with `except:`, to use a default."""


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
        self.has_pictures = False

    def tell(self, **news: object) -> None:
        self.has_pictures |= "shown" in news or "drawn" in news
        self._hear(news)

    def ask(self, prompt: object = "", /, *, hidden: bool = False) -> str:
        """As `input`. Neither the prompt nor the answer counts as printed."""
        self.tell(asked=str(prompt), **({"hidden": True} if hidden else {}))
        line = self._keyboard(str(prompt))
        self.tell(typed="" if hidden else line)
        return line


_consoles = [Console()]
# Each undoes what an earlier run may have done to a module of ours.
before_each_run: list[Callable[[], object]] = []


def console() -> Console:
    return _consoles[-1]


class Keys(io.TextIOBase):
    """`sys.stdin`, for code that reads it without `input`."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.unread = ""  # The rest of a line that was read in part.

    def readable(self) -> bool:
        return True

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        if size != 0 and not self.unread:
            with suppress(EOFError):
                self.unread = f"{console().ask()}\n"
        end = len(self.unread) if size is None or size < 0 else size
        line, self.unread = self.unread[:end], self.unread[end:]
        return line

    def read(self, size: int | None = -1, /) -> str:
        if size is None or size < 0:
            return "".join(self)
        taken = ""
        while more := self.readline(size - len(taken)):
            taken += more
        return taken

    def reconfigure(self, **_: object) -> None:
        """Scripts call this to be able to read any character, which they already can."""

    def close(self) -> None:
        """`exit()` calls this, and a later block may still ask."""

    @cached_property
    def buffer(self) -> io.BufferedReader:
        return io.BufferedReader(_Bytes(self))


class _Bytes(io.RawIOBase):
    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        typed = self._keys.readline(len(buffer) // 4).encode()  # A character has up to four.
        buffer[: len(typed)] = typed
        return len(typed)


@contextmanager
def sitting_at(taken: Console) -> Iterator[Console]:
    getpass: Any = import_module("getpass")
    before = builtins.input, getpass.getpass, sys.stdin
    for undo in before_each_run:
        undo()
    _consoles.append(taken)
    builtins.input, getpass.getpass, sys.stdin = _input, _getpass, Keys()
    try:
        yield taken
    finally:
        builtins.input, getpass.getpass, sys.stdin = before
        _consoles.pop()


def _input(prompt: object = "", /) -> str:
    # The program may have put a file in the place of `sys.stdin`, or have read half a line.
    is_at_keyboard = isinstance(sys.stdin, Keys) and not sys.stdin.unread
    return console().ask(prompt) if is_at_keyboard else _PYTHONS_INPUT(prompt)


def _getpass(prompt: object = "Password: ", stream: object = None, **_: object) -> str:
    return console().ask(prompt, hidden=True)
