"""Carries out orders in this process."""

import os
import random
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop import facts, logs, references
from mkdocs_riddlebook._workshop.guard import blamed, clock, explain
from mkdocs_riddlebook._workshop.messages import Mode, Order, Reply
from mkdocs_riddlebook._workshop.reads import Read, Watcher
from mkdocs_riddlebook._workshop.streams import capture, no_input
from mkdocs_riddlebook._workshop.witness import Witness
from riddlebook._inner import using


class Worker:
    def __init__(self, root: Path, mode: Mode, send: Callable[[str, object], None]) -> None:
        self._root, self._mode, self._send = root, mode, send
        self._reads: list[Read] = []
        self._watcher = Watcher(root, self._reads.append)
        self.witness = Witness(self._watcher, recording=mode in ("forked", "single"))
        self._prepared: set[str] = set()
        self._failure: Mistake | None = None
        self._imported: list[facts.Fact] = []
        clock.tell = partial(send, "limit")
        if mode != "stock":
            self.witness.install()

    def take(self, order: Order) -> None:
        """Get ready for `order`, without running an author's code."""
        # A job's own slow imports, such as matplotlib's, are not the author's time.
        module = sys.modules[order.job.__module__]
        if module.__name__ not in self._prepared and hasattr(module, "prepare"):
            self._prepared.add(module.__name__)
            module.prepare()
            self.witness.accept()
        references.broken.clear()
        references.broken.update(order.broken)
        self.witness.owed = order.owed
        if self._mode == "shared":
            self._watcher.written.clear()
            os.chdir(self._root)

    def import_modules(self, order: Order) -> bool:
        """Returns whether they all loaded."""
        if not order.modules:
            return True
        before = set(self.witness.facts())
        loaded, self._failure = self._perform(order, partial(_load_all, order.modules))
        self._imported = [fact for fact in self.witness.facts() if fact not in before]
        return bool(loaded)

    def imports_hold(self) -> bool:
        """Whether importing the modules now would find the same as it did."""
        with self.witness.paused():
            # A log is left for the next import to settle, since this process could not report it.
            waiting = (logs.due(self.witness.owed, *fact[:2]) for fact in self._imported)
            return not any(waiting) and facts.hold(self._imported, {})

    def answer(self, order: Order) -> None:
        began, result, mistake = monotonic(), None, self._failure
        if not mistake:
            self.witness.begin_job()
            result, mistake = self._perform(order, partial(order.job, *order.arguments))
        reads = list(dict.fromkeys(self._reads))
        self._reads.clear()
        seen = facts.Evidence([], [], {}) if self._mode == "stock" else self.witness.evidence()
        took = monotonic() - began
        reply = Reply(result, mistake, took, reads, seen, references.broken, self.witness.owed)
        self._send("reply", reply)

    def _perform(self, order: Order, job: Callable[[], Any]) -> tuple[Any, Mistake | None]:
        random.seed(0)  # Code that draws without a seed still builds the same page every time.
        sys.stdin, process = no_input(), os.getpid()
        try:
            with using(order.locale), capture(), clock.running(order.seconds + order.extra_seconds):
                try:
                    return job(), None
                finally:
                    if os.getpid() != process:  # The code has forked, and only one may answer.
                        os._exit(0)
        except BaseException as error:
            mistake = (
                error if isinstance(error, Mistake) else explain(order.what, error, order.seconds)
            )
            mistake.key = blamed(error) or mistake.key
            return None, mistake


def _load_all(modules: tuple[str, ...]) -> bool:
    for module in modules:
        if module in references.broken:
            return False
        try:
            references.load(module)
        except (Exception, SystemExit):
            references.broken.discard(module)  # If the job needs it, it fails in its own words.
            return False
        clock.restart()
    return True
