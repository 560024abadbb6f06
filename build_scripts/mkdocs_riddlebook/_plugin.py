"""The MkDocs plugin. It wires the Markdown extension in and writes the assets."""

import logging
from pathlib import Path
from time import monotonic
from typing import Any

from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage

from mkdocs_riddlebook import _assets, _search, _strings, _theme
from mkdocs_riddlebook._build import Build, Settings
from mkdocs_riddlebook._cards import fill_in_cards
from mkdocs_riddlebook._front_matter import tidy_page
from mkdocs_riddlebook._markdown.extension import RiddlebookExtension
from mkdocs_riddlebook._markdown.page import Page
from mkdocs_riddlebook._markdown.prose import fill_front_matter
from mkdocs_riddlebook._mistakes import Entry, line_of_key
from mkdocs_riddlebook._packages import bundle_packages
from mkdocs_riddlebook._sources import FOLDERS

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
    _page: Page | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        file = Path(config.config_file_path or "mkdocs.yml").resolve()
        problems = list(_strings.problems(self.config.strings))
        if self.config.time_limit <= 0:
            problems.append(("time_limit", "`time_limit` is not above 0; give it some seconds"))
        strings = {} if problems else self.config.strings
        seconds = Settings.time_limit if problems else self.config.time_limit
        self.build = build = Build(file.parent, Settings(self.config.maths, seconds, strings))
        problems += bundle_packages(build, self.config.packages)
        for key, message in problems:
            line = line_of_key(file.read_text("utf-8"), str(key)) if file.is_file() else 1
            build.mistakes.append(Entry(file.name, line, message))

        self._rendered: list[tuple[MkDocsPage, Page]] = []
        self._styles = build.assets.add_styles()
        config.extra_css.insert(0, f"{_assets.FOLDER}/{self._styles}")
        extensions: list[Any] = config.markdown_extensions
        extensions[:] = [each for each in extensions if not isinstance(each, RiddlebookExtension)]
        if not {"pymdownx.superfences", "pymdownx.extra"} & set(map(str, extensions)):
            extensions.append("pymdownx.superfences")
        extensions.append(RiddlebookExtension(lambda: self._page or Page(build, "", None)))
        self._watch()

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._server = server
        self._watch()

    def _watch(self) -> None:
        for name in FOLDERS:
            folder = self.build.sources.root / name
            # The modules are flat, and what lies deeper, such as `__pycache__`, is generated.
            if self._server and folder.is_dir():
                self._server.watch(str(folder), recursive=False)

    def on_files(self, files: Files, /, **_: Any) -> None:
        self._total, self._last_notice = len(files.documentation_pages()), monotonic()
        for file in files.documentation_pages():
            self.build.mistakes += tidy_page(file)
        self._add_host(files)

    def _add_host(self, files: Files) -> None:
        sources = self.build.sources
        code = sources.digest(path for path in sources.files if path.endswith(".py"))
        self._script, self._stamp = self.build.assets.add_script(
            self.build.settings.strings,
            offline=self.config.offline and not self._serving,
            site_digest=code + _assets.static_digest(files),
        )

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> None:
        self._page = self._open(page)
        if monotonic() - self._last_notice > PROGRESS_SECONDS:
            self._last_notice = monotonic()
            log.info("riddlebook: page %d of %d", len(self._rendered), self._total)

    def _open(self, page: MkDocsPage) -> Page:
        opened = Page(self.build, page.file.src_uri, lambda: page.file.content_string)
        fill_front_matter(opened, page.meta)
        self._rendered.append((page, opened))
        return opened

    def on_page_content(self, html: str, /, *, page: MkDocsPage, **_: Any) -> None:
        if self._page and page.present_anchor_ids is not None:
            page.present_anchor_ids.update(self._page.ids)
        self._page = None

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files, **_: Any) -> None:
        for file in files.documentation_pages():
            if file.page and file.page.markdown is None:  # `--dirty` skipped it, but not its card.
                file.page.read_source(config)
                self._open(file.page)
        fill_in_cards(self._rendered, files)
        mistakes = self.build.mistakes = sorted(set(self.build.mistakes))
        if not mistakes:
            log.info("riddlebook: %s", self.build.summary())
            return
        count = f"{len(mistakes)} mistake{'s' * (len(mistakes) > 1)}"
        report = "\n".join([f"riddlebook found {count}:", *map(str, mistakes)])
        if not self._serving:
            raise PluginError(report)
        log.error("%s", report)

    # A search plugin reads the page between these two.
    @event_priority(50)
    def _show_to_search(self, context: Any, /, *, page: MkDocsPage, **_: Any) -> None:
        self._content = page.content or ""
        page.content = self._indexed = _search.for_index(self._content)

    @event_priority(-25)
    def _show_to_readers(self, context: Any, /, *, page: MkDocsPage, **_: Any) -> None:
        if self._indexed != self._content:
            page.content = _search.for_readers(self._content)
        if self.build.mistakes:
            page.content = _theme.mistakes_banner(self.build.mistakes) + (page.content or "")

    on_page_context = CombinedEvent(_show_to_search, _show_to_readers)

    def on_post_page(self, output: str, /, **_: Any) -> str:
        return _theme.add_host(output, self._styles, self._script, self._stamp)

    on_post_template = on_post_page

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.build.close()
        self.build.assets.write(Path(config.site_dir))

    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "build"):
            self.build.close()
