"""The build's end of the workshop."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Any, TypeVar

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop import lifetime
from mkdocs_riddlebook._workshop.guard import overran
from mkdocs_riddlebook._workshop.imports import ROOT_VARIABLE
from mkdocs_riddlebook._workshop.logs import Owed
from mkdocs_riddlebook._workshop.messages import Mode, Order, Reply
from mkdocs_riddlebook._workshop.reads import Read
from riddlebook._inner import Locale

Result = TypeVar("Result")
log = logging.getLogger("mkdocs.plugins.riddlebook")

# The workshop stops overrunning Python itself. Code stuck in C gets this much longer.
GRACE_SECONDS = 3
NOTICE_SECONDS = 5
# Windows cannot fork, and on macOS the system's libraries may crash in a fork.
APART: Mode = "forked" if sys.platform == "linux" else "single"


@dataclass
class Site:
    """What a build's workshops have in common."""

    root: Path
    seconds: float
    paths: list[Path]  # Searched for imports before the installed packages.
    locale: Locale
    broken: set[str] = field(default_factory=set)
    owed: Owed = field(default_factory=dict)

    def __post_init__(self) -> None:
        # A fixed hash seed keeps the order of sets, and so the built bytes, the same.
        fixed = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "svg"}
        self.environment = {**os.environ, **fixed, ROOT_VARIABLE: str(self.root)}


class Workshop:
    def __init__(self, site: Site, mode: Mode = "shared") -> None:
        self.seconds = site.seconds
        self.reads: list[Read] = []
        self.seconds_spent = 0.0  # By the jobs that `run` has finished.
        self._site, self._mode = site, mode
        self._started: lifetime.Started | None = None
        self._replies: SimpleQueue[tuple[str, Any]] = SimpleQueue()

    def run(self, what: str, job: Callable[..., Result], *arguments: object) -> Result:
        """Call `job` in the workshop. `what` names the author's code in messages."""
        reply = self.ask(what, job, arguments)
        self.reads += reply.reads
        if reply.mistake:
            raise reply.mistake
        self.seconds_spent += reply.seconds
        result: Result = reply.result
        return result

    def ask(
        self,
        what: str,
        job: Callable[..., object],
        arguments: tuple[object, ...],
        modules: tuple[str, ...] = (),
        extra_seconds: float = 0,
    ) -> Reply:
        site, (process, _) = self._site, self._started or self._start()
        times = site.seconds, extra_seconds
        order = Order(what, job, arguments, modules, *times, site.locale, site.broken, site.owed)
        assert process.stdin
        with suppress(OSError):  # If it has died, the reader says so.
            pickle.dump(order, process.stdin)
            process.stdin.flush()
        try:
            reply = self._wait(what)
        except BaseException:
            self.close()
            raise
        if self._mode == "single":
            self.close()
        site.broken, site.owed = reply.broken, reply.owed
        return reply

    def close(self) -> None:
        if self._started:
            (process, end), self._started = self._started, None
            end()
            process.wait()
            with suppress(OSError):
                process.stdin and process.stdin.close()

    def _wait(self, what: str) -> Reply:
        began, deadline = monotonic(), float("inf")
        reply: Reply | None = None
        while monotonic() < deadline:
            try:
                patience = min(NOTICE_SECONDS, max(0, deadline - monotonic()))
                kind, value = self._replies.get(timeout=patience)
            except Empty:
                log.info("riddlebook: still running %s (%d s)", what, monotonic() - began)
                continue
            if kind == "limit":
                deadline = monotonic() + value + GRACE_SECONDS
            elif kind == "reply":
                reply = value
            elif kind == "idle" and reply:
                return reply
            else:
                raise Mistake(f"{what} ended Python itself; look for an exit or a memory leak")
        raise overran(what, self.seconds)

    def _start(self) -> lifetime.Started:
        site = self._site
        self._started = lifetime.start(
            [
                sys.executable,
                "-P",
                "-m",
                f"{__package__}.server",
                self._mode,
                *map(str, site.paths),
            ],
            site.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=site.root,
        )
        self._replies = SimpleQueue()
        pipe = self._started[0].stdout
        threading.Thread(target=_read, args=(pipe, self._replies), daemon=True).start()
        return self._started


def _read(pipe: IO[bytes], replies: SimpleQueue[tuple[str, Any]]) -> None:
    with pipe, suppress(Exception):  # Unpickling can raise anything.
        while True:
            replies.put(pickle.load(pipe))
    replies.put(("ended", None))
