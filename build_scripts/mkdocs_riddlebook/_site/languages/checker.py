"""Checks what an author has translated, and reports each fault at its line."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from mkdocs_riddlebook import _mistakes
from mkdocs_riddlebook._mistakes import Findings, Mistake
from mkdocs_riddlebook._site.games.files import Brought
from mkdocs_riddlebook._site.games.strings import FORMS, entries_in, faults, fields_of, places_of
from mkdocs_riddlebook._site.languages.cldr import language_of
from mkdocs_riddlebook._site.languages.forms import Forms
from riddlebook._inner import Entry, suggest


class Checker:
    def __init__(self, tag: str, findings: Findings) -> None:
        self.tag, self._findings = tag, findings

    @cached_property
    def forms(self) -> Forms:
        return Forms(language_of(self.tag))

    def sound(self, found: Brought, originals: Mapping[str, Entry]) -> dict[str, Entry]:
        """Those of its strings that have no fault. Raises if it cannot be read at all."""
        sound, places = {}, places_of(found)
        for key, entry in entries_in(found).items():
            first, *again = places.get(key, [0])
            if key not in originals:
                wrong = [f"there is no string `{key}`; {suggest(str(key), originals)}"]
            else:
                wrong = [*faults(key, entry, fields_of(originals[key]))]
                wrong = wrong or [*self.forms.faults(key, entry)]
            if again and found.path.endswith(".json") and key not in FORMS:
                wrong.append(f"`{key}` is on line {found.line + again[0]} too; remove one of them")
            line = found.line + first
            self._findings.mistakes += (_mistakes.Entry(found.path, line, each) for each in wrong)
            if not wrong:
                sound[key] = entry
                for doubt in self.forms.doubts(key, entry, originals[key]):
                    self.note(found.path, line, doubt)
        return sound

    def note(self, path: str, line: int, message: str) -> None:
        self._findings.notes.append(_mistakes.Entry(path, line, message))

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Reports a mistake that starts with its file and line, as a `Brought`'s does."""
        try:
            yield
        except Mistake as mistake:
            path, line, message = str(mistake).split(":", 2)
            self._findings.mistakes.append(_mistakes.Entry(path, int(line), message.strip()))
