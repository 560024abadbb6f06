"""A small HTML and SVG tree in which text always stays text."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TypeAlias, Union

Content: TypeAlias = Union["Element", str, int, float, Fraction, Iterable["Content"], None]

_VOID = frozenset({"area", "br", "col", "hr", "img", "input", "source", "track", "wbr"})
_SCRIPTED = frozenset({"script", "iframe", "object", "embed", "style", "link", "meta", "base"})
_NAME = re.compile(r"[A-Za-z][\w:-]*")


class Element:
    """One node of a view. Make it with `tag`."""

    __slots__ = ("attributes", "children", "name")

    def __init__(
        self, name: str, attributes: dict[str, str], children: tuple["Element | str", ...]
    ) -> None:
        self.name = name
        self.attributes = attributes
        self.children = children

    def __str__(self) -> str:
        attributes = "".join(f' {key}="{escape(value)}"' for key, value in self.attributes.items())
        if self.name in _VOID:
            return f"<{self.name}{attributes}>"
        return f"<{self.name}{attributes}>{_join(self.children)}</{self.name}>"


def tag(name: str, /, *children: Content, **attributes: object) -> Element:
    """An HTML or SVG element.

    In an attribute's name a last underscore is dropped and the others become hyphens, so
    `class_` and `aria_label` work. `None` and `False` leave an attribute out.
    """
    if not _NAME.fullmatch(name) or name.lower() in _SCRIPTED:
        raise ValueError(f"a view cannot hold a <{name}> element; use plain HTML or SVG")
    written = {}
    for key, value in attributes.items():
        key = key.rstrip("_").replace("_", "-")
        if not _NAME.fullmatch(key) or key[:2].lower() == "on":
            raise ValueError(f"a view cannot set {key!r}; make moves with riddlebook.parts")
        if key == "href" and name != "a":
            key = "xlink:href"  # Material's instant navigation fails on a plain one in SVG.
        if isinstance(value, bool) and key.startswith("aria-"):
            written[key] = str(value).lower()
        elif value is not None and value is not False:
            written[key] = "" if value is True else _attribute(value)
    return Element(name, written, tuple(flatten(children)))


def escape(text: str) -> str:
    # `html.escape` would import the table of named entities, which slows the browser's start.
    text = text.replace("&", "&amp;").replace("<", "&lt;")
    return text.replace(">", "&gt;").replace('"', "&quot;")


def to_html(content: Content) -> str:
    return _join(flatten(content))


def elements(content: Content) -> Iterator[Element]:
    """Every element in `content`, parents first."""
    for node in flatten(content):
        if isinstance(node, Element):
            yield node
            yield from elements(node.children)


def _attribute(value: object) -> str:
    if isinstance(value, (float, Fraction)):
        return f"{float(value):.6g}"
    return str(value)


def _join(nodes: Iterable[Element | str]) -> str:
    return "".join([escape(node) if isinstance(node, str) else str(node) for node in nodes])


def flatten(content: Content) -> Iterator[Element | str]:
    if isinstance(content, (Element, str)):
        yield content
    elif content is None or isinstance(content, bool):
        return  # So that `won and tag(...)` can stand among the children.
    elif isinstance(content, Iterable):
        for child in content:
            yield from flatten(child)
    else:
        yield str(content)
