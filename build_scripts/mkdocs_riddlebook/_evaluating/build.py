"""What all pages share during one build."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from mkdocs_riddlebook._evaluating.batches import Batches
from mkdocs_riddlebook._evaluating.shipping import Shipping
from mkdocs_riddlebook._maths.formulary import Formulary
from mkdocs_riddlebook._mistakes import Findings, Mistake
from mkdocs_riddlebook._site.assets import Assets
from mkdocs_riddlebook._site.cache import Cache
from mkdocs_riddlebook._site.games.maths import texts_of
from mkdocs_riddlebook._site.games.styles import GameStyles
from mkdocs_riddlebook._site.names import IT, NO_VARIANT, Names
from mkdocs_riddlebook._site.replies import Replies
from mkdocs_riddlebook._site.runtime import Runtime
from mkdocs_riddlebook._site.sources import FOLDERS, Sources, digest
from mkdocs_riddlebook._slicing.order import Tried, Widget
from mkdocs_riddlebook._workshop import facts, logs
from mkdocs_riddlebook._workshop.client import Site, Workshop
from mkdocs_riddlebook._workshop.jobs import values, variants
from mkdocs_riddlebook._workshop.reads import Read
from mkdocs_riddlebook._workshop.references import Reference, Variant, references_in
from mkdocs_riddlebook._workshop.results import Results
from riddlebook._inner import ENGLISH, Locale, maths, suggest


@dataclass(frozen=True)
class Options:
    maths: bool = True
    time_limit: float = 20
    locale: Locale = ENGLISH


class Build:
    def __init__(self, root: Path, options: Options) -> None:
        self.options = options
        self.findings = Findings()
        self.sources = Sources(root)
        self.names = Names(self.sources)
        self.runtime = Runtime(options.locale.translations)
        self.styles = GameStyles(self.sources, self.runtime)
        self.assets = Assets(self.runtime)
        self.shipping = Shipping(self.sources, self.runtime, self.assets, options.locale)
        self.cache = Cache(root, options.locale.language.tag)
        self.formulary = Formulary(self.cache, options.locale.language)
        self.replies = Replies(self.cache, options.locale)
        self.package_paths: list[Path] = []
        self._site = site = Site(root, options.time_limit, self.package_paths, options.locale)
        self.workshop = Workshop(site)
        self.batches = Batches(self.workshop)
        self.played: set[str] = set()  # The games that have had a play-through.
        # What is to be tried on the reader's Python, with each page and line that has it.
        self.for_readers_python: dict[Widget | Tried, list[tuple[str, int]]] = {}
        self._results = Results(site, self.cache, self.sources)
        self._reads: list[Read] = []  # By cached jobs.
        self._texts: dict[str, list[str]] = {}
        self._values: dict[tuple[str, str, Variant | None], values.Written | Mistake] = {}

    def texts_of(self, game: str) -> list[str]:
        """Those in the game's files, and in what it imports, that may hold a formula."""
        if game not in self._texts:
            locale = self.options.locale
            found = (texts_of(self.sources, each, locale) for each in self.styles.drawn_on(game))
            self._texts[game] = [*filter(maths.may_have_maths, chain.from_iterable(found))]
        return self._texts[game]

    def settle(self, folder: Path) -> None:
        """Write what skipped jobs would have added to files in `folder`, before it is published."""
        for log in list(self._site.owed):
            if Path(log).is_relative_to(folder.resolve()):
                logs.settle(self._site.owed, "content", log)

    def digest(self) -> str:
        """Changes with the site's words, its Python, the files beside that, and any read so far."""
        reads = [*self.workshop.reads, *self._reads]
        paths = sorted({str(self._site.root / read.path) for read in reads if not read.optional})
        data = (facts.state("content", path) for path in paths)
        words = ascii(self.options.locale.translations)
        return digest(self.sources.digest(self.sources.files), words, *data)

    def close(self) -> None:
        self.formulary.close()
        self.replies.close()
        self.workshop.close()
        self._results.close()

    def reference(self, name: str, variant: Variant | None = None) -> Reference:
        parts = name.split(".")
        if len(parts) < 2 or not all(part.isidentifier() or part.isdecimal() for part in parts):
            fix = "drop the brackets" if "(" in name else "write a module, a dot and a name in it"
            raise Mistake(f"`{name}` is not a reference; {fix}")
        if parts[0] == IT and IT not in self.sources.names:
            if not variant:
                raise Mistake(NO_VARIANT)
            return variant.reference(name)
        if parts[0] in FOLDERS and parts[0] not in self.sources.names:
            raise Mistake(f"a reference does not name its folder; write `{'.'.join(parts[1:])}`")
        if parts[0] not in self.sources.names:
            fix = suggest(parts[0], self.sources.names - {"riddlebook"}, "create it")
            raise Mistake(f"there is no module `{parts[0]}` in build_scripts/ or widgets/; {fix}")
        return Reference(name, self.sources.module(parts[0]))

    def value(self, name: str, filter_: str = "", variant: Variant | None = None) -> values.Written:
        variant = variant if name.startswith(f"{IT}.") else None
        if (asked := (name, filter_, variant)) not in self._values:
            job = variants.write if variant else values.write
            try:
                reference = self.reference(name, variant)
                self._values[asked] = self.batches.run(job, reference, filter_)
            except Mistake as mistake:
                self._values[asked] = mistake
        result = self._values[asked]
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
        self._reads += read
        if in_browser:
            self.shipping.check_reads(modules, read)
        return result
