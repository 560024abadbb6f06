"""Code that the browser fetches only when it is imported.

The worker starts with part of the standard library. Importing anything from the rest, or from
an extra package, raises `NotLoaded`; the page then fetches that bundle and asks again. Games
are pure, so asking twice is safe.
"""

import os
import sys
import zipimport
from collections.abc import Mapping, Sequence

STANDARD_LIBRARY = "library"
# Every worker has loaded these, but only some of their modules are in the core.
SPLIT_PACKAGES = ("encodings", "importlib", "pyodide", "_pyodide")
UNPACKED = "/riddlebook"
# The parts of riddlebook that few pages need, by their bundle's name. Each group has one parent.
OWN_BUNDLES = {
    "sandbox": ("riddlebook._sandbox", "riddlebook._console", "riddlebook._show"),
    "rerun": ("riddlebook._sandbox.rerun",),
    "turtle": ("riddlebook._turtle",),
    "likeness": ("riddlebook._turtle.likeness",),
}


class NotLoaded(BaseException):
    """Not an `Exception`, so that `except ImportError` fallbacks do not swallow it."""

    def __init__(self, bundle: str) -> None:
        self.bundle = bundle


class _Watcher:
    """The last finder on `sys.meta_path`: it sees only imports that are about to fail."""

    def __init__(self) -> None:
        self.bundles: dict[str, str] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if bundle := bundle_of(name):
            raise NotLoaded(bundle)


_watcher = _Watcher()


def bundle_of(module: str) -> str | None:
    """The bundle that has yet to be fetched for it, if any."""
    return _watcher.bundles.get(module) or _watcher.bundles.get(module.partition(".")[0])


def watch_for(bundles: Mapping[str, Sequence[str]]) -> None:
    """`bundles` gives the topmost modules of each bundle that has not been fetched."""
    _watcher.bundles = {name: bundle for bundle, names in bundles.items() for name in names}
    sys.meta_path.append(_watcher)


def mount(bundle: str, archive: str) -> None:
    """Make the zip file at `archive` importable."""
    _watcher.bundles = {name: b for name, b in _watcher.bundles.items() if b != bundle}
    if bundle == STANDARD_LIBRARY:
        sys.path.append(archive)
        for package in SPLIT_PACKAGES:
            sys.modules[package].__path__.append(f"{archive}/{package}")
    elif bundle in OWN_BUNDLES:
        sys.path.append(archive)
        parent = OWN_BUNDLES[bundle][0].rpartition(".")[0]
        sys.modules[parent].__path__.append(f"{archive}/{parent.replace('.', '/')}")
    else:
        _unpack(archive)
        if UNPACKED not in sys.path:
            sys.path.append(UNPACKED)
            os.chdir(UNPACKED)  # As in the build, `widgets/words.txt` is then a path that works.
    # `importlib.invalidate_caches` would import `importlib.metadata`, and much else with it.
    sys.path_importer_cache.clear()


def _unpack(archive: str) -> None:
    """Data files and native modules need real files. `zipfile` and `pathlib` are not loaded."""
    zipped = zipimport.zipimporter(archive)
    for name in zipped._get_files():  # type: ignore[attr-defined]
        path = f"{UNPACKED}/{name}"
        os.makedirs(path.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        if not name.endswith("/"):
            with open(path, "wb") as file:  # noqa: PTH123
                file.write(zipped.get_data(name))
    os.unlink(archive)  # noqa: PTH108
