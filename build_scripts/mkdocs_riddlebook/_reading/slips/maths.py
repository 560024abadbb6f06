"""TeX that would reach the page as it was typed, or that says what was hardly meant."""

import re
from collections.abc import Iterator

from mkdocs_riddlebook._mistakes import Odds, Slip

_GREEK = "alpha|beta|gamma|delta|epsilon|theta|lambda|sigma|omega"
_COMMAND = re.compile(
    rf"""\\(?:[dt]?frac|sqrt|binom|boxed|times|div|cdots?|[lv]?dots|pm|[lg]eq?|neq?|approx|equiv
    |infty|sum|prod|int|lim|log|ln|sin|cos|tan|circ|angle|triangle|cup|cap|subset(?:eq)?|(?:not)?in
    |(?:[Rr]ight|[Ll]eft)(?:arrow)?|to|implies|iff|overline|vec|hat|bar|text|math[a-z]+|[lr]floor
    |[lr]ceil|p?mod|ce|pu|(?:eq)?ref|begin(?=\{{(?:\w?matrix|cases|array|aligned))|pi|mu|phi|rho|tau|(?i:{_GREEK}))(?![A-Za-z])""",
    re.VERBOSE,
)
_SCRIPT = re.compile(r"[\w)}]\^[\w{(\\-]|\w_\{")
_DELIMITER = re.compile(r"\$|\\[()]")
_NO_PRICE = re.compile(r"\$(?![\d\0])|\\[()]")
# A path, or a word that no formula holds. Between two of these lies what may be a formula.
_NOT_MATHS = re.compile(
    r"""(?<!\S)(?:\S{0,9}[A-Za-z]:|\\|\.{1,2}|%\w{1,30}%|[A-Za-z]{3,30})\\\w\S*
    |(?<![\\\w{])(?!(?:sin|cos|tan|log|exp|max|min|mod)\b)
    (?:[^\W\d_]{3,}|(?i:is|or|of|to|in|on|if|so|it|as|be|we|do|no|up)\b)""",
    re.VERBOSE,
)
_SPACED = re.compile(
    r"(?<![\d$] )\$(?: [^$\0]{1,80} | [a-z]\b[^$\0]{0,80}|[a-z]\b[^$\0]{0,80} )\$(?![\w\0{(])"
)
_HALF = re.compile(r"(?<![\w$])(?:\$|\\\()[a-z] ?[-+=<>] ?\w|\b[a-z] ?[-+=<>] ?\w+\$")
_DOUBLED = re.compile(r"\\\\[(\[].{1,200}?\\\\[)\]]")
_DOUBLED_COMMAND = re.compile(r"(?<!\\)\\(?=\\[A-Za-z]{3})")
_LONG_SCRIPT = re.compile(r"(?<!\\)([\^_])(-?\d\d+|-\w)")
_NO_BACKSLASH = re.compile(
    rf"\\(?:text|operatorname|mathrm|label|\w*ref|ce)\w*\{{[^{{}}]*\}}|\\[A-Za-z]+"
    rf"|(?<![A-Za-z])(frac|sqrt|times|cdot|infty|approx|{_GREEK})(?![A-Za-z])"
)


def in_prose(text: str) -> Iterator[tuple[int, Slip]]:
    """Each with its offset. `text` has its code, addresses and formulas blanked out."""
    if not re.search(r"[$\\]", text):
        return
    start = 0
    for word in _NOT_MATHS.finditer(f"{text} end"):
        run = text[start : word.start()]
        if ("$" in run or "\\" in run) and (found := _in_run(run)):
            yield start + found[0], found[1]
        start = word.end()


def doubled(text: str) -> Iterator[tuple[int, Slip]]:
    """As `in_prose`, but `text` still has its escapes."""
    for found in _DOUBLED.finditer(text):
        if _SCRIPT.search(found[0]) or _COMMAND.search(found[0]):
            message = f"`{found[0]}` is outside maths; write each backslash once"
            yield found.start(), Slip(message, Odds.POSSIBLE)


def _in_run(run: str) -> tuple[int, Slip] | None:
    command = _COMMAND.search(run)
    sign = command or _SCRIPT.search(run)
    if sign and _DELIMITER.search(run):
        # `$2^10` may be a price.
        odds = Odds.LIKELY if command or _NO_PRICE.search(run) else Odds.POSSIBLE
    elif sign := command or _SPACED.search(run):
        odds = Odds.POSSIBLE
    elif sign := _HALF.search(run):
        odds = Odds.FAINT
    else:
        return None
    shown = " ".join(run[max(0, sign.start() - 30) : sign.end() + 30].replace("\0", " ").split())
    fix = "put the formula between two dollars, with no space just inside them"
    if re.search(r"\$\d", run[sign.end() :]):
        fix += " and no digit just after them"
    return sign.start(), Slip(f"`{shown.strip('.,;: ')}` is outside maths; {fix}", odds)


def in_formula(tex: str) -> Iterator[Slip]:
    for extra in _DOUBLED_COMMAND.finditer(tex):
        if command := _COMMAND.match(tex, extra.end()):
            message = f"`\\{command[0]}` shows as letters; write each backslash once"
            yield Slip(message, Odds.LIKELY)
    if script := _LONG_SCRIPT.search(tex):
        sign, meant = script.groups()
        message = f"`{sign}{meant}` moves only the `{meant[0]}`; write `{sign}{{{meant}}}`"
        yield Slip(message, Odds.POSSIBLE)
    for word in filter(None, _NO_BACKSLASH.findall(tex)):
        yield Slip(f"`{word}` shows as letters in a formula; write `\\{word}`", Odds.POSSIBLE)
