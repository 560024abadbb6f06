"""Gives each job a process that has done no other, without importing its modules again.

A template is a fork of the workshop that has imported some modules. Each job that needs those
runs in a fork of the template.
"""

import gc
import os
import pickle
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

from mkdocs_riddlebook._workshop.messages import Order
from mkdocs_riddlebook._workshop.worker import Worker

MOST_TEMPLATES = 8
# What a template says after an order. It ends after the last two.
_READY, _USED_UP, _STALE = b"r", b"u", b"s"


class Templates:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._kept: dict[tuple[str, ...], _Template] = {}  # The longest unused comes first.

    def answer(self, order: Order) -> None:
        key = (order.job.__module__, *order.modules)
        with self._worker.witness.paused():
            template = self._kept.pop(key, None) or _Template(self._worker)
            said = template.ask(order)
            if said == _READY:
                self._kept[key] = template
            else:
                template.close()
            if len(self._kept) > MOST_TEMPLATES:
                self._kept.pop(next(iter(self._kept))).close()
        if said == _STALE:
            self.answer(order)


class _Template:
    def __init__(self, worker: Worker) -> None:
        (orders, self._orders), (self._words, words) = _pipe(), _pipe()
        with orders, words:
            self._process = _fork(lambda: _serve(worker, orders, words))

    def ask(self, order: Order) -> bytes:
        try:
            pickle.dump(order, self._orders)
            self._orders.flush()
        except OSError:
            return _USED_UP
        return self._words.read(1)

    def close(self) -> None:
        os.kill(self._process, signal.SIGKILL)
        _wait(self._process)
        self._words.close()
        with suppress(OSError):
            self._orders.close()


def _serve(worker: Worker, orders: IO[bytes], words: IO[bytes]) -> None:
    def say(word: bytes) -> None:
        words.write(word)
        words.flush()

    def answer() -> None:
        with worker.witness.paused(False):
            worker.answer(order)

    worker.take(order := pickle.load(orders))
    with worker.witness.paused(False):
        loaded = worker.import_modules(order)
    if not loaded or _has_threads():
        answer()
        return say(_USED_UP)
    positions = _positions()
    while True:
        _wait(_fork(answer))
        for descriptor, position in positions.items():
            os.lseek(descriptor, position, os.SEEK_SET)
        say(_READY)
        worker.take(order := pickle.load(orders))
        if not worker.imports_hold():
            return say(_STALE)


def _has_threads() -> bool:
    """A fork would lack them, and wait for them for ever."""
    if _is_alone():
        return False
    _wait(_fork(lambda: None))  # Those of numpy's BLAS stop at a fork, and start when needed.
    return not _is_alone()


def _is_alone() -> bool:
    try:
        return len(list(Path("/proc/self/task").iterdir())) == 1
    except OSError:
        return False


def _positions() -> dict[int, int]:
    """Of the files that a module keeps open. A fork shares them with its parent."""
    positions = {}
    for each in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            if (descriptor := int(each.name)) > 2:
                positions[descriptor] = os.lseek(descriptor, 0, os.SEEK_CUR)
    return positions


def _fork(work: Callable[[], object]) -> int:
    gc.freeze()  # Or the child's collector would touch, and so copy, every page of memory.
    if process := os.fork():
        return process
    try:
        work()
    finally:
        os._exit(0)


def _wait(process: int) -> None:
    with suppress(ChildProcessError):
        os.waitpid(process, 0)


def _pipe() -> tuple[IO[bytes], IO[bytes]]:
    reading, writing = os.pipe()
    return os.fdopen(reading, "rb"), os.fdopen(writing, "wb")
