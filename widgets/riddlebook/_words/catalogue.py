"""The interface's strings, in sections. `strings/<section>.json` holds each."""

import json
import pkgutil
from functools import cache

# A pair is a singular and a plural, chosen by the value `n`.
Entry = str | list[str]


@cache
def section(name: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = json.loads(
        pkgutil.get_data("riddlebook", f"_words/strings/{name}.json") or b"{}"
    )
    return entries
