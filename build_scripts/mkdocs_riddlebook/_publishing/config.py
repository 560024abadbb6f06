"""The plugin's settings in mkdocs.yml, and the build that they describe."""

from pathlib import Path

from mkdocs.config import config_options as option
from mkdocs.config.base import Config

from mkdocs_riddlebook._evaluating.build import Build, Options
from mkdocs_riddlebook._mistakes import Entry, Findings, line_of_key
from mkdocs_riddlebook._publishing import strings
from mkdocs_riddlebook._site.sources import Sources


class RiddlebookConfig(Config):  # type: ignore[no-untyped-call]
    maths = option.Type(bool, default=True)
    offline = option.Type(bool, default=True)
    packages = option.ListOfItems(option.Type(str), default=[])
    slices = option.Type(bool, default=True)
    strings = option.Type(dict, default={})
    time_limit = option.Type((int, float), default=Options.time_limit)


def start_build(file: Path, settings: RiddlebookConfig, language: str) -> Build:
    """A faulty setting is reported with the pages' mistakes, so the build goes on without it."""
    written = file.read_text("utf-8", "replace") if file.is_file() else ""

    def place_of(key: str) -> tuple[str, int]:
        return file.name, line_of_key(written, key)

    found, problems, seconds = Findings(), [], settings.time_limit
    locale = strings.locale_of(language, settings.strings, Sources(file.parent), found, place_of)
    if seconds <= 0:
        problems.append(("time_limit", "`time_limit` is not above 0; give it some seconds"))
        seconds = Options.time_limit
    build = Build(file.parent, Options(settings.maths, seconds, locale))
    if settings.packages:  # A site with none is spared the import.
        from mkdocs_riddlebook._publishing.packages import bundle_packages

        problems += bundle_packages(build, settings.packages)
    build.findings.mistakes += found.mistakes
    build.findings.mistakes += (Entry(*place_of(str(key)), message) for key, message in problems)
    build.findings.notes += found.notes
    return build
