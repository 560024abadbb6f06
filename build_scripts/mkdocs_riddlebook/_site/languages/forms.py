"""The plural forms that a language has, and whether a string suits them."""

import re
from collections.abc import Iterator

from mkdocs_riddlebook._site.games.strings import FORMS
from riddlebook._inner import Entry, Language, form_of, rules_of

_COUNT = re.compile(r"\{n[}:]")
_COUNTS_A_NOUN = re.compile(r"\{n\} [^\W\d]")
_ORDINARY = range(200)  # French has a form for millions, which no lesson need trouble with.


class Forms:
    def __init__(self, language: Language) -> None:
        self._tag = language.tag
        self._known = [form for form in FORMS if form in rules_of(language) or form == "other"]
        self._counts: dict[str, list[int]] = {}
        for count in _ORDINARY:
            self._counts.setdefault(form_of(count, language), []).append(count)
        self.needed = [form for form in FORMS if form in self._counts or form == "other"]

    def under_rule(self, entry: Entry) -> Entry:
        """A pair as the language's `one` and `other`, so that French writes "0 essai"."""
        if isinstance(entry, str | dict) or self._counts.get("one", [1]) == [1]:
            return entry
        # A singular such as "one last guess" is true of no other count.
        forms = dict(zip(("one", "other"), entry, strict=True))
        return entry if _omits_count(forms, "one") else forms

    def blank(self, english: Entry) -> Entry:
        """The string with a place for each form, for a translator to fill in."""
        if isinstance(english, str) and not _COUNTS_A_NOUN.search(english):
            return english
        given = _as_forms(english)
        if self.needed == ["other"]:
            return given["other"]
        return {
            form: given["other" if self._loses_count(given, form) else form]
            if form in given
            else given["other"]
            for form in self.needed
        }

    def faults(self, key: str, entry: Entry) -> Iterator[str]:
        for form in entry if isinstance(entry, dict) else ():
            if form not in self._known:
                known = ", ".join(f"`{each}`" for each in self._known)
                yield f"`{key}` has the form `{form}`, which `{self._tag}` lacks; use only {known}"

    def doubts(self, key: str, entry: Entry, original: Entry) -> Iterator[str]:
        if isinstance(entry, str):
            return
        if isinstance(entry, dict) and isinstance(original, str) and not _COUNT.search(original):
            yield f"`{key}` has forms, but no count {{n}} to choose one; give it one text"
            return
        given = _as_forms(entry)
        if missing := [form for form in self.needed if form not in given]:
            listed = " or ".join(f"`{form}` ({self._examples(form)})" for form in missing)
            shape = ", ".join(f'"{form}": …' for form in self.needed)
            yield f"`{key}` has no form {listed}, so `other` stands in; write {{{shape}}}"
        for form in entry if isinstance(entry, dict) else ():
            if self._loses_count(given, form):
                yield f"`{key}` uses its form `{form}` for {self._examples(form)}; put {{n}} in it"

    def _loses_count(self, forms: dict[str, str], form: str) -> bool:
        """As Russian's `one` may, which serves 21 too."""
        return sum(map(bool, self._counts.get(form, ()))) > 1 and _omits_count(forms, form)

    def _examples(self, form: str) -> str:
        return ", ".join(map(str, self._counts[form][:3])) + " …" * (len(self._counts[form]) > 3)


def _as_forms(entry: Entry) -> dict[str, str]:
    if isinstance(entry, str):
        return {"other": entry}
    return entry if isinstance(entry, dict) else {"one": entry[0], "other": entry[1]}


def _omits_count(forms: dict[str, str], form: str) -> bool:
    return bool(_COUNT.search(forms["other"])) and not _COUNT.search(forms[form])
