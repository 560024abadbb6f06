"""A small HTML and SVG tree in which text always stays text."""

import re
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias, Union

from riddlebook._gesture import Gesture

Content: TypeAlias = Union["Element", str, int, float, Fraction, Iterable["Content"], None]

# What lies between these in a text is TeX, for certain.
TEX_START, TEX_END = "\ufff9", "\ufffb"

_VOID = frozenset({"area", "br", "col", "hr", "img", "input", "source", "track", "wbr"})
_SCRIPTED = frozenset({"script", "iframe", "object", "embed", "style", "link", "meta", "base"})
POINT = ContextVar("point", default=".")  # The decimal mark of the locale that is in use.
_NAME = re.compile(r"[A-Za-z][\w:-]*")


class Element:
    """One node of a view. Make it with `tag`."""

    __slots__ = ("_html", "attributes", "children", "gesture", "name")

    def __init__(
        self,
        name: str,
        attributes: dict[str, str],
        children: tuple["Element | str", ...],
        gesture: Gesture | None = None,
    ) -> None:
        self.name = name
        self.attributes = attributes
        self.children = children
        self.gesture = gesture
        self._html = ""

    def __str__(self) -> str:
        # Kept, so that a game that reuses an element between frames pays for it once.
        if not self._html:
            pairs = "".join([f' {key}="{escape(value)}"' for key, value in self.attributes.items()])
            rest = "" if self.name in _VOID else f"{_join(self.children)}</{self.name}>"
            self._html = f"<{self.name}{pairs}>{rest}"
        return self._html


def tag(name: str, /, *children: Content, **attributes: object) -> Element:
    """An HTML or SVG element.

    In an attribute's name a last underscore is dropped and the others become hyphens, so
    `class_` and `aria_label` work. `None` and `False` leave an attribute out. `gesture` takes one
    of `riddlebook.gestures`.
    """
    _check_name(name)
    written: dict[str, str] = {}
    gesture = None
    for key, value in attributes.items():
        key = _attribute_name(key)
        if isinstance(value, Gesture):
            gesture = value
            written.update(value.marks)
        elif isinstance(value, bool) and key.startswith("aria-"):
            written[key] = str(value).lower()
        elif value is not None and value is not False:
            written[key] = "" if value is True else _attribute(value)
    if len(children) == 1 and isinstance(children[0], float) and POINT.get() != ".":
        written["data-float"] = str(children[0])  # What `Fill` copies, for a game's `float`.
    return Element(name, written, flatten(children), gesture)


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


@lru_cache(256)
def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or name.lower() in _SCRIPTED:
        raise ValueError(f"a view cannot hold a <{name}> element; use plain HTML or SVG")


@lru_cache(1024)
def _attribute_name(key: str) -> str:
    key = key.rstrip("_").replace("_", "-")
    if not _NAME.fullmatch(key) or key[:2].lower() == "on":
        raise ValueError(f"a view cannot set {key!r}; make moves with riddlebook.parts")
    return key


def _attribute(value: object) -> str:
    if isinstance(value, float) or type(value) is Fraction:
        return f"{float(value):.6g}"
    return str(value)


def _join(nodes: Iterable[Element | str]) -> str:
    return "".join([escape(node) if isinstance(node, str) else str(node) for node in nodes])


def flatten(content: Content) -> tuple[Element | str, ...]:
    nodes: list[Element | str] = []
    for child in content if isinstance(content, (tuple, list)) else (content,):
        if isinstance(child, (Element, str)):
            nodes.append(child)
        elif child is None or isinstance(child, bool):
            pass  # So that `won and tag(...)` can stand among the children.
        elif isinstance(child, Iterable):
            nodes += flatten(tuple(child))
        elif isinstance(child, float):
            nodes.append(str(child).replace(".", POINT.get()))
        else:
            nodes.append(str(child))
    return tuple(nodes)
