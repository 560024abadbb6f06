"""Notes which of an author's code reads which file, since the browser has few of them."""

import os
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import riddlebook
from mkdocs_riddlebook._workshop.imports import authors_path
from riddlebook._inner import LESSON_FILES

# Each with what it does to its file, in the flags of `os.open`. The first brings its own.
_EVENTS = {
    "open": 0,
    "os.listdir": os.O_RDONLY,
    "os.scandir": os.O_RDONLY,
    "os.rename": os.O_WRONLY,
    "sqlite3.connect": os.O_CREAT,
}
LESSON = "the code"


class Read(NamedTuple):
    """Paths are relative to the site, if they are inside it."""

    path: str
    # The author's files that were running, outermost first. Code in a page is `LESSON`.
    readers: tuple[str, ...]
    # Those that were being imported. They will not read it again for a later job.
    loading: tuple[str, ...]
    # Whether the file would have been made, had it not been there.
    optional: bool


def needed(
    reads: Sequence[Read], since: int, files: Collection[str], imported: Collection[str]
) -> Iterator[Read]:
    """What the job that began at `reads[since]` needs in the browser.

    The browser was sent `files`, and has `imported` some of them at once.
    """
    for at, read in enumerate(reads):
        in_job = at >= since and read.readers[0] in (LESSON, *files)
        if not read.optional and (in_job or any(name in imported for name in read.loading)):
            yield read


class Watcher:
    """Follows audit events. It reports neither imports, nor what libraries read for themselves."""

    def __init__(self, root: Path, report: Callable[[Read], object]) -> None:
        self._root, self._report = root, report
        self.written: set[Path] = set()  # By the present job, which may then read them freely.
        installed = {Path(sys.prefix), Path(sys.base_prefix), Path(riddlebook.__file__).parent}
        self._libraries = [root / ".cache", *(installed - {root, *root.parents})]

    def __call__(self, event: str, details: tuple[Any, ...], frame: FrameType | None) -> None:
        named = details[event == "os.rename"] if event in _EVENTS else None
        if not isinstance(named, (str, bytes, os.PathLike)):
            return
        path = Path(os.path.abspath(os.fsdecode(named)))  # noqa: PTH100
        flags = details[2] if event == "open" else _EVENTS[event]
        only_writes = flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL)
        may_create = bool(flags & os.O_CREAT)
        if not (only_writes or path in self.written or path.suffix == ".py"):
            self._note(path, may_create, list(_callers(frame)))
        if only_writes or may_create:
            self.written.add(path)

    def _note(self, path: Path, optional: bool, frames: list[FrameType]) -> None:
        authors = [(name, frame) for frame in frames if (name := self._author_of(frame))]
        if not authors or frames[0].f_code.co_filename.startswith("<frozen "):
            return
        in_site = path.is_relative_to(self._root)
        if any(map(path.is_relative_to, self._libraries)):
            return
        if in_site or frames[0] is authors[0][1]:
            self._report(
                Read(
                    (path.relative_to(self._root) if in_site else path).as_posix(),
                    tuple(name for name, _ in reversed(authors)),
                    tuple(name for name, frame in authors if frame.f_code.co_name == "<module>"),
                    optional,
                )
            )

    def _author_of(self, frame: FrameType) -> str | None:
        name = frame.f_code.co_filename
        return LESSON if name.startswith(LESSON_FILES) else authors_path(name, self._root)


def _callers(frame: FrameType | None) -> Iterator[FrameType]:
    """Innermost first, without the modules that only open a file on another's behalf."""
    while frame:
        module = frame.f_globals.get("__name__") or ""
        if module.partition(".")[0] not in ("pathlib", "codecs", "glob", "os"):
            yield frame
        frame = frame.f_back
