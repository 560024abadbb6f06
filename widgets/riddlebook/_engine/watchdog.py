"""A time limit for Python code, on any platform and in any thread. Not for the browser."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic


class TimedOut(BaseException):
    """Not an `Exception`, so that the code being timed does not swallow it."""


class Watchdog:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.barked = False
        self.feed()

    def feed(self) -> None:
        """Start the time limit afresh."""
        self.deadline = monotonic() + self.seconds


@contextmanager
def time_limit(seconds: float) -> Iterator[Watchdog]:
    """Raise `TimedOut` in the body once it overruns. A call into C has to return first."""
    watchdog, done = Watchdog(seconds), threading.Event()
    thread = ctypes.c_ulong(threading.get_ident())

    def watch() -> None:
        # At least once a second, since the deadline may be brought forward.
        while not done.wait(min(1, max(0.05, watchdog.deadline - monotonic()))):
            if monotonic() >= watchdog.deadline:
                watchdog.barked = True
                watchdog.feed()
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TimedOut))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield watchdog
    finally:
        done.set()
        watcher.join()
