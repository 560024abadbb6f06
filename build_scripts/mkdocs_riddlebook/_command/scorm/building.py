"""Builds a site, or one lesson of it, as a platform's file server needs it."""

import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from mkdocs_riddlebook._command.site_folder import settings_file
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._publishing import cards, material, strings
from mkdocs_riddlebook._publishing.config import RiddlebookConfig
from mkdocs_riddlebook._publishing.course import place_in, title_of
from mkdocs_riddlebook._publishing.i18n import Languages, shared_path
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import Locale, suggest


@dataclass
class Built:
    name: str  # The site's.
    title: str  # The lesson's, or else the site's.
    lesson: str | None  # Its source's path.
    address: str  # The `site_url` that was set aside.
    language: str
    folder: str  # Its language's, on a site that has several.
    locale: Locale
    files: dict[str, bytes]
    pages: list[str]  # Among `files`. A pupil starts at the first.
    media: set[str]  # Those of `files` that were copied from the author's folder.
    left_out: list[str]  # The Markdown of the pages that are not wanted.


def build_for_platform(root: Path, lesson: str | None, language: str | None, output: Path) -> Built:
    """In a folder of its own, so that the author's `site/` stays as it is."""
    file = settings_file(root)
    with TemporaryDirectory() as folder, _logging():
        try:
            config = load_config(str(file), site_dir=folder)
            settings = _our_settings(config)
            settings["offline"] = False  # A service worker would outlive the pupil's visit.
            address, config.site_url, config.use_directory_urls = config.site_url, None, False
            languages = _choose_language(config, language, lesson)
            config.plugins["riddlebook-scorm"] = packing = _Packing(
                lesson, languages.folder, output
            )
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
        except ConfigurationError as error:
            raise Mistake(f"{file.name} cannot be read; mend it, and try again\n{error}") from None
        except Abort:
            raise Mistake("the site does not build; mend what is listed above") from None
        paths = sorted(filter(Path.is_file, Path(folder).rglob("*")))
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    if not packing.pages:
        raise Mistake(f"there is no page in {config.docs_dir}; write a lesson first")
    return Built(
        config.site_name,
        title_of(packing.pages[0]) if lesson else config.site_name,
        packing.pages[0].file.src_uri if lesson else None,
        address or "",
        languages.current,
        languages.folder,
        strings.locale_of(languages.current, settings.strings, Sources(root)),
        {name: content for name, content in files.items() if name not in packing.unwanted},
        [page.file.dest_uri for page in packing.pages],
        packing.media,
        packing.left_out,
    )


def _choose_language(config: MkDocsConfig, wanted: str | None, lesson: str | None) -> Languages:
    """A package has one, since a platform takes one score for all of its tasks."""
    languages = Languages(config)
    named = languages.named_by(lesson or "")
    chosen = (wanted or named or languages.current).replace("_", "-")
    known = [*languages.names] or [languages.current]
    if chosen not in known:
        raise Mistake(f"this site is not in `{wanted}`; choose from {', '.join(known)}")
    if languages.are_several:
        languages.build_only(chosen)
    return languages


def _our_settings(config: MkDocsConfig) -> RiddlebookConfig:
    for plugin in config.plugins.values():
        if isinstance(settings := getattr(plugin, "config", None), RiddlebookConfig):
            return settings
    raise Mistake("this site does not use riddlebook; add it to `plugins` in mkdocs.yml")


class _Packing(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Joins the site's own plugins, to leave out what is not wanted and to note the rest."""

    def __init__(self, lesson: str | None, folder: str, output: Path) -> None:
        self._lesson, self._home, self._output = lesson, f"{folder}index.html", output.resolve()
        self._chosen: File | None = None
        self.pages: list[Page] = []
        self.media: set[str] = set()
        self.left_out: list[str] = []
        self.unwanted: set[str] = set()

    def on_config(self, config: MkDocsConfig) -> None:
        material.load_pages_whole(config)

    @event_priority(100)
    def _drop_last_package(self, files: Files, /, **_: Any) -> None:
        for file in files.media_files():
            if file.abs_src_path and Path(file.abs_src_path).resolve() == self._output:
                files.remove(file)

    @event_priority(-100)
    def _choose(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.media = {
            each.dest_uri for each in files.media_files() if each.src_dir == config.docs_dir
        }
        if self._lesson is not None:
            pages = files.documentation_pages()
            self._chosen = _find(self._lesson, pages, Path(config.docs_dir))
            config.nav = [self._chosen.src_uri]
            for file in pages:
                if file is not self._chosen:
                    file.inclusion = InclusionLevel.EXCLUDED
                    self.left_out.append(file.content_bytes.decode(errors="replace"))

    on_files = CombinedEvent(_drop_last_package, _choose)

    def on_nav(self, nav: Any, /, **_: Any) -> None:
        self._place = place_in(nav.pages)
        if self._chosen:  # Or mkdocs-static-i18n would warn that there is none.
            nav.homepage = nav.homepage or self._chosen.page

    def on_page_content(self, html: str, /, **_: Any) -> str:
        return cards.without_cards(html) if self._chosen else html

    def on_post_page(self, _html: str, /, *, page: Page, **_: Any) -> None:
        if self._chosen in (None, page.file):
            self.pages.append(page)
        else:
            self.unwanted.add(page.file.dest_uri)  # Such as a blog's, which it makes regardless.

    def on_post_build(self, **_: Any) -> None:
        self.pages.sort(key=lambda page: (page.file.dest_uri != self._home, self._place(page)))


def _find(typed: str, pages: Sequence[File], docs: Path) -> File:
    """By its path from here or from `docs_dir`, or by the end of that, with or without `.md`."""
    wanted = PurePosixPath(typed.replace("\\", "/"))
    if (path := Path(typed).resolve()).is_file() and path.is_relative_to(docs.resolve()):
        wanted = PurePosixPath(path.relative_to(docs.resolve()).as_posix())
    names = (f"/{wanted}", f"/{wanted}.md", f"/{wanted}/index.md")
    paths = [(file, f"/{file.src_uri}", f"/{shared_path(file)}") for file in pages]
    found = [file for file, *its in paths if any(each in names for each in its)] or [
        file for file, *its in paths if any(each.endswith(names) for each in its)
    ]
    if not found:
        fix = suggest(typed, [file.src_uri for file in pages], "write it first")
        raise Mistake(f"there is no lesson `{typed}` in {docs.name}/; {fix}")
    if len(found) > 1:
        both = " and ".join(f"`{file.src_uri}`" for file in found)
        raise Mistake(f"`{typed}` could be {both}; give the whole path")
    return found[0]


@contextmanager
def _logging() -> Iterator[None]:
    """Warnings, and riddlebook's own news. MkDocs's would be of a folder that nobody sees."""
    logger, handler = logging.getLogger("mkdocs"), logging.StreamHandler(sys.stderr)
    handler.addFilter(lambda each: each.levelno > logging.INFO or "riddlebook" in each.name)
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
