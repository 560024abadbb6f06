"""The strings of the interface and of games, with a site's overrides checked."""

from collections.abc import Iterator, Mapping

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._site.games.files import STOCK_GAMES
from mkdocs_riddlebook._site.games.strings import faults, fields_of, read_strings
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import INTERFACE, Entry, section, suggest

# The sections that the host's script shows. Python shows the others.
HOST_SECTIONS = ("page", "code")


def for_host(overrides: Mapping[str, Entry]) -> dict[str, Entry]:
    return {key: overrides.get(key, entry) for key, entry in _catalogue(*HOST_SECTIONS).items()}


def problems(overrides: Mapping[str, object], sources: Sources) -> Iterator[tuple[str, str]]:
    """Each faulty override's key, and what is wrong with it."""
    if not overrides:
        return
    interface = _catalogue(*INTERFACE)
    known, unreadable = interface | _catalogue(*STOCK_GAMES), {}
    for module in sources.modules:
        folder, _, game = module.partition(".")
        try:
            own = read_strings(sources, module) if folder == "widgets" else {}
            known |= {f"{game}.{key}": entry for key, entry in own.items()}
        except Mistake as mistake:
            unreadable[game] = str(mistake)
    for key, entry in overrides.items():
        if key in known:
            # A game may be named as a section of the interface is. Both then get the override.
            allowed = fields_of(known[key]) & fields_of(interface.get(key, known[key]))
            yield from ((key, fault) for fault in faults(key, entry, allowed))
        elif (game := str(key).partition(".")[0]) in unreadable:
            yield key, unreadable[game]
        else:
            yield key, f"there is no string `{key}`; {suggest(str(key), known)}"


def _catalogue(*names: str) -> dict[str, Entry]:
    return {f"{name}.{key}": entry for name in names for key, entry in section(name).items()}
