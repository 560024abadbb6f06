"""Puts a typeset formula in its page."""

import re

from mkdocs_riddlebook import _search
from mkdocs_riddlebook._markdown.page import Page
from mkdocs_riddlebook._maths import BadTex, typeset
from mkdocs_riddlebook._mistakes import Mistake


def token(page: Page, tex: str, display: bool, source: str, line: int) -> str:
    """`tex` has its values filled in; `source` is the formula as it was written, from `line`."""
    try:
        formula = typeset(tex, display)
    except BadTex as error:
        shown = re.sub(r"\s+", " ", source if len(source) < 50 else f"{source[:47]}…")
        at = line + tex.count("\n", 0, error.offset)
        raise Mistake(f"bad TeX in `{shown}`: {error}", at) from None
    page.counts["formula"] += 1
    return page.stash.inline(_search.unlisted(formula.html, formula.text), formula.text)
