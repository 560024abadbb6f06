"""Notes all that a job learns from outside its arguments, and all that it leaves on the disk.

Its result holds for as long as those facts do. If it does something that cannot be followed,
such as starting a program or asking for the date, there is no evidence, and nothing is kept.
"""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import CodeType, FrameType
from typing import Any

from mkdocs_riddlebook._workshop import logs, reads, spies
from mkdocs_riddlebook._workshop.facts import EVERY_VARIABLE, Evidence, Fact, state
from mkdocs_riddlebook._workshop.libraries import is_familiar, is_installed, is_opaque

# This runs at every `open`, and pathlib is several times slower.
# ruff: noqa: PTH109, PTH110, PTH112, PTH113, PTH117, PTH118, PTH119, PTH120

_UNSEEN = (
    *("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile"),
    *("os.system", "subprocess.Popen", "_winapi.CreateProcess", "sqlite3.connect"),
    *("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname", "socket.gethostname"),
    *("ctypes.dlopen", "ctypes.dlsym", "os.fwalk"),
)
# Each with the aspect that it changes, and the arguments that hold the path and its `dir_fd`.
_CHANGES = {
    "os.mkdir": ("kind", 0, 2),
    "os.rmdir": ("kind", 0, 1),
    "os.remove": ("kind", 0, 1),
    "os.chmod": ("kind", 0, 2),
    "os.symlink": ("kind", 1, 2),
    "os.utime": ("status", 0, 3),
}
# Each with where its arguments may give a time, to be used in place of the present.
_CLOCKS = {
    "time": 0,
    "time_ns": 0,
    "localtime": 0,
    "gmtime": 0,
    "ctime": 0,
    "asctime": 0,
    "strftime": 1,
}
_STAND_INS = "riddlebook._sandbox.hurry"  # It reads the clocks for the code under checks.
# `datetime` and numpy read the clock in C, so code that has these words is suspect.
_SUSPECT = frozenset({"now", "utcnow", "today", "fstat"})
_PATH_MODULES = ("os", "posixpath", "ntpath", "genericpath", "pathlib", "glob")
_SERVER = os.path.join(os.path.dirname(__file__), "server.py")
_OF_CONTENT = ("content", "status")
_WANT_STATUS = ("", "stat", "lstat", "getsize", "getmtime", "getctime", "getatime")


class _Pause(threading.local):
    on = False


