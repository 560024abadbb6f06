"""Gives a block the fences that follow it and belong to it."""

import re

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.structure import Piece, texts
from mkdocs_riddlebook._reading.syntax import Sequel, Syntax


def take_sequels(page: Page, syntax: Syntax, block: Piece, coming: list[Piece]) -> dict[str, Piece]:
    """`coming` holds the pieces after `block`, last first."""
    wanted, taken = {each.name: each for each in syntax.sequels}, {}
    while wanted and (piece := _next_fence(coming)):
        sequel = wanted.get(piece.name.lower())
        if not sequel or _is_a_listing(page, sequel, piece):
            break
        taken[wanted.pop(sequel.name).name] = coming.pop()
        if not piece.closed:
            message = f"the `{sequel.name}` block is never closed; end it with {piece.marker}"
            raise Mistake(message, piece.line)
    if syntax.sequels:
        code = "\n".join(texts(block.inner))
        cued = (each for each in wanted.values() if each.cue and re.search(each.cue, code))
        page.awaited = dict.fromkeys(cued, syntax.name)
    return taken


def _next_fence(coming: list[Piece]) -> Piece | None:
    while coming and coming[-1].kind == "verbatim" and not coming[-1].lines[0].text:
        coming.pop()
    return coming[-1] if coming and coming[-1].kind == "fence" else None


def _is_a_listing(page: Page, sequel: Sequel, piece: Piece) -> bool:
    """One that needs a cue is left to another extension, or to the slips if it is not closed."""
    if not sequel.cue:
        return False
    swallows = any(page.grammar.opener.match(line.bare) for line in piece.inner)
    return swallows or not piece.closed or ("```", piece.name) in page.taken
