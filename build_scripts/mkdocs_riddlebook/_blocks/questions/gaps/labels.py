"""Names each gap for a screen reader, which may jump from box to box and skip the text."""

import re
from collections.abc import Iterator, Sequence
from html import unescape

from mkdocs_riddlebook._blocks.questions.gaps.finding import STAND_IN
from mkdocs_riddlebook._blocks.questions.plain import written_out
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._reading.lookalikes import TABLE_RULE
from mkdocs_riddlebook._reading.prose import replace_spans
from mkdocs_riddlebook._reading.spans import Span
from mkdocs_riddlebook._reading.structure import Line

_WORDS = 5  # So many of those beside a gap are read out.
_NEAR = 300  # They lie within so many characters.
_BAR = "\0"  # One that parts no cells.
_BULLET = r" *(?:[-*+>]|#+|\d+[.)])\s"
_MARKUP = re.compile(
    r"\u2060|</?[a-z][^<>]*>|\]\([^()]*\)|!?\[(?=[^\[\]]*\]\()|\[\^[^\]]*\]"
    r"|\{:[^{}]*\}|`|(?<!\w)[*_]+(?=\S)|(?<=\S)[*_]+(?!\w)|\\(?=\W)"
)


def labels(ask: Asker, paragraphs: Sequence[Line], count: int) -> list[str]:
    named: dict[int, str] = {}
    for paragraph in paragraphs:
        text = _written_out(ask, paragraph)
        rows = text.split("\n")
        is_table = len(rows) > 2 and TABLE_RULE.fullmatch(rows[1])
        for n, key, fields in _in_table(rows) if is_table else _in_items(text):
            named[n] = ask.locale.text(f"gaps.{key}", n=n, **fields)
    return [named.get(n) or ask.locale.text("gaps.name", n=n) for n in range(1, count + 1)]


_Named = Iterator[tuple[int, str, dict[str, str]]]


def _in_table(rows: list[str]) -> _Named:
    heads, _, *body = (re.split(r"(?<!\\)\|", re.sub(r"^\s*\|", "", row)) for row in rows)
    for number, cells in enumerate(body, 1):
        # In a row that starts with a gap, some other cell says what the row is about.
        known = (_plain(cell) for cell in cells if not STAND_IN.search(cell))
        row = next(filter(None, known), str(number))
        for column, cell in enumerate(cells):
            head = "".join(map(_plain, heads[column : column + 1])) or str(column + 1)
            for found in STAND_IN.finditer(cell):
                yield _number(found), "name_in_table", {"row": row, "column": head}


def _in_items(text: str) -> _Named:
    for row in re.split(f"(?m)^{_BULLET}", text):
        for found in STAND_IN.finditer(row):
            if before := _plain(row[: found.start()][-_NEAR:]).split()[-_WORDS:]:
                yield _number(found), "name_after", {"words": " ".join(before)}
            elif after := _plain(row[found.end() :][:_NEAR].lstrip("*_")).split()[:_WORDS]:
                yield _number(found), "name_before", {"words": " ".join(after)}


def _number(stand_in: re.Match[str]) -> int:
    return int(stand_in[1] or stand_in[2])


def _plain(markdown: str) -> str:
    text = _MARKUP.sub("", STAND_IN.sub("…", markdown)).replace(_BAR, "|")
    return " ".join(unescape(text).split())


def _written_out(ask: Asker, paragraph: Line) -> str:
    """With its values and formulas as text."""

    def fill(span: Span, source: str, line: int) -> str:
        return written_out(ask, span, source, line).replace("|", _BAR).replace("\n", " ")

    with ask.page.repeating():
        text = ask.code_spans(paragraph.text, paragraph.number)
        text = replace_spans(ask.page, text, paragraph.number, fill)
    return re.sub(r"`[^`\n]*`", lambda code: code[0].replace("|", _BAR), text)
