"""One page while it is being rendered."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._build import Build
from mkdocs_riddlebook._markdown.stash import Stash
from mkdocs_riddlebook._mistakes import Entry, Mistake, Reported, SourceLines, line_of_key
from mkdocs_riddlebook._sources import digest


class Page:
    def __init__(self, build: Build, path: str, read_source: Callable[[], str] | None) -> None:
        """Without `read_source` it is an excerpt of another page, and reports nothing."""
        self.build, self.path = build, path
        self.stash = Stash()
        self.counts = build.counts if read_source else Counter()
        # Whether another extension, or nobody, typesets this page's maths.
        self.leave_maths = False
        # Names that other extensions have taken, as ("///", name) or ("```", name).
        self.taken: set[tuple[str, str]] = set()
        self.has_blocks = self.has_footnotes = False
        self.depth = 0
        self.is_excerpt, self.is_repeating = not read_source, False
        # The edition of each block that a reader can finish, by its key.
        self.tasks: dict[str, str] = {}
        # What a kind of block wants to remember from one block to the next.
        self.memory: dict[str, Any] = {}
        self._read_source = read_source
        self._lines: SourceLines | None = None
        self.ids: dict[str, int] = {}
        self._twins: Counter[str] = Counter()
        self._mistakes = 0
        self._numbers = count(1)
        self._doubts: list[tuple[Mistake, SourceLines | None]] = []

    def begin(self, markdown: list[str]) -> None:
        if self._read_source:
            self._lines = SourceLines(self._read_source, markdown)

    def read_front_matter(self, key: str) -> int:
        """The line of `key`. Until `begin` is called again, lines count in the whole file."""
        source = self._read_source() if self._read_source else ""
        self.begin(source.split("\n"))
        return line_of_key(source, key)

    def end(self) -> None:
        for doubt in self._doubts if self.has_blocks else ():
            if not self.hopeless:
                self._record(*doubt, 1)
        self._doubts.clear()

    def report(self, mistake: Mistake, line: int) -> None:
        self._record(mistake, self._lines, line)

    def _record(self, mistake: Mistake, lines: SourceLines | None, line: int) -> None:
        if lines and not isinstance(mistake, Reported):
            at = lines[mistake.line or line]
            self.build.mistakes.append(Entry(self.path, at, mistake.message))
            self._mistakes += 1
            if self._mistakes == _limits.MISTAKES_ON_A_PAGE:
                message = f"this page has {self._mistakes} mistakes; mend them to check the rest"
                self.build.mistakes.append(Entry(self.path, at, message))

    @property
    def hopeless(self) -> bool:
        return self._mistakes >= _limits.MISTAKES_ON_A_PAGE

    def doubt(self, mistake: Mistake) -> None:
        """A mistake in a lesson, but on a page with no blocks of ours, none of our business."""
        self._doubts.append((mistake, self._lines))

    @contextmanager
    def reporting(self, line: int) -> Iterator[None]:
        """Report a `Mistake` in the body, and carry on after it."""
        try:
            yield
        except Mistake as mistake:
            self.report(mistake, line)

    @contextmanager
    def repeating(self) -> Iterator[None]:
        """For text that is rendered a second time: nothing in the body is counted or reported."""
        before = self.counts, self._lines, self.is_repeating
        self.counts, self._lines, self.is_repeating = Counter(), None, True
        try:
            yield
        finally:
            self.counts, self._lines, self.is_repeating = before

    def next_number(self) -> int:
        """For ids that must be unique on the page."""
        return next(self._numbers)

    def claim_id(self, id_: str, line: int) -> None:
        if not re.fullmatch(r"\w[\w.-]*", id_):
            raise Mistake(f"`{id_}` cannot be an id; use letters, digits and hyphens", line)
        if id_ in self.ids:
            first = self._lines[self.ids[id_]] if self._lines else 0
            raise Mistake(f"the id `{id_}` is already used on line {first}; rename one", line)
        self.ids[id_] = line

    def key(self, id_: str | None, *identity: str) -> str:
        """Where a block's progress is saved. It follows the block, not its place on the page.

        Readers' saved work depends on this: see docs/formats.md before changing it.
        """
        name = id_ or f"~{digest(*identity)[:10]}"
        self._twins[name] += 1
        twin = f"~{self._twins[name]}" if self._twins[name] > 1 else ""
        return f"{self.path}#{name}{twin}"
