"""HTML set aside behind tokens that Markdown leaves alone."""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import NamedTuple

from mkdocs_riddlebook._reading.structure import CLOSE, OPEN, TOKEN

_IN_HTML = re.compile(rf"(<p>\s*)?{OPEN}(\d+){CLOSE}(\s*</p>)?")
# In a listing, the highlighter may have taken a token for three.
_HIGHLIGHTED = re.compile(rf"{OPEN}((?:</?span[^<>]*>)*)(\d+)((?:</?span[^<>]*>)*){CLOSE}")
_ELLIPSIS = "…"
_TAG = re.compile(rf"<[A-Za-z][^<>{OPEN}]*{OPEN}[^<>]*>")
_ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""")
_FOR_READERS = re.compile(r"alt|title|label|placeholder|(aria|data-toc)-label|aria-valuetext")


class _Piece(NamedTuple):
    html: str
    text: str
    block: bool


def as_title(text: str) -> str:
    """`text` as HTML that stays text in every place where a theme shows a page's title."""
    # Themes unescape it in `<title>`, where only an end tag is markup. A word joiner spoils it.
    return re.sub(r"(?i)&lt;(?=/title)", "&lt;\u2060", escape(text, quote=False))


class Stash:
    def __init__(self) -> None:
        self._pieces: list[_Piece] = []
        self._in_english: dict[str, Callable[[], str]] = {}  # By the token that each replaces.
        self.english = False  # While this is set, every number is written in English.
        # While this is set, every piece is written as its text.
        self.plain = False
        self.varying: list[range] = []  # The pieces of each block with variants.

    def text(self, text: str) -> str:
        return self.inline(escape(text), text)

    def value(self, shown: str, english: str) -> str:
        token = self.text(shown)
        if shown != english:
            self.give_english(token, lambda: self.text(english))
        return token

    def give_english(self, token: str, make_token: Callable[[], str]) -> None:
        """What stands in for `token` where a browser reads it, as in an anchor or a width."""
        self._in_english[token] = make_token

    def inline(self, html: str, text: str) -> str:
        """`text` stands in wherever HTML cannot, such as an image's `alt`."""
        return self._add(_Piece(html, text, block=False))

    def block(self, html: str) -> str:
        """Its paragraph must start and end with such a token; it then gets no `<p>`."""
        return self._add(_Piece(html, "", block=True))

    def revise(self, token: str, html: str, text: str) -> None:
        """For an inline piece that depends on what comes later in the page."""
        self._pieces[int(token[1:-1])] = _Piece(html, text, block=False)

    @property
    def size(self) -> int:
        return len(self._pieces)

    def insert(self, inserts: Mapping[str, str], lines: list[str], since: int) -> list[str]:
        """Swaps each word for its HTML, in `lines` and in the pieces from the size `since` on."""
        words = re.compile("|".join(map(re.escape, inserts)))
        # A formula's text for the search index is in a comment.
        in_html = re.compile(rf"<!--.*?-->|{words.pattern}")

        def swap(found: re.Match[str]) -> str:
            return inserts.get(found[0]) or words.sub(_ELLIPSIS, found[0])

        self._pieces[since:] = [
            _Piece(in_html.sub(swap, html), words.sub(_ELLIPSIS, text), block)
            for html, text, block in self._pieces[since:]
        ]
        return [words.sub(lambda word: self.inline(swap(word), _ELLIPSIS), line) for line in lines]

    def ends_in_variant(self, marked: str) -> bool | None:
        """Whether what follows its last block token is part of a variant, if it has one."""
        blocks = [at for at in map(int, TOKEN.findall(marked)) if self._pieces[at].block]
        return any(blocks[-1] in pieces for pieces in self.varying) if blocks else None

    def as_text(self, marked: str) -> str:
        return TOKEN.sub(lambda token: self._pieces[int(token[1])].text, marked)

    def in_attribute(self, name: str, marked: str) -> str:
        """With its values in English, unless readers are shown this attribute."""
        return marked if _FOR_READERS.fullmatch(name.lower()) else self.in_english(marked)

    def in_english(self, marked: str) -> str:
        def swap(token: re.Match[str]) -> str:
            return make() if (make := self._in_english.get(token[0])) else token[0]

        return TOKEN.sub(swap, marked) if self._in_english else marked

    def _in_tag(self, tag: re.Match[str]) -> str:
        return _ATTRIBUTE.sub(lambda found: self.in_attribute(found[1], found[0]), tag[0])

    def as_html(self, marked: str) -> str:
        if self.english:
            marked = self.in_english(marked)
        if self.plain:
            return TOKEN.sub(lambda token: as_title(self._pieces[int(token[1])].text), marked)

        def expand(token: re.Match[str]) -> str:
            piece = self._pieces[int(token[2])]
            return piece.html if piece.block else f"{token[1] or ''}{piece.html}{token[3] or ''}"

        if OPEN not in marked:
            return marked
        if self._in_english:
            marked = _TAG.sub(self._in_tag, marked)
        return _IN_HTML.sub(expand, _HIGHLIGHTED.sub(rf"\1{OPEN}\2{CLOSE}\3", marked))

    def _add(self, piece: _Piece) -> str:
        self._pieces.append(piece)
        return f"{OPEN}{len(self._pieces) - 1}{CLOSE}"
