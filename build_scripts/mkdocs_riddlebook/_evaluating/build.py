"""What all pages share during one build."""

import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs_riddlebook._maths.typesetter import load_formulas, read_ahead, save_formulas
from mkdocs_riddlebook._mistakes import Entry, Mistake
from mkdocs_riddlebook._publishing.assets import Asset, Assets
from mkdocs_riddlebook._site.cache import Cache
from mkdocs_riddlebook._site.names import Names
from mkdocs_riddlebook._site.runtime import Runtime, archive
from mkdocs_riddlebook._site.sources import FOLDERS, Import, Sources
from mkdocs_riddlebook._workshop import logs
from mkdocs_riddlebook._workshop.client import Site, Workshop
from mkdocs_riddlebook._workshop.jobs import values
from mkdocs_riddlebook._workshop.reads import Read, needed
from mkdocs_riddlebook._workshop.references import Reference, references_in
from mkdocs_riddlebook._workshop.results import Results
from riddlebook._inner import ENGLISH, Locale, suggest

CHECKED = ("value", "key", "formula", "figure", "code block", "game")
UNCHECKED = "unchecked key"


@dataclass(frozen=True)
class Settings:
    maths: bool = True
    time_limit: float = 20
    locale: Locale = ENGLISH


class Build:
    def __init__(self, root: Path, settings: Settings) -> None:
        self.settings = settings
        self.sources = Sources(root)
        self.names = Names(self.sources)
        self.runtime = Runtime()
        self.assets = Assets(self.runtime)
        self.cache = Cache(root)
        self.package_paths: list[Path] = []
        self._site = site = Site(root, settings.time_limit, self.package_paths, settings.locale)
        self.workshop = Workshop(site)
        self.played: set[str] = set()  # The games that have had a play-through.
        self._results = Results(site, self.cache, self.sources)
        self.mistakes: list[Entry] = []
        self.notes: list[Entry] = []  # Text that looks like a slip, but could be meant.
        self.counts: Counter[str] = Counter()
        python = self.runtime.python
        self.in_browser = {"riddlebook", *python["core"], *python["library"]}
        self._values: dict[tuple[str, str], values.Written | Mistake] = {}
        self._formulas = self.cache.folder / "formulas.json"
        load_formulas(self._formulas)
        self._stop_reading: Callable[[], None] = lambda: None

    def read_ahead(self, pages: Iterable[Iterable[tuple[str, bool]]]) -> None:
        self._stop_reading = read_ahead(pages)

    def settle(self, folder: Path) -> None:
        """Write what skipped jobs would have added to files in `folder`, before it is published."""
        for log in list(self._site.owed):
            if Path(log).is_relative_to(folder.resolve()):
                logs.settle(self._site.owed, "content", log)

    def close(self) -> None:
        self._stop_reading()
        self.workshop.close()
        self._results.close()
        if self.counts["formula"] and self.cache.prepare():
            save_formulas(self._formulas)

    def reference(self, name: str) -> Reference:
        parts = name.split(".")
        if len(parts) < 2 or not all(part.isidentifier() or part.isdecimal() for part in parts):
            fix = "drop the brackets" if "(" in name else "write a module, a dot and a name in it"
            raise Mistake(f"`{name}` is not a reference; {fix}")
        if parts[0] in FOLDERS and parts[0] not in self.sources.names:
            raise Mistake(f"a reference does not name its folder; write `{'.'.join(parts[1:])}`")
        if parts[0] not in self.sources.names:
            fix = suggest(parts[0], self.sources.names - {"riddlebook"}, "create it")
            raise Mistake(f"there is no module `{parts[0]}` in build_scripts/ or widgets/; {fix}")
        return Reference(name, self.sources.module(parts[0]))

    def value(self, name: str, filter_: str = "") -> values.Written:
        if (name, filter_) not in self._values:
            try:
                reference = self.reference(name)
                made = self.workshop.run(f"`{name}`", values.write, reference, filter_)
                self._values[name, filter_] = made
            except Mistake as mistake:
                self._values[name, filter_] = mistake
        result = self._values[name, filter_]
        if isinstance(result, Mistake):
            raise result
        return result

    def run_cached(
        self,
        what: str,
        modules: Sequence[str],
        job: Callable[..., Any],
        *arguments: object,
        in_browser: bool = False,
        stock: bool = False,
    ) -> Any:
        """A job's result as JSON, kept until its arguments, or what it looked at, change.

        With `in_browser` it may read only the files that are shipped with `modules`.
        With `stock` it runs none of an author's code, unless an argument is a reference.
        """
        named = [reference.module for reference in references_in(arguments)]
        own = [name for name in modules if name.partition(".")[0] not in sys.stdlib_module_names]
        result, read = self._results.get(
            what,
            job,
            arguments,
            tuple(dict.fromkeys([*own, *named])),
            stock=stock and not named,
            # The job may have to work out again what the page's values have memoised.
            extra_seconds=self.workshop.seconds_spent,
        )
        if in_browser:
            self.check_reads(modules, read)
        return result

    def check_reads(self, modules: Sequence[str], seen: Sequence[Read], since: int = 0) -> None:
        """Raises if the job that began at `seen[since]` needs an unshipped file."""
        if not seen:
            return
        shipped = self.sources.closure(modules)
        imported = self.sources.closure(modules, lazy_too=False)
        for read in needed(seen, since, shipped, imported):
            path = unicodedata.normalize("NFC", read.path)
            if path not in shipped and (self.sources.root / read.path).is_file():
                raise Mistake(
                    f"{read.readers[-1]} reads {path}, which the browser lacks; keep the file "
                    f'directly in widgets/, and write "widgets/{Path(path).name}" in full in an '
                    "imported module there"
                )

    def ship(self, modules: Iterable[str], *, lazy_too: bool = True) -> Asset | None:
        """Publish the site's modules that `modules` need in the browser.

        Raises if one imports what the browser lacks; with `lazy_too`, even inside a function.
        """
        paths = self.sources.closure(modules)
        for path in paths:
            for each in self.sources.imports(path) if path.endswith(".py") else ():
                if (lazy_too or not each.lazy) and (problem := self.lacking(each)):
                    raise Mistake(f"{path}:{each.line} imports {problem}")
        files = {path: self.sources.read(path) for path in paths}
        return self.assets.add("code.zip", archive(files)) if files else None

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
            if not rest or f"{top}/{rest[0]}.py" in self.sources.files:
                return None
            return f"`{imported.module}`, which is not a file directly in {top}/; put it there"
        if top in self.sources.names:
            folder = self.sources.module(top).partition(".")[0]
            return f"`{top}` by its bare name; write `from {folder} import {top}`"
        if top in sys.stdlib_module_names:
            return f"`{top}`, which Python in the browser lacks; do without it"
        return (
            f"`{top}`, which the browser lacks; install it, and list it under the "
            "plugin's `packages` in mkdocs.yml"
        )

    def summary(self) -> str:
        def counted(noun: str, more: int = 0) -> str:
            number = self.counts[noun] + more
            return f"{number:,} {noun}{'s' * (number != 1)}"

        checked = ", ".join(map(counted, CHECKED))
        return f"checked {checked}; {counted(UNCHECKED)}; {counted('note', len(self.notes))}"
