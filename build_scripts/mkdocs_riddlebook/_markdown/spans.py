"""Finds computed values and maths in a paragraph, in one pass. It renders nothing."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

VALUE = re.compile(
    r"\{\{\s{0,20}(?P<name>(?P<module>[^\W\d]\w{0,99})(?:\.\w{1,99}){1,20})\s{0,20}"
    r"(?:\\?\|(?P<filter>[^{}\n]{0,80}))?\}\}"
)
# Starts like a value, but is not one: a call, a sum, or a missing brace.
MALFORMED = re.compile(r"\{\{\s{0,20}(?P<module>[^\W\d]\w{0,99})\.[^\W\d][^{}\n]{0,80}\}?\}?")
# Braces around a sum that does not start with a name. In a lesson that is a slip.
_BRACED = re.compile(r"\{\{[^{}\n]{1,80}\}\}")
_MODULE = re.compile(r"(?<![\w.])([^\W\d]\w*)\. ?[^\W\d]")

_ENVIRONMENTS = "align|alignat|equation|gather|multline|eqnarray|flalign"
_NEXT = re.compile(
    rf"""(?P<environment>\\begin\{{(?P<which>(?:{_ENVIRONMENTS})\*?)\}})
    |(?P<display>\$\$|\\\[)|(?P<inline>\\\()|(?P<dollar>\$)
    |(?P<loose>\\(?:[dt]?frac|sqrt|binom|boxed)(?=\{{))|(?P<escape>\\.)
    |(?P<ticks>`+)|(?P<braces>\{{(?=\{{\s*[\w(-]))
    |(?P<verbatim><!--|<(?P<element>code|kbd|samp|pre|script|style)\b)
    |(?P<address>
        </?[A-Za-z][\w-]*(?:\s+[\w:-]+(?:=(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?)*\s*/?>
        |\]\([^\s()\]]*(?=[\s)])|https?://[^\s<>)]*|^\ {{0,3}}\[[^\]^\n]+\]:\ +\S+)
    """,
    re.VERBOSE | re.MULTILINE,
)
# Between these, one run of lines holds several paragraphs: list items, headings, table rows.
_BREAK = re.compile(r"\n[ \t>]*(?:[-*+] |\d+\. |#|\|)")
# In `$5 ($x$ is tax)` the second dollar starts a formula; it does not end one.
_OPENS_ANOTHER = re.compile(r"""[(\["“‘*_/=,:;|–—-]\$[\w\\{(|]|[("“‘]\$\S""")
_PRICE_OR_VARIABLE = re.compile(r"\d|\{?[A-Z_]{2}")
# Without one of these, `\[1\]` in the middle of a line is a pair of escaped brackets.
_LOOKS_LIKE_TEX = re.compile(r"[\\^_=+<>*/(]|\{\{| - ")
_CLOSERS = {"$$": "$$", "\\[": "\\]", "\\(": "\\)"}


class Span(NamedTuple):
    """`braced` and `loose` stay text: they only look like a value, or like maths gone wrong."""

    kind: Literal["value", "malformed", "inline", "display", "unclosed", "braced", "loose"]
    start: int
    end: int
    tex: str = ""  # For maths; for `unclosed`, the closer that is missing.


def find_spans(text: str, is_ours: Callable[[str], bool], maths: bool = True) -> Iterator[Span]:
    """`is_ours` says whether braces that start with this module's name are a value."""
    return _Scanner(text, is_ours, maths).spans()


class _Scanner:
    def __init__(self, text: str, is_ours: Callable[[str], bool], maths: bool) -> None:
        self.text, self.is_ours, self.maths = text, is_ours, maths
        # Closers that the rest of the text lacks. Remembering them keeps the scan linear.
        self.absent: set[str] = set()

    def spans(self) -> Iterator[Span]:
        at = plain_until = 0
        spare_dollar = False  # Whether the last one opened no maths.
        while match := _NEXT.search(self.text, at):
            kind, start, at = match.lastgroup, match.start(), match.end()
            span = None
            if kind == "braces":
                span = self._value(start) or self._braced(start)
            elif kind == "loose":
                span = Span("loose", start, at) if spare_dollar and start >= plain_until else None
            elif kind == "ticks":
                at = self._past(rf"(?<!`){match[0]}(?!`)", at) or at
            elif kind == "verbatim":
                at = self._past(f"</{match['element']}>" if match["element"] else "-->", at) or at
            elif kind == "address":
                plain_until, at = max(at, plain_until), start + 1  # Values count here, not maths.
            elif kind != "escape" and self.maths and start >= plain_until:
                span = self._dollar(start) if kind == "dollar" else self._delimited(match)
                spare_dollar = not span and match[0].startswith("$")
            if span:
                yield span
                at = span.end

    def _value(self, start: int) -> Span | None:
        match = VALUE.match(self.text, start) or MALFORMED.match(self.text, start)
        if match and self.is_ours(match["module"]):
            return Span("value" if match.re is VALUE else "malformed", start, match.end())
        return None

    def _braced(self, start: int) -> Span | None:
        match = _BRACED.match(self.text, start)
        if match and any(map(self.is_ours, _MODULE.findall(match[0]))):
            return Span("braced", start, match.end())
        return None

    def _dollar(self, start: int) -> Span | None:
        text, end = self.text, self._closer("$", start + 1)
        if end is None or text[start + 1].isspace() or text[end - 1].isspace():
            return None
        # A value after the dollar will be digits, as in a range of prices.
        if text[end + 1 : end + 2].isdecimal() or self._value(end + 1):
            return None
        tex = text[start + 1 : end]
        doubtful = _PRICE_OR_VARIABLE.match(tex) or self._value(start + 1)
        if tex[0] == ")" or (doubtful and _OPENS_ANOTHER.match(text, end - 1)):
            return None
        line_start = text.rfind("\n", max(0, start - 500), start) + 1
        leaves_paragraph = "\n" in tex and (_BREAK.search(tex) or text[line_start] == "#")
        if leaves_paragraph or "`" in tex or "://" in tex or "<code" in tex:
            return None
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
        if closer == "\\]" and not (_LOOKS_LIKE_TEX.search(tex) or self._alone(start, end + 2)):
            return None
        return Span("inline" if opener["inline"] else "display", start, end + len(closer), tex)

    def _alone(self, start: int, end: int) -> bool:
        before, after = self.text[max(0, start - 40) : start], self.text[end : end + 40]
        return not (before.rpartition("\n")[2] + after.partition("\n")[0]).strip()

    def _closer(self, closer: str, at: int) -> int | None:
        """Where the next `closer` starts that no backslash escapes."""
        if closer not in self.absent:
            for match in re.compile(rf"{re.escape(closer)}|\\.", re.DOTALL).finditer(self.text, at):
                if match[0] == closer:
                    return match.start()
            self.absent.add(closer)
        return None

    def _past(self, pattern: str, at: int) -> int | None:
        if pattern not in self.absent:
            if match := re.compile(pattern).search(self.text, at):
                return match.end()
            self.absent.add(pattern)
        return None
