"""One page's lines, and the mistakes and slips that are found in them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import (
    Entry,
    Findings,
    Mistake,
    Odds,
    Reported,
    Slip,
    SourceLines,
    line_of_key,
    naming,
)
from mkdocs_riddlebook._reading.spans import Span
from mkdocs_riddlebook._reading.syntax import Grammar, Sequel
from mkdocs_riddlebook._site.names import Names
from riddlebook._inner import ENGLISH

# A sentence with one of these may be about the very text that looks like a slip.
_ON_SYNTAX = re.compile(
    r"""(?i)\b(f-string|f["']|format\b|template|placeholder|syntax|braces|dollar sign|(la)?tex\b"""
    r"|markdown|jinja|django|javascript|riddlebook)"
)


class Page:
    def __init__(
        self,
        path: str,
        read_source: Callable[[], str] | None,
        names: Names,
        grammar: Grammar,
        findings: Findings,
    ) -> None:
        """Without `read_source` it is an excerpt, as on a blog's index, and reports nothing."""
        self.path, self.names, self.grammar = path, names, grammar
        self.is_excerpt, self.is_repeating = read_source is None, False
        self.counts = findings.counts if read_source else Counter()
        self.locale = ENGLISH  # The one that it is built in.
        # Whether another extension, or nobody, typesets this page's maths.
        self.leave_maths = False
        # Whether the site loads a typesetter of its own, which may read what ours cannot.
        self.other_typesetter = False
        # Whether the page has a formula in escaped brackets that could be nothing else.
        self.brackets_maths = False
        # What other extensions and the theme have taken, as ("///", name), ("```", name),
        # ("!", marker) or ("admonition", name).
        self.taken: set[tuple[str, str]] = set()
        self.has_card = self.has_footnotes = False
        self.blocks: set[str] = set()  # The kinds that have been opened so far.
        # The sequels that the latest block of code seems to want and lacks, with its name.
        self.awaited: dict[Sequel, str] = {}
        self.lines: list[str] = []
        # The values, and the first lines of blocks, that have taken.
        self.live: set[str] = set()
        # The values that were left alone because they seem to be in code, with their lines.
        self.in_code: dict[str, int] = {}
        # Lines whose fault has been named.
        self.explained: set[int] = set()
        self._read_source, self._findings = read_source, findings
        self._lines: SourceLines | None = None
        self._mistakes = 0
        self._slips: list[tuple[Slip, SourceLines, int]] = []
        self._topics: dict[str, tuple[str, list[int]]] = {}
        self._suspected = False
        self.is_later_variant = False
        self.spans: dict[tuple[str, bool], list[Span]] = {}  # Of texts in blocks with variants.
        self._variant = ""  # The name of the one in hand.
        self._noted: dict[int, str] = {}  # The variant whose slips are kept, for each line.

    def begin(self, markdown: list[str]) -> None:
        self.lines, self.explained = markdown, set()
        if self._read_source:
            self._lines = SourceLines(self._read_source, markdown)

    @property
    def is_plain(self) -> bool:
        """Whether it has nothing of ours that the site's code could change."""
        return not (self.live or self.blocks or self.has_card or self._suspected)

    def footnotes(self) -> set[str]:
        """Those that it defines, each as it is cited."""
        source = "\n".join(self.lines) if self.has_footnotes else ""
        return set(re.findall(r"(?m)^\s*(\[\^[^\]]*\]):", source))

    def front_matter_line(self, key: str) -> int:
        """The line of `key`. Until `begin` is called again, lines count in the whole file."""
        source = self._read_source() if self._read_source else ""
        self.begin(source.split("\n"))
        return line_of_key(source, key)

    def line_in_file(self, line: int) -> int:
        return self._lines[line] if self._lines else 0

    def end(self) -> None:
        """Judge the slips, now that it is known whether the page is a lesson."""
        for slip, lines, line in self._slips:
            if self.hopeless or (slip.unless_live and self.live.issuperset(slip.unless_live)):
                continue
            verdict = slip.odds.value[not self.blocks]
            if verdict == "mistake":
                self._record(Mistake(slip.message), lines, line)
            elif verdict or self.has_card or self.live:
                self._findings.notes.append(Entry(self.path, lines[line], slip.message))
        self._slips.clear()
        for message, (first, *others) in self._topics.values():
            also = f" (likewise on line{'s' * (len(others) > 1)} {', '.join(map(str, others))})"
            self._findings.notes.append(Entry(self.path, first, message + also * bool(others)))
        self._topics.clear()

    def note_once(self, topic: str, message: str, line: int) -> None:
        """Later notes on the same topic only add their lines to the first."""
        if at := self.line_in_file(line):
            self._topics.setdefault(topic, (message, []))[1].append(at)

    def report(self, mistake: Mistake, line: int) -> None:
        self._record(mistake.within(self._variant) if self._variant else mistake, self._lines, line)

    def _record(self, mistake: Mistake, lines: SourceLines | None, line: int) -> None:
        if lines and not isinstance(mistake, Reported):
            at = lines[mistake.line or line]
            self._findings.mistakes.append(Entry(self.path, at, mistake.message))
            self._mistakes += 1
            self._suspected = True
            if self._mistakes == _limits.MISTAKES_ON_A_PAGE:
                message = f"this page has {self._mistakes} mistakes; mend them to check the rest"
                self._findings.mistakes.append(Entry(self.path, at, message))

    @property
    def mistakes(self) -> int:
        """How many have been reported so far."""
        return self._mistakes

    @property
    def hopeless(self) -> bool:
        return self._mistakes >= _limits.MISTAKES_ON_A_PAGE

    def suspect(self, slip: Slip, line: int) -> None:
        """Keep a slip for `end` to judge. Once one could stop the build, its line is explained."""
        if self._lines and line not in self.explained:
            if self._variant and self._noted.setdefault(line, self._variant) != self._variant:
                return
            if self.is_later_variant:
                slip = slip._replace(message=naming(self._variant, slip.message))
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
    def knowing_variant(self, knows: bool, fields: Iterable[str] = ()) -> Iterator[None]:
        """If it `knows`, `it` names values in the body."""
        before = self.names
        self.names = before.with_variant(fields) if knows else before
        try:
            yield
        finally:
            self.names = before

    @contextmanager
    def varying(self, name: str, fields: Iterable[str], *, first: bool) -> Iterator[None]:
        """For one variant of a block. Its mistakes bear its name, and only the first is counted."""
        counts, self.counts = self.counts, self.counts if first else Counter()
        self._variant, self.is_later_variant = name, not first
        try:
            with self.knowing_variant(True, fields):
                yield
        except Mistake as mistake:
            raise mistake.within(name) from None
        finally:
            self.counts, self._variant, self.is_later_variant = counts, "", False

    @contextmanager
    def repeating(self) -> Iterator[None]:
        """For text that is rendered a second time: nothing in the body is counted or reported."""
        before = self.counts, self._lines, self.is_repeating
        self.counts, self._lines, self.is_repeating = Counter(), None, True
        try:
            yield
        finally:
            self.counts, self._lines, self.is_repeating = before
