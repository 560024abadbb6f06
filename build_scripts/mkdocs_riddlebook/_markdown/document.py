"""Walks a page's pieces, and hands each block of ours to its renderer."""

import re
from collections.abc import Iterable

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._blocks import FENCED, SLASHED
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.slips import blocks as block_slips
from mkdocs_riddlebook._reading.slips import listings as listing_slips
from mkdocs_riddlebook._reading.slips.prose import check_code
from mkdocs_riddlebook._reading.structure import Line, Piece, split
from mkdocs_riddlebook._rendering.literal import keep_literal
from mkdocs_riddlebook._rendering.prose import render_prose
from riddlebook._inner import nearest, suggest


def render(page: Page, lines: list[Line]) -> list[str]:
    if page.depth > _limits.NESTING and lines:
        message = f"blocks are nested more than {_limits.NESTING} deep here; flatten them"
        page.report(Mistake(message), lines[0].number)
        return []
    page.depth += 1
    output: list[str] = []
    pieces, earlier = split(lines)[::-1], None
    while pieces and not page.hopeless:
        piece = pieces.pop()
        with page.reporting(piece.line):
            output += _render_piece(page, piece, earlier, pieces)
        earlier = piece if piece.lines[0].text else earlier
    page.depth -= 1
    return output


def _render_piece(
    page: Page, piece: Piece, earlier: Piece | None, coming: list[Piece]
) -> list[str]:
    """`coming` holds the pieces after this one, last first."""
    if piece.kind == "prose":
        for line in piece.lines:
            block_slips.in_prose(page, line)
        text = render_prose(page, "\n".join(_texts(piece.lines)), piece.line)
        return (keep_literal(page.stash, text) if page.open_blocks else text).split("\n")
    if piece.kind == "quote":
        return _quote(page, piece)
    if piece.kind == "fence":
        return _fence(page, piece, earlier, coming)
    if piece.kind == "slashes":
        return _slashes(page, piece)
    if piece.kind == "closer":
        block_slips.lone_slashes(page, piece.lines[0])
    elif len(piece.lines) == 1 and piece.lines[0].text:
        listing_slips.in_indented(page, piece.lines[0])
    return _texts(piece.lines)


def _texts(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]


def _placed(piece: Piece, block: Block) -> list[str]:
    page, margin = block.page, " " * piece.margin
    page.live.add(piece.lines[0].bare)
    page.open_blocks += 1
    try:
        lines = (FENCED if piece.kind == "fence" else SLASHED)[block.name](block)
    finally:
        page.open_blocks -= 1
    return ["", *(line and margin + line for line in lines), ""]


def _quote(page: Page, piece: Piece) -> list[str]:
    inner = [Line(number, re.sub(r"^\s*> ?", "", text)) for number, text in piece.lines]
    margin = " " * piece.lines[0].indent
    # The limit on nesting is not for quotes that hold nothing of ours.
    plain = page.depth > _limits.NESTING and not re.search(r"[$\\{`~]|///", "".join(_texts(inner)))
    rendered = _texts(inner) if plain else render(page, inner)
    if rendered == _texts(inner):
        return _texts(piece.lines)
    return [f"{margin}> {line}" for line in rendered]


def _fence(page: Page, piece: Piece, earlier: Piece | None, coming: list[Piece]) -> list[str]:
    name, rest = piece.name.lower(), piece.rest
    if name in ("python", "py", "python3") and re.match(r"[A-Za-z]+(\s|$)", rest):
        mode, rest = [*rest.split(None, 1), ""][:2]
        name = f"python {mode.lower()}"
    if name not in FENCED or ("```", piece.name) in page.taken:
        if ("```", piece.name) not in page.taken:
            listing_slips.in_fence(page, piece, name, earlier)
        return _texts([piece.lines[0], *piece.inner, *piece.lines[1:]])
    page.has_blocks = True
    # If another fence opens inside it, then it has borrowed that one's closer.
    opener = re.compile(rf"{piece.marker}\s*\w")
    if not piece.closed or any(opener.match(line.bare) for line in piece.inner):
        raise Mistake(f"the `{name}` block is never closed; end it with {piece.marker}")
    block = Block(page, name, rest, piece, render)
    for line in piece.inner if name.startswith("python") else ():
        check_code(page, line.text, line.number)
    if name == "python run":
        block.sequel = _take_output(coming)
    return _placed(piece, block)


def _take_output(coming: list[Piece]) -> Piece | None:
    while coming and coming[-1].kind == "verbatim" and not coming[-1].lines[0].text:
        coming.pop()
    follows = coming and coming[-1].kind == "fence" and coming[-1].name.lower() == "output"
    return coming.pop() if follows else None


def _slashes(page: Page, piece: Piece) -> list[str]:
    name = piece.name.lower()
    if ("///", name) in page.taken:
        found = block_slips.trace(page, piece.inner[:1])
        if found and name == found.block:
            fix = f"take `{name}` out of that extension's `types` in mkdocs.yml"
            raise Mistake(f"another extension has `/// {name}`, so nothing would be marked; {fix}")
        return _foreign(page, piece)
    if name in SLASHED:
        page.has_blocks = True
        if not piece.closed:
            raise Mistake(f"`/// {name}` is never closed; end it with a line of `{piece.marker}`")
        if piece.rest and not piece.rest.startswith("|"):
            title = piece.rest.lstrip(":-–— ")
            raise Mistake(f"the title needs a bar before it; write `/// {name} | {title}`")
        return _placed(piece, Block(page, name, piece.rest[1:].strip(), piece, render))
    if name in FENCED and piece.closed:
        raise Mistake(f"`{name}` is a fenced block; put it between ```{name} and ```")
    known = [*SLASHED, *(taken for marker, taken in page.taken if marker == "///")]
    message = f"there is no block `/// {name}`; {suggest(name, known)}"
    found = block_slips.trace(page, piece.inner)
    misspelt = nearest(name, SLASHED, 0.7) and (piece.closed or piece.rest[:1] in "|")
    if misspelt or (found and (found.sure or piece.rest[:1] == "|")):
        raise Mistake(message)
    page.suspect(Slip(message, Odds.LIKELY if piece.closed else Odds.FOREIGN), piece.line)
    return _foreign(page, piece)


def _foreign(page: Page, piece: Piece) -> list[str]:
    """Another extension's block. Ours may be inside it."""
    head = piece.lines[0]
    inner = [line.dedented(piece.margin) for line in piece.inner]
    count = next((at for at, line in enumerate(inner) if line.indent < 4), len(inner))
    for line in inner[:count]:
        check_code(page, line.text, line.number)
    body = [*_texts(inner[:count]), *render(page, inner[count:])]
    return [
        render_prose(page, head.text, head.number),
        *(line and " " * piece.margin + line for line in body),
        *_texts(piece.lines[1:]),
    ]
