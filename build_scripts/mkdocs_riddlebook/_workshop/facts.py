"""What a job found on the disk, in a form that a later build can check."""

import os
import stat
from collections.abc import Callable, Iterable
from importlib.machinery import all_suffixes
from typing import NamedTuple

from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._workshop import logs

# A figure has hundreds of facts, and pathlib is several times slower.
# ruff: noqa: PTH110, PTH112, PTH113, PTH115, PTH116, PTH118, PTH120, PTH123, PTH208

Fact = tuple[str, str, str]  # One of `ASPECTS`, an absolute path, and the state that was found.
_CHUNK_BYTES = 1 << 20


class Evidence(NamedTuple):
    facts: list[Fact]
    variables: list[str]  # Of the environment. `EVERY_VARIABLE` stands for all.
    added: dict[str, str]  # To logs, by their real paths.


EVERY_VARIABLE = "="


def state(aspect: str, path: str) -> str:
    try:
        return ASPECTS[aspect](path)
    except (OSError, ValueError) as error:
        return type(error).__name__


def hold(facts: Iterable[Fact], owed: logs.Owed) -> bool:
    for aspect, path, found in facts:
        logs.settle(owed, aspect, path)
        if state(aspect, path) != found:
            return False
    return True


def _content(path: str) -> str:
    if not os.path.isfile(path):
        return _kind(path)
    with open(path, "rb") as file:
        return digest(*map(digest, iter(lambda: file.read(_CHUNK_BYTES), b"")))


def _kind(path: str) -> str:
    mode = os.lstat(path).st_mode
    if stat.S_ISLNK(mode):
        return f"{os.readlink(path)} {os.path.exists(path) and os.stat(path).st_mode}"
    return str(mode)


def _status(path: str) -> str:
    found = os.stat(path)
    return f"{found.st_mode} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"


def _listing(path: str, aspect: str = "kind") -> str:
    names = sorted(os.listdir(path))
    return digest(ascii([(name, state(aspect, os.path.join(path, name))) for name in names]))


def _installed(path: str) -> str:
    """A library's file, or a folder of libraries, whose names include their versions."""
    if os.path.isdir(path):
        return digest(ascii(sorted(set(os.listdir(path)) - {"__pycache__"})))
    return _status(path)


def _module(path: str) -> str:
    """What `import` would find there. A folder on `sys.path` may also be a zip file."""
    if not os.path.isdir(folder := os.path.dirname(path)):
        return _content(folder)
    endings = ["", *all_suffixes()]
    if os.path.isdir(path):
        endings += [f"/__init__{suffix}" for suffix in all_suffixes()]
    return " ".join(f"*{ending}" for ending in endings if os.access(path + ending, os.F_OK))


ASPECTS: dict[str, Callable[[str], str]] = {
    "content": _content,
    "kind": _kind,
    "status": _status,
    "listing": _listing,
    "entries": lambda path: _listing(path, "status"),
    "installed": _installed,
    "module": _module,
}
