"""Reads a page's lines into a passage, and hands each block of ours to its kind to read."""

import re
from collections.abc import Callable, Mapping

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.passage import Foreign, Node, Ours, Passage, Prose, Quote, Verbatim
from mkdocs_riddlebook._reading.sequels import take_sequels
from mkdocs_riddlebook._reading.slips import blocks as block_slips
from mkdocs_riddlebook._reading.slips import listings as listing_slips
from mkdocs_riddlebook._reading.slips.prose import check_code
from mkdocs_riddlebook._reading.structure import Line, Piece, split, texts
from mkdocs_riddlebook._reading.syntax import GIVEN, Syntax
from riddlebook._inner import nearest, suggest


class Reader:
    def __init__(self, page: Page, kinds: Mapping[str, Callable[[Block], object]]) -> None:
        """`kinds` has a function for each block in the page's grammar."""
        self._page, self._kinds = page, kinds
        self._depth = 0

    def read(self, lines: list[Line]) -> Passage:
        page = self._page
        if self._depth > _limits.NESTING and lines:
            message = f"blocks are nested more than {_limits.NESTING} deep here; flatten them"
            page.report(Mistake(message), lines[0].number)
            return ()
        self._depth += 1
        nodes = []
        pieces, earlier = split(lines)[::-1], None
        while pieces and not page.hopeless:
            piece = pieces.pop()
            with page.reporting(piece.line):
                nodes.append(self._piece(piece, earlier, pieces))
            earlier = piece if piece.lines[0].text else earlier
        self._depth -= 1
        return tuple(nodes)

    def _piece(self, piece: Piece, earlier: Piece | None, coming: list[Piece]) -> Node:
        """`coming` holds the pieces after this one, last first."""
        if piece.kind == "prose":
            for line in piece.lines:
                block_slips.in_prose(self._page, line)
            return Prose("\n".join(texts(piece.lines)), piece.line)
        if piece.kind == "quote":
            return self._quote(piece)
        if piece.kind == "fence":
            return self._fence(piece, earlier, coming)
        if piece.kind == "slashes":
            return self._slashes(piece)
        if piece.kind == "closer":
            block_slips.lone_slashes(self._page, piece.lines[0])
        elif len(piece.lines) == 1 and piece.lines[0].text:
            listing_slips.in_indented(self._page, piece.lines[0])
        return Verbatim(texts(piece.lines), piece.line)

    def _ours(self, syntax: Syntax, argument: str, piece: Piece, sequels: dict[str, Piece]) -> Ours:
        page = self._page
        page.live.add(piece.lines[0].bare)
        if page.names.has_variant and not syntax.repeatable:
            raise Mistake(
                f"a `{syntax.name}` block cannot be inside a block with `variants`, since it would "
                "be there once for each, and work on it could not be saved; move it out"
                + ", or make it a plain listing"
                * (syntax.form == "code")
            )
        with page.knowing_variant("variants" in syntax.header):
            block = Block(page, syntax, argument, piece, sequels, self.read)
        for line in piece.inner if syntax.form == "code" else ():
            check_code(page, line.text, line.number)
        with page.knowing_variant("variants" in syntax.header and "variants" in block.settings):
            written = self._kinds[syntax.name](block)
        return Ours(syntax.name, piece.line, piece.margin, block.id, written)

    def _quote(self, piece: Piece) -> Node:
        inner = [Line(number, re.sub(r"^\s*> ?", "", text)) for number, text in piece.lines]
        # The limit on nesting is not for quotes that hold nothing of ours.
        if self._depth > _limits.NESTING and not re.search(r"[$\\{`~]|///", "".join(texts(inner))):
            return Verbatim(texts(piece.lines))
        return Quote(piece, texts(inner), self.read(inner))

    def _fence(self, piece: Piece, earlier: Piece | None, coming: list[Piece]) -> Node:
        page, name, rest = self._page, piece.name.lower(), piece.rest
        if name in ("python", "py", "python3") and re.match(r"[A-Za-z]+(\s|$)", rest):
            mode, rest = [*rest.split(None, 1), ""][:2]
            name = f"python {mode.lower()}"
        syntax, taken = page.grammar.fenced.get(name), ("```", piece.name) in page.taken
        if not any(line.bare for line in piece.inner):
            syntax = syntax or page.grammar.empty.get(name)
        if taken or not syntax:
            if not taken:
                listing_slips.in_fence(page, piece, name, earlier)
            return Verbatim(texts([piece.lines[0], *piece.inner, *piece.lines[1:]]), piece.line)
        page.blocks.add(name)
        sequels = take_sequels(page, syntax, piece, coming)
        # If another fence opens inside it, then it has borrowed that one's closer.
        opener = re.compile(rf"{piece.marker}\s*\w")
        if not piece.closed or any(opener.match(line.bare) for line in piece.inner):
            raise Mistake(f"the `{name}` block is never closed; end it with {piece.marker}")
        return self._ours(syntax, rest, piece, sequels)

    def _slashes(self, piece: Piece) -> Node:
        page, grammar, name = self._page, self._page.grammar, piece.name.lower()
        if ("///", name) in page.taken:
            found = block_slips.trace(page, piece.inner[:1])
            if found and name == found.block:
                cause = f"another extension has `/// {name}`, so nothing would be marked"
                fix = f"take `{name}` out of that extension's `types` in mkdocs.yml"
                raise Mistake(f"{cause}; {fix}")
            return self._foreign(piece)
        body = piece.inner if piece.closed else block_slips.following(page, piece.lines[0])
        if syntax := grammar.slashed.get(name):
            if _is_prose(page, syntax, piece, body):
                title = piece.rest or "Title"
                message = f"the title needs a bar before it; write `/// {name} | {title}`"
                page.suspect(Slip(message, Odds.FOREIGN), piece.line)
                return self._foreign(piece)
            unclosed = f"`/// {name}` is never closed; end it with a line of `{piece.marker}`"
            if syntax.signs.shape and not (piece.closed or piece.rest):
                # Even above a list, an everyday word that nothing closes may be only text.
                page.suspect(Slip(unclosed, Odds.LIKELY), piece.line)
                return self._foreign(piece)
            page.blocks.add(name)
            if not piece.closed:
                raise Mistake(unclosed)
            if piece.rest and not piece.rest.startswith("|"):
                title = piece.rest.lstrip(":-–— ")
                raise Mistake(f"the title needs a bar before it; write `/// {name} | {title}`")
            return self._ours(syntax, piece.rest[1:].strip(), piece, {})
        if name in grammar.fenced and piece.closed:
            raise Mistake(f"`{name}` is a fenced block; put it between ```{name} and ```")
        known = [*grammar.slashed, *(taken for marker, taken in page.taken if marker == "///")]
        message = f"there is no block `/// {name}`; {suggest(name, known)}"
        if name != GIVEN and self._depth > 1 and nearest(name, [GIVEN], 0.8):
            message = f"there is no block `/// {name}`; did you mean `{GIVEN}`?"
        if name in grammar.empty:
            message = f"`{name}` is an empty fence; {grammar.how_to_open(name)}"
        if name == GIVEN:
            fix = "put it straight inside one, and open and close that with `////`"
            message = f"`/// {GIVEN}` is part of a question; {fix}"
        found = block_slips.trace(page, piece.inner)
        meant = [each for each in grammar.slashed if block_slips.may_be_meant(page, each, body)]
        misspelt = nearest(name, meant, 0.7) and (piece.closed or piece.rest[:1] in "|")
        if misspelt or (found and (found.sure or piece.rest[:1] == "|")):
            raise Mistake(message)
        page.suspect(Slip(message, Odds.LIKELY if piece.closed else Odds.FOREIGN), piece.line)
        return self._foreign(piece)

    def _foreign(self, piece: Piece) -> Foreign:
        inner = [line.dedented(piece.margin) for line in piece.inner]
        count = next((at for at, line in enumerate(inner) if line.indent < 4), len(inner))
        for line in inner[:count]:
            check_code(self._page, line.text, line.number)
        return Foreign(piece, (Verbatim(texts(inner[:count])), *self.read(inner[count:])))


def _is_prose(page: Page, syntax: Syntax, piece: Piece, body: list[Line]) -> bool:
    """A line with no bar, whose name is an everyday word, needs two signs of being a block."""
    if not syntax.signs.shape or piece.rest.startswith("|"):
        return False
    return (
        sum((piece.closed, not piece.rest, block_slips.may_be_meant(page, syntax.name, body))) < 2
    )
