"""What a run block shows, in the order in which a terminal would."""

from typing import Literal, NamedTuple

from mkdocs_riddlebook._workshop.streams import Printed
from riddlebook._inner import News

Kind = Literal["text", "typed", "error", "shown", "drawn"]


class Piece(NamedTuple):
    kind: Kind
    content: str  # HTML for the last two kinds.


class Transcript:
    def __init__(self, printed: Printed) -> None:
        self.pieces: list[Piece] = []
        self._printed = printed
        self._drawn_at: int | None = None

    def hear(self, news: News) -> None:
        if "asked" in news:
            self.add("text", news["asked"])
        elif "typed" in news:
            self.add("typed", news["typed"])
            self.add("text", "\n")
        elif "shown" in news:
            self.add("shown", news["shown"])
        elif "drawn" in news and self._drawn_at is None:
            self.catch_up()
            self._drawn_at = len(self.pieces)

    def add(self, kind: Kind, content: str) -> None:
        self.catch_up()
        if content:
            self.pieces.append(Piece(kind, content))

    def catch_up(self) -> None:
        if text := self._printed.take():
            self.pieces.append(Piece("text", text))

    def add_drawing(self, html: str) -> None:
        """It stands where its first step came."""
        at = len(self.pieces) if self._drawn_at is None else self._drawn_at
        self.pieces.insert(at, Piece("drawn", html))

    @property
    def text(self) -> str:
        """A picture ends a line."""
        text = ""
        for kind, content in self.pieces:
            if kind in ("text", "typed"):
                text += content
            elif text and not text.endswith("\n"):
                text += "\n"
        return text
