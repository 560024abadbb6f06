"""Walks a page's pieces, and hands each block of ours to its renderer."""

import re
from collections.abc import Iterable
from functools import cache

from pygments.lexers import get_all_lexers

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._blocks import FENCED, SLASHED
from mkdocs_riddlebook._markdown.block import Block
from mkdocs_riddlebook._markdown.page import Page
from mkdocs_riddlebook._markdown.prose import render_prose
from mkdocs_riddlebook._markdown.structure import Line, Piece, split
from mkdocs_riddlebook._mistakes import Mistake
from riddlebook._suggest import nearest, suggest

_WRONG_MARKER = re.compile(rf"(//?|:::+|\\{{3}}) *({'|'.join(SLASHED)}) *\|")


def render(page: Page, lines: list[Line]) -> list[str]:
    if page.depth > _limits.NESTING and lines:
        message = f"blocks are nested more than {_limits.NESTING} deep here; flatten them"
        page.report(Mistake(message), lines[0].number)
        return []
    page.depth += 1
    output: list[str] = []
    pieces = split(lines)[::-1]
    while pieces and not page.hopeless:
        piece = pieces.pop()
        with page.reporting(piece.line):
            output += _render_piece(page, piece, pieces)
    page.depth -= 1
    return output


def _render_piece(page: Page, piece: Piece, coming: list[Piece]) -> list[str]:
    """`coming` holds the pieces after this one, last first."""
    if piece.kind == "prose":
        for line in piece.lines:
            if match := _WRONG_MARKER.match(line.bare):
                message = f"`{match[1]}` does not open a block; write `/// {match[2]}`"
                if match[1].startswith(":"):  # Other extensions open their blocks with colons.
                    page.doubt(Mistake(message, line.number))
                else:
                    page.report(Mistake(message), line.number)
        return render_prose(page, "\n".join(_texts(piece.lines)), piece.line).split("\n")
    if piece.kind == "quote":
        return _quote(page, piece)
    if piece.kind == "fence":
        return _fence(page, piece, coming)
    if piece.kind == "slashes":
        return _slashes(page, piece)
    if piece.kind == "closer":
        page.doubt(Mistake("this `///` closes nothing; remove it, or open its block", piece.line))
    return _texts(piece.lines)


def _texts(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]


def _placed(piece: Piece, block: Block) -> list[str]:
    renderers = FENCED if piece.kind == "fence" else SLASHED
    margin = " " * piece.margin
    return ["", *(line and margin + line for line in renderers[block.name](block)), ""]


def _quote(page: Page, piece: Piece) -> list[str]:
    if not any(re.search(r"[$\\{]|```|~~~|///", line.text) for line in piece.lines):
        return _texts(piece.lines)
    inner = [Line(number, re.sub(r"^\s*> ?", "", text)) for number, text in piece.lines]
    margin = " " * piece.lines[0].indent
    return [f"{margin}> {line}" for line in render(page, inner)]


def _fence(page: Page, piece: Piece, coming: list[Piece]) -> list[str]:
    name, rest = piece.name.lower(), piece.rest
    if name in ("python", "py", "python3") and re.match(r"[A-Za-z]+(\s|$)", rest):
        mode, rest = [*rest.split(None, 1), ""][:2]
        name = f"python {mode.lower()}"
    if name not in FENCED or ("```", piece.name) in page.taken:
        _check_fence_name(page, piece, name)
        return _texts([piece.lines[0], *piece.inner, *piece.lines[1:]])
    page.has_blocks = True
    # If another fence opens inside it, then it has borrowed that one's closer.
    opener = re.compile(rf"{piece.marker}\s*\w")
    if not piece.closed or any(opener.match(line.bare) for line in piece.inner):
        raise Mistake(f"the `{name}` block is never closed; end it with {piece.marker}")
    block = Block(page, name, rest, piece, render)
    if name == "python run":
        block.sequel = _take_output(coming)
    return _placed(piece, block)


def _take_output(coming: list[Piece]) -> Piece | None:
    while coming and coming[-1].kind == "verbatim" and not coming[-1].lines[0].text:
        coming.pop()
    follows = coming and coming[-1].kind == "fence" and coming[-1].name.lower() == "output"
    return coming.pop() if follows else None


def _check_fence_name(page: Page, piece: Piece, name: str) -> None:
    if not name or ("```", piece.name) in page.taken:
        return
    if name in SLASHED:
        page.doubt(Mistake(f"`{name}` is not a fence; open it with `/// {name}`", piece.line))
    elif name == "exercise" and {"# solution", "# checks"} <= {line.bare for line in piece.inner}:
        raise Mistake("this would show its solution; start it with ```python exercise")
    elif name == "output" and "run" in page.memory:
        raise Mistake("nothing checks this `output`; put it straight after its `python run` block")
    elif (meant := _misspelt_fence(name)) and (meant != "output" or "run" in page.memory):
        raise Mistake(f"there is no block `{name}`; did you mean `{meant}`?")


@cache
def _misspelt_fence(name: str) -> str | None:
    if name.startswith("python "):
        mode = nearest(name[7:], [n[7:] for n in FENCED if n.startswith("python ")], 0.65)
        return mode and f"python {mode}"
    meant = nearest(name, [*FENCED, "output"], 0.8)
    if meant in (None, name) or any(name in lexer[1] for lexer in get_all_lexers()):
        return None
    return meant


def _slashes(page: Page, piece: Piece) -> list[str]:
    name = piece.name.lower()
    if ("///", name) in page.taken:
        return _foreign(page, piece)
    if name in SLASHED:
        page.has_blocks = True
        if not piece.closed:
            raise Mistake(f"`/// {name}` is never closed; end it with a line of `{piece.marker}`")
        if piece.rest and not piece.rest.startswith("|"):
            raise Mistake(f"the title needs a bar before it; write `/// {name} | {piece.rest}`")
        return _placed(piece, Block(page, name, piece.rest[1:].strip(), piece, render))
    if name in FENCED and piece.closed:
        raise Mistake(f"`{name}` is a fenced block; put it between ```{name} and ```")
    known = [*SLASHED, *(taken for marker, taken in page.taken if marker == "///")]
    mistake = Mistake(f"there is no block `/// {name}`; {suggest(name, known)}", piece.line)
    if nearest(name, SLASHED, 0.7) and (piece.closed or piece.rest[:1] in "|"):
        raise mistake
    page.doubt(mistake)
    return _foreign(page, piece)


def _foreign(page: Page, piece: Piece) -> list[str]:
    """Another extension's block. Ours may be inside it."""
    head = piece.lines[0]
    inner = [line.dedented(piece.margin) for line in piece.inner]
    count = next((at for at, line in enumerate(inner) if line.indent < 4), len(inner))
    body = [*_texts(inner[:count]), *render(page, inner[count:])]
    return [
        render_prose(page, head.text, head.number),
        *(line and " " * piece.margin + line for line in body),
        *_texts(piece.lines[1:]),
    ]
