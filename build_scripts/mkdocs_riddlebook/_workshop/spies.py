"""Reports the calls that Python has no audit event for."""

import glob
import os
from collections.abc import Callable
from functools import update_wrapper
from typing import Any


class _Spy:
    """Not a function, which a class that keeps it would turn into a method."""

    def __init__(self, real: Callable[..., Any], tell: Callable[..., object]) -> None:
        update_wrapper(self, real)
        self._real, self._tell = real, tell

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        self._tell(*arguments, *named.values())
        return self._real(*arguments, **named)

    def __reduce__(self) -> str:
        return self._real.__name__


def spy_on(module: object, name: str, tell: Callable[..., object]) -> None:
    """From now on, `tell` gets the arguments of each call of the module's function."""
    real = getattr(module, name)
    spy = _Spy(real, tell)
    spy.__module__ = getattr(module, "__name__", "")
    setattr(module, name, spy)
    # In Python 3.13, `Path.glob` has already taken `os.lstat` for itself.
    if getattr(globber := getattr(glob, "_StringGlobber", None), name, None) is real:
        setattr(globber, name, spy)
    # `shutil` looks functions up in these before it will use them.
    for able in (
        os.supports_dir_fd,
        os.supports_effective_ids,
        os.supports_fd,
        os.supports_follow_symlinks,
    ):
        if real in able:
            able.add(spy)


def spy_on_environment(tell: Callable[[str | None], object]) -> None:
    """`tell` gets the name of each variable that is looked up, or `None` if they are listed."""
    kind: Any = type(os.environ)
    get, names = kind.__getitem__, kind.__iter__

    def told_get(environment: object, name: str | bytes) -> Any:
        tell(os.fsdecode(name))
        return get(environment, name)

    def told_names(environment: object) -> Any:
        tell(None)
        return names(environment)

    kind.__getitem__, kind.__iter__ = told_get, told_names
