"""The strings that come with riddlebook, in sections: the interface's, and each stock game's."""

import json
import pkgutil
from functools import cache

# The value `n` chooses from an English pair, or from a translation's forms under CLDR's names.
Entry = str | list[str] | dict[str, str]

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
# These lie beside their code, in a bundle that only some pages fetch.
IN_BUNDLES = {
    **dict.fromkeys(("checks", "runs", "rerun", "terminal", "showing"), "riddlebook._sandbox"),
    **dict.fromkeys(("turtle", "drawing", "likeness"), "riddlebook._turtle"),
}
_OTHERS = ("page", "code", "parts", "plot", "board", "question", "scorm")
INTERFACE = tuple(dict.fromkeys((*_OTHERS, *IN_SCRIPTS, *IN_BUNDLES)))


@cache
def section(name: str) -> dict[str, Entry]:
    if name in IN_BUNDLES:
        package, path = IN_BUNDLES[name], f"strings/{name}.json"
    elif name in INTERFACE:
        package, path = "riddlebook", f"_words/strings/{name}.json"
    else:
        package, path = "riddlebook", f"games/{name}/strings.json"
    entries: dict[str, Entry] = json.loads(pkgutil.get_data(package, path) or b"{}")
    return entries
