"""A game's strings, checked."""

import json
import re
from collections.abc import Iterator
from string import Formatter
from typing import Any

from mkdocs_riddlebook._site.games.files import GameFiles
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import STRINGS_FILE, STRINGS_NAME, Entry, suggest


def read_strings(sources: Sources, module: str) -> dict[str, Entry]:
    """The strings that a module brings. Raises if one is faulty."""
    found = GameFiles(sources, module).brought(STRINGS_NAME, STRINGS_FILE)
    if not found:
        return {}
    try:
        entries = json.loads(found.written) if found.path.endswith(".json") else found.value
    except json.JSONDecodeError as error:
        fix = 'write each string as `"key": "Words"`, with a comma between one and the next'
        raise found.mistake(f"this is not JSON ({error.msg}); {fix}", error.lineno - 1) from None
    if not isinstance(entries, dict):
        raise found.mistake('the strings have no keys; write them as {"key": "Words"}')
    for key, entry in entries.items():
        if not isinstance(key, str) or "." in key:
            problem: str | None = f"`{key}` cannot be a key; use text with no dot in it"
        else:
            problem = next(faults(key, entry), None)
        if problem:
            at = re.search(rf"""["']{re.escape(str(key))}["']\s*:""", found.written)
            raise found.mistake(problem, found.written.count("\n", 0, at.start() if at else 0))
    return entries


def faults(key: str, entry: Any, allowed: set[str] | None = None) -> Iterator[str]:
    """`allowed` are the fields that it may use, unless it is the original."""
    forms = list(entry) if isinstance(entry, (list, tuple)) and len(entry) == 2 else [entry]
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


def fields_of(entry: Entry) -> set[str]:
    forms = entry.values() if isinstance(entry, dict) else entry
    forms = [forms] if isinstance(forms, str) else forms
    pieces = (piece for form in forms for piece in Formatter().parse(form))
    return {
        field + (f":{spec}" if spec else "") for _, field, spec, _ in pieces if field is not None
    }
