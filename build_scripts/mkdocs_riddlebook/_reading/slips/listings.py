"""Blocks, values and formulas that would reach the page as a listing of code."""

import re
from functools import cache

from pygments.lexers import get_all_lexers

from mkdocs_riddlebook._mistakes import Odds, Slip
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.slips.blocks import following, trace
from mkdocs_riddlebook._reading.slips.prose import check_code
from mkdocs_riddlebook._reading.structure import Line, Piece
from mkdocs_riddlebook._reading.syntax import Grammar
from riddlebook._inner import nearest

_YAML = re.compile(r"$|[\w-]+:|[\s#-]")
# How a sentence leads up to an example.
_INTRODUCES = re.compile(r":$|`|\b(this|so|example|writ\w+|type|syntax|follow\w*|below)\b", re.I)
_GAP = re.compile(r"(?i)(?:^|[:=] |return )(?:\.\.\.|pass)$|# *(?:todo|your code)")  # In a starter.
_FORMULA = re.compile(r"\$\$.*[\\^=].*\$\$|\$\$|\$[^$\s][^$]*[\\^][^$]*\$")


def in_fence(page: Page, piece: Piece, name: str, earlier: Piece | None) -> None:
    """A fence that is no block of ours. `name` is its language, and its mode if it has one."""
    if (
        slip := _unclosed(page, piece)
        or _misnamed(page, piece, name)
        or _awaited(page, name)
        or _sequel(page, name, earlier)
        or _not_empty(page.grammar, piece, name)
    ):
        page.suspect(slip, piece.line)
    elif openers := [line.bare for line in piece.inner if page.grammar.opener.match(line.bare)]:
        message = (
            f"this listing holds `{openers[0]}`, which will show as code; if the reader should "
            "play it, remove the fence around it, or close that earlier"
        )
        page.suspect(Slip(message, Odds.POSSIBLE, unless_live=tuple(openers)), piece.line)
    else:
        for line in piece.inner:
            check_code(page, line.text, line.number)


def in_indented(page: Page, line: Line) -> None:
    if opener := page.grammar.opener.match(line.bare):
        found = trace(page, following(page, line))
        above = filter(
            None, map(str.strip, page.lines[max(0, line.number - 4) : line.number - 1][::-1])
        )
        meant = _INTRODUCES.search(next(above, ""))
        odds = Odds.CERTAIN if found and found.sure and not meant else Odds.POSSIBLE
        message = f"`{opener[0]}` is indented, so it will show as code; move the block to the left"
        page.suspect(Slip(message, odds, unless_live=(line.bare,)), line.number)
    elif _FORMULA.fullmatch(line.bare) and not page.leave_maths:
        message = "this formula is indented, so it will show as code; move it to the left"
        page.suspect(Slip(message, Odds.POSSIBLE), line.number)
    else:
        check_code(page, line.text, line.number)


def _unclosed(page: Page, piece: Piece) -> Slip | None:
    """If another fence opens inside it, then it has borrowed that one's closer."""
    message = f"this fence is never closed; end it with {piece.marker}"
    if not piece.closed:
        return Slip(message, Odds.FAINT)
    opener = re.compile(rf"{piece.marker}\s*\w")
    if not any(opener.match(line.bare) for line in piece.inner if line.indent < piece.margin + 4):
        return None
    if not any(page.grammar.opener.match(line.bare) for line in piece.inner):
        return Slip(message, Odds.FAINT)
    return Slip(message, Odds.POSSIBLE if piece.name in ("markdown", "md") else Odds.CERTAIN)


