"""A line of Markdown as plain text, for where no HTML can go, such as a spreadsheet's cell."""

import re
from contextlib import suppress
from html import unescape

from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._maths.typesetter import BadTex
from mkdocs_riddlebook._reading import spoilers
from mkdocs_riddlebook._reading.prose import replace_spans
from mkdocs_riddlebook._reading.spans import Span
from mkdocs_riddlebook._reading.structure import Line

_CODE = r"(?<![`\\])(?P<ticks>`++)(?:#!\w+ )?(?P<code>.+?)(?<!`)(?P=ticks)(?!`)"
_LITERAL = re.compile(rf"{_CODE}|\\(?P<escaped>[^\w\s])")
_PICTURE = re.compile(r"!\[\]\((?:[^()\s]*/)?([^()\s]*)[^()]*\)")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_UNSEEN = re.compile(
    r"\[\^[^\]]*\]|\{:[^{}]*\}|<!--.*?-->"
    r"|</?(?:[biu]|br|code|em|img|kbd|mark|small|span|strong|su[bp])(?:\s+[\w-]+=[^<>]*)?\s?/?>"
)
_EMPHASIS = re.compile(r"(?<![\w*)])(\*{1,3}|_{1,3})([^\s*_].{0,999}?)(?<!\s)\1(?![\w*])")


def written_out(ask: Asker, span: Span, source: str, line: int) -> str:
    """A value or a formula as text. Its faults are reported when it is drawn."""
    if span.is_value:
        return ask.value(source, line).shown.text
    if span.is_formula and not ask.page.leave_maths:
        with suppress(BadTex):
            return ask.build.formulary.typeset(ask.tex(span.tex, line), span.kind == "display").text
    return source


def plain(ask: Asker, markdown: Line) -> str:
    def fill(span: Span, source: str, line: int) -> str:
        return _shielded(written_out(ask, span, source, line))

    with ask.page.repeating():
        text = ask.code_spans(spoilers.unmarked(ask.page, markdown.text), markdown.number)
        text = replace_spans(ask.page, text, markdown.number, fill)
    text = _LITERAL.sub(lambda found: _shielded(found["code"] or found["escaped"]), text)
    # A picture with no description is known by its file.
    text = _LINK.sub(r"\1", _PICTURE.sub(lambda found: _shielded(found[1]), text))
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _UNSEEN.sub("", text)))
    return " ".join(unescape(text).split())


def _shielded(text: str) -> str:
    """As character references, which are never taken for markup."""
    return re.sub(r"[&*_`\\<\[{]", lambda sign: f"&#{ord(sign[0])};", text)
