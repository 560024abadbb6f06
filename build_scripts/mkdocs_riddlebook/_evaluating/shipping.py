"""Which of the site's files go to the browser, and whether they will work there."""

import sys
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._site.assets import Asset, Assets
from mkdocs_riddlebook._site.games.translating import in_language
from mkdocs_riddlebook._site.runtime import Runtime, archive
from mkdocs_riddlebook._site.sources import FOLDERS, Import, Sources
from mkdocs_riddlebook._workshop.reads import Read, needed
from riddlebook._inner import Locale

_NO_TURTLE = "`turtle`, which draws only for a run block or an exercise; use `parts.drawing` here"


class Shipping:
    def __init__(self, sources: Sources, runtime: Runtime, assets: Assets, locale: Locale) -> None:
        self._sources, self._assets = sources, assets
        self._read = cache(lambda path: in_language(sources, path, locale.translations))
        # The top-level modules that the browser can import.
        self.in_browser = {
            "riddlebook",
            "turtle",
            *runtime.python["core"],
            *runtime.python["library"],
        }

    def check_reads(self, modules: Sequence[str], seen: Sequence[Read], since: int = 0) -> None:
        """Raises if the job that began at `seen[since]` needs an unshipped file."""
        if not seen:
            return
        shipped = self._sources.closure(modules)
        imported = self._sources.closure(modules, lazy_too=False)
        for read in needed(seen, since, shipped, imported):
            path = unicodedata.normalize("NFC", read.path)
            if path not in shipped and (self._sources.root / read.path).is_file():
                fix = f'keep the file directly in widgets/, and write "widgets/{Path(path).name}"'
                if path.count("/") > 1 and path in self._sources.files:  # In a game's folder.
                    fix = f'write "{path}"'
                raise Mistake(
                    f"{read.readers[-1]} reads {path}, which the browser lacks; {fix} in full in "
                    "an imported module there"
                )

    def ship(self, modules: Iterable[str], *, lazy_too: bool = True) -> Asset | None:
        """Publish the site's modules that `modules` need in the browser.

        Raises if one imports what the browser lacks; with `lazy_too`, even inside a function.
        """
        paths = self._sources.closure(modules)
        for path in paths:
            for each in self._sources.imports(path) if path.endswith(".py") else ():
                if (lazy_too or not each.lazy) and (problem := self.lacking(each)):
                    raise Mistake(f"{path}:{each.line} imports {problem}")
                if lazy_too and each.module == "turtle" and not each.optional:
                    raise Mistake(f"{path}:{each.line} imports {_NO_TURTLE}")
        files = {path: self._read(path) for path in paths}
        return self._assets.add("code.zip", archive(files)) if files else None

    def lacking(self, imported: Import) -> str | None:
        """What is wrong with this import in the browser, and the fix."""
        top, *rest = imported.module.split(".")
        if top == "zoneinfo" and not imported.optional and "tzdata" not in self.in_browser:
            return (
                "`zoneinfo`, which has no time zones in the browser; install `tzdata`, and list it "
                "under the plugin's `packages` in mkdocs.yml"
            )
        if imported.optional or top in self.in_browser:
            return None
        if top in FOLDERS:
            if not rest or self._sources.has(imported.module):
                return None
            return f"`{imported.module}`, which is not a file directly in {top}/; put it there"
        if top in self._sources.names:
            folder = self._sources.module(top).partition(".")[0]
            return f"`{top}` by its bare name; write `from {folder} import {top}`"
        if package := self._sources.folder_with(top):
            return f"`{top}` by its bare name; write `from {package} import {top}`"
        if top in sys.stdlib_module_names:
            return f"`{top}`, which Python in the browser lacks; do without it"
        return (
            f"`{top}`, which the browser lacks; install it, and list it under the "
            "plugin's `packages` in mkdocs.yml"
        )
