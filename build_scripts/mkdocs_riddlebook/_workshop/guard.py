"""Keeps an author's code within bounds, and says what went wrong in the author's terms."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.imports import authors_path
from riddlebook._inner import Overstep as Stopped
from riddlebook._inner import TimedOut, Watchdog, time_limit

MOST_FRAMES = 8
_BLAMED = "riddlebook_setting"


class Overstep(Stopped):
    """Its message finishes a sentence about the author's code."""


class Clock:
    """The time limit of the job in hand. `tell` lets the build know when it changes."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._watchdog = Watchdog(0)
        self.tell: Callable[[float], object] = lambda seconds: None

    @contextmanager
    def running(self, seconds: float) -> Iterator[None]:
        self.seconds = seconds
        self.tell(seconds)
        with time_limit(seconds) as self._watchdog:
            yield

    def restart(self, times: int = 1) -> None:
        """Allow the next part of the job so many times the limit."""
        self._watchdog.seconds = self.seconds * times
        self._watchdog.feed()
        self.tell(self._watchdog.seconds)


clock = Clock()


def overran(what: str, seconds: float, trace: str = "") -> Mistake:
    return Mistake(
        f"{what} ran for more than {seconds:g} seconds; look for a loop that never ends, "
        f"or raise the plugin's `time_limit`{trace}"
    )


@contextmanager
def blaming(key: str) -> Iterator[None]:
    """Lay whatever goes wrong in the body at the block's setting `key`."""
    try:
        yield
    except BaseException as error:
        vars(error)[_BLAMED] = key
        raise


def blamed(error: BaseException) -> str | None:
    key: str | None = vars(error).get(_BLAMED)
    return key


def explain(
    what: str, error: BaseException, seconds: float = 0, fix: str = "fix the code"
) -> Mistake:
    trace = authors_frames(error)
    if isinstance(error, TimedOut):
        return overran(what, seconds, trace)
    if isinstance(error, Overstep):
        return Mistake(f"{what} {error}{trace}")
    if isinstance(error, Stopped):
        return Mistake(f"{what} was stopped; a reader would be told: {error}{trace}")
    said = error.msg if isinstance(error, SyntaxError) else str(error)[:500]
    raised = f"{type(error).__name__}: {said}" if said else type(error).__name__
    fix = _advice(error) or fix
    then = f" {fix[0].upper()}{fix[1:]}" if raised.endswith((".", "?")) else f"; {fix}"
    return Mistake(f"{what} raised {raised}{then}{trace}")


def authors_frames(error: BaseException | None) -> str:
    """The traceback's lines in `widgets/` and `build_scripts/`, each on a new line."""
    if error is None:
        return ""
    places = [
        (frame.filename, frame.lineno, frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, (error.text or "").strip()))
    root = _folders()[0].parent
    shown = [
        f"\n    {path}:{line}: {code}"
        for file, line, code in places
        if (path := authors_path(file, root))
    ]
    return "".join(list(dict.fromkeys(shown))[-MOST_FRAMES:])


def _folders() -> list[Path]:
    return [Path(sys.modules[name].__path__[0]) for name in ("widgets", "build_scripts")]


def _advice(error: BaseException) -> str | None:
    if isinstance(error, ModuleNotFoundError) and error.name:
        for folder in _folders():
            if (folder / f"{error.name}.py").exists():
                return f"write `from {folder.name} import {error.name}`"
            if beside := next(folder.glob(f"*/{error.name}.py"), None):
                return f"write `from {folder.name}.{beside.parent.name} import {error.name}`"
        if error.name.lower() in sys.stdlib_module_names - {error.name}:
            return f"write `{error.name.lower()}`, in small letters"
        return "check the name, or install the package; a game also needs it under `packages`"
    if isinstance(error, NameError) and error.name in ("parts", "show"):
        return f"if you mean riddlebook's, write `from riddlebook import {error.name}`"
    # A page writes `it.a` for a dict's value, so an author may well do the same in Python.
    if (
        isinstance(error, AttributeError)
        and isinstance(error.obj, dict)
        and error.name in error.obj
    ):
        return f'write `["{error.name}"]` in place of `.{error.name}`'
    return None
