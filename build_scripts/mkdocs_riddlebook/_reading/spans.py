"""Finds computed values and maths in a paragraph, in one pass. It renders nothing."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from mkdocs_riddlebook._reading.lookalikes import parts_cells
from riddlebook._inner import holds_maths, judge_dollars

# Text that is pasted from elsewhere may hold spaces that cannot be seen.
_GAP = r"[\s\u200b-\u200f\u2060\ufeff]{0,20}"
VALUE = re.compile(
    rf"\{{\{{{_GAP}(?P<name>(?P<module>[^\W\d]\w{{0,99}})(?:\.\w{{1,99}}){{1,20}}){_GAP}"
    r"(?:\\?\|(?P<filter>[^{}\n]{0,80}))?\}\}"
)
VALUE_START = re.compile(rf"\{{\{{{_GAP}(?P<module>[^\W\d]\w{{0,99}})\.[^\W\d]")
# Starts like a value, but is not one: a call, a sum, or a missing brace.
_MALFORMED = re.compile(VALUE_START.pattern + r"[^{}\n]{0,80}\}?\}?")

_ENVIRONMENTS = "align|alignat|equation|gather|multline|eqnarray|flalign"
_NEXT = re.compile(
    rf"""(?P<environment>\\begin\{{(?P<which>(?:{_ENVIRONMENTS})\*?)\}})
    |(?P<display>\$\$|\\\[)|(?P<inline>\\\()|(?P<dollar>\$)
    |(?P<reference>\\(?:eq)?ref\{{[\w:.-]{{1,99}}\}})|(?P<escape>\\.)|(?P<ticks>`+)|(?P<braces>\{{(?=\{{))
    |(?P<verbatim><!--|<(?P<element>code|kbd|samp|pre|script|style)\b)
    |(?P<address>
        </?[A-Za-z][\w-]*(?:\s+[\w:-]+(?:=(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?)*\s*/?>
        |\]\([^\s()\]]*(?=[\s)])|https?://[^\s<>)]*|^\ {{0,3}}\[[^\]^\n]+\]:\ +\S+)
    """,
    re.VERBOSE | re.MULTILINE,
)
# Between these, one run of lines holds several paragraphs: list items, headings, table rows.
_BREAK = re.compile(r"\n[ \t>]*(?:[-*+] |\d+\. |#|\|)")
_LINK_TEXT = re.compile(r"[^\[\]\n]{0,200}\][(\[]")
_JUDGED = 500  # So many characters tell a formula from prose.
_CLOSERS = {"$$": "$$", "\\[": "\\]", "\\(": "\\)"}


class Span(NamedTuple):
    kind: Literal["value", "malformed", "inline", "display", "unclosed", "reference"]
    start: int
    end: int
    tex: str = ""  # For maths; for `unclosed`, the closer that is missing.

    @property
    def is_value(self) -> bool:
        return self.kind in ("value", "malformed")

    @property
    def is_formula(self) -> bool:
        return self.kind in ("inline", "display")


def find_spans(text: str, is_ours: Callable[[str], bool], maths: bool = True) -> Iterator[Span]:
    return Scanner(text, is_ours, maths).spans()


def may_be_prose(text: str, span: Span) -> bool:
    """Whether what is no valid TeX could be the text between two dollars that mean other things."""
    if re.match(r"[A-Za-z]\$", text[span.start - 1 : span.start + 1]):
        return True
    if re.search(r"\^|\\[A-Za-z]", span.tex):
        return False
    glued = re.match(r"[\w{(]", text[span.end : span.end + 1])
    return bool(glued or re.search(r"[^\W\d_]{3}|^\W\s|^\W$", span.tex))


def blanked(text: str, ranges: Iterable[tuple[int, int]], inverse: bool = False) -> str:
    """`text` with NUL for each character in `ranges`, or outside them. Its lines stay put."""
    edges = [0]
    for start, end in sorted(ranges):
        edges += max(start, edges[-1]), max(end, edges[-1])
    parts = [text[start:end] for start, end in pairwise([*edges, len(text)])]
    for at in range(not inverse, len(parts), 2):
        parts[at] = "\n".join("\0" * len(line) for line in parts[at].split("\n"))
    return "".join(parts)


class Scanner:
    def __init__(
        self, text: str, is_ours: Callable[[str], bool], maths: bool, brackets_maths: bool = True
    ) -> None:
        """`is_ours` says whether braces that start with this module's name are a value."""
        self.text, self.is_ours, self.maths = text, is_ours, maths
        self.brackets_maths = brackets_maths
        # Where `spans` has passed over text, as starts and ends.
        self.code: list[tuple[int, int]] = []
        self.addresses: list[tuple[int, int]] = []
        self.escapes: list[tuple[int, int]] = []
        # Closers that the rest of the text lacks. Remembering them keeps the scan linear.
        self.absent: set[str] = set()
        self._ahead: dict[str, int] = {}  # Likewise, where each closer was last found.
        self._plain_dollar: int | None = None  # One that is known to start a variable.

    def spans(self) -> Iterator[Span]:
        at = plain_until = 0
        while match := _NEXT.search(self.text, at):
            kind, start, at = match.lastgroup, match.start(), match.end()
            span = None
            if kind == "braces":
                span = self._value(start)
            elif kind in ("ticks", "verbatim"):
                tag = f"</{match['element']}>" if match["element"] else "-->"
                if end := self._past(rf"(?<!`){match[0]}(?!`)" if match["ticks"] else tag, at):
                    self.code.append((start, at := end))
            elif kind == "address":
                self.addresses.append((start, at))
                plain_until, at = max(at, plain_until), start + 1  # Values count here, not maths.
            elif kind == "escape":
                if match[0][1] in "{$\\":
                    escaped = VALUE_START.match(self.text, start + 1)
                    self.escapes.append((start, escaped.end() if escaped else at))
            elif kind == "reference":
                span = (
                    Span("reference", start, at, match[0])
                    if self.maths and start >= plain_until
                    else None
                )
            elif self.maths and start >= plain_until:
                span = self._dollar(start) if kind == "dollar" else self._delimited(match)
            if span:
                yield span
                at = span.end

    def _value(self, start: int) -> Span | None:
        match = VALUE.match(self.text, start) or _MALFORMED.match(self.text, start)
        if match and self.is_ours(match["module"]):
            return Span("value" if match.re is VALUE else "malformed", start, match.end())
        return None

    def _dollar(self, start: int) -> Span | None:
        text, end = self.text, self._closer("$", start + 1)
        if end is None or start == self._plain_dollar:
            return None
        tex, verdict = text[start + 1 : end], judge_dollars(text, start, end, self._value)
        if verdict != "maths":
            self._plain_dollar = end if verdict == "variable" else None
            return None
        if "\\" not in tex and parts_cells(text, start, end):
            return None
        line_start = text.rfind("\n", max(0, start - 500), start) + 1
        if "\n" in tex and (_BREAK.search(tex) or text[line_start] == "#"):
            return None  # It would leave its paragraph.
        return Span("inline", start, end + 1, tex)

    def _delimited(self, opener: re.Match[str]) -> Span | None:
        start, inside = opener.span()
        closer = rf"\end{{{opener['which']}}}" if opener["which"] else _CLOSERS[opener[0]]
        end = self._closer(closer, inside)
        if end is None:
            meant = opener["which"] or self._alone(start, inside)
            return Span("unclosed", start, inside, closer) if meant else None
        tex = self.text[start : end + len(closer)] if opener["which"] else self.text[inside:end]
        if not tex.strip("$ \n") or "`" in tex:
            return None
        if closer in ("\\]", "\\)") and not holds_maths(
            tex[:_JUDGED],
            bare_is_maths=closer == "\\)" or self._alone(start, end + 2),
            in_link=closer == "\\]" and bool(_LINK_TEXT.match(self.text, end + 2)),
            word_is_maths=self.brackets_maths,
            before=self.text[start - 1 : start],
        ):
            self.escapes += [(start, inside), (end, end + 2)]
            return None
        return Span("inline" if opener["inline"] else "display", start, end + len(closer), tex)

    def _alone(self, start: int, end: int) -> bool:
        before, after = self.text[max(0, start - 40) : start], self.text[end : end + 40]
        return not (before.rpartition("\n")[2] + after.partition("\n")[0]).strip()

    def _closer(self, closer: str, at: int) -> int | None:
        """Where the next `closer` starts that no backslash escapes."""
        if closer not in self.absent and self._ahead.get(closer, -1) < at:
            found = re.compile(rf"{re.escape(closer)}|\\.", re.DOTALL).finditer(self.text, at)
            if closing := next((match for match in found if match[0] == closer), None):
                self._ahead[closer] = closing.start()
            else:
                self.absent.add(closer)
        return None if closer in self.absent else self._ahead[closer]

    def _past(self, pattern: str, at: int) -> int | None:
        if pattern not in self.absent:
            if match := re.compile(pattern).search(self.text, at):
                return match.end()
            self.absent.add(pattern)
        return None
