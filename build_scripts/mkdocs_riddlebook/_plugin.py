"""The MkDocs plugin. It wires the Markdown extension in and writes the assets."""

import logging
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage

from mkdocs_riddlebook._evaluating.build import Build, Settings
from mkdocs_riddlebook._markdown.extension import RiddlebookExtension
from mkdocs_riddlebook._mistakes import Entry, line_of_key
from mkdocs_riddlebook._publishing import assets as _assets
from mkdocs_riddlebook._publishing import material, neighbours
from mkdocs_riddlebook._publishing import strings as _strings
from mkdocs_riddlebook._publishing.cards import fill_in_cards
from mkdocs_riddlebook._publishing.last_site import LastSite, unwind_when_terminated
from mkdocs_riddlebook._publishing.packages import bundle_packages
from mkdocs_riddlebook._reading.front_matter import read_front_matter, tidy_page
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.slips.blocks import OPENER
from mkdocs_riddlebook._rendering import formulas, search
from mkdocs_riddlebook._site.sources import FOLDERS
from riddlebook._inner import Locale

log = logging.getLogger("mkdocs.plugins.riddlebook")
PROGRESS_SECONDS = 2


class RiddlebookConfig(Config):  # type: ignore[no-untyped-call]
    maths = option.Type(bool, default=True)
    offline = option.Type(bool, default=True)
    packages = option.ListOfItems(option.Type(str), default=[])
    strings = option.Type(dict, default={})
    time_limit = option.Type((int, float), default=Settings.time_limit)


