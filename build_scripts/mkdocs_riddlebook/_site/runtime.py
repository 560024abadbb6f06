"""The browser runtime that the wheel carries, and what its Python can import."""

import gzip
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from mkdocs_riddlebook._site.sources import package_files
from riddlebook._inner import OWN_BUNDLES, Entry, section

FOLDER = Path(__file__).parents[1] / "_runtime"
BUILD_ONLY = (
    "riddlebook/testing.py",
    "riddlebook/_inner.py",
    "riddlebook/_slice/",
    "riddlebook/_engine/tester.py",
    "riddlebook/_engine/watchdog.py",
)
TURTLE = "riddlebook/_turtle/module.py"  # What `import turtle` gives, here and in the browser.
_BUNDLES = {module: name for name, modules in OWN_BUNDLES.items() for module in modules}
_STRINGS = re.compile(r".*/(?:strings/([\w-]+)|(\w+)/strings)\.json")


class Runtime:
    """With a locale's `translations` in place of the English, so a reader fetches one language."""

    def __init__(self, translations: Mapping[str, Mapping[str, Entry]] = {}) -> None:
        self._translations = translations

    def read(self, name: str) -> bytes:
        return (FOLDER / name).read_bytes()

    @cached_property
    def python(self) -> dict[str, Any]:
        """Versions, and the top-level modules in the `core` and the rest of the `library`."""
        manifest: dict[str, Any] = json.loads(self.read("python.json"))
        return manifest

    def riddlebook(self, *, for_build: bool = False) -> dict[str, bytes]:
        """The package's files that every worker starts with."""
        files = self.own_bundle(None).items()
        return {name: file for name, file in files if for_build or not name.startswith(BUILD_ONLY)}

    def packed(self, bundle: str | None = None) -> bytes:
        """A bundle's zip, or else the gzipped one that every worker starts with."""
        files = self.own_bundle(bundle) if bundle else self.riddlebook()
        return _packed(tuple(files.items()), gzipped=not bundle)

    def own_bundle(self, bundle: str | None) -> dict[str, bytes]:
        return {
            name.replace(TURTLE, "turtle.py"): file
            for name, file in self._package.items()
            if _bundle_of(name) == bundle
        }

    @cached_property
    def _package(self) -> dict[str, bytes]:
        """Bytecode, or source for a module edited since that was made."""
        files = {}
        with zipfile.ZipFile(FOLDER / "bytecode.zip") as compiled:
            known = set(compiled.namelist())
            for name, path in package_files().items():
                if path.match("strings.*.json"):
                    continue
                source = path.read_bytes()
                key = hashlib.sha256(name.encode() + source).hexdigest()
                if key in known:
                    files[f"{name}c"] = compiled.read(key)
                else:
                    files[name] = self._translated(name) or source
        return files

    def _translated(self, path: str) -> bytes | None:
        name = (found[1] or found[2]) if (found := _STRINGS.fullmatch(path)) else ""
        translated = self._translations.get(name)
        return as_json({**section(name), **translated}) if translated else None


def as_json(strings: Mapping[str, Entry]) -> bytes:
    text = json.dumps(strings, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")  # Which is JSON's way with half a surrogate pair.


# `mkdocs serve` would pack the same files for every rebuild, in each of a site's languages.
@lru_cache(4 * (1 + len(OWN_BUNDLES)))
def _packed(files: tuple[tuple[str, bytes], ...], *, gzipped: bool) -> bytes:
    zipped = archive(dict(files), packed=not gzipped)
    return gzip.compress(zipped, 6, mtime=0) if gzipped else zipped


def _bundle_of(path: str) -> str | None:
    """One bundle may lie within another's package."""
    module = path.partition(".")[0].replace("/", ".")
    while module and module not in _BUNDLES:
        module = module.rpartition(".")[0]
    return _BUNDLES.get(module)


def archive(files: Mapping[str, bytes], *, packed: bool = True) -> bytes:
    """A zip file whose bytes depend on `files` alone."""
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as zipped:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            zipped.writestr(entry, files[name], zipfile.ZIP_DEFLATED if packed else None)
    return written.getvalue()
