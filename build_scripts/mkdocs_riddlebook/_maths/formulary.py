"""One build's formulas, each typeset once and kept for the next build."""

import json
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from mkdocs_riddlebook._maths import typesetter
from mkdocs_riddlebook._maths.typesetter import NOWHERE, Formula, Place, request
from mkdocs_riddlebook._site.cache import Cache
from mkdocs_riddlebook._site.sources import digest
from riddlebook._inner import ENGLISH, Language, maths


class Formulary:
    def __init__(self, cache: Cache, language: Language = ENGLISH.language) -> None:
        self._cache, self._language = cache, language
        self._pool = ThreadPoolExecutor(1)
        # Both are by the formula's request.
        self._used: dict[str, Formula] = {}
        self._coming: dict[str, Future[dict[str, Formula]]] = {}

    def typeset(self, tex: str, display: bool, place: Place = NOWHERE) -> Formula:
        return self.typeset_in_english(maths.numbers_joined(tex, self._language), display, place)

    def typeset_in_english(self, tex: str, display: bool, place: Place = NOWHERE) -> Formula:
        asked = request(tex, display, place)
        if asked not in self._used:
            ready = self._coming[asked].result() if asked in self._coming else self._kept
            self._used[asked] = ready.get(asked) or typesetter.typeset(tex, display, place)
        return self._used[asked]

    def read_ahead(self, pages: Iterable[Iterable[tuple[str, bool]]]) -> None:
        """With nothing kept, start on each page's likely formulas, on another core."""
        for page in () if self._kept else pages:
            self.expect(page)

    def expect(self, formulas: Iterable[tuple[str, bool]]) -> None:
        """Start on those that are new, on another core."""
        known = self._coming, self._used, self._kept
        joined = ((maths.numbers_joined(tex, self._language), display) for tex, display in formulas)
        wanted = {request(*each): each for each in joined}
        new = {asked: each for asked, each in wanted.items() if all(asked not in k for k in known)}
        if new:  # All in one, since each call must wait its turn to run Python again.
            coming = self._pool.submit(typesetter.typeset_sound, list(new.values()))
            self._coming.update(dict.fromkeys(new, coming))

    def close(self) -> None:
        self._coming.clear()
        self._pool.shutdown(cancel_futures=True)
        if self._used and not self._used.keys() <= self._kept.keys():
            self._kept.update(self._used)
            self._cache.write(self._name, json.dumps(self._used).encode())

    @cached_property
    def _name(self) -> str:
        code = typesetter.TEMML.read_bytes(), Path(typesetter.__file__).read_bytes()
        return f"formulas-{digest(*code)}.json"

    @cached_property
    def _kept(self) -> dict[str, Formula]:
        kept = json.loads(self._cache.read(self._name) or "{}")
        return {asked: Formula(*each) for asked, each in kept.items()}
