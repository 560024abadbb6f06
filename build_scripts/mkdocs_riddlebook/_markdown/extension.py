"""Hooks riddlebook into Python-Markdown."""

from collections.abc import Callable

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._markdown.plain_places import PlainPlaces, set_heading_modes
from mkdocs_riddlebook._markdown.spoilers import WholeSpoilers
from mkdocs_riddlebook._markdown.stages import convert
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.lookalikes import has_bracketed_maths
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.slips.prose import check_html
from mkdocs_riddlebook._reading.structure import CLOSE, OPEN
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._rendering.canvas import Canvas
from mkdocs_riddlebook._rendering.stash import Stash
from mkdocs_riddlebook._rendering.varying import with_citations

# Other extensions' markers, by the names under which they register.
_MARKERS = {"admonition": "!!!", "details": "???", "customblocks": ":::", "mkdocstrings": ":::"}


class RiddlebookExtension(Extension):
    def __init__(self, canvas_for: Callable[[str], Canvas]) -> None:
        """`canvas_for` is given the path of the file that is being converted, if that is known."""
        super().__init__()
        self._canvas_for = canvas_for

    def extendMarkdown(self, md: Markdown) -> None:
        reader = _Reader(md, self._canvas_for)
        # After snippets (32), and before superfences can take a fence (31.05 and 25).
        md.preprocessors.register(reader, "riddlebook", 31.5)
        # After attr_list (8), and before the table of contents (5).
        md.treeprocessors.register(PlainPlaces(md, lambda: reader.stash), "riddlebook", 7)
        # Before attributes are made plain, which would lose the tags in a picture's `alt`.
        md.treeprocessors.register(
            WholeSpoilers(md, lambda: reader.canvas), "riddlebook-spoilers", 7.5
        )
        set_heading_modes(md, lambda: reader.stash)
        # After raw HTML is back in the page (30), since tokens can be in it.
        md.postprocessors.register(_Writer(md, reader), "riddlebook", 15)
        if "$" not in md.ESCAPED_CHARS:
            md.ESCAPED_CHARS = [*md.ESCAPED_CHARS, "$"]


class _Reader(Preprocessor):
    def __init__(self, md: Markdown, canvas_for: Callable[[str], Canvas]) -> None:
        super().__init__(md)
        self._canvas_for = canvas_for
        self.stash = Stash()
        self.canvas: Canvas | None = None

    def run(self, lines: list[str]) -> list[str]:
        steps = self.md.treeprocessors
        file = getattr(steps["relpath"], "file", None) if "relpath" in steps else None
        self.canvas = canvas = self._canvas_for(file.src_uri if file else "")
        page = canvas.page
        self.stash = canvas.stash
        text = "\n".join(lines).replace("\r\n", "\n").replace("\r", "\n")
        lines = text.replace(OPEN, "").replace(CLOSE, "").split("\n")
        page.begin(lines)
        if len(text) > _limits.PAGE_CHARACTERS:
            message = f"the page has more than {_limits.PAGE_CHARACTERS:,} characters; split it"
            page.report(Mistake(message), 1)
            return []
        self._meet_neighbours(page)
        page.leave_maths |= not canvas.ask.build.options.maths
        page.brackets_maths = has_bracketed_maths(text)
        rendered = convert(canvas, lines)
        # Reading evens out spaces and margins, which a page with nothing of ours must keep.
        return rendered if page.live or any(OPEN in line for line in rendered) else lines

    def _meet_neighbours(self, page: Page) -> None:
        """What the site's other extensions already handle stays with them."""
        md = self.md
        blocks = md.parser.blockprocessors
        if "blocks" in blocks:
            page.taken |= {("///", name) for name in getattr(blocks["blocks"], "blocks", ())}
        for extension in md.registeredExtensions:
            fences = getattr(extension, "superfences", ())
            page.taken |= {("```", fence["name"]) for fence in fences}
        page.taken |= {("!", marker) for name, marker in _MARKERS.items() if name in blocks}
        page.has_footnotes = "footnote" in blocks
        page.leave_maths = "arithmatex-inline" in md.inlinePatterns or "arithmatex-block" in blocks


class _Writer(Postprocessor):
    def __init__(self, md: Markdown, reader: _Reader) -> None:
        super().__init__(md)
        self._reader = reader

    def run(self, text: str) -> str:
        page = self._reader.canvas.page if self._reader.canvas else None
        if page:
            check_html(page, text)
        html = with_citations(self._reader.stash.as_html(text))
        return search.for_readers(html) if page and page.is_excerpt else html
