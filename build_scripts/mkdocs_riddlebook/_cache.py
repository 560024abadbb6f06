"""Results that are slow to make, kept in `.cache/riddlebook` beside mkdocs.yml."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any


class Cache:
    def __init__(self, root: Path) -> None:
        self.folder = root / ".cache" / "riddlebook"
        self._memory: dict[str, Any] = {}

    def get(self, key: str, make: Callable[[], Any]) -> Any:
        """What `make` returns, as JSON gives it back. A damaged or read-only cache is no matter."""
        if key not in self._memory:
            path = self.folder / f"{key}.json"
            try:
                self._memory[key] = json.loads(path.read_bytes())
            except (OSError, ValueError):
                written = json.dumps(make())
                self._memory[key] = json.loads(written)
                with suppress(OSError):
                    self._write(path, written)
        return self._memory[key]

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