def _misnamed(page: Page, piece: Piece, name: str) -> Slip | None:
    if name in ("markdown", "md") or any(
        page.grammar.opener.match(line.bare) for line in piece.inner
    ):
        return None
    grammar, found = page.grammar, trace(page, piece.inner)
    sure = bool(found and found.sure)
    is_language = name.partition(" ")[0] in _languages()
    first = next((line.bare for line in piece.inner if line.bare), "")
    margin = piece.lines[0].indent
    settings = all(_YAML.match(line.dedented(margin).text) for line in piece.inner)

    def slip(cause: str, block: str, odds: Odds) -> Slip:
        return Slip(f"{cause}; {grammar.how_to_open(block)}", odds)

    if name in grammar.slashed:
        return slip(f"`{name}` is not a fence", name, Odds.CERTAIN if found else Odds.LIKELY)
    if (meant := _misspelt(grammar, name)) and meant not in grammar.sequels:
        odds = Odds.CERTAIN if sure or settings or meant.startswith("python") else Odds.POSSIBLE
        return Slip(f"there is no block `{name}`; did you mean `{meant}`?", odds)
    if not name and first in grammar.fenced:
        return slip(f"`{first}` is on the wrong line", first, Odds.CERTAIN)
    if page.names.is_game(name) and settings and not is_language:
        key, block = next(iter(grammar.games.items()))
        fix = f"start the block with ```{block}, and put `{key}: {name}` in it"
        return Slip(f"`{name}` is a game, not a block; {fix}", Odds.CERTAIN)
    if found and sure:
        headings = grammar.all[found.block].signs.headings
        shows = f"its {headings[0]}" if headings else "as code"
        odds = Odds.CERTAIN if name and not is_language else Odds.POSSIBLE
        if odds is Odds.POSSIBLE and any(_GAP.search(line.bare) for line in piece.inner):
            odds = Odds.LIKELY
        return slip(f"this would show {shows}", found.block, odds)
    unquoted = re.sub(r"""=("[^"]*"|'[^']*')""", "", f"{piece.name} {piece.rest}".lower())
    unquoted += f" {first}" * (name in ("python", "py") and first in grammar.modes)
    if mode := next(filter(grammar.modes.__contains__, re.findall(r"\w+", unquoted)), None):
        return slip("nothing would run this code", f"python {mode}", Odds.POSSIBLE)
    if name in ("python raises", "python raise"):
        return slip("nothing would run this code", "python run raises", Odds.POSSIBLE)
    if name == "math" and not page.leave_maths:
        return Slip("this formula would show as code; put it between `$$` and `$$`", Odds.POSSIBLE)
    return None


def _not_empty(grammar: Grammar, piece: Piece, name: str) -> Slip | None:
    """Only ever a note, since a listing may have any name."""
    if name in grammar.empty:
        fix = f"for the `{name}` block, leave the fence empty; for a listing, start it with ```text"
        return Slip(f"`{name}` takes no settings, so this shows as code; {fix}", Odds.POSSIBLE)
    is_empty = not any(line.bare for line in piece.inner)
    if is_empty and name not in _languages() and (meant := nearest(name, grammar.empty, 0.65)):
        return Slip(f"there is no block `{name}`; did you mean `{meant}`?", Odds.POSSIBLE)
    return None


def _awaited(page: Page, name: str) -> Slip | None:
    """Only ever a note: a block that cannot do without its sequel says so itself."""
    for sequel, block in page.awaited.items():
        if name == sequel.name:
            message = f"nothing reads this `{name}`; put it straight after its `{block}` block"
            return Slip(message, Odds.POSSIBLE)
        if name in sequel.aliases or nearest(name, [sequel.name], 0.8):
            return Slip(f"there is no block `{name}`; did you mean `{sequel.name}`?", Odds.POSSIBLE)
    return None


def _sequel(page: Page, name: str, earlier: Piece | None) -> Slip | None:
    grammar = page.grammar
    meant = name if name in grammar.sequels else _misspelt(grammar, name)
    if not (block := grammar.sequels.get(meant or "")):
        return None
    unchecked = f"nothing checks this `{meant}`"
    if earlier and earlier.kind == "fence" and not grammar.opener.match(earlier.lines[0].bare):
        message = f"{unchecked}; to run the code above, start it with ```{block}"
        return Slip(message, Odds.FAINT) if earlier.name.startswith("py") else None
    if block not in page.blocks:
        return None
    if name != meant:
        return Slip(f"there is no block `{name}`; did you mean `{meant}`?", Odds.CERTAIN)
    return Slip(f"{unchecked}; put it straight after its `{block}` block", Odds.CERTAIN)


@cache
def _misspelt(grammar: Grammar, name: str) -> str | None:
    if name.startswith("python "):
        mode = nearest(name.removeprefix("python "), grammar.modes, 0.65)
        return mode and f"python {mode}"
    meant = nearest(name, [*grammar.fenced, *grammar.sequels], 0.8)
    return None if meant == name or name in _languages() else meant


@cache
def _languages() -> frozenset[str]:
    return frozenset(alias for lexer in get_all_lexers(plugins=False) for alias in lexer[1])
