"""A site's own catalogues, which lie in `languages/` beside mkdocs.yml."""

from pathlib import Path

from mkdocs_riddlebook._site.games.files import read_file
from mkdocs_riddlebook._site.games.strings import entries_in
from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english, of_games
from mkdocs_riddlebook._site.languages.checker import Checker
from mkdocs_riddlebook._site.languages.tags import TAG, is_spelling_of, lineage
from mkdocs_riddlebook._site.sources import LANGUAGES, Sources
from riddlebook._inner import Entry


def catalogue_files(root: Path, tag: str) -> dict[str, Path]:
    """Those that serve `tag`, by their path in the site. A later one comes before an earlier."""
    files = sorted(filter(Path.is_file, (root / LANGUAGES).glob("*.json")))
    return {
        f"{LANGUAGES}/{file.name}": file
        for each in lineage(tag)
        for file in files
        if is_spelling_of(file.stem, each)
    }


def own_catalogue(sources: Sources, checker: Checker) -> dict[str, Entry]:
    """By `section.name` as under `strings`, but by `widgets.game.name` for the site's games."""
    _note_misnamed(sources.root, checker)
    files = catalogue_files(sources.root, checker.tag)
    if not files:
        return {}
    own, unreadable = of_games(sources)
    originals = english(*SECTIONS) | own
    entries: dict[str, Entry] = {}
    for path, file in files.items():
        with checker.reading():
            found = read_file(path, file)
            given = entries_in(found)
            if given and not any("." in key for key in given):  # It may serve another tool.
                fix = 'write them as under `strings`, such as "page.check"'
                checker.note(path, 1, f"none of its keys names a section; {fix}")
                continue
            # The block of a game that cannot be read reports that, and no key of it can be judged.
            judged = {key: given[key] for key in given if key.split(".")[0] not in unreadable}
            entries |= checker.sound(found._replace(value=judged), originals)
    # What `riddlebook strings` only copied from a game must not hide the game's own translation.
    return {
        f"widgets.{key}" if key in own else key: entry
        for key, entry in entries.items()
        if key not in own or entry != checker.forms.blank(own[key])
    }


def _note_misnamed(root: Path, checker: Checker) -> None:
    language = lineage(checker.tag)[:1]
    for file in sorted((root / LANGUAGES).glob("[!.]*")):
        is_read = file.suffix == ".json" and (TAG.fullmatch(file.stem) or file.stem == checker.tag)
        words = {word for each in lineage(file.name) for word in each.split("-")}
        if file.is_file() and not is_read and words.intersection(language):
            fix = f"write it as JSON, and name it {checker.tag}.json"
            checker.note(f"{LANGUAGES}/{file.name}", 1, f"nothing reads this file; {fix}")
