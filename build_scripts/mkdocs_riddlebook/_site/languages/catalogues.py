"""The strings that can be translated, and the translations that come with riddlebook."""

import json
from pathlib import Path

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._site.games.files import STOCK_FOLDER, STOCK_GAMES
from mkdocs_riddlebook._site.games.strings import read_strings
from mkdocs_riddlebook._site.languages.tags import lineage
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import INTERFACE, Entry, Locale, section

SECTIONS = (*INTERFACE, *STOCK_GAMES)
_FOLDER = Path(__file__).parent


def english(*sections: str) -> dict[str, Entry]:
    return {f"{name}.{key}": entry for name in sections for key, entry in section(name).items()}


def worded(locale: Locale, *sections: str) -> dict[str, Entry]:
    """As `english`, in the words that a site's readers get."""
    return {key: locale.entry(key) for key in english(*sections)}


def shipped(tag: str) -> dict[str, Entry]:
    """The interface's strings and the stock games', by `section.name`."""
    files: list[tuple[str, Path]] = []
    for each in lineage(tag):
        files += [(path.stem, path) for path in sorted(_FOLDER.glob(f"{each}/*.json"))]
        games = sorted(STOCK_FOLDER.glob(f"*/strings.{each}.json"))
        files += [(path.parent.name, path) for path in games]
    return {
        f"{name}.{key}": entry
        for name, path in files
        for key, entry in json.loads(path.read_bytes()).items()
    }


def of_games(sources: Sources) -> tuple[dict[str, Entry], dict[str, str]]:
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
