"""Has orders carried out, each batch in a process of its own, and keeps their outcomes."""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from mkdocs_riddlebook._site.cache import Cache
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._slicing.order import Order, Outcome, Supplies, Tried

_MOST_PROCESSES = 4  # Each takes some 400 MB.


class CannotRun(Exception):
    """The reader's Python does not run on this machine."""


class Client:
    """`setting` changes with anything, beyond an order and this folder, that an outcome may."""

    def __init__(self, cache: Cache, setting: str, supplies: Callable[[], Supplies]) -> None:
        self._cache, self._setting, self._supplies = cache, setting, supplies

    def kept(self, order: Order) -> Outcome | None:
        head, _, packed = (self._cache.read(_name(order)) or b"[0]").partition(b"\n")
        key, *fields = json.loads(head)
        return Outcome(*fields, packed) if key == self._key(order) else None  # type: ignore[call-arg]

    def carry_out(self, orders: Sequence[Order], outcomes: dict[Order, Outcome]) -> None:
        """Add to `outcomes`. If this raises `CannotRun`, some of them may still have been added."""
        from multiprocessing.pool import ThreadPool  # A cached build is spared the import.

        solutions: list[Order] = [order for order in orders if isinstance(order, Tried)]
        batches: list[list[Order]] = [[each] for each in orders if not isinstance(each, Tried)]
        batches += [solutions] if solutions else []
        supplies = self._supplies()
        if len(batches) > 1:
            _run(supplies, [])  # So that Python is compiled once, if this machine has yet to.

        def carry_out_batch(batch: list[Order]) -> None:
            for order, outcome in zip(batch, _run(supplies, batch), strict=True):
                outcomes[order] = outcome
                head = json.dumps([self._key(order), *outcome[:-1]]).encode()
                self._cache.write(_name(order), head + b"\n" + outcome.packed)

        with ThreadPool(min(os.cpu_count() or 1, _MOST_PROCESSES)) as pool:
            pool.map(carry_out_batch, batches, 1)

    def _key(self, order: Order) -> str:
        return digest(self._own_digest, self._setting, ascii(order))

    @cached_property
    def _own_digest(self) -> str:
        return digest(*map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))


def _name(order: Order) -> str:
    """A slice takes the place of the last one for the same games."""
    if isinstance(order, Tried):
        return f"{digest(ascii(order))}.marked"
    return f"{digest(*dict.fromkeys(widget.game for widget in order))}.slice"


def _run(supplies: Supplies, orders: list[Order]) -> list[Outcome]:
    command = [sys.executable, "-P", "-m", __package__]
    given = pickle.dumps((supplies, orders))
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    if done.returncode:
        last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise CannotRun(last or f"it ended with the code {done.returncode}")
    outcomes: list[Outcome] = pickle.loads(done.stdout)
    return outcomes
