"""Follows each page of one build through MkDocs, from its file to its template."""

import logging
from collections import Counter
from dataclasses import replace
from time import monotonic
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage

from mkdocs_riddlebook._blocks import GRAMMAR
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._markdown.extension import RiddlebookExtension
from mkdocs_riddlebook._publishing import material, neighbours
from mkdocs_riddlebook._publishing.versions import Versions
from mkdocs_riddlebook._reading.front_matter import read_card, tidy_page
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._rendering import formulas, search
from mkdocs_riddlebook._rendering.canvas import Canvas
from mkdocs_riddlebook._rendering.prose import render_front_matter

log = logging.getLogger("mkdocs.plugins.riddlebook")
PROGRESS_SECONDS = 2


class Pages:
    def __init__(self, versions: Versions, config: MkDocsConfig) -> None:
        self.rendered: dict[str, tuple[MkDocsPage, Canvas]] = {}
        self.quoting: set[str] = set()  # Those that show excerpts of others.
        self._versions, self._plugins = versions, config.plugins
        self._build = versions.current.build
        self._other_typesetter = neighbours.has_typesetter(config)
        self._open: Canvas | None = None  # The one whose Markdown is being converted.
        self._showing: Canvas | None = None  # The one whose template is being filled.
        extensions: list[Any] = config.markdown_extensions
        extensions[:] = [each for each in extensions if not isinstance(each, RiddlebookExtension)]
        if not {"pymdownx.superfences", "pymdownx.extra"} & set(map(str, extensions)):
            extensions.append("pymdownx.superfences")
        extensions.append(RiddlebookExtension(lambda path: self._open or self._excerpt(path)))

    def prepare(self, files: Files) -> None:
        build, pages = self._build, files.documentation_pages()
        self._total, self._last_notice = len(pages), monotonic()
        self._templates = neighbours.Templates(self._plugins, build.names.may_be_module)
        for file in pages:
            build.findings.mistakes += tidy_page(file, build.names)
        if build.options.maths and not self._other_typesetter:
            own = (file for file in pages if self._versions.of(file).build is build)
            written = (file.content_string for file in own if not file.generated_by)
            build.formulary.read_ahead(map(formulas.likely_in, written))

    def open(self, page: MkDocsPage, markdown: str) -> str:
        """Returns its Markdown with our values hidden from template plugins."""
        version, path = self._versions.of(page.file), page.file.src_uri
        build, findings = version.build, version.build.findings
        if path in version.sources:  # It has no translation, and was counted in its own language.
            findings = replace(findings, counts=Counter())
        version.sources.add(path)
        ours = Page(path, lambda: page.file.content_string, build.names, GRAMMAR, findings)
        ours.other_typesetter = self._other_typesetter
        ours.taken |= {("admonition", name) for name in material.ADMONITIONS}
        self._open = Canvas(Asker(build, ours))
        self.rendered[path] = page, self._open
        if monotonic() - self._last_notice > PROGRESS_SECONDS:
            self._last_notice = monotonic()
            log.info("riddlebook: page %d of %d", len(self.rendered), self._total)
        page.markdown = self._templates.shield(markdown, page.meta)  # Its title comes from this.
        read_card(ours, page.meta)
        render_front_matter(self._open.ask, page.meta)
        return page.markdown

    def take_back(self, page: MkDocsPage, markdown: str) -> str:
        """`markdown` is what the template plugins have made of it."""
        shielded = page.markdown or ""
        page.markdown = neighbours.unshield(shielded)
        if self._open and (failure := neighbours.macro_failure(markdown)):
            lines = page.markdown.split("\n")
            if page.markdown != shielded or any(GRAMMAR.opener.match(x.strip()) for x in lines):
                self._open.page.begin(lines)
                self._open.page.report(failure, 1)
        return neighbours.unshield(markdown)

    def close(self, page: MkDocsPage, html: str) -> str:
        if self._open:
            self._open.page.end()
            if page.present_anchor_ids is not None:
                page.present_anchor_ids.update(self._open.ids)
        self._open = None
        return neighbours.keep_lightbox_off(html) if "glightbox" in self._plugins else html

    def show_to_search(self, page: MkDocsPage) -> None:
        self._showing = self.rendered.get(page.file.src_uri, (page, None))[1]
        self._content = page.content or ""
        page.content = self._indexed = search.for_index(self._content)

    def show_to_readers(self, page: MkDocsPage) -> None:
        if self._indexed != self._content:
            page.content = search.for_readers(self._content)

    def _excerpt(self, path: str) -> Canvas:
        """The page at `path` once more, as part of another: a post on a blog's index, say."""
        build = self._showing.ask.build if self._showing else self._build
        if self._showing:
            self.quoting.add(self._showing.page.path)
        page = Page(path, None, build.names, GRAMMAR, build.findings)
        return Canvas(Asker(build, page), self._showing)
