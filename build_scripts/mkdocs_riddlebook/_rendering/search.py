"""Marks parts of a page that the search index should skip, or read as other words."""

import re
from html import escape

END = "<!--rb)-->"
_MARK = re.compile(r"<!--rb(?:\(([^>]*)|\))-->")


def start(instead: str = "") -> str:
    return f"<!--rb({escape(instead)} -->"


def unlisted(html: str, instead: str = "") -> str:
    return f"{start(instead)}{html}{END}"


def deepens(html: str) -> int:
    """How many more unlisted parts `html` opens than it closes."""
    return html.count("<!--rb(") - html.count(END)


def for_index(html: str) -> str:
    kept, depth, at = [], 0, 0
    for mark in _MARK.finditer(html):
        if depth == 0:
            kept += [html[at : mark.start()], (mark[1] or " ")[:-1]]
        depth = max(0, depth + (-1 if mark[0] == END else 1))
        at = mark.end()
    return "".join([*kept, html[at:]])


def for_readers(html: str) -> str:
    return _MARK.sub("", html)
