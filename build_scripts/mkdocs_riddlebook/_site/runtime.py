"""The browser runtime that the wheel carries, and what its Python can import."""

import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from mkdocs_riddlebook._site.sources import package_files
from riddlebook._inner import OWN_BUNDLES

FOLDER = Path(__file__).parents[1] / "_runtime"
BUILD_ONLY = (
    "riddlebook/testing.py",
    "riddlebook/_inner.py",
    "riddlebook/_slice/",
    "riddlebook/_engine/controls.py",
    "riddlebook/_engine/handwritten.py",
    "riddlebook/_engine/tester.py",
    "riddlebook/_engine/watchdog.py",
)
TURTLE = "riddlebook/_turtle/module.py"  # What `import turtle` gives, here and in the browser.


class Runtime:
    def read(self, name: str) -> bytes:
        return (FOLDER / name).read_bytes()

    @cached_property
    def python(self) -> dict[str, Any]:
        """Versions, and the top-level modules in the `core` and the rest of the `library`."""
        manifest: dict[str, Any] = json.loads(self.read("python.json"))
        return manifest

    def riddlebook(self, *, for_build: bool = False) -> dict[str, bytes]:
        """The package's files that every worker starts with."""
        apart = (*map(_folder, OWN_BUNDLES.values()), *(() if for_build else BUILD_ONLY))
        return {name: file for name, file in self._package.items() if not name.startswith(apart)}

    def own_bundle(self, package: str) -> dict[str, bytes]:
        files = {}
        for name, file in self._package.items():
            if name.startswith(_folder(package)):
                files[name.replace(TURTLE, "turtle.py")] = file
        return files

    @cached_property
    def _package(self) -> dict[str, bytes]:
        """Bytecode, or source for a module edited since that was made."""
        files = {}
        with zipfile.ZipFile(FOLDER / "bytecode.zip") as compiled:
            known = set(compiled.namelist())
            for name, path in package_files().items():
                source = path.read_bytes()
                key = hashlib.sha256(name.encode() + source).hexdigest()
                if key in known:
                    files[f"{name}c"] = compiled.read(key)
                else:
                    files[name] = source
        return files


def _folder(package: str) -> str:
    return f"{package.replace('.', '/')}/"


def archive(files: Mapping[str, bytes], *, packed: bool = True) -> bytes:
    """A zip file whose bytes depend on `files` alone."""
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as zipped:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            zipped.writestr(entry, files[name], zipfile.ZIP_DEFLATED if packed else None)
    return written.getvalue()
