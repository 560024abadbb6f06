r"""Tells TeX's `\[…\]` and `\(…\)` from brackets that were escaped to keep Markdown off them."""

import re

_COMMAND = re.compile(r"(?<![A-Za-z]:)\\[A-Za-z,;!\\]|\{\{")
_EQUATION = re.compile(r"[\^=]")
_OPERATOR = re.compile(r"[_+<>*/(]| - ")
_WORD = re.compile(r"(?<![\w\\])(?!(?:sin|cos|tan|log|exp|max|min|mod)\b)[^\W\d_]{3,}")
_TWO_WORDS = re.compile(r"[^\W\d_]{2}[,:.]?\s+[^\W\d_]{3}|[^\W\d_]{3}[,:.]?\s+[^\W\d_]{2}")
# A link, a date, a setting, emphasis, a tag, or what ends as no formula can, such as `C++`.
_NEVER_A_FORMULA = re.compile(
    r".*\]\(.*|\d{4}[/-]\d{2}(\d\d)?|\d+/\d+/\d+|[\w-]{3,}=[A-Za-z-]{3,}"
    r"|\*.*\*|_.*_|<.*>|[^\^]*\w[+*/#]+|[*/#]+|[A-Za-z]:\\.*",
    re.DOTALL,
)
_SURE = re.compile(r"\\[(\[](?:\w\\[)\]]|[^\n\\]{0,200}(?:[\^=]|\\[A-Za-z]))")


def has_bracketed_maths(page: str) -> bool:
    return bool(_SURE.search(page))


def holds_maths(tex: str, *, bare_is_maths: bool, in_link: bool, word_is_maths: bool) -> bool:
    """`bare_is_maths`: here even `x` is a formula. `word_is_maths`: on this page `speed` is."""
    tex = tex.strip()
    if len(tex) < 200 and _NEVER_A_FORMULA.fullmatch(tex) and not _is_tex(tex):
        return False
    if _COMMAND.search(tex):
        return True
    if in_link:
        return False
    if _EQUATION.search(tex):
        return True
    words = _WORD.findall(tex)
    if _TWO_WORDS.search(tex) and words:
        return False
    # Three letters may be a product, and capitals the corners of a shape.
    if any(len(word) > 3 and not word.isupper() for word in words) and not word_is_maths:
        return False
    if words and not bare_is_maths and " + " not in tex and not word_is_maths:
        return False
    return bare_is_maths or bool(_OPERATOR.search(tex))


def _is_tex(tex: str) -> bool:
    return bool(_COMMAND.search(tex)) and tex[1:3] != ":\\"
