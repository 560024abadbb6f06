"""Tells a formula from text that lies between escaped brackets, or between two dollars."""

import re

_COMMAND = re.compile(r"(?<![A-Za-z]:)\\[A-Za-z,;!\\]|\{\{")
_EQUATION = re.compile(r"[\^=]")
_OPERATOR = re.compile(r"[_+<>*/(]| - ")
_FUNCTION = re.compile(r"\b(?:sin|cos|tan|log|exp|max|min|mod)\b")
_WORD = re.compile(rf"(?<![\w\\])(?!{_FUNCTION.pattern})[^\W\d_]{{3,}}")
_TWO_WORDS = re.compile(r"[^\W\d_]{2}[,:.]?\s+[^\W\d_]{3}|[^\W\d_]{3}[,:.]?\s+[^\W\d_]{2}")
_SPACED_OPERATOR = re.compile(r" [+*/] |\w\(")
# A link, a school year, a date, a setting, emphasis, a tag, a language, a sign or a path.
_NEVER_A_FORMULA = re.compile(
    r".*\]\(.*|(19|20)\d\d/((19|20)\d\d|[0-3]\d)|\d\d?/\d\d?/(19|20)\d\d|[\w-]{3,}=[A-Za-z-]{3,}"
    r"|\*.+\*|_.+_|</?\w{2,}>|[A-Z](\+\+|#)|\\?[*#]+|and|or|[A-Za-z]:\\.*",
    re.DOTALL,
)
# In `$src/$name` and `${a}${b}` the second dollar starts a variable.
_STARTS_VARIABLE = re.compile(r"[A-Za-z_{(]")
_ENDS_VARIABLE = re.compile(r"\w[\w.\[\]]*[=/,:;|&+.@(\[-]{1,2}|(\{\w+\}|\([\w -]+\))\S?")
_PUNCTUATES = re.compile(r"[,.;:]\s")
_CELL = re.compile(r"[A-Z]\$?\d")  # Of a spreadsheet, as in `$B$2`.
_BAR = re.compile(r"(?<!\\)\|")
_TABLE_RULE = re.compile(r"(?m)^(?=.*\|)(?=.*-)[ |:-]+$")
_CODE_OR_INLINE = re.compile(
    r"(?<!`)(`++)[^`]{0,9999}`+|(?<![A-Za-z])\\\((.{1,200}?)\\\)", re.DOTALL
)


def has_bracketed_maths(page: str) -> bool:
    r"""Whether it has a `\(…\)` that could only be a formula."""
    inline = filter(None, (tex for _, tex in _CODE_OR_INLINE.findall(page)))
    return "\\(" in page and any(
        holds_maths(tex, bare_is_maths=True, word_is_maths=False) for tex in inline
    )


def holds_maths(
    tex: str, *, bare_is_maths: bool, word_is_maths: bool, in_link: bool = False, before: str = ""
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
    if _SPACED_OPERATOR.search(tex):
        return True
    if _TWO_WORDS.search(tex) and words:
        return False
    if not bare_is_maths:
        return bool(_OPERATOR.search(tex)) and not words
    if re.fullmatch("[A-Za-z]{2,}", before + tex) and before:  # As in `pupil\(s\)`.
        return word_is_maths
    # Three letters may be a product, and capitals the corners of a shape.
    return word_is_maths or all(len(word) == 3 or word.isupper() for word in words)


def lies_between_dollars(before: str, tex: str, after: str) -> bool:
    """Whether the dollars around `tex` belong to prices or variables. `before` is a character."""
    if re.search(r"[\\^]", tex) or len(tex) == 1:
        return False
    if _STARTS_VARIABLE.match(after) and _ENDS_VARIABLE.fullmatch(tex):
        return True
    if _PUNCTUATES.match(tex) or _CELL.match(after):
        return True
    in_word = before.isascii() and before.isalpha()
    if in_word and (
        tex.count("(") != tex.count(")") or re.match(r"[a-z]{2}\$\w", f"{tex[-2:]}${after}")
    ):
        return True
    glued = in_word or re.match(r"[A-Za-z]{3}|[A-Za-z]\d", after) or "**" in tex
    return bool(
        glued and re.search(r"[\w*] [a-z]{3}|^\w*[a-z]{3}\w*$", tex) and not _FUNCTION.search(tex)
    )


def parts_cells(text: str, start: int, end: int) -> bool:
    """Whether a bar between `start` and `end` is one that its row of a table needs."""
    rule = _TABLE_RULE.search(text, 0, 2000) if _BAR.search(text, start, end) else None
    if not rule:
        return False
    before, after = text[max(0, start - 2000) : start], text[start : end + 2000]
    row = before.rpartition("\n")[2] + after.partition("\n")[0]
    return len(_BAR.split(row.strip(" |"))) == len(rule[0].strip(" |").split("|"))


def _is_tex(tex: str) -> bool:
    return bool(_COMMAND.search(tex)) and tex[1:3] != ":\\"
