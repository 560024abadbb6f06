"""One page while it is being rendered."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import (
    Entry,
    Mistake,
    Odds,
    Reported,
    Slip,
    SourceLines,
    line_of_key,
)
from mkdocs_riddlebook._rendering.stash import Stash
from mkdocs_riddlebook._site.sources import digest

# A sentence with one of these may be about the very text that looks like a slip.
_ON_SYNTAX = re.compile(
    r"""(?i)\b(f-string|f["']|format\b|template|placeholder|syntax|braces|dollar sign|(la)?tex\b"""
    r"|markdown|jinja|django|javascript|riddlebook)"
)


class Page:
    def __init__(self, build: Build, path: str, read_source: Callable[[], str] | None) -> None:
        """Without `read_source` it is an excerpt, and reports nothing."""
        self.build, self.path = build, path
        self.is_excerpt, self.is_repeating = read_source is None, False
        self.stash = Stash()
        self.counts = build.counts if read_source else Counter()
        # Whether another extension, or nobody, typesets this page's maths.
        self.leave_maths = False
        # Whether the site loads a typesetter of its own, which may read what ours cannot.
        self.other_typesetter = False
        # Whether the page has a formula in escaped brackets that could be nothing else.
        self.brackets_maths = False
        # What other extensions have taken, as ("///", name), ("```", name) or ("!", marker).
        self.taken: set[tuple[str, str]] = set()
        self.has_blocks = self.has_card = self.has_footnotes = False
        self.depth = self.open_blocks = 0  # Of all that nests, and of our own blocks.
        self.misread = 0  # How much text between dollars has turned out to be no formula.
        self.lines: list[str] = []
        # The edition of each block that a reader can finish, by its key.
        self.tasks: dict[str, str] = {}
        # What a kind of block wants to remember from one block to the next.
        self.memory: dict[str, Any] = {}
        self.ids: dict[str, int] = {}
        # The values, and the first lines of blocks, that have taken.
        self.live: set[str] = set()
        # The values that were left alone because they seem to be in code, with their lines.
        self.in_code: dict[str, int] = {}
        # Lines whose fault has been named.
        self.explained: set[int] = set()
        self._read_source = read_source
        self._lines: SourceLines | None = None
        self._twins: Counter[str] = Counter()
        self._mistakes = 0
        self._numbers = count(1)
        self._slips: list[tuple[Slip, SourceLines, int]] = []
        self._suspected = False

    @classmethod
    def excerpt(cls, build: Build, path: str, host: "Page | None") -> "Page":
        """The page at `path` once more, as part of `host`: a post on a blog's index, say."""
        page = cls(build, path, None)
        if host:
            page._numbers = host._numbers
        return page

    def begin(self, markdown: list[str]) -> None:
        self.lines, self.explained = markdown, set()
        if self._read_source:
            self._lines = SourceLines(self._read_source, markdown)

    @property
    def is_plain(self) -> bool:
        """Whether it has nothing of ours that the site's code could change."""
        return not (self.live or self.has_blocks or self.has_card or self._suspected)

    def read_front_matter(self, key: str) -> int:
        """The line of `key`. Until `begin` is called again, lines count in the whole file."""
        source = self._read_source() if self._read_source else ""
        self.begin(source.split("\n"))
        return line_of_key(source, key)

    def end(self) -> None:
        """Judge the slips, now that it is known whether the page is a lesson."""
        for slip, lines, line in self._slips:
            if self.hopeless or (slip.unless_live and self.live.issuperset(slip.unless_live)):
                continue
            verdict = slip.odds.value[not self.has_blocks]
            if verdict == "mistake":
                self._record(Mistake(slip.message), lines, line)
            elif verdict or self.has_card or self.live:
                self.build.notes.append(Entry(self.path, lines[line], slip.message))
        self._slips.clear()

    def report(self, mistake: Mistake, line: int) -> None:
        self._record(mistake, self._lines, line)

    def _record(self, mistake: Mistake, lines: SourceLines | None, line: int) -> None:
        if lines and not isinstance(mistake, Reported):
            at = lines[mistake.line or line]
            self.build.mistakes.append(Entry(self.path, at, mistake.message))
            self._mistakes += 1
            self._suspected = True
            if self._mistakes == _limits.MISTAKES_ON_A_PAGE:
                message = f"this page has {self._mistakes} mistakes; mend them to check the rest"
                self.build.mistakes.append(Entry(self.path, at, message))

    @property
    def hopeless(self) -> bool:
        return self._mistakes >= _limits.MISTAKES_ON_A_PAGE

    def suspect(self, slip: Slip, line: int) -> None:
        """Keep a slip for `end` to judge. Once one could stop the build, its line is explained."""
        if self._lines and line not in self.explained:
            if slip.odds is Odds.LIKELY and _ON_SYNTAX.search("".join(self.lines[line - 1 : line])):
                slip = slip._replace(odds=Odds.POSSIBLE)
            if "mistake" in slip.odds.value:
                self.explained.add(line)
            self._slips.append((slip, self._lines, line))
            self._suspected = True

    def count_value(self, source: str) -> None:
        self.counts["value"] += 1
        self.live.add(source)

    def taken_for_code(self, source: str, line: int) -> None:
        self.in_code.setdefault(source, line)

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