class RiddlebookPlugin(BasePlugin[RiddlebookConfig]):  # type: ignore[no-untyped-call]
    build: Build
    _serving = False
    _server: LiveReloadServer | None = None
    _page: Page | None = None  # The one whose Markdown is being converted.
    _showing: Page | None = None  # The one whose template is being filled.
    _last_site: LastSite | None = None
    _builds_open = 0  # A plugin may start a build inside another, one for each language.
    _plain: frozenset[str] = frozenset()  # Pages in which the last build found nothing of ours.

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"
        if not self._serving:
            unwind_when_terminated()

    def on_config(self, config: MkDocsConfig) -> None:
        file = Path(config.config_file_path or "mkdocs.yml").resolve()
        problems = list(_strings.problems(self.config.strings))
        if self.config.time_limit <= 0:
            problems.append(("time_limit", "`time_limit` is not above 0; give it some seconds"))
        strings = {} if problems else self.config.strings
        seconds = Settings.time_limit if problems else self.config.time_limit
        self.build = build = Build(
            file.parent, Settings(self.config.maths, seconds, Locale(strings))
        )
        problems += bundle_packages(build, self.config.packages)
        for key, message in problems:
            line = line_of_key(file.read_text("utf-8"), str(key)) if file.is_file() else 1
            build.mistakes.append(Entry(file.name, line, message))

        self._other_typesetter = neighbours.has_typesetter(config)
        self._rendered: dict[str, tuple[MkDocsPage, Page]] = {}
        self._styles = build.assets.add_styles()
        config.extra_css.insert(0, f"{_assets.FOLDER}/{self._styles}")
        extensions: list[Any] = config.markdown_extensions
        extensions[:] = [each for each in extensions if not isinstance(each, RiddlebookExtension)]
        if not {"pymdownx.superfences", "pymdownx.extra"} & set(map(str, extensions)):
            extensions.append("pymdownx.superfences")
        extensions.append(RiddlebookExtension(self._page_for))
        self._watch()

    def _page_for(self, path: str) -> Page:
        if self._page:
            return self._page
        if self._showing:  # It changes with the pages that it quotes.
            self._plain -= {self._showing.path}
        return Page.excerpt(self.build, path, self._showing)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._server = server
        self._watch()

    def _watch(self) -> None:
        for name in FOLDERS:
            folder = self.build.sources.root / name
            # The modules are flat, and what lies deeper, such as `__pycache__`, is generated.
            if self._server and folder.is_dir():
                self._server.watch(str(folder), recursive=False)

    @event_priority(200)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._builds_open += 1
        if self._builds_open == 1 and not self._serving:
            self._last_site = LastSite(Path(config.site_dir), self.build.cache)

    def on_files(self, files: Files, /, *, config: MkDocsConfig, **_: Any) -> None:
        self._total, self._last_notice = len(files.documentation_pages()), monotonic()
        self._templates = neighbours.Templates(config.plugins, self.build.names.may_be_module)
        for file in files.documentation_pages():
            self.build.mistakes += tidy_page(file, self.build.names)
        if self.config.maths and not self._other_typesetter:
            written = (file for file in files.documentation_pages() if not file.generated_by)
            self.build.read_ahead(formulas.likely_in(file.content_string) for file in written)
        sources = self.build.sources
        code = sources.digest(path for path in sources.files if path.endswith(".py"))
        self._script, self._stamp = self.build.assets.add_script(
            self.build.settings.locale.strings,
            offline=self.config.offline and not self._serving,
            site_digest=code + _assets.static_digest(files),
        )

    @event_priority(-200)
    def on_nav(self, nav: Any, /, *, files: Files, **_: Any) -> None:
        """`--dirty` goes by a page's date, but a lesson also changes with its code and data."""
        for file in files.documentation_pages():
            if file.src_uri not in self._plain:
                file.is_modified = partial(bool, True)  # type: ignore[method-assign]

    # A template plugin reads the page between these two.
    @event_priority(1)
    def _open(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> str:
        path = page.file.src_uri
        self._page = Page(self.build, path, lambda: page.file.content_string)
        self._page.other_typesetter = self._other_typesetter
        self._rendered[path] = page, self._page
        if monotonic() - self._last_notice > PROGRESS_SECONDS:
            self._last_notice = monotonic()
            log.info("riddlebook: page %d of %d", len(self._rendered), self._total)
        page.markdown = self._templates.shield(markdown, page.meta)  # Its title comes from this.
        read_front_matter(self._page, page.meta)
        return page.markdown

    @event_priority(-1)
    def _take_back(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> str:
        shielded = page.markdown or ""
        page.markdown = neighbours.unshield(shielded)
        if self._page and (failure := neighbours.macro_failure(markdown)):
            lines = page.markdown.split("\n")
            if page.markdown != shielded or any(OPENER.match(line.strip()) for line in lines):
                self._page.begin(lines)
                self._page.report(failure, 1)
        return neighbours.unshield(markdown)

    on_page_markdown = CombinedEvent(_open, _take_back)

    @event_priority(50)
    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, **_: Any
    ) -> str:
        if self._page:
            self._page.end()
            if page.present_anchor_ids is not None:
                page.present_anchor_ids.update(self._page.ids)
        self._page = None
        return neighbours.keep_lightbox_off(html) if "glightbox" in config.plugins else html

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files, **_: Any) -> None:
        build = self.build
        build.settle(Path(config.docs_dir))
        fill_in_cards(list(self._rendered.values()), files)
        if self._serving:
            plain = {path for path, (_, page) in self._rendered.items() if page.is_plain}
            self._plain = self._plain - self._rendered.keys() | plain
        build.mistakes, build.notes = sorted(set(build.mistakes)), sorted(set(build.notes))
        for note in build.notes:  # Not as warnings, which `--strict` makes into failures.
            log.info("riddlebook note: %s", note)
        if not build.mistakes:
            log.info("riddlebook: %s", build.summary())
            return
        count = f"{len(build.mistakes)} mistake{'s' * (len(build.mistakes) > 1)}"
        report = "\n".join([f"riddlebook found {count}:", *map(str, build.mistakes)])
        if not self._serving:
            raise PluginError(report)
        log.error("%s", report)

    # A search plugin reads the page between these two.
    @event_priority(50)
    def _show_to_search(self, context: Any, /, *, page: MkDocsPage, **_: Any) -> None:
        self._showing = self._rendered.get(page.file.src_uri, (page, None))[1]
        self._content = page.content or ""
        page.content = self._indexed = search.for_index(self._content)

    @event_priority(-25)
    def _show_to_readers(self, context: Any, /, *, page: MkDocsPage, **_: Any) -> None:
        if self._indexed != self._content:
            page.content = search.for_readers(self._content)
        if self._serving:
            banner = material.banner(self.build.mistakes, self.build.notes, page.file.src_uri)
            page.content = banner + (page.content or "")

    on_page_context = CombinedEvent(_show_to_search, _show_to_readers)

    # Plugins that minify a page, or add scripts to it, do so between these two.
    @event_priority(50)
    def _add_host(self, output: str, /, *, page: MkDocsPage | None = None, **_: Any) -> str:
        if page:
            output = material.add_styles(output, self._styles, page.url)
        return material.add_host(
            output, self._styles, self._script, self._stamp, self.build.settings.locale
        )

    @event_priority(-90)
    def _hold_theme(self, output: str, /, **_: Any) -> str:
        return material.hold_theme(output)

    on_post_page = CombinedEvent(_add_host, _hold_theme)
    on_post_template = _add_host

    @event_priority(50)
    def _write_assets(self, *, config: MkDocsConfig) -> None:
        self.build.close()
        self.build.assets.write(Path(config.site_dir))

    @event_priority(-200)
    def _finish(self, *, config: MkDocsConfig) -> None:
        self._builds_open -= 1
        if self._last_site and not self._builds_open:
            self._last_site.supersede()
            if not config.strict:
                self._end(refused=False)

    on_post_build = CombinedEvent(_write_assets, _finish)

    def on_build_error(self, *, error: Exception) -> None:
        self._end(refused=isinstance(error, Abort))  # As `--strict` does, last of all.

    def on_shutdown(self) -> None:
        self._end(refused=False)

    def _end(self, *, refused: bool) -> None:
        if hasattr(self, "build"):
            self.build.close()
        if self._last_site:
            self._last_site.end(refused=refused)
        self._last_site, self._builds_open, self._page = None, 0, None
