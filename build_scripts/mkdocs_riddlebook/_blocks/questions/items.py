"""Reads the list of an `order` or a `match`, and draws the things in it."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from mkdocs_riddlebook._blocks.questions.plain import plain
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._maths.typesetter import BadTex, Formula
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.spans import Scanner, blanked, find_spans
from mkdocs_riddlebook._reading.structure import Line, Piece, split, texts
from mkdocs_riddlebook._reading.syntax import Signs
from mkdocs_riddlebook._rendering.elements import Inline
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._workshop.jobs.values import Written
from riddlebook import Content, tag

MOST = 20  # Items in a list, and choices in a match.
SIGNS = Signs(shape=r"^(?:[-*+–•]|\d+[.)])\s|^answer:")
_LONGEST = 2000  # Characters in an item.
_BULLET = re.compile(r"(?:([-*+–•])|\d{1,9}[.)])(?: +(.*))?")
_RULE = re.compile(r"([-*])(?: *\1){2,}")
_UNSPACED = re.compile(r"(?:-(?![->\d])|\d{1,2}[.)](?!\d))\S")
_ALL_CODE = re.compile(r"(`++)(?:#!\w+ )?((?:(?!\1).)+)\1")
_LINK = re.compile(r"(?<![!\\])\[[^\[\]]*\]\(|\[\^[^\]]+\]|<a\s|<https?:")


class Item(NamedTuple):
    """One thing to place: a line of Markdown, some code whose spaces all count, or both."""

    markdown: Line
    code: str = ""
    english: Line | None = None  # Of a computed number, which keys have in this form.

    @property
    def line(self) -> int:
        return self.markdown.number

    @property
    def source(self) -> tuple[list[str], str]:
        return self.markdown.text.split(), self.code


class Worded(NamedTuple):
    """An item once its values are known."""

    item: Item  # As it is written.
    code: str
    words: str
    formulas: list[str]  # As plain text, for the names of buttons and for announcements.
    looks: str  # The same for formulas that are written differently and typeset alike.

    def is_like(self, other: "Worded") -> bool:
        return self.words == other.words or self.looks == other.looks

    def face(self, *, repeat: bool = False) -> Content:
        markdown, code = self.item.markdown, self.code
        words: Content = markdown.text and Inline(markdown, repeat=repeat)
        if self.formulas and not repeat:
            words = tag("span", words, data_formulas=json.dumps(self.formulas, ensure_ascii=False))
        lines = [
            tag("span", line, style=f"--rb-indent:{Line(0, line.rstrip()).indent}")
            for line in code.splitlines(keepends=True)
        ]
        return [words, lines and tag("code", lines, class_="rb-lines")]


@dataclass
class Entry:
    """An entry of the list, as it is written."""

    line: int
    markdown: str
    number: int  # 0 for a plain bullet.
    code: list[str] = field(default_factory=list)


def named_answer(block: Block, example: str) -> Name | None:
    for line in block.settings.written("answer"):
        if re.match(r"\[|\{(?!\{)|- ", line.bare.removeprefix("answer:").strip()):
            fix = f"remove it, and list the items under the title as `{example}`"
            raise Mistake(f"`answer` is only for a list that your code makes; {fix}", line.number)
    return block.settings.name("answer")


def find_list(
    page: Page, body: list[Line], belongs: Callable[[Entry], bool] = lambda _: True
) -> tuple[list[Line], list[Entry], list[Line]]:
    """The lines before the list, its entries, and the lines after it.

    The list is the first in which some entry `belongs`.
    """
    at, pieces, in_aside = 0, _pieces(body), False
    while at < len(body):
        if body[at].bare and body[at].indent < 4:
            in_aside = body[at].bare.startswith(("!!!", "???", "==="))
        if in_aside or not _bullet(body[at], pieces):
            at += 1
            continue
        entries, end, faults = _read_list(page, body, at, pieces)
        if any(map(belongs, entries)):
            if faults:
                raise faults[0]
            _refuse_unspaced(body[max(0, at - 1) : at])
            return body[:at], entries, body[end:]
        at = end
    return body, [], []


def _pieces(body: list[Line]) -> dict[Line, Piece]:
    return {line: piece for piece in split(body) for line in (*piece.lines, *piece.inner)}


def _bullet(line: Line, pieces: dict[Line, Piece]) -> re.Match[str] | None:
    in_prose = line in pieces and pieces[line].kind == "prose"
    return _BULLET.fullmatch(line.bare) if in_prose and not _RULE.fullmatch(line.bare) else None


def _read_list(
    page: Page, body: list[Line], start: int, pieces: dict[Line, Piece]
) -> tuple[list[Entry], int, list[Mistake]]:
    """Its entries, where it ends, and what is wrong with it if it is the question's own list."""
    entries: list[Entry] = []
    faults: list[Mistake] = []
    margin, numbered = body[start].indent, body[start].bare[0].isdecimal()
    at = start
    while at < len(body):
        line, apart = body[at], at > start and not body[at - 1].bare
        bullet, piece, inside = _bullet(line, pieces), pieces.get(line), line.indent >= margin + 2
        fault, length = "", 1
        if not line.bare or not piece or line.bare.startswith("<!--"):
            length = len(piece.lines) if piece and piece.kind == "verbatim" else 1
        elif bullet and not inside:
            if apart and numbered == bool(bullet[1]):
                break
            number = 0 if bullet[1] else int(line.bare.split()[0][:-1])
            entries.append(Entry(line.number, bullet[2] or "", number))
            if re.fullmatch(r"(`{3,}|~{3,})[^`]*", bullet[2] or ""):
                fault = "a fence cannot start beside the bullet; indent it on the next line"
        elif bullet:
            fault = "this item is indented; line it up with the others"
        elif inside and piece.kind == "fence" and _is_listing(page, piece):
            entries[-1].code += texts([each.dedented(line.indent) for each in piece.inner])
            length = len(piece.lines) + len(piece.inner)
        elif inside and (apart or entries[-1].code or piece.kind != "prose"):
            fault = (
                "an item holds one paragraph and plain code, and no more; join this to its "
                "item, or unindent it to start the explanation"
            )
        elif apart or piece.kind != "prose":
            break
        elif not inside and _UNSPACED.match(line.bare):
            fault = _needs_space(line)
        elif inside or line.bare[0].islower():
            entries[-1].markdown = f"{entries[-1].markdown} {line.bare}".strip()
        elif at + 1 < len(body) and _bullet(body[at + 1], pieces):
            fault = "this line splits the list; start it with `- `, or indent it to join its item"
        else:
            break
        if fault:
            faults.append(Mistake(fault, line.number))
        at += length
    return entries, at, faults