class Witness:
    """Unless `recording`, it only settles logs, and tells `watcher` what is opened."""

    def __init__(self, watcher: reads.Watcher, *, recording: bool) -> None:
        self.owed: logs.Owed = {}
        self._watcher, self._recording = watcher, recording
        self._found: dict[tuple[str, str], str] = {}
        self._changed: set[tuple[str, str]] = set()
        self._logs: dict[str, int] = {}
        self._variables: set[str] = set()
        self._sure = True
        self._pause = _Pause()

    def install(self) -> None:
        handlers: dict[str, Callable[..., None]] = {
            "open": self._open,
            "os.listdir": partial(self._list, "listing"),
            "os.scandir": partial(self._list, "entries"),
            "os.chdir": lambda _, path: self._look("kind", path),
            "os.rename": self._move,
            "os.link": self._move,
            "os.truncate": lambda frame, path, _: self._open(frame, path, None, os.O_RDWR),
            "_winapi.CopyFile2": self._move,
            "import": self._import,
            "exec": self._exec,
            **{event: partial(self._change, *how) for event, how in _CHANGES.items()},
            **dict.fromkeys(_UNSEEN, self._unseen),
        }

        def hook(event: str, details: tuple[Any, ...]) -> None:
            if event in handlers and not self._pause.on:
                with self.paused():
                    frame = sys._getframe().f_back
                    self._watcher(event, details, frame)
                    handlers[event](frame, *details)

        sys.addaudithook(hook)
        for name in ("stat", "lstat"):
            spies.spy_on(os, name, partial(self._spied, self._stat))
        asks_kind = partial(self._spied, lambda _, path=None, *__: self._look("kind", path))
        for name in ("access", "readlink"):
            spies.spy_on(os, name, asks_kind)
        if sys.platform == "win32":  # There, these do not call `os.stat`.
            for name in ("exists", "lexists", "isfile", "isdir", "islink"):
                spies.spy_on(os.path, name, asks_kind)
        if self._recording:
            for name, at in _CLOCKS.items():
                spies.spy_on(time, name, partial(self._spied, partial(self._clock, at)))
            spies.spy_on_environment(lambda name: self._variables.add(name or EVERY_VARIABLE))
            sys.meta_path.insert(0, self)

    @contextmanager
    def paused(self, on: bool = True) -> Iterator[None]:
        before, self._pause.on = self._pause.on, on
        try:
            yield
        finally:
            self._pause.on = before

    def accept(self) -> None:
        """Take the disk as it now is. A library's first import may have made its own caches."""
        with self.paused():
            self._found = {key: state(*key) for key in self._found}
        self._changed, self._logs, self._sure = set(), {}, True

    def begin_job(self) -> None:
        with self.paused():
            self._logs = {path: logs.size(path) for path in self._logs}

    def facts(self) -> list[Fact]:
        """What was found, and then what was left. A job can be skipped only if both hold."""
        with self.paused():
            left = [(*key, state(*key)) for key in sorted(self._changed)]
        return [*((*key, found) for key, found in list(self._found.items())), *left]

    def evidence(self) -> Evidence | None:
        if not (self._recording and self._sure):
            return None
        with self.paused():
            added = {path: logs.added_since(path, at) for path, at in self._logs.items()}
            studied = (key for key in [*self._found, *self._changed] if key[0] in _OF_CONTENT)
            if added and any(os.path.realpath(path) in added for _, path in studied):
                return None  # It is more than a log, and may be different on every run.
        return Evidence(self.facts(), sorted(self._variables), added)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Finds nothing, but notes each place where the module is, or could one day be."""
        self._sure &= not is_opaque(name)
        with self.paused():
            for folder in filter(None, map(_absolute, sys.path if path is None else path)):
                if not is_installed(folder):
                    self._look("module", os.path.join(folder, name.rpartition(".")[2]))
                elif path is None:
                    self._look("installed", folder)

    def _spied(self, handler: Callable[..., None], *arguments: object) -> None:
        if not self._pause.on:
            with self.paused():
                handler(sys._getframe(1).f_back, *arguments)

    def _look(self, aspect: str, named: object) -> None:
        if path := _absolute(named):
            logs.settle(self.owed, aspect, path)
            own = ("content", path) in self._changed
            if self._recording and not own and (aspect, path) not in self._found:
                self._found[aspect, path] = state(aspect, path)

    def _leave(self, aspect: str, named: object) -> None:
        if path := _absolute(named):
            logs.settle(self.owed, aspect, path)
            self._changed.add((aspect, path))

    def _open(self, frame: FrameType | None, named: object, _: object, flags: int) -> None:
        path = _absolute(named)
        if not path or named == os.devnull:
            return
        writes = flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT)
        if is_installed(path) and (not writes or "__pycache__" in path):
            self._look("installed", _source_of(path))
        elif os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
            self._sure = False  # A device or a pipe.
        elif flags & os.O_APPEND and flags & os.O_WRONLY:
            self._look("kind", os.path.dirname(path))
            self._logs.setdefault(os.path.realpath(path), logs.size(path))
        else:
            if flags & os.O_EXCL or not flags & os.O_TRUNC:
                self._look("content", path)
            if writes:
                self._leave("content", path)

    def _list(self, aspect: str, frame: FrameType | None, named: object) -> None:
        # `find_spec` notes the one name that an import wants, rather than the whole folder.
        if not (frame and frame.f_code.co_filename.startswith("<frozen importlib")):
            # What `scandir` returns can tell sizes and times unseen. `glob` does not ask it.
            self._look("listing" if _path_function(frame) else aspect, named or ".")

    def _stat(self, frame: FrameType | None, named: object = None, *_: object) -> None:
        self._look("status" if _path_function(frame) in _WANT_STATUS else "kind", named)

    def _move(self, _: object, source: object, target: object, *__: object) -> None:
        if "__pycache__" in _absolute(target):
            return
        self._look("content", source)
        self._leave("content", source)
        self._leave("content", target)
        self._sure &= not os.path.isdir(_absolute(source))

    def _change(self, aspect: str, at: int, folder_at: int, _: object, *details: object) -> None:
        path = _absolute(details[at])
        if details[folder_at] in (None, -1) and "__pycache__" not in path:
            self._look("kind", path)
            # What a job makes for itself, such as a temporary folder, tells it nothing more.
            self._leave(aspect if os.path.lexists(path) else "content", path)

    def _import(self, _: object, __: object, compiled: str | None, *___: object) -> None:
        if compiled:
            self._look("installed", compiled)
            self._sure &= is_familiar(compiled)

    def _exec(self, _: object, code: object) -> None:
        if self._recording and isinstance(code, CodeType):
            self._sure &= is_familiar(code.co_filename) or not _mentions_suspect(code)

    def _clock(self, at: int, frame: FrameType | None, *arguments: object) -> None:
        while frame and frame.f_globals.get("__name__") == _STAND_INS:
            frame = frame.f_back
        if len(arguments) <= at or arguments[at] is None:
            self._sure &= bool(frame and is_familiar(frame.f_code.co_filename))

    def _unseen(self, frame: FrameType | None, *_: object) -> None:
        """A familiar library may look round the machine as it is imported."""
        while frame and is_familiar(frame.f_code.co_filename):
            if frame.f_code.co_name == "<module>" and frame.f_code.co_filename != _SERVER:
                return
            frame = frame.f_back
        self._sure = False


def _absolute(named: object) -> str:
    """Empty for a file descriptor, whose file was noted as it was opened."""
    if not isinstance(named, (str, bytes, os.PathLike)):
        return ""
    path = str.__str__(os.fsdecode(named))  # matplotlib has a subclass that cannot be unpickled.
    try:
        return path if os.path.isabs(path) else os.path.join(os.getcwd(), path)
    except OSError:  # The present folder has been removed.
        return ""


def _source_of(path: str) -> str:
    folder, name = os.path.split(path)
    if os.path.basename(folder) != "__pycache__":
        return path
    return os.path.join(os.path.dirname(folder), f"{name.partition('.')[0]}.py")


def _path_function(frame: FrameType | None) -> str:
    """The function of `pathlib` or the like, such as `exists`, on whose behalf `frame` asks."""
    name = ""
    while frame and str(frame.f_globals.get("__name__")).partition(".")[0] in _PATH_MODULES:
        name, frame = frame.f_code.co_name, frame.f_back
    return name


def _mentions_suspect(code: CodeType) -> bool:
    texts = [each for each in code.co_consts if isinstance(each, str)]
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return not _SUSPECT.isdisjoint([*code.co_names, *texts]) or any(map(_mentions_suspect, inner))
