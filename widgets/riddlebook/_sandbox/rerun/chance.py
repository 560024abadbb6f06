"""Gives each attempt the same chance.

A generator that is made or seeded during the run, numpy's too, starts from `os.urandom` or from
`random.Random.seed`. One that a module already holds is put back by `keepers.py`.
"""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from types import MethodType
from typing import Any

from riddlebook._sandbox.rerun.standing_in import Aside, replaced

_SEED_BYTES = 32


class Chance:
    """For one run."""

    def __init__(self, aside: Aside) -> None:
        self._aside, self._real = aside, os.urandom
        self._source = random.Random()
        self._start = self._source.getstate()

    @contextmanager
    def repeating(self) -> Iterator[None]:
        self._source.setstate(self._start)
        real_seed = random.Random.seed

        @wraps(real_seed)
        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            if a is None:
                a = int.from_bytes(self._urandom(_SEED_BYTES))
            real_seed(generator, a, version)

        shared = MethodType(seed, vars(random)["_inst"])
        with (
            replaced(os, urandom=self._urandom),
            replaced(random, _urandom=self._urandom, seed=shared),
            replaced(random.Random, seed=seed),
        ):
            yield

    def _urandom(self, size: int, /) -> bytes:
        real = self._real(size)  # It also refuses a size that makes no sense.
        return real if self._aside.depth else self._source.randbytes(len(real))
