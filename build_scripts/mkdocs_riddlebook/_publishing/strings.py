"""The strings of the interface and of games, with a site's overrides checked."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from mkdocs_riddlebook import _mistakes
from mkdocs_riddlebook._mistakes import Findings
from mkdocs_riddlebook._site.games.strings import faults, fields_of
from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english, of_games
from mkdocs_riddlebook._site.languages.checker import Checker
from mkdocs_riddlebook._site.languages.cldr import language_of
from mkdocs_riddlebook._site.languages.marking_words import with_english_words
from mkdocs_riddlebook._site.languages.translations import translations
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import IN_BUNDLES, IN_SCRIPTS, INTERFACE, Entry, Locale, section, suggest

# Python shows some strings of these sections and scripts show others, so a script gets those that
# it names: in quotes, as `"page.right"` or `"right"`, or by their start, as `failed_${reason}`.
_SHARED = ("page", "code")
_NAMED = re.compile(rb"""["`]([\w.]+)(?:["`]|(?<=_)\$\{)""")
# If a game has the name of one of these sections, and one of its keys, an override is the game's.
_YIELDING = ("gaps", *IN_SCRIPTS, *IN_BUNDLES)
# These cannot export their words, so they are handed them.
_NO_MODULES = ("embed", "offline")


def for_host(host: bytes, locale: Locale) -> dict[str, Entry]:
    return {key: locale.entry(key) for key in _named_in(host)}


def with_strings(name: str, script: bytes, host: bytes, locale: Locale) -> bytes:
    """A script that only some pages fetch, with the words that the host lacks."""
    keys = [*english(name)] if name in IN_SCRIPTS else []
    is_module = name not in _NO_MODULES
    if b"export{" in script or not is_module:
        keys += [key for key in _named_in(script) if key not in _named_in(host)]
    if is_module and not keys:
        return script
    words = json.dumps({key: locale.entry(key) for key in keys}, separators=(",", ":"))
    form = b"%b\nexport const strings=%b;\n" if is_module else b"(STRINGS=>{%b})(%b);\n"
    return form % (script, words.encode())


def locale_of(
    tag: str,
    overrides: Mapping[str, Any],
    sources: Sources,
    findings: Findings | None = None,
    place_of: Callable[[str], tuple[str, int]] = lambda _: ("mkdocs.yml", 1),
) -> Locale:
    """What is faulty goes into `findings`, and is done without. `place_of` finds a setting."""
    findings = findings or Findings()
    checker = Checker(tag, findings)
    own, unreadable = of_games(sources) if overrides else ({}, {})
    known = english(*SECTIONS) | own if overrides else {}
    sound = {}
    for key, entry in overrides.items():
        wrong = [*_faults(key, entry, known, unreadable)] or [*checker.forms.faults(key, entry)]
        findings.mistakes += (_mistakes.Entry(*place_of(str(key)), fault) for fault in wrong)
        if not wrong:
            sound[key] = checker.forms.under_rule(entry)
            for doubt in checker.forms.doubts(key, entry, known[key]):
                checker.note(*place_of(key), doubt)
    translated = translations(sources, checker, sound, place_of("language"))
    for key in sorted(sound.keys() & own.keys() & english(*_YIELDING).keys()) if own else ():
        game, _, name = key.partition(".")
        translated.setdefault(f"widgets.{game}", {})[name] = sound.pop(key)
    return with_english_words(Locale(sound, language=language_of(tag), translations=translated))


def _faults(
    key: str, entry: object, known: Mapping[str, Entry], unreadable: Mapping[str, str]
) -> Iterator[str]:
    name, _, rest = str(key).partition(".")
    if key in known:
        # A game may be named as another section of the interface is. Both get the override.
        ours = section(name) if name in INTERFACE and name not in _YIELDING else {}
        allowed = fields_of(known[key]) & fields_of(ours.get(rest, known[key]))
        yield from faults(key, entry, allowed)
    else:
        yield unreadable.get(name) or f"there is no string `{key}`; {suggest(str(key), known)}"


@lru_cache(20)  # `mkdocs serve` would read the same scripts for every rebuild.
def _named_in(script: bytes) -> list[str]:
    names = {name.decode() for name in _NAMED.findall(script)}
    names |= {f"page.{name}" for name in names}
    starts = tuple(name for name in names if name.endswith("_"))
    return [key for key in english(*_SHARED) if key in names or key.startswith(starts)]
