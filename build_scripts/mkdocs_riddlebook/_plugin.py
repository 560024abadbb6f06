"""The MkDocs plugin. It wires MkDocs's events to `_publishing`, and does nothing else."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from mkdocs_riddlebook._publishing import course, material
from mkdocs_riddlebook._publishing.cards import fill_in_cards
from mkdocs_riddlebook._publishing.config import RiddlebookConfig
from mkdocs_riddlebook._publishing.course_file import CourseFile
from mkdocs_riddlebook._publishing.foot import Feet
from mkdocs_riddlebook._publishing.i18n import Languages
from mkdocs_riddlebook._publishing.last_site import Keeper, unwind_when_terminated
from mkdocs_riddlebook._publishing.material_languages import lend_languages
from mkdocs_riddlebook._publishing.pages import Pages
from mkdocs_riddlebook._publishing.report import Report
from mkdocs_riddlebook._publishing.serving import Serving
from mkdocs_riddlebook._publishing.slices import Background
from mkdocs_riddlebook._publishing.styles import add_to_extra_css, style_assembled_pages
from mkdocs_riddlebook._publishing.versions import Versions

if TYPE_CHECKING:
    from mkdocs_riddlebook._publishing.watching import Watching


class RiddlebookPlugin(BasePlugin[RiddlebookConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._is_serving = False
        self._serving, self._keeper, self._background = Serving(), Keeper(), Background()
        self._watching: Watching | None = None
        self._languages_open = 0  # Each later language is built inside the first one's build.

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"
        if not self._is_serving:
            unwind_when_terminated()

    @event_priority(100)  # Material's search asks for the theme's words as it starts.
    def _lend_languages(self, config: MkDocsConfig) -> None:
        lend_languages(config, Languages(config).as_written)

    def _configure(self, config: MkDocsConfig) -> None:
        if not self._languages_open:
            self._versions = versions = Versions(config, self.config)
            self._course_file = CourseFile(versions)
            self._report = Report(versions, serving=self._is_serving)
            self._built: set[str] = set()
        self._pages = Pages(self._versions, config)
        add_to_extra_css(config, self._versions.current.styles)
        if self._watching:
            self._watching.watch(self._versions.first.build.sources)

    on_config = CombinedEvent(_lend_languages, _configure)

    def on_serve(self, server: Any, /, **_: Any) -> None:
        # Imported here, so that a build does not wait for MkDocs's server.
        from mkdocs_riddlebook._publishing.watching import Watching

        self._watching = Watching(server, self._versions.first.build.sources)

    @event_priority(200)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._languages_open += self._versions.languages.are_several
        if not self._is_serving:
            self._keeper.begin(Path(config.site_dir), self._versions.first.build.cache)

    def _take_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not self._versions.languages.are_several:
            self._prepare(files, config)

    # By now mkdocs-static-i18n has put files of its own in their place.
    @event_priority(-150)
    def _take_translated_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self._versions.languages.are_several:
            self._prepare(files, config)

    on_files = CombinedEvent(_take_files, _take_translated_files)

    def _prepare(self, files: Files, config: MkDocsConfig) -> None:
        self._pages.prepare(files)
        offline = self.config.offline and not self._is_serving
        self._versions.add_hosts(files, config, offline=offline)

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
        versions, rendered = self._versions, self._pages.rendered
        for version in versions:
            version.build.settle(Path(config.docs_dir))
        lessons = course.read_course(config.site_name, rendered.values(), self._nav.pages)
        self._course_file.add(lessons, rendered)
        lists = fill_in_cards(list(rendered.values()), files, lessons)
        self._feet = Feet(lessons, lists, files, versions.languages)
        # This is slow, and another mistake could make a sound game fail there.
        is_wanted = self.config.slices and not versions.findings().mistakes
        for slices in versions.add_slices():
            if is_wanted and self._is_serving:
                slices.check(self._background, is_first=slices is versions.first.slices)
            elif is_wanted:
                slices.publish()
        if not versions.languages.are_several:
            self._report.tell()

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
            page.content = self._report.banner(page.file) + (page.content or "")

    on_page_context = CombinedEvent(_show_to_search, _show_to_readers)

    # Plugins that minify a page, or add scripts to it, do so between these two.
    @event_priority(50)
    def _add_host(
        self, html: str, /, *, config: MkDocsConfig, page: Page | None = None, **_: Any
    ) -> str:
        version = self._versions.of(page.file) if page else self._versions.current
        if page and self._versions.languages.are_several:
            html = material.say_language(html, version.language, config.theme)
        return version.equip(html, page.url if page else None)

    @event_priority(-90)
    def _put_host_first(self, html: str, /, **_: Any) -> str:
        return self._versions.current.host.go_first(html)

    on_post_page = CombinedEvent(_add_host, _put_host_first)
    on_post_template = _add_host

    @event_priority(50)
    def _write(self, *, config: MkDocsConfig) -> None:
        self._versions.write(Path(config.site_dir))
        self._built.update(page.file.dest_uri for page, _ in self._pages.rendered.values())
        if self._is_serving:
            self._serving.remember(self._pages)

    @event_priority(-200)
    def _finish(self, *, config: MkDocsConfig) -> None:
        site, first = Path(config.site_dir), self._versions.first
        self._languages_open -= self._versions.languages.are_several
        if not self._languages_open:
            self._versions.close()
            self._report.tell()
            style_assembled_pages(site, self._built, first.styles, first.build)
        if not self._is_serving:
            self._keeper.finish(strict=config.strict)

    on_post_build = CombinedEvent(_write, _finish)

    def on_build_error(self, *, error: Exception) -> None:
        if self._languages_open:
            self._report.tell_early()
        self._end(refused=isinstance(error, Abort))  # As `--strict` does, last of all.

    def on_shutdown(self) -> None:
        self._end(refused=False)

    def _end(self, *, refused: bool) -> None:
        self._languages_open = 0
        if hasattr(self, "_versions"):
            self._versions.close()
        self._keeper.end(refused=refused)
