"""A game's own words."""

import json
import pkgutil
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress

from riddlebook._suggest import suggest
from riddlebook._words import catalogue
from riddlebook._words.catalogue import INTERFACE, Entry
from riddlebook._words.locale import current

STRINGS_NAME, STRINGS_FILE = "GAME_STRINGS", "strings.json"
# Where a game keeps its file's strings, or each of its modules would put a copy in the slice.
_READ = "__strings__"


def strings_of(module: str) -> Callable[..., str]:
    """The function `text(key, **fields)` of the game that `module` is, or is a part of.

    A key with a dot, such as `parts.again`, is one of riddlebook's own strings.
    """
    game = _game_of(module)
    section = game.rpartition(".")[2]
    own: Mapping[str, Entry] = {}

    def text(key: str, /, **fields: object) -> str:
        nonlocal own
        head, dot, name = key.partition(".")
        if dot and head in INTERFACE:
            if name not in catalogue.section(head):
                known = [f"{head}.{each}" for each in catalogue.section(head)]
                raise LookupError(f"riddlebook has no string `{key}`; {suggest(key, known)}")
            return current().text(key, **fields)
        if not own:  # Not sooner, since the module may set its strings further down.
            own = _read(game)
        if key not in own:
            fix = suggest(name or key, own, f"add it to its {STRINGS_NAME} or {STRINGS_FILE}")
            raise LookupError(f"{section} has no string `{key}`; {fix}")
        return current().fill(f"{section}.{key}", current().of_game(game, key, own[key]), fields)

    return text


def _game_of(module: str) -> str:
    for folder in ("riddlebook.games.", "widgets."):
        if module.startswith(folder):
            return folder + module.removeprefix(folder).partition(".")[0]
    return module


def _read(game: str) -> Mapping[str, Entry]:
    names = vars(sys.modules[game])
    entries: Mapping[str, Entry] = names.get(STRINGS_NAME) or names.get(_READ, {})
    if not entries and STRINGS_NAME not in names and "__path__" in names:
        with suppress(FileNotFoundError):
            entries = names[_READ] = json.loads(pkgutil.get_data(game, STRINGS_FILE) or b"{}")
    return entries
