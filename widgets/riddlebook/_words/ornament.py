"""Tells a formula from other things that a view puts between dollars."""

import re

# `show` cannot know whether the site takes dollars for maths. It gives its HTML as it is, then
# this, and then the same with its formulas marked.
OR_TYPESET = "<!--or typeset-->"

# A control character is what Python has made of a backslash.
_TEX = re.compile(r"\\[a-zA-Z]|[\w)}][\^_][\w{(\\-]|[\a\b\f\v\t\r][a-z]|^[\d.]+%$")
_SUM = re.compile(r"[^\W\d_]|^[-−(\s]*\d(.*[\d)!])?\s*$")
_WORDS = re.compile(r"[%#]|[a-zA-Z]{4}|^\W*[a-zA-Z]{2,}(\s+[a-zA-Z]{2,})*\W*$")


def is_plainly_maths(tex: str) -> bool:
    """A game may use dollars as money or as ornament, as in `$$ You win $$`."""
    return bool(_TEX.search(tex) or (_SUM.search(tex) and not _WORDS.search(tex)))
