"""Gives each attempt the clock readings that the last one had, and skips the sleep it has had."""

import gc
import sys
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, tzinfo
from itertools import chain, repeat
from typing import Any

from riddlebook._sandbox.rerun.standing_in import Aside, replaced

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")
# These read the clock unless they are given a time.
_CALENDARS = ("localtime", "gmtime", "ctime")
# In nanoseconds. No browser's clock is finer, and it bounds what a busy loop can record.
_TICK = 100_000
_LONGEST_SLEEP = 1e9


class _Tape:
    """The readings between two prompts, each with the number of times that it was given."""

    def __init__(self) -> None:
        self._readings, self._counts = array("q"), array("q")

    def play(self) -> Iterator[int]:
        return chain.from_iterable(map(repeat, self._readings, self._counts))

    def record(self, reading: int) -> int:
        if self._readings and reading - self._readings[-1] < _TICK:
            self._counts[-1] += 1
        else:
            self._readings.append(reading)
            self._counts.append(1)
        return self._readings[-1]


class Clocks:
    """For one run. Every clock shows its own start plus one count of the time since."""

    def __init__(self, aside: Aside, is_behind: Callable[[], bool]) -> None:
        self._aside, self._is_behind = aside, is_behind
        self._real = dict(vars(time))
        self._ticks: Callable[[], int] = time.monotonic_ns
        self._zero = self._began = self._ticks()
        self._tapes: list[_Tape] = []
        self._stand_ins: dict[str, Any] = {
            "sleep": self._sleep,
            "asctime": self._asctime,
            "strftime": self._strftime,
            **{name: self._calendar(name) for name in _CALENDARS},
        }
        for name in self._real.keys() & _CLOCKS:
            self._stand_ins |= self._clock(name)
        self._now: Callable[[], float] = self._stand_ins["time"]

    @contextmanager
    def repeating(self) -> Iterator[None]:
        self._began, self._answers = self._ticks(), -1
        self.turn_over()
        with replaced(time, **self._stand_ins), _dates_from(self._now):
            yield

    def turn_over(self) -> None:
        """Each answer starts a tape, so that a stray reading cannot shift all the rest."""
        self._answers += 1
        if self._answers == len(self._tapes):
            self._tapes.append(_Tape())
        self._tape = self._tapes[self._answers]
        self._playing = self._tape.play()

    def caught_up(self) -> None:
        """The reader had already answered, so the time since then is not hers."""
        self._zero += self._ticks() - self._began

    def _elapsed(self) -> int:
        if self._aside.depth:
            return self._ticks() - self._zero
        reading = next(self._playing, None)
        return self._tape.record(self._ticks() - self._zero) if reading is None else reading

    def _clock(self, name: str) -> dict[str, Callable[[], float]]:
        start: int = self._real[f"{name}_ns"]()
        return {
            name: _Unbound(lambda: (start + self._elapsed()) / 1e9),
            f"{name}_ns": _Unbound(lambda: start + self._elapsed()),
        }

    def _calendar(self, name: str) -> Callable[..., object]:
        return _Unbound(lambda at=None, /: self._real[name](self._now() if at is None else at))

    def _asctime(self, *at: object) -> object:
        return self._real["asctime"](*at or [self._real["localtime"](self._now())])

    def _strftime(self, form: str, /, *at: object) -> object:
        return self._real["strftime"](form, *at or [self._real["localtime"](self._now())])

    def _sleep(self, seconds: float, /) -> None:
        is_sound = isinstance(seconds, (int, float)) and 0 <= seconds < _LONGEST_SLEEP
        if not (is_sound and self._is_behind()):
            self._real["sleep"](seconds)


# Like a built-in function, it does not become a method in a class: `logging` keeps one there.
_Unbound = staticmethod


@contextmanager
def _dates_from(clock: Callable[[], float]) -> Iterator[None]:
    """`datetime` reads the time in C, and its classes refuse `setattr`.

    Subclasses in their place would show in `repr` and `isinstance`, so write to their own tables.
    """

    def now(cls: type[datetime], tz: tzinfo | None = None) -> datetime:
        return cls.fromtimestamp(clock(), tz)

    def utcnow(cls: type[datetime]) -> datetime:
        return now(cls, UTC).replace(tzinfo=None)

    def today(cls: type[date]) -> date:
        return cls.fromtimestamp(clock())

    readers: list[tuple[type, Any]] = [(datetime, now), (datetime, utcnow), (date, today)]
    before = [_swap(kind, reader.__name__, classmethod(reader)) for kind, reader in readers]
    try:
        yield
    finally:
        for (kind, reader), real in zip(readers, before, strict=True):
            _swap(kind, reader.__name__, real)


def _swap(kind: type, name: str, value: object) -> object:
    [table] = gc.get_referents(vars(kind))
    before, table[name] = table[name], value
    vars(sys)["_clear_internal_caches"]()  # Python remembers where it found each method.
    return before
