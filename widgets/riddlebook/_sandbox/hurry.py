"""Spares a program that nobody is watching its sleeps."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_CLOCKS = {
    f"{clock}{unit}": ticks
    for clock in ("time", "monotonic", "perf_counter")
    for unit, ticks in (("", 1), ("_ns", 10**9))
}
_FEELS_TIME = re.compile(
    r"\b(?:import|from)\b.*\b(asyncio|concurrent|datetime|multiprocessing|os|sched|signal|socket"
    r"|subprocess|threading|timeit|build_scripts|widgets)\b"
)


def feels_time(source: str) -> bool:
    """Whether it imports something by which it could tell that a sleep was skipped."""
    return bool(_FEELS_TIME.search(source))


class _Hurry:
    """`from time import sleep` outlives its block, so a stand-in looks up what holds now."""

    def __init__(self) -> None:
        self.real: dict[str, Callable[..., Any]] = {}  # Empty, unless it is in a hurry.
        self.skipped = 0.0

    def stand_in(self, name: str) -> Callable[..., Any]:
        taken = getattr(time, name)

        def call(*arguments: Any) -> Any:
            if self.real:
                return self._sleep(*arguments) if name == "sleep" else self._read(name)
            now = getattr(time, name)
            return (taken if now is call else now)(*arguments)

        return call

    def _sleep(self, seconds: Any) -> None:
        if isinstance(seconds, int | float) and 0 <= seconds < float("inf"):
            self.skipped += seconds
        else:
            self.real["sleep"](seconds)  # For its error.

    def _read(self, clock: str) -> float:
        now: float = self.real[clock]()
        return now + type(now)(self.skipped * _CLOCKS[clock])


_hurry = _Hurry()


@contextmanager
def hurrying() -> Iterator[None]:
    """In the body `time.sleep` returns at once, and moves the clocks of `time` on instead."""
    if _hurry.real:
        yield
        return
    real = {name: getattr(time, name) for name in ("sleep", *_CLOCKS)}
    vars(time).update({name: _hurry.stand_in(name) for name in real})
    _hurry.real = real
    try:
        yield
    finally:
        _hurry.real = {}
        vars(time).update(real)
