"""Splits Markdown into prose, code, quotes, fences and `///` blocks. It renders nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# Unicode sets these two aside for a program's internal use, so no page is left holding them.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
TOKEN = re.compile(rf"{OPEN}(\d+){CLOSE}")  # It holds the place of something that is set aside.
_FENCE = re.compile(r"(`{3,}+|~{3,}+)\s*([^`]*)")
_SLASHES = re.compile(r"(/{3,}+)\s*(?:([\w-]+)\s*(.*))?")
# These make the next level of indentation their content rather than code.
_CONTAINER = re.compile(
    r"""(?:[-*+:]|\d+[.)])\s|!!!|\?\?\?|===[+!]*\s+"|\[\^[^\]]+\]:"""
    r"|<(?:div|table|details|section|figure|ul|ol)\b(?!.*markdown)"
)
_VERBATIM = re.compile(r"<!--|<(pre|script|style|textarea)\b", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))


class Line(NamedTuple):
    number: int
    text: str

    @property
    def bare(self) -> str:
        """For recognising syntax: no margins, and no spaces that only look like spaces."""
        if self.text.isascii():
            return self.text.strip()
        return re.sub(r"[^\S\t]", " ", self.text.translate(_INVISIBLE)).strip()

    @property
    def indent(self) -> int:
        return len(self.text[: len(self.text) - len(self.text.lstrip())].expandtabs(4))

    def dedented(self, width: int) -> "Line":
        if not width and not self.text[:1].isspace():
            return self
        return Line(self.number, " " * (self.indent - width) + self.text.lstrip())


@dataclass
class Piece:
    """`fence` and `slashes` hold their opening line, and their closing line if `closed`."""

    kind: Literal["prose", "verbatim", "quote", "fence", "slashes", "closer"]
    lines: list[Line]
    margin: int = 0  # The indentation of the list item or admonition that holds it.
    marker: str = ""
    name: str = ""
    rest: str = ""
    closed: bool = False
    inner: list[Line] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.lines[0].number


def texts(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]


def dedent(lines: list[Line]) -> list[Line]:
    width = min((line.indent for line in lines if line.bare), default=0)
    return [line.dedented(width) for line in lines]


def lines_of(lines: list[Line], *kinds: str) -> list[Line]:
    return [line for piece in split(lines) if piece.kind in kinds for line in piece.lines]


def split(lines: list[Line]) -> list[Piece]:
    """The outermost pieces. Those in a closed `///` block are left in its `inner` lines."""
    pieces: list[Piece] = []
    open_blocks: list[int] = []
    place = {id(line): at for at, line in enumerate(lines)}
    for piece in _flat(lines):
        if piece.kind == "closer" and open_blocks:
            # A closer of another length ends the nearest block that it does match.
            near = open_blocks[-20:]
            index = next((i for i in reversed(near) if pieces[i].marker == piece.marker), near[-1])
            del open_blocks[len(open_blocks) - len(near) + near.index(index) :]
            del pieces[index + 1 :]
            block = pieces[index]
            block.inner = lines[place[id(block.lines[0])] + 1 : place[id(piece.lines[0])]]
            block.lines, block.closed = [block.lines[0], piece.lines[0]], True
            continue
        if piece.kind == "slashes":
            open_blocks.append(len(pieces))
        pieces.append(piece)
    return pieces


def _flat(lines: list[Line]) -> Iterator[Piece]:
    finder = _Finder(lines)
    prose: list[Line] = []
    at = depth = 0
    fresh = True  # Whether this line starts a block, as it must to be indented code.
    while at < len(lines):
        line, piece = lines[at], None
        bare, level = line.bare, line.indent // 4
        if not bare or (fresh and level > depth):
            piece = Piece("verbatim", [line if bare else Line(line.number, "")])
        else:
            piece = finder.special(at, bare, in_prose=bool(prose))
            if fresh or piece:
                depth = min(depth, level)
            if piece:
                piece.margin = 4 * depth
            elif _CONTAINER.match(bare):
                depth = min(depth, level) + 1
        if piece:
            if prose:
                yield Piece("prose", prose)
            prose = []
            yield piece
        else:
            prose.append(line)
        fresh = piece is not None and piece.kind != "slashes"
        at += len(piece.lines) + len(piece.inner) if piece else 1
    if prose:
        yield Piece("prose", prose)


class _Finder:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.absent: set[str] = set()  # Closers that the remaining lines lack.

    def special(self, at: int, bare: str, in_prose: bool) -> Piece | None:
        line = self.lines[at]
        if bare[0] in "`~" and (match := _FENCE.fullmatch(bare)):
            name, rest = [*match[2].split(None, 1), "", ""][:2]
            piece = Piece("fence", [line], marker=match[1], name=name, rest=rest)
            if (end := self._fence_end(at, match[1])) is not None:
                piece.lines.append(self.lines[end])
                piece.inner, piece.closed = self.lines[at + 1 : end], True
            return piece
        if bare[0] == "/" and (match := _SLASHES.fullmatch(bare)):
            if not match[2]:
                return Piece("closer", [line], marker=match[1])
            return Piece("slashes", [line], marker=match[1], name=match[2], rest=match[3])
        if bare[0] == ">" and not in_prose:
            end = at
            while end < len(self.lines) and self.lines[end].bare.startswith(">"):
                end += 1
            return Piece("quote", self.lines[at:end])
        if bare[0] == "<" and (match := _VERBATIM.match(bare)):
            closer = f"</{match[1].lower()}>" if match[1] else "-->"
            if closer not in bare.lower() and closer not in self.absent:
                for end in range(at + 1, len(self.lines)):
                    if closer in self.lines[end].text.lower():
                        return Piece("verbatim", self.lines[at : end + 1])
                self.absent.add(closer)
        return None

    def _fence_end(self, at: int, marker: str) -> int | None:
        if marker not in self.absent:
            deepest = self.lines[at].indent + 3
            for end in range(at + 1, len(self.lines)):
                line = self.lines[end]
                if marker in line.text and line.bare == marker and line.indent <= deepest:
                    return end
            self.absent.add(marker)
        return None
