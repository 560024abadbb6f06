"""The MkDocs plugin. It wires MkDocs's events to `_publishing`, and does nothing else."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from mkdocs_riddlebook._publishing import course, material
from mkdocs_riddlebook._publishing.cards import fill_in_cards
from mkdocs_riddlebook._publishing.config import RiddlebookConfig, start_build
from mkdocs_riddlebook._publishing.foot import Feet
from mkdocs_riddlebook._publishing.host import Host
from mkdocs_riddlebook._publishing.keys import publish_keys
from mkdocs_riddlebook._publishing.last_site import Keeper, unwind_when_terminated
from mkdocs_riddlebook._publishing.pages import Pages
from mkdocs_riddlebook._publishing.report import banner, report
from mkdocs_riddlebook._publishing.right_to_left import add_direction
from mkdocs_riddlebook._publishing.serving import Serving
from mkdocs_riddlebook._publishing.slices import Background, Slices
from mkdocs_riddlebook._publishing.styles import (
    add_game_styles,
    add_styles,
    link_styles,
    style_assembled_pages,
)
from mkdocs_riddlebook._site.assets import FOLDER


class RiddlebookPlugin(BasePlugin[RiddlebookConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._is_serving = False
        self._serving, self._keeper, self._background = Serving(), Keeper(), Background()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"
        if not self._is_serving:
            unwind_when_terminated()

    def on_config(self, config: MkDocsConfig) -> None:
        file = Path(config.config_file_path or "mkdocs.yml").resolve()
        self._build = start_build(file, self.config, material.language_of(config.theme))
        self._pages = Pages(self._build, config)
        self._styles = add_styles(self._build)
        config.extra_css.insert(0, f"{FOLDER}/{self._styles}")
        self._serving.watch(self._build.sources)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._serving.server = server
        self._serving.watch(self._build.sources)

    @event_priority(200)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if not self._is_serving:
            self._keeper.begin(Path(config.site_dir), self._build.cache)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._pages.prepare(files)
        offline = self.config.offline and not self._is_serving
        self._host = Host(self._build, config.site_name, self._styles, files, offline=offline)

    @event_priority(-200)
    def on_nav(self, nav: Any, /, *, files: Files, **_: Any) -> None:
        self._nav = nav
        self._serving.mark_modified(files)

    # A template plugin reads the page between these two.
    @event_priority(1)
    def _open(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        return self._pages.open(page, markdown)

    @event_priority(-1)
    def _take_back(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        return self._pages.take_back(page, markdown)

    on_page_markdown = CombinedEvent(_open, _take_back)

    @event_priority(50)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self._pages.close(page, html)

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files, **_: Any) -> None:
        self._build.settle(Path(config.docs_dir))
        pages = course.in_order(self._pages.rendered.values(), self._nav.pages)
        self._course = course.read_course(config.site_name, pages)
        self._build.assets.files[course.FILE] = self._course.as_json(
            publish_keys(self._build, pages)
        )
        lists = fill_in_cards(list(self._pages.rendered.values()), files, self._course)
        self._feet = Feet(self._course, lists, files)
        self._slices = Slices(self._build)
        # This is slow, and another mistake could make a sound game fail there.
        if self.config.slices and not self._build.findings.mistakes:
            if self._is_serving:
                self._slices.check(self._background)
            else:
                self._slices.publish()
        report(self._build.findings, serving=self._is_serving)

    # A search plugin reads the page between these two.
    @event_priority(50)
    def _show_to_search(self, context: Any, /, *, page: Page, **_: Any) -> None:
        self._pages.show_to_search(page)

    @event_priority(-25)
    def _show_to_readers(
        self, context: Any, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> None:
        self._pages.show_to_readers(page)
        if foot := self._feet.of(page, theme_leads_on=material.leads_on(config.theme, page)):
            page.content = (page.content or "") + foot
        if self._is_serving:
            page.content = banner(self._build.findings, page.file.src_uri) + (page.content or "")

    on_page_context = CombinedEvent(_show_to_search, _show_to_readers)

    # Plugins that minify a page, or add scripts to it, do so between these two.
    @event_priority(50)
    def _add_host(self, html: str, /, *, page: Page | None = None, **_: Any) -> str:
        html = link_styles(html, self._styles, page.url) if page else html
        html = add_direction(html, self._styles, self._build.runtime)
        html = add_game_styles(html, self._styles, self._build)
        return self._host.add_to(self._slices.add_to(html))

    @event_priority(-90)
    def _put_host_first(self, html: str, /, **_: Any) -> str:
        return self._host.go_first(html)

    on_post_page = CombinedEvent(_add_host, _put_host_first)
    on_post_template = _add_host

    @event_priority(50)
    def _write(self, *, config: MkDocsConfig) -> None:
        self._build.close()
        self._build.assets.write(Path(config.site_dir))
        self._host.write(Path(config.site_dir))

    @event_priority(-200)
    def _finish(self, *, config: MkDocsConfig) -> None:
        built = {page.file.dest_uri for page, _ in self._pages.rendered.values()}
        style_assembled_pages(Path(config.site_dir), built, self._styles, self._build)
        if self._is_serving:
            self._serving.remember(self._pages)
        else:
            self._keeper.finish(strict=config.strict)

    on_post_build = CombinedEvent(_write, _finish)

    def on_build_error(self, *, error: Exception) -> None:
        self._end(refused=isinstance(error, Abort))  # As `--strict` does, last of all.

    def on_shutdown(self) -> None:
        self._end(refused=False)

    def _end(self, *, refused: bool) -> None:
        if hasattr(self, "_build"):
            self._build.close()
        self._keeper.end(refused=refused)
