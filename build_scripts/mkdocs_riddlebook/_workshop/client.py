"""The build's end of the workshop."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Any, TypeVar

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.reads import Read

Result = TypeVar("Result")
log = logging.getLogger("mkdocs.plugins.riddlebook")

# The workshop stops overrunning Python itself. Code stuck in C gets this much longer.
GRACE_SECONDS = 3
NOTICE_SECONDS = 5


class Workshop:
    def __init__(self, root: Path, seconds: float, paths: list[Path]) -> None:
        """`paths` are searched for imports before the installed packages."""
        self.seconds = seconds
        self.reads: list[Read] = []
        self._root, self._paths = root, paths
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: SimpleQueue[tuple[str, Any]] = SimpleQueue()

    def run(self, what: str, job: Callable[..., Result], *arguments: object) -> Result:
        """Call `job` in the workshop. `what` names the author's code in messages."""
        process = self._process or self._start()
        assert process.stdin
        with suppress(OSError):  # If it has died, the reader says so.
            pickle.dump((what, job, arguments, self.seconds), process.stdin)
            process.stdin.flush()
        kind, value = self._wait(what)
        if kind == "mistake":
            raise value
        result: Result = value
        return result

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin and process.stdin.close()

    def _wait(self, what: str) -> tuple[str, Any]:
        began, deadline = monotonic(), float("inf")
        while monotonic() < deadline:
            try:
                patience = min(NOTICE_SECONDS, max(0, deadline - monotonic()))
                kind, value = self._replies.get(timeout=patience)
            except Empty:
                log.info("riddlebook: still running %s (%d s)", what, monotonic() - began)
                continue
            if kind == "started":
                deadline = monotonic() + self.seconds + GRACE_SECONDS
            elif kind == "reads":
                self.reads += value
            elif kind == "ended":
                self.close()
                raise Mistake(f"{what} ended Python itself; look for an exit or a memory leak")
            else:
                return kind, value
        self.close()
        raise overran(what, self.seconds)

    def _start(self) -> "subprocess.Popen[bytes]":
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.server", self._root, *self._paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self._root,
            # A fixed hash seed keeps the order of sets, and so the built bytes, the same.
            env={**os.environ, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "svg"},
        )
        self._replies = SimpleQueue()
        pipe = self._process.stdout
        threading.Thread(target=_read, args=(pipe, self._replies), daemon=True).start()
        return self._process


def overran(what: str, seconds: float, trace: str = "") -> Mistake:
    return Mistake(
        f"{what} ran for more than {seconds:g} seconds; look for a loop that never ends, "
        f"or raise the plugin's `time_limit`{trace}"
    )


def _read(pipe: IO[bytes], replies: SimpleQueue[tuple[str, Any]]) -> None:
    with pipe, suppress(EOFError, pickle.UnpicklingError, OSError):
        while True:
            replies.put(pickle.load(pipe))
    replies.put(("ended", None))
