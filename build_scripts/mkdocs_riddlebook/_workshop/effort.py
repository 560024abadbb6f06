"""Measures work in lines of Python, which unlike seconds are the same on every run."""

import sys
import time
from collections.abc import Callable
from typing import Any

from mkdocs_riddlebook._workshop.spies import spy_on
from riddlebook._inner import TimedOut
from riddlebook.testing import GameFault

_LINES_A_SECOND = 10_000_000
# Counting is several times slower than running, so it gives up at this share of the budget.
_COUNTED_SHARE = 4
_slept: list[float] = []


class _TooMuch(BaseException):
    """Not an `Exception`, so that the code being measured does not swallow it."""


def count_sleep() -> None:
    """Call this before an author's code can take `sleep` for itself."""
    spy_on(time, "sleep", lambda seconds=0, *_: _slept.append(seconds))


def affordable(work: Callable[[], object], budget: int) -> int:
    """Tries `work`, and says how many times it can be done in `budget` lines. At least once."""
    lines, most = 1, budget // _COUNTED_SHARE

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > most:
            raise _TooMuch
        return count

    _slept.clear()
    before = sys.gettrace()
    sys.settrace(count)
    try:
        work()
    except _TooMuch:
        return 1
    except GameFault as fault:
        if isinstance(fault.__cause__, TimedOut):
            return 1  # Counting has made a slow step too slow.
        raise
    finally:
        sys.settrace(before)
    return max(1, budget // (lines + int(sum(_slept) * _LINES_A_SECOND)))
