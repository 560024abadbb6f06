"""The catalogue of interface strings, with a site's overrides checked."""

from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Any

from mkdocs_riddlebook._site.names import STOCK_GAMES
from riddlebook._inner import INTERFACE, Entry, section, suggest

# The sections that the host's script shows. Python shows the others.
HOST_SECTIONS = ("page", "code")


def catalogue() -> dict[str, Entry]:
    names = [*INTERFACE, *STOCK_GAMES]
    return {f"{name}.{key}": entry for name in names for key, entry in section(name).items()}


def for_host(overrides: Mapping[str, Entry]) -> dict[str, Entry]:
    entries = {**catalogue(), **overrides}
    return {key: entry for key, entry in entries.items() if key.split(".")[0] in HOST_SECTIONS}


def problems(overrides: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Each faulty override's key, and what is wrong with it."""
    known = catalogue() if overrides else {}
    for key, entry in overrides.items():
        forms: list[Any] = entry if isinstance(entry, list) and len(entry) == 2 else [entry]
        if key not in known:
            yield key, f"there is no string `{key}`; {suggest(str(key), known)}"
        elif not all(isinstance(form, str) for form in forms):
            yield key, f"`{key}` is not text; give a text in quotes, or [singular, plural]"
        else:
            allowed = _fields(known[key])
            try:
                for field in sorted(_fields(forms) - allowed):
                    yield key, f"`{key}` has no field {{{field}}}; {suggest(field, allowed)}"
            except ValueError:
                yield key, f"`{key}` has a stray brace; write fields as {{name}}"


def _fields(entry: Entry) -> set[str]:
    pieces = Formatter().parse(entry if isinstance(entry, str) else " ".join(entry))
    return {
        field + (f":{spec}" if spec else "") for _, field, spec, _ in pieces if field is not None
    }
