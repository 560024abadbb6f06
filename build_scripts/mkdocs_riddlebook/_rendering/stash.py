"""HTML set aside behind tokens that Markdown leaves alone."""

import re
from html import escape
from typing import NamedTuple

from mkdocs_riddlebook._reading.structure import CLOSE, OPEN

_TOKEN = re.compile(rf"{OPEN}(\d+){CLOSE}")
_IN_HTML = re.compile(rf"(<p>\s*)?{OPEN}(\d+){CLOSE}(\s*</p>)?")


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
        # While this is set, every piece is written as its text.
        self.plain = False

    def text(self, text: str) -> str:
        return self.inline(escape(text), text)

    def inline(self, html: str, text: str) -> str:
        """`text` stands in wherever HTML cannot, such as an image's `alt`."""
        return self._add(_Piece(html, text, block=False))

    def block(self, html: str) -> str:
        """Its paragraph must start and end with such a token; it then gets no `<p>`."""
        return self._add(_Piece(html, "", block=True))

    def revise(self, token: str, html: str, text: str) -> None:
        """For an inline piece that depends on what comes later in the page."""
        self._pieces[int(token[1:-1])] = _Piece(html, text, block=False)

    def as_text(self, marked: str) -> str:
        return _TOKEN.sub(lambda token: self._pieces[int(token[1])].text, marked)

    def as_html(self, marked: str) -> str:
        if self.plain:
            return _TOKEN.sub(lambda token: as_title(self._pieces[int(token[1])].text), marked)

        def expand(token: re.Match[str]) -> str:
            piece = self._pieces[int(token[2])]
            return piece.html if piece.block else f"{token[1] or ''}{piece.html}{token[3] or ''}"

        return _IN_HTML.sub(expand, marked) if OPEN in marked else marked

    def _add(self, piece: _Piece) -> str:
        self._pieces.append(piece)
        return f"{OPEN}{len(self._pieces) - 1}{CLOSE}"
