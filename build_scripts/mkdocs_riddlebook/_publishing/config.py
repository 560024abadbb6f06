"""The plugin's settings in mkdocs.yml, and the build that they describe."""

from pathlib import Path

from mkdocs.config import config_options as option
from mkdocs.config.base import Config

from mkdocs_riddlebook._evaluating.build import Build, Options
from mkdocs_riddlebook._mistakes import Entry, line_of_key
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
    sources = Sources(file.parent)
    problems = list(strings.problems(settings.strings, sources))
    if settings.time_limit <= 0:
        problems.append(("time_limit", "`time_limit` is not above 0; give it some seconds"))
    if problems:
        options = Options(settings.maths)
    else:
        locale = strings.locale_of(language, settings.strings, sources)
        options = Options(settings.maths, settings.time_limit, locale)
    build = Build(file.parent, options)
    if settings.packages:  # A site with none is spared the import.
        from mkdocs_riddlebook._publishing.packages import bundle_packages

        problems += bundle_packages(build, settings.packages)
    for key, message in problems:
        line = line_of_key(file.read_text("utf-8"), str(key)) if file.is_file() else 1
        build.findings.mistakes.append(Entry(file.name, line, message))
    return build
