"""A site's versions, one for each language that its pages are written in.

A page belongs to the version of its source's language, wherever it is shown. So one with no
translation has the same words, numbers, keys and marks at each of its addresses.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Findings
from mkdocs_riddlebook._publishing import material
from mkdocs_riddlebook._publishing.config import RiddlebookConfig, start_build
from mkdocs_riddlebook._publishing.host import Host
from mkdocs_riddlebook._publishing.i18n import Languages
from mkdocs_riddlebook._publishing.right_to_left import add_direction
from mkdocs_riddlebook._publishing.slices import Slices
from mkdocs_riddlebook._publishing.styles import add_game_styles, add_styles, link_styles
from riddlebook._inner import Locale


class Version:
    host: Host  # Once the site's files are known.
    slices: Slices  # Once its pages have been evaluated.

    def __init__(self, language: str, build: Build) -> None:
        self.language, self.build = language, build
        self.styles = add_styles(build)
        self.sources: set[str] = set()  # Of the pages that have been read.

    def equip(self, html: str, page_url: str | None) -> str:
        """Give a page its styles, its slices and the host."""
        html = html if page_url is None else link_styles(html, self.styles, page_url)
        html = add_direction(html, self.styles, self.build.runtime)
        html = add_game_styles(html, self.styles, self.build)
        return self.host.add_to(self.slices.add_to(html))


class Versions:
    """They last until the last language has been built."""

    def __init__(self, config: MkDocsConfig, settings: RiddlebookConfig) -> None:
        self.languages = Languages(config)
        self._file = Path(config.config_file_path or "mkdocs.yml").resolve()
        self._settings = settings
        self._all: dict[str, Version] = {}
        self._name = ""
        self._in_folders: dict[str, Locale] = {}
        self.first = self.current

    def __iter__(self) -> Iterator[Version]:
        return iter(self._all.values())

    @property
    def current(self) -> Version:
        return self._in(self.languages.current)

    def of(self, file: File) -> Version:
        return self._in(self.languages.of(file))

    def add_hosts(self, files: Files, config: MkDocsConfig, *, offline: bool) -> None:
        """For those that these pages need. The site's name is the first language's in all."""
        name = self._name = self._name or config.site_name
        unseen = material.search_scripts(config)
        for version in [self.current, *map(self.of, files.documentation_pages())]:
            if not hasattr(version, "host"):
                first = None if version is self.first else self.first.host
                build, styles = version.build, version.styles
                version.host = Host(
                    build, name, styles, files, offline=offline, unseen=unseen, first=first
                )
        if self.languages.are_several:
            self._in_folders[self.languages.folder] = self.current.build.options.locale

    def add_slices(self) -> list[Slices]:
        """Returns those that were lacking."""
        lacking = [version for version in self if not hasattr(version, "slices")]
        for version in lacking:
            version.slices = Slices(version.build)
        return [version.slices for version in lacking]

    def findings(self) -> Findings:
        """What several languages share is there once."""
        each = [version.build.findings for version in self]
        found = Findings(
            [mistake for one in each for mistake in one.mistakes],
            [note for one in each for note in one.notes],
            sum((one.counts for one in each), Counter()),
        )
        found.sort()
        return found

    def write(self, site_dir: Path) -> None:
        """After each language. Later ones may still have pages in the default language."""
        default = self._all.get(self.languages.default)
        for version in dict.fromkeys([self.first, default or self.first, self.current]):
            if version is not default or not self.languages.are_several:
                version.build.close()
            version.build.assets.write(site_dir)
        self.first.host.write(site_dir, self._in_folders)

    def close(self) -> None:
        for version in self:
            version.build.close()

    def _in(self, language: str) -> Version:
        if language not in self._all:
            build = start_build(self._file, self._settings, language)
            self._all[language] = Version(language, build)
        return self._all[language]
