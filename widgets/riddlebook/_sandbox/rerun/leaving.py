"""Ends an attempt in a way that the program can neither catch nor see."""

import builtins
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from riddlebook._sandbox.rerun.standing_in import replaced

_monitoring: Any = vars(sys).get("monitoring")  # From Python 3.12.
_TOOL = 4  # One of the two that Python gives no purpose.
# Without calls and loops a handler can only run to its end. Python itself may raise
# `KeyboardInterrupt` at these places, which is not true of the start of every line.
_EVENTS = ("CALL", "JUMP", "PY_START", "PY_RESUME")


class Leave(BaseException):
    pass


class Exit:
    """For one attempt. `is_programs` takes a module's name: libraries are left to tidy up."""

    def __init__(self, is_programs: Callable[[str], bool]) -> None:
        self._is_programs, self._builtins = is_programs, vars(builtins).copy()
        self.reason: BaseException | None = None

    @contextmanager
    def open(self) -> Iterator[None]:
        """At its end, all that the program made has been freed."""
        _monitoring.use_tool_id(_TOOL, "riddlebook")
        gc.freeze()  # So that collecting looks only at what is new.
        try:
            yield
        finally:
            with replaced(sys, unraisablehook=_ignore):
                gc.collect()
            gc.unfreeze()
            _monitoring.set_events(_TOOL, 0)
            _monitoring.free_tool_id(_TOOL)

    def take(self, reason: BaseException) -> NoReturn:
        self.begin(reason)
        raise Leave

    def begin(self, reason: BaseException) -> None:
        """From now on the program's code raises `Leave` wherever it tries to go on."""
        if self.reason is not None:
            return
        self.reason = reason
        # Tidying up must not call into the program. `Modules` puts all of these back.
        builtins.__dict__.update(self._builtins)
        sys.settrace(None)
        sys.setprofile(None)
        sys.unraisablehook = _ignore
        events = [getattr(_monitoring.events, name) for name in _EVENTS]
        for event in events:
            _monitoring.register_callback(_TOOL, event, self._stop)
        _monitoring.set_events(_TOOL, sum(events))

    def _stop(self, *_: object) -> object:
        if self._is_programs(str(sys._getframe(1).f_globals.get("__name__", "__main__"))):
            raise Leave
        return _monitoring.DISABLE


def _ignore(unraisable: object) -> None:
    """A `__del__` that meets `Leave` has nothing to report."""
