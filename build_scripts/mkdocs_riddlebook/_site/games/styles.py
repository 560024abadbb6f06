"""The styles that a game needs: its parts', its own, and those of the games that it builds on."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from mkdocs_riddlebook._site.games import css, part_styles
from mkdocs_riddlebook._site.games.files import STOCK, STOCK_GAMES, GameFiles
from mkdocs_riddlebook._site.runtime import Runtime
from mkdocs_riddlebook._site.sources import STYLE_FILE, Sources

STYLE_NAME = "GAME_STYLESHEET"
_STOCK_MODULES = [f"{STOCK}.{name}" for name in STOCK_GAMES]
_OUR_NAME = re.compile(rb"(?<![\w-])rb-[a-z-]+")


class GameStyles:
    def __init__(self, sources: Sources, runtime: Runtime) -> None:
        self._sources, self._runtime = sources, runtime
        self._own, self._used_by = cache(self._read), cache(self._find_used)
        self._parts_in, self._of_part = cache(self._find_parts), cache(self._read_part)
        self.added: set[str] = set()

    def add(self, game: str) -> None:
        """Raises if one of its styles is faulty."""
        for module in self.drawn_on(game):
            self._own(module)
        self.added.add(game)

    def sheets(self, games: Iterable[str], html: str) -> list[str]:
        """For a page with these games. Ours go first, so that an author's copy of one wins."""
        used = [module for game in games if game in self.added for module in self.drawn_on(game)]
        used.sort(key=lambda module: module not in _STOCK_MODULES)
        parts = part_styles.drawn_in(html).union(*map(self._parts_in, used))
        ours = *part_styles.called_for(html), *part_styles.sheets_for(parts)
        sheets = *map(self._of_part, ours), *map(self._own, used)
        return [*dict.fromkeys(filter(None, sheets))]

    def drawn_on(self, game: str) -> list[str]:
        """The modules that it uses, each after those that it uses in turn, and so itself last."""
        seen: set[str] = set()

        def visit(user: str) -> Iterator[str]:
            seen.add(user)
            for used in self._used_by(user):
                if used not in seen:
                    yield from visit(used)
            yield user

        return list(visit(game))

    def _read(self, module: str) -> str:
        found = GameFiles(self._sources, module).brought(STYLE_NAME, STYLE_FILE)
        if not found:
            return ""
        if not isinstance(found.value, str):
            raise found.mistake(f"`{STYLE_NAME}` is not text; put the CSS in triple quotes")
        try:
            return css.inline(found.value)
        except css.BadStyle as error:
            # Counted from the end, since a constant's first line may end in a backslash.
            down = found.written.count("\n") - found.value.count("\n", error.at)
            raise found.mistake(str(error), max(down, 0)) from None

    def _read_part(self, file: str) -> str:
        return css.inline(self._runtime.read(file).decode())

    def _find_parts(self, module: str) -> set[str]:
        files = GameFiles(self._sources, module).code()
        return {name for _, code in files for name in part_styles.named_in(code)}

    def _find_used(self, module: str) -> list[str]:
        """The modules that it imports, and the games whose classes it uses but does not style."""
        files = GameFiles(self._sources, module)
        imported = {f"{name}." for name in files.imported()}
        used = [
            other
            for other in [*_STOCK_MODULES, *self._sources.modules]
            if any(name.startswith(f"{other}.") for name in imported)
        ]
        if module in _STOCK_MODULES:
            return used
        named = {name for _, code in files.code() for name in _OUR_NAME.findall(code)}
        named -= set(_OUR_NAME.findall(self._own(module).encode()))
        borrowed = [game for game in _STOCK_MODULES if named and named & self._classes[game]]
        return [*borrowed, *used]

    @cached_property
    def _classes(self) -> dict[str, set[bytes]]:
        """For each stock game, the names in its style that the host's does not have."""
        sheets = "host.css", *part_styles.sheets_for(set(part_styles.SHEETS))
        shared = set(_OUR_NAME.findall(b"".join(map(self._runtime.read, sheets))))
        return {
            game: set(_OUR_NAME.findall(self._own(game).encode())) - shared
            for game in _STOCK_MODULES
        }
