"""The interface's strings. `_strings/<section>.json` holds them; a site may override any."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache

# A pair is a singular and a plural, chosen by the value `n`.
Entry = str | list[str]

_overrides: dict[str, Entry] = {}


def text(key: str, /, **values: object) -> str:
    """The string `section.name` with its `{fields}` filled. Whole numbers get commas."""
    name, _, rest = key.partition(".")
    entry = _overrides[key] if key in _overrides else section(name)[rest]
    if not isinstance(entry, str):
        entry = entry[0] if values.get("n") == 1 else entry[1]
    return entry.format_map({k: f"{v:,}" if type(v) is int else v for k, v in values.items()})


@cache
def section(name: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = json.loads(
        pkgutil.get_data("riddlebook", f"_strings/{name}.json") or b"{}"
    )
    return entries


def override(entries: Mapping[str, Entry]) -> None:
    """Replace the site's overrides."""
    _overrides.clear()
    _overrides.update(entries)