def _is_listing(page: Page, fence: Piece) -> bool:
    """Whether it is code to be shown, and no block of ours."""
    is_ours = fence.name.lower() in page.grammar.fenced or fence.rest.isalpha()
    return fence.closed and not is_ours


def _needs_space(line: Line) -> str:
    bullet = re.match(r"-|\d+.", line.bare)
    return f"this item would show as text; put a space after the `{bullet and bullet[0]}`"


def _refuse_unspaced(lines: list[Line]) -> None:
    for line in lines:
        if _UNSPACED.match(line.bare):
            raise Mistake(_needs_space(line), line.number)


def outside_spans(page: Page, markdown: str) -> str:
    """`markdown` with NUL for each character of code, maths, a value or a picture."""
    scanner = Scanner(markdown, page.names.may_be_module, maths=True)
    spans = [(span.start, span.end) for span in scanner.spans()]
    pictures = [found.span() for found in re.finditer(r"!\[[^\[\]]*\]\([^()]*\)", markdown)]
    return blanked(markdown, [*spans, *scanner.code, *pictures])


def item(page: Page, markdown: str, line: int, code: str = "") -> Item:
    markdown, code = markdown.strip(), code.strip("\n").rstrip()
    if len(markdown) + len(code) > _LONGEST:
        raise Mistake(f"this item has over {_LONGEST:,} characters; shorten it", line)
    if re.match(r"\[[ xX]\] ", markdown):
        raise Mistake("only a quiz's options have boxes; remove this one", line)
    if _LINK.search(outside_spans(page, markdown)):
        message = "a tap on this item moves it, so it cannot hold a link or a footnote"
        raise Mistake(f"{message}; put that before or after the list", line)
    # Markdown would strip the spaces that a line of a program starts with.
    if not code and (whole := _ALL_CODE.fullmatch(markdown)):
        padded = len(whole[1]) > 1 and whole[2].startswith(" ") and whole[2].endswith(" ")
        return Item(Line(line, ""), whole[2][padded:].rstrip().expandtabs(4))
    return Item(Line(line, markdown), code)


def computed(page: Page, written: Written, line: int) -> Item:
    """A computed text is Markdown, as if it had been written on the line that names it."""
    english = _computed(page, written.text, line).markdown
    return _computed(page, written.shown.text, line)._replace(english=english)


def _computed(page: Page, text: str, line: int) -> Item:
    if fenced := re.fullmatch(r"(?s)(.*?)^```\w*\n(.*)\n```\s*", text, re.MULTILINE):
        return item(page, fenced[1], line, fenced[2])
    return item(page, text.replace("\n", " "), line)


def worded(ask: Asker, item: Item) -> Worded:
    code = ask.code(item.code, item.line)
    words = "\n".join(filter(None, (ask.wording(item.english or item.markdown), code)))
    if not words:
        raise Mistake("this item is empty; write its text, or remove it", item.line)
    formulas, around = _typeset(ask, item.markdown)
    looks = [*around, *(each.html for each in formulas), code]
    return Worded(item, code, words, [each.text for each in formulas], digest(*looks))


def _typeset(ask: Asker, markdown: Line) -> tuple[list[Formula], list[str]]:
    """Its formulas, and the words around them. A bad one is reported when it is rendered."""
    line, text = markdown
    found = () if ask.page.leave_maths else find_spans(text, ask.page.names.may_be_module)
    spans = [span for span in found if span.is_formula]
    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(text)]
    around = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    typeset = ask.build.formulary.typeset
    with ask.page.repeating(), suppress(BadTex):
        formulas = [typeset(ask.tex(span.tex, line), span.kind == "display") for span in spans]
        return formulas, [ask.wording(Line(line, each)) for each in around]
    return [], [ask.wording(markdown)]


def names(things: list[Worded]) -> dict[str, str]:
    """By its words, what a saved answer calls each, wherever the author moves it in the list.

    Any change to the words makes a new edition, so a place in their sorted order is enough.
    """
    return {words: str(at) for at, words in enumerate(sorted({each.words for each in things}))}


def in_words(ask: Asker, thing: Worded) -> str:
    """For the mark sheet."""
    return " ".join([plain(ask, thing.item.markdown), *thing.code.split()]).strip()


def quoted(thing: Worded) -> str:
    """For a message."""
    words = " ".join(thing.words.replace("`", "").split())
    return f"`{words if len(words) <= 60 else words[:59] + '…'}`"


def has_failed_value(ask: Asker, things: list[Worded]) -> bool:
    return any(ask.has_failed_value(each.words) for each in things if not each.item.code)
