"""What a page's Markdown tells about text that looks like a formula."""

import re

from riddlebook._inner import holds_maths

_BAR = re.compile(r"(?<!\\)\|")
TABLE_RULE = re.compile(r"(?m)^(?=.*\|)(?=.*-)[ |:-]+$")
_CODE_OR_INLINE = re.compile(
    r"(?<!`)(`++)[^`]{0,9999}`+|(?<![A-Za-z])\\\((.{1,200}?)\\\)", re.DOTALL
)


def has_bracketed_maths(page: str) -> bool:
    r"""Whether it has a `\(…\)` that could only be a formula."""
    inline = filter(None, (tex for _, tex in _CODE_OR_INLINE.findall(page)))
    return "\\(" in page and any(
        holds_maths(tex, bare_is_maths=True, word_is_maths=False) for tex in inline
    )


def parts_cells(text: str, start: int, end: int) -> bool:
    """Whether a bar between `start` and `end` is one that its row of a table needs."""
    rule = TABLE_RULE.search(text, 0, 2000) if _BAR.search(text, start, end) else None
    if not rule:
        return False
    before, after = text[max(0, start - 2000) : start], text[start : end + 2000]
    row = before.rpartition("\n")[2] + after.partition("\n")[0]
    return len(_BAR.split(row.strip(" |"))) == len(rule[0].strip(" |").split("|"))
