"""Makes a game's stylesheet fit to stand in a page, among others."""

import re

_COMMENT = r"/\*[^*]*\*+(?:[^/*][^*]*\*+)*/"
_GAP = rf"(?:\s|{_COMMENT})+"
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_PIECE = re.compile(
    rf"""(?P<gap>{_GAP})
    | url\(\s*(?P<address>{_STRING}|[^\s"'()]*)\s*\)
    | {_STRING} | \\(?:[0-9a-f]{{1,6}}\s?|.)
    | (?P<mark>/\*|@import\b|["'\\(){{}}\[\]])""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE | re.ASCII,
)
_WHOLE_ADDRESS = re.compile(r"""["']?(?:[/#]|[a-z][\w+.-]*:)""", re.IGNORECASE)
_CLOSERS = {"{": "}", "(": ")", "[": "]"}


class BadStyle(ValueError):
    """`at` counts the characters before the fault."""

    def __init__(self, message: str, at: int) -> None:
        super().__init__(message)
        self.at = at


def inline(css: str) -> str:
    """`css` without its comments and layout.

    Raises `BadStyle` for what cannot work in a page, or would swallow the next game's rules.
    """
    opened: list[re.Match[str]] = []
    ends = [0]  # Of blocks.

    def checked(piece: re.Match[str]) -> str:
        mark, address, at = piece["mark"], piece["address"], piece.start()
        if piece["gap"]:
            if at == 0 or piece.end() == len(css):
                return ""
            # A comment alone parts two words, but unlike a space it does not part a selector.
            return " " if re.sub(_COMMENT, "", piece[0]) else "/**/"
        if address and not _WHOLE_ADDRESS.match(address):
            fix = "use a `data:` address, or move the rule to the site's `extra_css`"
            raise BadStyle(f"`{piece[0]}` would be looked for beside each page; {fix}", at)
        if mark in _CLOSERS:
            opened.append(piece)
        elif mark in _CLOSERS.values():
            if not opened:
                raise BadStyle(f"this `{mark}` closes nothing; remove it", at)
            if _CLOSERS[(last := opened.pop())[0]] != mark:
                raise _unclosed(last)
            if mark == "}":
                ends.append(piece.end())
        elif mark and mark.startswith("@"):
            raise BadStyle("a game's style cannot use `@import`; list the file in `extra_css`", at)
        elif mark:
            raise _unclosed(piece)
        return piece[0]

    compact = _PIECE.sub(checked, css)
    if opened:
        raise _unclosed(opened[-1])
    if loose := re.sub(f"^{_GAP}", "", css[ends[-1] :]):
        fix = "write `selector { property: value; }`"
        raise BadStyle(f"this is outside any rule; {fix}", len(css) - len(loose))
    return compact.replace("</", "<\\/")  # Or it could end the `style` element.


def _unclosed(piece: re.Match[str]) -> BadStyle:
    if piece[0] == "\\":
        return BadStyle("this `\\` escapes nothing; remove it", piece.start())
    closer = {**_CLOSERS, "/*": "*/"}.get(piece[0], piece[0])
    return BadStyle(f"this `{piece[0]}` is never closed; add its `{closer}`", piece.start())
