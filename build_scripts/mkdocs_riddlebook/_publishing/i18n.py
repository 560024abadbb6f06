"""All that the generator knows of mkdocs-static-i18n.

That plugin builds the default language, and then each other one inside its `on_post_build`, with
the same config and the same plugins.
"""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from mkdocs_riddlebook._publishing import material


class Languages:
    """Those of a site. Without the plugin there is one, the theme's."""

    def __init__(self, config: MkDocsConfig) -> None:
        theirs = (each for each in config.plugins.values() if hasattr(each, "build_languages"))
        self._plugin: Any = next(theirs, None)
        self._themes = material.language_of(config.theme)
        self.are_several = self._plugin is not None

    @property
    def current(self) -> str:
        """The one that is being built."""
        if not self._plugin:
            return self._themes
        return _tag(self._plugin.current_language or self._plugin.default_language)

    @property
    def default(self) -> str:
        """That of a source whose name gives none."""
        if not self._plugin:
            return self._themes
        if self._plugin.config.build_only_locale:  # It moves `default`, but leaves the link.
            for language in self._plugin.config.languages:
                if language.link == "/":
                    return _tag(language.locale)
        return _tag(self._plugin.default_language)

    @property
    def names(self) -> dict[str, str]:
        """As the author calls each of them."""
        languages = self._plugin.config.languages if self._plugin else ()
        real = (each for each in languages if each.locale != "null")  # That is only a link.
        return {_tag(each.locale): each.name or each.locale for each in real}

    @property
    def as_written(self) -> list[str]:
        """The plugin's, spelt as it gives them to the theme."""
        languages = self._plugin.config.languages if self._plugin else ()
        return [each.locale for each in languages if each.locale != "null"]

    @property
    def folder(self) -> str:
        """The current language's in the built site, such as `fr/`."""
        if not self._plugin or self.current == _tag(self._plugin.default_language):
            return ""
        return f"{self._plugin.current_language}/"

    def of(self, file: File) -> str:
        """The one that it is written in, which is not the current one if it has no translation."""
        if not hasattr(file, "localization"):
            return self.current
        return _tag(file.localization or self.default)

    def build_only(self, wanted: str) -> None:
        """Unlike `build_only_locale`, this keeps the pages that have no translation."""
        for language in self._plugin.config.languages:
            language.build, language.site_url = _tag(language.locale) == wanted, None
            if language.build:
                self._plugin.current_language = language.locale

    def named_by(self, path: str) -> str | None:
        """The language in a source's path, as in `x.fr.md` or `fr/x.md`."""
        if not self._plugin:
            return None
        is_folder = self._plugin.config.docs_structure == "folder"
        parts = path.replace("\\", "/").split("/")
        words = parts[:-1] if is_folder else parts[-1].split(".")[1:]
        return next((_tag(word) for word in words if _tag(word) in self.names), None)


def shared_path(file: File) -> str:
    """Its source's path without a language, which is the same for all of its translations."""
    return str(getattr(file, "norm_src_uri", file.src_uri))


def is_within(file: File, folder: str, home: File) -> bool:
    """For a `folder` that the page `home` names, with or without its own language's in front."""
    own = getattr(home, "localization", None)
    bare = f"{folder}/".removeprefix(f"{own}/" if own else "")
    return file.src_uri.startswith(f"{folder}/".lstrip("/")) or shared_path(file).startswith(
        bare.lstrip("/")
    )


def _tag(locale: str) -> str:
    return locale.replace("_", "-")
