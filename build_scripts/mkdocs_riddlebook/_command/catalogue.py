"""`riddlebook strings`, which writes a catalogue for an author to translate."""

import json
import re
from pathlib import Path

from mkdocs_riddlebook._command.site_folder import settings_file
from mkdocs_riddlebook._mistakes import Findings, Mistake, counted
from mkdocs_riddlebook._site.games.files import read_file
from mkdocs_riddlebook._site.games.strings import entries_in
from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english, of_games
from mkdocs_riddlebook._site.languages.checker import Checker
from mkdocs_riddlebook._site.languages.cldr import is_known
from mkdocs_riddlebook._site.languages.of_site import catalogue_files
from mkdocs_riddlebook._site.languages.tags import is_spelling_of, lineage
from mkdocs_riddlebook._site.languages.translations import translations
from mkdocs_riddlebook._site.sources import LANGUAGES, Sources
from mkdocs_riddlebook._site.whole import write_whole
from riddlebook._inner import Entry


def write_catalogue(root: Path, tag: str) -> str:
    """Returns what to tell the author. What the file holds already stays as it is written."""
    settings_file(root)
    if not re.fullmatch(r"[A-Za-z]+([-_][A-Za-z0-9]+)*", tag):
        raise Mistake(f"`{tag}` is no language's tag; give that of `theme.language`, such as pl")
    files = catalogue_files(root, tag)
    same = (path for path, file in files.items() if is_spelling_of(file.stem, lineage(tag)[-1]))
    path = next(same, f"{LANGUAGES}/{tag}.json")
    found = read_file(path, files[path]) if path in files else None
    held = entries_in(found) if found and found.written.strip() else {}
    missing = {key: entry for key, entry in _strings(Sources(root), tag).items() if key not in held}
    if not missing:
        return f"{path} has every string already."
    lines = (json.dumps({key: entry}, ensure_ascii=False)[1:-1] for key, entry in missing.items())
    start = found.written.rstrip()[:-1].rstrip() + "," if found and held else "{"
    ending = "\r\n" if "\r\n" in start else "\n"
    _write(root, path, f"{start}{ending}  " + f",{ending}  ".join(lines) + f"{ending}}}{ending}")
    added = counted(len(missing), "string")
    said = f"Added {added} to the end of {path}." if held else f"Wrote {path}, with {added}."
    said += "\nTranslate the text after each key, and keep its {fields} as they are."
    if not is_known(tag):
        said += f"\nNo language is known as `{tag}`, so its numbers and plurals are English."
        said += " A tag is short: Polish is pl."
    return said


def _strings(sources: Sources, tag: str) -> dict[str, Entry]:
    """Each as readers get it so far, since the catalogue will come before any other translation."""
    own, unreadable = of_games(sources)
    for problem in unreadable.values():
        raise Mistake(problem)
    checker = Checker(tag, Findings())
    so_far = translations(sources, checker, (), ("", 0))
    strings = {}
    for key, original in (english(*SECTIONS) | own).items():
        owner, _, name = key.partition(".")
        entry = so_far.get(f"widgets.{owner}" if key in own else owner, {}).get(name, original)
        strings[key] = checker.forms.blank(entry) if entry == original else entry
    return strings


def _write(root: Path, path: str, text: str) -> None:
    try:
        write_whole((root / path).resolve(), text.encode())
    except OSError as error:
        raise Mistake(f"{path} cannot be written ({error.strerror}); mend that first") from None
