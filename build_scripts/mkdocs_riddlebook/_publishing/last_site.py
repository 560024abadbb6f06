"""Keeps the last good site through a build that fails.

MkDocs empties the site's folder before it reads a page. Building elsewhere would mislead the
plugins and hooks that know that folder's name, so a copy is kept instead, to put back.
"""

import shutil
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from mkdocs.utils import clean_directory

from mkdocs_riddlebook._site.cache import Cache
from mkdocs_riddlebook._site.sources import digest


class Keeper:
    """A plugin may start a build inside another, one for each language. The outermost counts."""

    def __init__(self) -> None:
        self._last: LastSite | None = None
        self._builds_open = 0

    def begin(self, site: Path, cache: Cache) -> None:
        self._builds_open += 1
        if self._builds_open == 1:
            self._last = LastSite(site, cache)

    def finish(self, *, strict: bool) -> None:
        self._builds_open -= 1
        if self._last and not self._builds_open:
            self._last.supersede()
            if not strict:
                self.end(refused=False)

    def end(self, *, refused: bool) -> None:
        if self._last:
            self._last.end(refused=refused)
        self._last, self._builds_open = None, 0


class LastSite:
    def __init__(self, site: Path, cache: Cache) -> None:
        self._site = site
        home = cache.folder / f"site-{digest(str(site))}"
        try:
            cache.prepare()
            home.mkdir(exist_ok=True)
        except OSError:
            home = Path(mkdtemp())
        # The copy has the name `needed` only while it is whole and the site may not be. So one
        # that is found under that name was left by a build that was killed outright.
        self._home, self._needed, self._spare = home, home / "needed", home / "spare"
        shutil.rmtree(self._spare, ignore_errors=True)
        if not self._needed.is_dir():
            self._spare.mkdir()
            if site.is_dir():
                _copy(site, self._spare)
            self._spare.rename(self._needed)

    def supersede(self) -> None:
        """The new site is written, though `--strict` may yet turn it down."""
        with suppress(FileNotFoundError):  # The cache may be deleted at any time.
            self._needed.rename(self._spare)

    def end(self, *, refused: bool) -> None:
        """Put the copy back, unless it is superseded by a site that is not `refused`."""
        if refused and self._spare.is_dir():
            self._spare.rename(self._needed)
        if self._needed.is_dir():
            clean_directory(str(self._site))
            _copy(self._needed, self._site)
            self.supersede()
        shutil.rmtree(self._home, ignore_errors=True)


def _copy(source: Path, target: Path) -> None:
    """All that MkDocs would delete, which leaves out such as `.git`."""
    for entry in source.iterdir():
        if entry.name.startswith("."):
            continue
        target.mkdir(parents=True, exist_ok=True)
        if entry.is_dir() and not entry.is_symlink():
            shutil.copytree(entry, target / entry.name, symlinks=True, dirs_exist_ok=True)
        else:
            (target / entry.name).unlink(missing_ok=True)
            shutil.copy2(entry, target, follow_symlinks=False)


def unwind_when_terminated() -> None:
    """Have a request to stop end the build as Ctrl-C does, by way of the plugins' shutdown."""
    if threading.current_thread() is threading.main_thread():
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, lambda number, _: sys.exit(128 + number))
