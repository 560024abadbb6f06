"""The translations that an author's game brings."""

import re
from collections.abc import Iterator

from mkdocs_riddlebook._mistakes import Mistake, counted
from mkdocs_riddlebook._site.games.files import Brought, GameFiles
from mkdocs_riddlebook._site.games.strings import TRANSLATIONS_NAME, entries_in, read_strings
from mkdocs_riddlebook._site.languages.checker import Checker
from mkdocs_riddlebook._site.languages.tags import TAG, is_spelling_of, lineage
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import STRINGS_FILE, STRINGS_NAME, Entry

_FILE = re.compile(rf"strings\.((?i:{TAG.pattern}))\.json")
_MOST_NAMED = 5


def translation_of(
    sources: Sources, module: str, checker: Checker, elsewhere: set[str]
) -> dict[str, Entry]:
    """`elsewhere` are the keys, as `game.key`, that the site words for itself."""
    files = GameFiles(sources, module)
    found = [*_translations(files, checker)]
    if not found:
        return {}
    try:
        originals = read_strings(sources, module)
    except Mistake:
        return {}  # The game's block reports it.
    if not originals:
        fix = f"put them in {STRINGS_NAME} or {STRINGS_FILE}"
        raise found[0].mistake(f"the game has no strings of its own to translate; {fix}")
    entries: dict[str, Entry] = {}
    for each in found:
        entries |= checker.sound(each, originals)
    given, game = {key for each in found for key in entries_in(each)}, module.partition(".")[2]
    if missing := [k for k in originals if k not in given and f"{game}.{k}" not in elsewhere]:
        named = ", ".join(f"`{key}`" for key in missing[:_MOST_NAMED])
        named += " …" * (len(missing) > _MOST_NAMED)
        lacks = f"`{checker.tag}` lacks {counted(len(missing), 'string')} of the game ({named})"
        fix = "add what is missing, or readers get the game's own words there"
        checker.note(found[-1].path, found[-1].line, f"{lacks}; {fix}")
    return entries


def _translations(files: GameFiles, checker: Checker) -> Iterator[Brought]:
    """Those for the site's language. A later one comes before an earlier one."""
    tags, unread = lineage(checker.tag), [*files.unread()]
    in_code = dict(_in_code(files, checker))
    for tag in tags:
        for name in unread:
            if (match := _FILE.fullmatch(name)) and is_spelling_of(match[1], tag):
                yield files.file(name)
        yield from (found for name, found in in_code.items() if is_spelling_of(name, tag))
    for name in unread:
        words = lineage(name)[-1].split("-") if lineage(name) else []
        is_of_strings = "json" in words or name.lower().startswith("string")
        if tags and tags[0] in words and is_of_strings and not _FILE.fullmatch(name):
            fix = f"rename it to strings.{checker.tag}.json"
            checker.note(f"{files.folder}/{name}", 1, f"nothing reads this file; {fix}")


def _in_code(files: GameFiles, checker: Checker) -> Iterator[tuple[str, Brought]]:
    found = files.constant(TRANSLATIONS_NAME, f"strings.{checker.tag}.json")
    if not found:
        return
    languages = found.value
    if not isinstance(languages, dict) or not all(type(x) is dict for x in languages.values()):
        fix = 'write it as {"fr": {"key": "Mots"}}'
        raise found.mistake(f"`{TRANSLATIONS_NAME}` does not give strings by language; {fix}")
    for name, entries in languages.items():
        at = re.search(rf"""["']{re.escape(str(name))}["']\s*:\s*\{{""", found.written)
        start = at.start() if at else 0
        line = found.line + found.written.count("\n", 0, start)
        if not TAG.fullmatch(str(name)) and name != checker.tag:
            checker.note(found.path, line, f"`{name}` is no language's tag; use one such as `fr`")
        yield str(name), Brought(entries, found.path, found.written[start:], line)
