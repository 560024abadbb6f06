"""Keeps sums and scraps of code in a block from being taken for HTML or emphasis."""

import re

from mkdocs_riddlebook._rendering.stash import Stash

_VOID = ("area", "br", "col", "hr", "img", "input", "source", "track", "wbr")
_CODE = (
    r"(?<!`)(?P<ticks>`++).{0,999}?(?P=ticks)|<!--.{0,999}?-->"
    r"|\\.|\]\([^()]*+\)|<\w++[:@][^\s<>]*+>"
)
_TAG = re.compile(
    rf"{_CODE}|<(?P<slash>/?)(?P<element>[A-Za-z][\w.-]*+)(?P<attributes>[^<>]{{0,999}})>"
)
_TAG_NAME = re.compile(r"<(/?[A-Za-z][\w.-]*)")
# Stars are emphasis if either end of a pair is free. In `2*3*4` both lie between operands.
_SIGN = re.compile(
    rf"""{_CODE}|(?<![\w)*])(?P<opens>\*{{1,3}})[^\s*].{{0,300}}?(?<!\s)(?P=opens)
    |(?P<closes>\*{{1,2}})[^\s*][^*]{{0,300}}(?<!\s)(?P=closes)(?![\w(*])
    |(?P<sign>(?:(?<=[\d)])|(?<=\b[A-Za-z]))\*{{1,2}}(?=[\d(]|[A-Za-z]\b)
    |(?<!\w)__(?:init|main|name|str|repr|len|eq|doc|dict|class|file|iter|next)__(?!\w))""",
    re.VERBOSE,
)


def keep_literal(stash: Stash, markdown: str, *, one_line: bool = False) -> str:
    """`a<b and c>d`, `<class 'int'>` and `2*3*4` come out as typed. True tags are left alone.

    With `one_line`, all of an element must lie in `markdown`.
    """
    tags = {name.lower() for name in _TAG_NAME.findall(markdown)}

    def is_html(tag: re.Match[str]) -> bool:
        name, attributes = tag["element"].lower(), tag["attributes"]
        if tag["slash"]:
            return not one_line or name in tags
        if f"/{name}" in tags or attributes.endswith("/") or re.search("=[\"']", attributes):
            return True
        if name in _VOID:  # Alone, it is what the question is about.
            return not one_line or bool(attributes) or tag[0] != markdown.strip()
        line = markdown[max(0, tag.start() - 999) : tag.start() + 1].rpartition("\n")[2]
        return not one_line and line.lstrip().startswith("<") and not re.search("['\"]", attributes)

    def keep_tag(found: re.Match[str]) -> str:
        return (
            stash.text("<") + found[0][1:] if found["element"] and not is_html(found) else found[0]
        )

    def keep_sign(found: re.Match[str]) -> str:
        return stash.text(found[0]) if found["sign"] else found[0]

    kept = _TAG.sub(keep_tag, markdown) if tags else markdown
    return _SIGN.sub(keep_sign, kept) if "*" in kept or "__" in kept else kept
