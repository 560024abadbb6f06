"""The strings of the interface and of games, with a site's overrides checked."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._site.games.files import STOCK_GAMES
from mkdocs_riddlebook._site.games.strings import faults, fields_of, read_strings
from mkdocs_riddlebook._site.languages.catalogues import shipped
from mkdocs_riddlebook._site.languages.cldr import language_of
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import IN_BUNDLES, IN_SCRIPTS, INTERFACE, Entry, Locale, section, suggest

# Python shows some strings of these sections and scripts show others, so a script gets those that
# it names: in quotes, as `"page.right"` or `"right"`, or by their start, as `failed_${reason}`.
_SHARED = ("page", "code")
_NAMED = re.compile(rb"""["`]([\w.]+)(?:["`]|(?<=_)\$\{)""")
# If a game has the name of one of these sections, and one of its keys, an override is the game's.
_YIELDING = ("gaps", *IN_SCRIPTS, *IN_BUNDLES)
# These cannot export their words, so they are handed them.
_NO_MODULES = ("embed", "offline")


def for_host(host: bytes, locale: Locale) -> dict[str, Entry]:
    return {key: locale.entry(key) for key in _named_in(host)}


def with_strings(name: str, script: bytes, host: bytes, locale: Locale) -> bytes:
    """A script that only some pages fetch, with the words that the host lacks."""
    keys = [*_catalogue(name)] if name in IN_SCRIPTS else []
    is_module = name not in _NO_MODULES
    if b"export{" in script or not is_module:
        keys += [key for key in _named_in(script) if key not in _named_in(host)]
    if is_module and not keys:
        return script
    words = json.dumps({key: locale.entry(key) for key in keys}, separators=(",", ":"))
    form = b"%b\nexport const strings=%b;\n" if is_module else b"(STRINGS=>{%b})(%b);\n"
    return form % (script, words.encode())


def locale_of(tag: str, overrides: Mapping[str, Entry], sources: Sources) -> Locale:
    """For overrides that have no `problems`."""
    contested = overrides.keys() & _catalogue(*_YIELDING).keys()
    theirs = contested & _of_games(sources)[0].keys() if contested else ()
    strings = {**shipped(tag), **overrides}
    return Locale(strings, only_for_games=tuple(sorted(theirs)), language=language_of(tag))


def problems(overrides: Mapping[str, object], sources: Sources) -> Iterator[tuple[str, str]]:
    """Each faulty override's key, and what is wrong with it."""
    if not overrides:
        return
    own, unreadable = _of_games(sources)
    known = _catalogue(*INTERFACE, *STOCK_GAMES) | own
    both = _catalogue(*(name for name in INTERFACE if name not in _YIELDING))
    for key, entry in overrides.items():
        if key in known:
            # A game may be named as another section of the interface is. Both get the override.
            allowed = fields_of(known[key]) & fields_of(both.get(key, known[key]))
            yield from ((key, fault) for fault in faults(key, entry, allowed))
        elif (game := str(key).partition(".")[0]) in unreadable:
            yield key, unreadable[game]
        else:
            yield key, f"there is no string `{key}`; {suggest(str(key), known)}"


def _of_games(sources: Sources) -> tuple[dict[str, Entry], dict[str, str]]:
    """The strings of the site's own games, and what is wrong with those that cannot be read."""
    known: dict[str, Entry] = {}
    unreadable = {}
    for module in sources.modules:
        folder, _, game = module.partition(".")
        try:
            own = read_strings(sources, module) if folder == "widgets" else {}
            known |= {f"{game}.{key}": entry for key, entry in own.items()}
        except Mistake as mistake:
            unreadable[game] = str(mistake)
    return known, unreadable


@lru_cache(20)  # `mkdocs serve` would read the same scripts for every rebuild.
def _named_in(script: bytes) -> list[str]:
    names = {name.decode() for name in _NAMED.findall(script)}
    names |= {f"page.{name}" for name in names}
    starts = tuple(name for name in names if name.endswith("_"))
    return [key for key in _catalogue(*_SHARED) if key in names or key.startswith(starts)]


def _catalogue(*names: str) -> dict[str, Entry]:
    return {f"{name}.{key}": entry for name in names for key, entry in section(name).items()}
