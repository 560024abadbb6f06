"""Code that the browser fetches only when it is imported.

The worker starts with part of the standard library. Importing anything from the rest, or from
an extra package, raises `NotLoaded`; the page then fetches that bundle and asks again. Games
are pure, so asking twice is safe.
"""

import importlib
import sys
from collections.abc import Mapping, Sequence

STANDARD_LIBRARY = "library"
_UNPACKED = "/riddlebook"


class NotLoaded(BaseException):
    """Not an `Exception`, so that `except ImportError` fallbacks do not swallow it."""

    def __init__(self, bundle: str) -> None:
        self.bundle = bundle


class _Watcher:
    """The last finder on `sys.meta_path`: it sees only imports that are about to fail."""

    def __init__(self) -> None:
        self.bundles: dict[str, str] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if bundle := self.bundles.get(name.partition(".")[0]):
            raise NotLoaded(bundle)


_watcher = _Watcher()


def watch_for(bundles: Mapping[str, Sequence[str]]) -> None:
    """`bundles` gives the top-level modules of each bundle that has not been fetched."""
    _watcher.bundles = {name: bundle for bundle, names in bundles.items() for name in names}
    sys.meta_path.append(_watcher)


def mount(bundle: str, archive: str) -> None:
    """Make the zip file at `archive` importable."""
    _watcher.bundles = {name: b for name, b in _watcher.bundles.items() if b != bundle}
    if bundle == STANDARD_LIBRARY:
        sys.path.append(archive)
        # This is the one package that is split between the two parts of the library.
        sys.modules["encodings"].__path__.append(f"{archive}/encodings")
    else:
        import os
        import zipfile

        with zipfile.ZipFile(archive) as files:
            files.extractall(_UNPACKED)
        os.unlink(archive)  # noqa: PTH108
        if _UNPACKED not in sys.path:
            sys.path.append(_UNPACKED)
    importlib.invalidate_caches()
