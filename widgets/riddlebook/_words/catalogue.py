"""The strings that come with riddlebook, in sections: the interface's, and each stock game's."""

import json
import pkgutil
from functools import cache

# A pair is a singular and a plural, chosen by the value `n`.
Entry = str | list[str]

# Each of these travels in the host's script of that name, which only some pages fetch.
IN_SCRIPTS = (
    "embed",
    "offline",
    "marking",
    "algebra",
    "units",
    "own-marker",
    "arranging",
    "gaps",
    "foot",
    "sheet",
    "terminal",
    "drawing",
    "showing",
)
_IN_PYTHON = (
    "parts",
    "plot",
    "board",
    "question",
    "scorm",
    "turtle",
    "likeness",
    "checks",
    "runs",
    "rerun",
)
INTERFACE = ("page", "code", *_IN_PYTHON, *IN_SCRIPTS)


@cache
def section(name: str) -> dict[str, Entry]:
    path = f"_words/strings/{name}.json" if name in INTERFACE else f"games/{name}/strings.json"
    entries: dict[str, Entry] = json.loads(pkgutil.get_data("riddlebook", path) or b"{}")
    return entries
