"""Puts back the files that an attempt changed. They are in the worker's memory.

It does without `pathlib` and `shutil`, which the browser would have to compile.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from riddlebook._sandbox.rerun.standing_in import Aside

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Python's audit events, with those of their arguments that are paths about to change.
_CHANGES = {
    "open": (0,),
    "os.link": (1,),
    "os.mkdir": (0,),
    "os.remove": (0,),
    "os.rename": (0, 1),
    "os.rmdir": (0,),
    "os.symlink": (1,),
    "os.truncate": (0,),
    "shutil.rmtree": (0,),
    "sqlite3.connect": (0,),
}
# A file's bytes, a link's target, a folder's entries, or nothing.
Content = bytes | str | dict[str, "Content"] | None


class Files:
    """For one attempt."""

    def __init__(self, aside: Aside) -> None:
        self._aside = aside
        self._before: dict[str, Content] = {}
        self.modules: set[str] = set()  # The names under which they might be imported.

    @contextmanager
    def undoing(self) -> Iterator[None]:
        _install()
        folder = os.getcwd()
        _watching.append(self)
        try:
            yield
        finally:
            _watching.pop()
            os.chdir("/")  # The working folder cannot be removed.
            for path, content in reversed(self._before.items()):
                with suppress(OSError):  # The program's own change was refused too.
                    _remove(path)
                    _write(path, content)
            os.chdir(folder)

    def note(self, path: str) -> None:
        if self._aside.depth or path in self._before:
            return
        self._before[path] = _read(path)
        if path.endswith(".py"):
            folder, name = os.path.split(path.removesuffix(".py"))
            self.modules |= {name, os.path.basename(folder)}


_watching: list[Files] = []


@cache
def _install() -> None:
    sys.addaudithook(_hook)


def _hook(event: str, given: tuple[Any, ...]) -> None:
    if event not in _CHANGES or not _watching or (event == "open" and not given[2] & _WRITING):
        return
    for place in _CHANGES[event]:
        # It may be a descriptor, a device, or a mistake that Python is about to report.
        with suppress(TypeError, ValueError, OSError):
            path = os.path.abspath(os.fsdecode(given[place]))
            if event in ("open", "os.mkdir", "sqlite3.connect") and os.path.isdir(path):
                continue
            _watching[-1].note(os.path.realpath(path) if event == "open" else path)


def _read(path: str) -> Content:
    if os.path.islink(path):
        return os.readlink(path)
    if os.path.isdir(path):
        return {name: _read(f"{path}/{name}") for name in os.listdir(path)}
    if not os.path.exists(path):
        return None
    if not os.path.isfile(path):
        raise OSError(f"{path} is a device")
    with open(path, "rb") as file:
        return file.read()


def _remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        for name in os.listdir(path):
            _remove(f"{path}/{name}")
        os.rmdir(path)
    elif os.path.lexists(path):
        os.remove(path)


def _write(path: str, content: Content) -> None:
    if isinstance(content, str):
        os.symlink(content, path)
    elif isinstance(content, dict):
        os.mkdir(path)
        for name, inner in content.items():
            _write(f"{path}/{name}", inner)
    elif content is not None:
        with open(path, "wb") as file:
            file.write(content)
