"""Keeps sums and scraps of code in a block from being taken for HTML or emphasis."""

import re

from mkdocs_riddlebook._markdown.stash import Stash

_VOID = ("area", "br", "col", "hr", "img", "input", "source", "track", "wbr")
_OPERAND = r"(?:(?<=[\d)])|(?<=\b[A-Za-z]))"
_MARKUP = re.compile(
    rf"""(?P<code>(?P<ticks>`+).*?(?P=ticks)|<!--.*?-->|\\.|\]\([^)]*\)|<\w+[:@][^\s<>]*>)
    |<(?P<slash>/?)(?P<element>[A-Za-z][\w.-]*)(?P<attributes>[^<>]*)>
    |(?P<times>{_OPERAND}\*{{1,2}}(?=[\d(]|[A-Za-z]\b))
    |(?P<special>(?<!\w)__(?:init|main|name|str|repr|len|eq|doc|dict|class|file|iter|next)__(?!\w))
    """,
    re.VERBOSE,
)


def keep_literal(stash: Stash, markdown: str, *, one_line: bool = False) -> str:
    """`a<b and c>d`, `<class 'int'>` and `2*3*4` come out as typed. True tags are left alone.

    With `one_line`, all of an element must lie in `markdown`.
    """

    def is_html(tag: re.Match[str]) -> bool:
        name, attributes = tag["element"].lower(), tag["attributes"]
        if tag["slash"]:
            return not one_line or f"<{name}" in lowered
        if (
            f"</{name}" in lowered
            or attributes.endswith("/")
            or re.search(r"""=["']""", attributes)
        ):
            return True
        if name in _VOID:  # Alone, it is what the question is about.
            return not one_line or bool(attributes) or tag[0] != markdown.strip()
        line = markdown[markdown.rfind("\n", 0, tag.start()) + 1 : tag.end()]
        return not one_line and line.lstrip().startswith("<") and not re.search("['\"]", attributes)

    def keep(found: re.Match[str]) -> str:
        if found["code"] or (found["element"] and is_html(found)):
            return found[0]
        if found["element"]:
            return stash.text("<") + keep_literal(stash, found[0][1:])
        return stash.text(found[0])

    lowered = markdown.lower()
    return _MARKUP.sub(keep, markdown) if re.search("[<*_]", markdown) else markdown
