"""What the page's markers replied to the build, kept for the next one."""

import json
from collections.abc import Callable
from functools import cached_property

from mkdocs_riddlebook._site import runtime
from mkdocs_riddlebook._site.cache import Cache
from mkdocs_riddlebook._site.languages.catalogues import worded
from mkdocs_riddlebook._site.sources import digest
from riddlebook._inner import INTERFACE, Locale

MARKERS = runtime.FOLDER / "proof"
_NAME = "proofs.json"


class Replies:
    """A reply depends on nothing but its request, the markers' scripts and their strings."""

    def __init__(self, cache: Cache, locale: Locale) -> None:
        self._cache, self._locale = cache, locale
        self._used: dict[str, str] = {}  # By the request's digest.

    @cached_property
    def strings(self) -> str:
        """The markers' own, and their language, as JSON."""
        strings = worded(self._locale, *INTERFACE)
        return json.dumps({"strings": strings, "language": self._locale.language._asdict()})

    def to(self, request: str, ask: Callable[[], str]) -> str:
        if (asked := digest(request)) not in self._used:
            self._used[asked] = self._kept.get(asked) or ask()
        return self._used[asked]

    def close(self) -> None:
        if self._used and not self._used.keys() <= self._kept.keys():
            self._kept.update(self._used)
            self._cache.write(_NAME, json.dumps({self._edition: self._used}).encode())

    @cached_property
    def _edition(self) -> str:
        return digest(self.strings, *(path.read_bytes() for path in sorted(MARKERS.iterdir())))

    @cached_property
    def _kept(self) -> dict[str, str]:
        kept: dict[str, str] = json.loads(self._cache.read(_NAME) or "{}").get(self._edition, {})
        return kept
