"""The translations that come with riddlebook."""

import json
from pathlib import Path

import riddlebook.games
from riddlebook._inner import Entry

_FOLDER = Path(__file__).parent
_STOCK_GAMES = Path(riddlebook.games.__file__).parent


def shipped(tag: str) -> dict[str, Entry]:
    """The interface's strings and the stock games', by `section.name`."""
    files = {path.stem: path for path in sorted((_FOLDER / tag).glob("*.json"))}
    files |= {path.parent.name: path for path in sorted(_STOCK_GAMES.glob(f"*/strings.{tag}.json"))}
    return {
        f"{section}.{key}": entry
        for section, path in files.items()
        for key, entry in json.loads(path.read_bytes()).items()
    }
