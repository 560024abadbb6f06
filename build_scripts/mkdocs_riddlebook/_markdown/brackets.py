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
_CODE_OR_INLINE = re.compile(r"(`++)[^`]{0,9999}`+|\\\((.{1,200}?)\\\)", re.DOTALL)


def has_bracketed_maths(page: str) -> bool:
    r"""Whether it has a `\(…\)` that could only be a formula."""
    inline = filter(None, (tex for _, tex in _CODE_OR_INLINE.findall(page)))
    return "\\(" in page and any(
        holds_maths(tex, bare_is_maths=True, word_is_maths=False) for tex in inline
    )


def holds_maths(
    tex: str, *, bare_is_maths: bool, word_is_maths: bool, in_link: bool = False
) -> bool:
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
    if not bare_is_maths:
        return bool(_OPERATOR.search(tex)) and (not words or " + " in tex)
    # Three letters may be a product, and capitals the corners of a shape.
    return word_is_maths or all(len(word) == 3 or word.isupper() for word in words)


def _is_tex(tex: str) -> bool:
    return bool(_COMMAND.search(tex)) and tex[1:3] != ":\\"
