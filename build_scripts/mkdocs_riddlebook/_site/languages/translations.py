"""All of a site's words in its language: its own catalogue's, its games' and ours."""

import re
from collections.abc import Collection, Mapping

from mkdocs_riddlebook._mistakes import counted
from mkdocs_riddlebook._site.games.strings import forms_in
from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english, shipped
from mkdocs_riddlebook._site.languages.checker import Checker
from mkdocs_riddlebook._site.languages.cldr import is_known
from mkdocs_riddlebook._site.languages.of_game import translation_of
from mkdocs_riddlebook._site.languages.of_site import catalogue_files, own_catalogue
from mkdocs_riddlebook._site.languages.tags import is_english
from mkdocs_riddlebook._site.sources import LANGUAGES, Sources
from riddlebook._inner import Entry

_LISTS = "marking.words_"  # Of what a reader may type, which can well stay as they are.
_WORD = re.compile(r"(?<![{\w])[A-Za-z]{2,}")


def translations(
    sources: Sources, checker: Checker, overridden: Collection[str], setting: tuple[str, int]
) -> dict[str, dict[str, Entry]]:
    """`Locale.translations`. `setting` is the file and the line that choose the language."""
    own, ours = own_catalogue(sources, checker), shipped(checker.tag)
    worded = {*overridden, *(key.removeprefix("widgets.") for key in own)}
    entries = dict(ours)
    for module in sources.modules:
        with checker.reading():
            if module.startswith("widgets."):
                brought = translation_of(sources, module, checker, worded)
                entries |= {f"{module}.{key}": entry for key, entry in brought.items()}
    originals = english(*SECTIONS) if own or not is_english(checker.tag) else {}
    # What `riddlebook strings` wrote, and nobody has changed, keeps to English's plurals.
    unchanged = {k for k in own.keys() & originals if own[k] == checker.forms.blank(originals[k])}
    entries = {key: checker.forms.under_rule(entry) for key, entry in (entries | own).items()}
    entries |= {key: originals[key] for key in unchanged}
    if not ours and not is_english(checker.tag):
        absent = originals.keys() - worded
        _note_english(sources, checker, absent, {key: own[key] for key in unchanged}, setting)
    by_owner: dict[str, dict[str, Entry]] = {}
    for key, entry in entries.items():
        owner, _, name = key.rpartition(".")
        by_owner.setdefault(owner, {})[name] = entry
    return by_owner


def _note_english(
    sources: Sources,
    checker: Checker,
    absent: Collection[str],
    unchanged: Mapping[str, Entry],
    setting: tuple[str, int],
) -> None:
    tag, files = checker.tag, [*catalogue_files(sources.root, checker.tag)]
    texts = (forms_in(unchanged[key])[-1] for key in unchanged if not key.startswith(_LISTS))
    words = [len(_WORD.findall(text)) for text in texts]
    # A single word, such as "OK", may be the same in both languages.
    left = sum(map(bool, words)) if max(words, default=0) > 1 else 0
    if absent and not files:
        numbers = "its own number format" if is_known(tag) else "English numbers"
        cause = f"riddlebook has no words in `{tag}`, so readers get English words with {numbers}"
        fix = f"run `riddlebook strings {tag}`, and translate {LANGUAGES}/{tag}.json"
        checker.note(*setting, f"{cause}; {fix}")
    elif absent:
        cause = f"the catalogue lacks {counted(len(absent), 'string')}, so English stands in"
        name = files[-1].removeprefix(f"{LANGUAGES}/").removesuffix(".json")
        checker.note(files[-1], 1, f"{cause}; `riddlebook strings {name}` adds what is missing")
    if left:
        cause = f"the catalogue still has {counted(left, 'string')} in English"
        checker.note(files[-1], 1, f"{cause}; translate the rest when you can")
