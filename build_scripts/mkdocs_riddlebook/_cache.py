"""Results that are slow to make, kept in `.cache/riddlebook` beside mkdocs.yml."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any


class Cache:
    def __init__(self, root: Path) -> None:
        self.folder = root / ".cache" / "riddlebook"
        self._memory: dict[str, Any] = {}
        self._state_of = cache(lambda file: _state(root / file))

    def get(self, key: str, make: Callable[[], tuple[Any, Iterable[str]]]) -> Any:
        """A result as JSON gives it back. `make` returns it, and the files that it comes from.

        A damaged or read-only cache is no matter.
        """
        path = self.folder / f"{key}.json"
        if key not in self._memory:
            with suppress(OSError, ValueError, TypeError, AttributeError):
                result, states = json.loads(path.read_bytes())
                if states == self._states(states.keys()):
                    self._memory[key] = result
        if key not in self._memory:
            result, files = make()
            written = json.dumps([result, self._states(files)])
            self._memory[key] = json.loads(written)[0]
            with suppress(OSError):
                self._write(path, written)
        return self._memory[key]

    def _states(self, files: Iterable[str]) -> dict[str, str | None]:
        return {file: self._state_of(file) for file in files}

    def prepare(self) -> bool:
        """Make the folder if need be. Returns whether there is one."""
        with suppress(OSError):
            self.folder.mkdir(parents=True)
            (self.folder / ".gitignore").write_text("*\n")
        return self.folder.is_dir()

    def _write(self, path: Path, written: str) -> None:
        self.prepare()
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(written, encoding="ascii")
        draft.replace(path)


def _state(path: Path) -> str | None:
    """Changes with a file's content, or with the names in a folder."""
    with suppress(OSError, ValueError):
        if path.is_dir():
            return "/".join(sorted(each.name for each in path.iterdir()))
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return None
