"""Tokens in the places that can hold only text."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from mkdocs.utils.rendering import get_heading_text

from mkdocs_riddlebook._reading.structure import OPEN
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._rendering.stash import Stash


class PlainPlaces(Treeprocessor):
    """Attributes and the table of contents can hold only text."""

    def __init__(self, md: Markdown, current_stash: Callable[[], Stash]) -> None:
        super().__init__(md)
        self._current_stash = current_stash

    def run(self, root: Element) -> None:
        stash = self._current_stash()
        hidden, varies = 0, False
        for element in root.iter():
            if OPEN in (marked := f"{element.text}{element.tail}"):
                hidden += search.deepens(stash.as_html(marked))
                if (in_variant := stash.ends_in_variant(marked)) is not None:
                    varies = in_variant
            if element.text and element.text == element.get("href"):
                element.text = stash.in_english(element.text)
            for name, value in element.items():
                if value and OPEN in value:  # An attribute such as `{ hidden }` has none.
                    element.set(name, stash.as_text(stash.in_attribute(name, value)))
            if element.tag in ("h1", "h2", "h3", "h4", "h5", "h6"):
                words = "".join(element.itertext())
                # The table of contents would show a solution's headings, or one variant's.
                if hidden or varies:
                    element.attrib.update({"role": "heading", "aria-level": element.tag[1]})
                    element.set("class", "rb-title")
                    element.tag = "p"
                elif OPEN in words and "data-toc-label" not in element.attrib:
                    stash.plain = True
                    element.set("data-toc-label", get_heading_text(element, self.md))
                    stash.plain = False


class _Set(Treeprocessor):
    def __init__(self, md: Markdown, stash: Callable[[], Stash], mode: str, on: bool) -> None:
        super().__init__(md)
        self._current_stash, self._mode, self._on = stash, mode, on

    def run(self, root: Element) -> None:
        setattr(self._current_stash(), self._mode, self._on)


def set_heading_modes(md: Markdown, current_stash: Callable[[], Stash]) -> None:
    """MkDocs makes a page's title at priority 1, by stripping the tags from its first heading.

    `toc` makes the headings' anchors at priority 5, and those must not vary with the language.
    """
    for mode, priority in ("plain", 1), ("english", 5):
        for on, at in (True, priority + 0.01), (False, priority - 0.01):
            setter = _Set(md, current_stash, mode, on)
            md.treeprocessors.register(setter, f"riddlebook-{mode}-{on}", at)
