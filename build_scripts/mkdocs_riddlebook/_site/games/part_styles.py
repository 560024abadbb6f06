"""The styles of the larger parts, and of some blocks, which only a page that uses them gets."""

import ast
import re
from functools import cache

from mkdocs_riddlebook._site import runtime
from mkdocs_riddlebook._site.games.files import parsed

# Each of the host's styles/parts/, with the names by which code asks for its parts.
SHEETS = {
    "plot": {"plot"},
    "handle": {"handle"},
    "zoom": {"zoom"},
    "board": {"board", "cell", "drawing", "piece", "places"},
    "places": {"places"},
    "drawing": {"drawing", "shape"},
    "slider": {"explorer", "slider", "switch"},
    "dialogue": {"dialogue"},
}
_DRAWN = re.compile(rf' class="rb-({"|".join(sorted(set().union(*SHEETS.values())))})[ "]')


def named_in(code: bytes) -> set[str]:
    """Whatever might be a part. A name that only looks like one costs a page 2 kB at most."""
    names: set[str] = set()
    for node in ast.walk(parsed(code)):
        match node:
            case ast.Attribute(attr=name) | ast.alias(name=name) | ast.keyword(arg="zoom" as name):
                names.add(name)
            case ast.Call(func=ast.Name(name)):
                names.add(name)
    return names


def drawn_in(html: str) -> set[str]:
    """For a part whose code the build does not read: a run block's, or an extra package's."""
    return set(_DRAWN.findall(html))


def sheets_for(names: set[str]) -> list[str]:
    return [f"parts/{sheet}.css" for sheet, parts in SHEETS.items() if parts & names]


def for_any_part() -> list[tuple[str, str]]:
    """Each sheet that a reader's `show` may need, after the selector that calls for it."""
    return [
        (",".join(f".rb-{name}" for name in sorted(names)), f"parts/{sheet}.css")
        for sheet, names in {"shown": {"shown"}, **SHEETS}.items()
    ]


def called_for(html: str) -> list[str]:
    """The sheets that start `/*! for: a-class an-attribute */`, if the page has one of those."""
    return [sheet for sheet, names in _callers().items() if any(_has(html, each) for each in names)]


def _has(html: str, name: str) -> bool:
    """The pattern starts with the name, which makes the search many times quicker."""
    return name in html and bool(re.search(rf"""{name}(?<=[\s"'=]{name})[\s"'=>]""", html))


@cache
def _callers() -> dict[str, list[str]]:
    return {
        f"parts/{sheet.name}": found[1].split()
        for sheet in sorted(runtime.FOLDER.glob("parts/*.css"))
        if (found := re.search(r"/\*! for: ([\w -]+) \*/", sheet.read_text("utf-8")))
    }
