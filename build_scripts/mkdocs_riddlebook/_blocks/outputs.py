"""A run block's output as HTML. The host's code/ makes the same of a reader's run."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from mkdocs_riddlebook._blocks.controls import CLEARS, obeyed
from mkdocs_riddlebook._rendering.elements import Html, unlisted
from mkdocs_riddlebook._rendering.still import labels_in
from mkdocs_riddlebook._workshop.jobs.transcript import Piece
from riddlebook import Content, Element, tag

_PICTURES = ("shown", "drawn")
_POINTED = re.compile(r"(?m)^(.*\n *\^+\n)")  # A line of code, and the caret under it.


def outputs(pieces: Sequence[Piece], shown: Iterable[Content]) -> Content:
    """`shown` has the content of each piece of that kind."""
    if not any(piece.kind in _PICTURES for piece in pieces):
        return _text(pieces)
    parts, coming = [], iter(shown)
    for is_picture, run in groupby(pieces, lambda piece: piece.kind in _PICTURES):
        if is_picture:
            parts += [next(coming) if kind == "shown" else _drawing(html) for kind, html in run]
        else:
            parts.append(_text([*run]))
    return tag("div", parts, class_="rb-outputs")


def _drawing(svg: str) -> Content:
    return tag("div", unlisted(Html(svg), instead=labels_in(svg)), class_="rb-sketch")


def _traceback(error: str) -> Element:
    parts = enumerate(_POINTED.split(error))
    marked = [tag("span", part, class_="rb-pointed") if at % 2 else part for at, part in parts]
    return tag("samp", marked, class_="rb-error")


def _text(pieces: Sequence[Piece]) -> Content:
    lines = _on_screen(pieces)
    while lines and not lines[-1].content.strip():
        lines.pop()
    if lines:
        lines[-1] = lines[-1]._replace(content=lines[-1].content.rstrip())
    parts = [
        tag("kbd", text, class_="rb-typed") if kind == "typed" else text for kind, text in lines
    ]
    if pieces and pieces[-1].kind == "error":
        parts += ["\n" * bool(parts), _traceback(pieces[-1].content)]
    return tag("pre", parts, class_="rb-output") if parts else None


def _on_screen(pieces: Sequence[Piece]) -> list[Piece]:
    left: list[Piece] = []
    for kind, run in groupby(pieces, lambda piece: piece.kind):
        if kind == "typed":
            left += run
        elif kind == "text":
            printed = "".join(piece.content for piece in run)
            left = [*(() if CLEARS.search(printed) else left), Piece(kind, obeyed(printed))]
    return left
