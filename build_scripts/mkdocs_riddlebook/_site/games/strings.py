"""A game's strings, checked."""

import json
import re
from collections.abc import Iterator
from string import Formatter
from typing import Any

from mkdocs_riddlebook._site.games.files import Brought, GameFiles
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import STRINGS_FILE, STRINGS_NAME, Entry, suggest

TRANSLATIONS_NAME = "GAME_TRANSLATIONS"
FORMS = ("zero", "one", "two", "few", "many", "other")  # CLDR's names for plural forms.
_QUOTED = re.compile(r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')(\s*:)?""")


def read_strings(sources: Sources, module: str) -> dict[str, Entry]:
    """The strings that a module brings. Raises if one is faulty."""
    found = GameFiles(sources, module).brought(STRINGS_NAME, STRINGS_FILE)
    if not found:
        return {}
    entries = entries_in(found)
    for key, entry in entries.items():
        if not isinstance(key, str) or "." in key:
            problem: str | None = f"`{key}` cannot be a key; use text with no dot in it"
        else:
            problem = next(faults(key, entry), None)
        if problem:
            raise found.mistake(problem, places_of(found).get(key, [0])[0])
    return entries


def entries_in(found: Brought) -> dict[str, Any]:
    """They have yet to be checked."""
    entries = found.value
    try:
        if isinstance(entries, str) and found.path.endswith(".json"):
            entries = json.loads(entries)
    except json.JSONDecodeError as error:
        fix = 'write each string as `"key": "Words"`, with a comma between one and the next'
        raise found.mistake(f"this is not JSON ({error.msg}); {fix}", error.lineno - 1) from None
    if not isinstance(entries, dict):
        raise found.mistake('the strings have no keys; write them as {"key": "Words"}')
    return entries


def places_of(found: Brought) -> dict[str, list[int]]:
    """How many lines down each key is written."""
    places: dict[str, list[int]] = {}
    down = counted_to = 0
    for match in _QUOTED.finditer(found.written):
        down += found.written.count("\n", counted_to, match.start())
        counted_to = match.start()
        if match[2]:
            places.setdefault(match[1][1:-1], []).append(down)
    return places


def faults(key: str, entry: Any, allowed: set[str] | None = None) -> Iterator[str]:
    """`allowed` are the fields that it may use, unless it is the original."""
    if isinstance(entry, dict):
        for form in entry:
            if form not in FORMS:
                yield f"`{key}` has the unknown plural form `{form}`; {suggest(str(form), FORMS)}"
                return
        if "other" not in entry:
            yield f"`{key}` has no form `other`; add it, for any count that the rest do not take"
            return
    is_several = isinstance(entry, dict) or (isinstance(entry, (list, tuple)) and len(entry) == 2)
    forms = forms_in(entry) if is_several else [entry]
    if not all(isinstance(form, str) for form in forms):
        yield f"`{key}` is not text; give a text in quotes, or [singular, plural]"
        return
    try:
        fields = sorted(fields_of(forms))
    except ValueError:
        yield f"`{key}` has a stray brace; write fields as {{name}}"
        return
    for field in fields:
        if allowed is not None and field not in allowed:
            yield f"`{key}` has no field {{{field}}}; {suggest(field, allowed)}"
        elif not field.partition(":")[0].isidentifier():
            yield f"`{key}` has the field {{{field}}}; give it a plain name, such as {{n}}"


def forms_in(entry: Entry) -> list[str]:
    if isinstance(entry, str):
        return [entry]
    return list(entry.values() if isinstance(entry, dict) else entry)


def fields_of(entry: Entry) -> set[str]:
    pieces = (piece for form in forms_in(entry) for piece in Formatter().parse(form))
    return {
        field + (f":{spec}" if spec else "") for _, field, spec, _ in pieces if field is not None
    }
