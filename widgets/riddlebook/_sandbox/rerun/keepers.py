"""State that programs commonly change in a library, other than by binding one of its names.

Each function notes the state of its module, and returns the way back to it.
"""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

Undo = Callable[[], object]


def _sys(sys: Any) -> Undo:
    path, arguments = [*sys.path], [*sys.argv]
    depth, digits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
    trace, profile = sys.gettrace(), sys.getprofile()

    def undo() -> None:
        sys.setrecursionlimit(depth)
        sys.set_int_max_str_digits(digits)
        sys.settrace(trace)
        sys.setprofile(profile)
        sys.path[:], sys.argv[:] = path, arguments

    return undo


def _os(os: Any) -> Undo:
    before = dict(os.environ)

    def undo() -> None:
        if os.environ != before:
            os.environ.clear()
            os.environ.update(before)

    return undo


def _warnings(warnings: Any) -> Undo:
    filters = [*warnings.filters]

    def undo() -> None:
        warnings.resetwarnings()  # It also forgets which have been shown.
        warnings.filters[:] = filters

    return undo


def _logging(logging: Any) -> Undo:
    manager = logging.root.manager
    named, disabled = dict(manager.loggerDict), manager.disable
    before = [(logger, _with_own_lists(vars(logger))) for logger in (logging.root, *named.values())]

    def undo() -> None:
        for logger, fields in before:
            vars(logger).update(fields)
        manager.loggerDict = named
        logging.disable(disabled)  # It also has each logger work out its level again.

    return undo


def _with_own_lists(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        name: copy(value) if isinstance(value, (list, dict)) else value
        for name, value in fields.items()
    }


def _matplotlib(matplotlib: Any) -> Undo:
    # As a plain `dict`, since reading it in its own way would choose and start a backend.
    return partial(dict.update, matplotlib.rcParams, [*dict.items(matplotlib.rcParams)])


KEEPERS: dict[str, Callable[[Any], Undo]] = {
    "sys": _sys,
    "os": _os,
    "warnings": _warnings,
    "logging": _logging,
    "gc": lambda gc: gc.enable if gc.isenabled() else gc.disable,
    "calendar": lambda calendar: partial(calendar.setfirstweekday, calendar.firstweekday()),
    "random": lambda random: partial(random.setstate, random.getstate()),
    "numpy.random": lambda random: partial(random.set_state, random.get_state()),
    "matplotlib": _matplotlib,
    "matplotlib.pyplot": lambda pyplot: partial(pyplot.close, "all"),
}
