"""Runs the jobs whose results are kept between builds.

Such a job never shares a process with an author's other code, so skipping it changes nothing for
the rest. Its result then depends only on its arguments and on what it was seen to look at.
"""

import json
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from site import getsitepackages, getusersitepackages
from typing import Any

from mkdocs_riddlebook._site.cache import Cache
from mkdocs_riddlebook._site.sources import Sources, digest
from mkdocs_riddlebook._workshop import client, facts, logs
from mkdocs_riddlebook._workshop.client import Site, Workshop
from mkdocs_riddlebook._workshop.reads import Read

# Python and the C library read these for themselves, where no job is seen to.
_READ_UNSEEN = ("PYTHON", "LANG", "LC_", "TZ")


class Results:
    def __init__(self, site: Site, cache: Cache, sources: Sources) -> None:
        self._site, self._cache, self._sources = site, cache, sources
        self._apart, self._stock = Workshop(site, client.APART), Workshop(site, "stock")

    def close(self) -> None:
        self._apart.close()
        self._stock.close()

    def get(
        self,
        what: str,
        job: Callable[..., object],
        arguments: tuple[object, ...],
        modules: tuple[str, ...],
        *,
        stock: bool,
        extra_seconds: float,
    ) -> tuple[Any, list[Read]]:
        """The result as JSON gives it back, and what the author's code read.

        `modules` are imported first. A `stock` job runs none of an author's code.
        """
        called = ascii((job.__module__, job.__name__, arguments, modules))
        name = f"{digest(self._setting, called)}.json"
        if kept := self._cache.read(name):
            result, reads, evidence, variables = json.loads(kept)
            seen = facts.Evidence(*evidence)
            if variables == self._values(seen.variables) and facts.hold(
                seen.facts, self._site.owed
            ):
                logs.owe(self._site.owed, seen.added)
                return result, [Read(*read) for read in reads]

        if stock:
            reply = self._stock.ask(what, job, arguments)
        else:
            reply = self._apart.ask(what, job, arguments, modules, extra_seconds)
        if reply.mistake:
            raise reply.mistake
        if reply.evidence:
            variables = self._values(reply.evidence.variables)
            entry = [reply.result, reply.reads, reply.evidence, variables]
            self._cache.write(name, json.dumps(entry).encode())
        return json.loads(json.dumps(reply.result)), reply.reads

    def _values(self, variables: Sequence[str]) -> str:
        """A digest, since the environment may hold secrets."""
        environment = self._site.environment
        names = sorted(environment) if facts.EVERY_VARIABLE in variables else variables
        spelt = str.upper if sys.platform == "win32" else str
        return digest(ascii([(name, environment.get(spelt(name))) for name in names]))

    @cached_property
    def _setting(self) -> str:
        """All that every job depends on."""
        folders = map(Path, [*getsitepackages(), getusersitepackages()])
        # These can point an import elsewhere, as an editable install does.
        pointers = sorted(str(file) for folder in folders for file in folder.glob("*.pth"))
        unseen = sorted(name for name in self._site.environment if name.startswith(_READ_UNSEEN))
        site = self._site
        return digest(
            self._sources.digest([]),
            ascii((sys.version, sys.prefix, site.root, site.paths, site.seconds, site.locale)),
            self._values(unseen),
            *(facts.state("status", file) for file in pointers),
        )
