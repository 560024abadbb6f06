"""Standard input and output for an author's code, as like the real ones as can be."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import IO, Any

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._workshop.guard import Overstep


class _Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        raise Overstep("asks for input, but nobody types during a build; use a fixed value")


def no_input() -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8")


class Printed(io.BytesIO):
    name, mode = "<stdout>", "wb"
    _characters = _taken = 0
    _file: IO[bytes] | None = None

    def write(self, data: Any) -> int:
        self._collect()
        return self._keep(bytes(data))

    def close(self) -> None:
        """Stays open, since a wrapper that the code puts round it closes it when dropped."""

    def fileno(self) -> int:
        """A new one each time, which the code is free to close."""
        from tempfile import TemporaryFile  # It is slow to import, and seldom needed.

        self._file = self._file or TemporaryFile(buffering=0)  # noqa: SIM115
        return os.dup(self._file.fileno())

    def take(self) -> str:
        """What has been printed since the last time."""
        # The code may have put a stream of its own there, or closed it.
        with suppress(AttributeError, OSError, ValueError):
            sys.stdout.flush()
        self._collect()
        data, self._taken = self.getvalue()[self._taken :], self.tell()
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        return data.decode(encoding, "replace").replace(os.linesep, "\n")

    def _collect(self) -> None:
        """Take what has been written through `fileno`."""
        if self._file:
            self._file.seek(0)
            written = self._file.read()
            self._file.seek(0)
            self._file.truncate()
            self._keep(written)

    def _keep(self, data: bytes) -> int:
        characters = self._characters + len(data.decode(errors="replace"))
        if characters > _limits.OUTPUT_CHARACTERS:
            limit = f"{_limits.OUTPUT_CHARACTERS:,}"
            raise Overstep(f"prints more than {limit} characters; print less")
        self._characters = characters
        return super().write(data)


@contextmanager
def capture() -> Iterator[Printed]:
    """Collects what is printed. Warnings hold this machine's paths, so they are dropped."""
    printed = Printed()
    with redirect_stdout(_stream(printed)), redirect_stderr(_stream(Printed())):
        yield printed


def _stream(printed: Printed) -> io.TextIOWrapper:
    return io.TextIOWrapper(printed, "utf-8", "backslashreplace", "\n", write_through=True)
