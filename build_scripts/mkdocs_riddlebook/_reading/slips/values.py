"""Computed values that would reach the page as they were typed."""

import re
import unicodedata
from collections.abc import Iterator

from mkdocs_riddlebook._mistakes import Odds, Slip
from mkdocs_riddlebook._reading.syntax import Grammar
from mkdocs_riddlebook._site.names import IT, NO_VARIANT, TEMPLATE_NAMES, Names
from mkdocs_riddlebook._site.sources import FOLDERS

_BRACED = re.compile(r"\{ ?\{(?!\{)([^{}]{1,80})(\} ?\}?)?")
_ONE_NAME = re.compile(r"\s*([^\W\d]\w*(?:\.\w+)*)\s*(\\?\|.*)?")
_DOTTED = re.compile(r"(?<![\w.])([^\W\d]\w*)\. ?[^\W\d]")
_OUR_FILTER = re.compile(r"\|\s*(money|percent|fraction|commas)\b(\([^(){}]*\))?")
_OPENS = re.compile(r"(\{[%$]?|\(\(|\[\[|<<|<%=?)\s*$")
_CLOSES = re.compile(r"\s*(\\?\|[\w ()]*)?\}")
_ENGINE = re.compile(r"\b(Jinja2?|Jekyll|Django|Vue|Handlebars|Mustache)\b")
_SETTING = re.compile(r"\b(\w+) *[:=] *$")


def in_line(names: Names, grammar: Grammar, line: str, *, tex: bool) -> Iterator[Slip]:
    """`line` has its code, and the values that took, blanked out."""
    if not line.isascii():
        seen = (each for each in line if unicodedata.category(each) != "Cf")
        line = unicodedata.normalize("NFKC", "".join(seen))
    for braced in _BRACED.finditer(line):
        if slip := _in_braces(names, braced, tex):
            yield slip
    for found in names.references.finditer(line):
        if names.defines(found[1], found[2]):
            before = line[max(0, found.start() - 20) : found.start()]
            after = line[found.end() : found.end() + 40]
            if slip := _outside_braces(grammar, found[0], before, after):
                yield slip


def is_a_templates(names: Names, source: str, paragraph: str) -> bool:
    """Whether braces that only happen to name a module belong to an engine that is spoken of."""
    found = names.references.search(source)
    return bool(found and not names.defines(found[1], found[2]) and _ENGINE.search(paragraph))


def unreadable(source: str) -> str:
    if "\\_" in source:
        return f"cannot read `{source}`; take the backslash out of its name"
    return (
        f"cannot read `{source}`; write a dotted name and at most one filter between double "
        "braces, and do any sums in Python"
    )


def _in_braces(names: Names, braced: re.Match[str], tex: bool) -> Slip | None:
    source, inside = braced[0].strip(), braced[1]
    words = [word for word in re.findall(r"\w+", inside.partition("|")[0]) if word not in FOLDERS]
    if not words or (words[0] in TEMPLATE_NAMES and not names.is_module(words[0])):
        return None
    module = names.module_like(words[0])
    if module and len(words) > 1 and names.defines(module, words[1]):
        if module != words[0]:
            return Slip(f"there is no module `{words[0]}`; did you mean `{module}`?", Odds.CERTAIN)
        if len(words) == 2:
            name = f"{module}.{words[1]}"
            if inside.strip().startswith(FOLDERS):
                return Slip(f"a reference does not name its folder; write `{name}`", Odds.CERTAIN)
            fix = f"write a dotted name between double braces, as in `{{{{ {name} }}}}`"
            return Slip(f"`{source}` would show as it is; {fix}", Odds.CERTAIN)
    if module and len(words) == 2 and names.defines(module, words[1].lower()):
        fix = f"did you mean `{{{{ {module}.{words[1].lower()} }}}}`?"
        return Slip(f"`{source}` would show as it is; {fix}", Odds.CERTAIN)
    if any(map(names.is_module, _DOTTED.findall(inside))):
        return Slip(unreadable(source), Odds.LIKELY)
    if one := _ONE_NAME.fullmatch(inside):
        first, *rest = one[1].split(".")
        if names.has_variant and one[1] == IT:
            fix = f"name one of its values, as in `{{{{ {IT}.a }}}}`"
            return Slip(f"`{source}` would show as it is; {fix}", Odds.LIKELY)
        if names.has_variant and not rest and names.defines(IT, first):
            message = f"`{source}` would show as it is; did you mean `{{{{ {IT}.{first} }}}}`?"
            # Only a value is written with spaces.
            return Slip(message, Odds.POSSIBLE if tex and " " not in source else Odds.LIKELY)
        # `x^{{n}}` is sound TeX, whatever a module calls `n`.
        if rest or not tex or re.search(r"[^\W\d_]{3}", first):
            slip = _unknown_name(names, source, first, rest, closed=bool(braced[2]))
            if slip and first == IT and not names.is_module(IT):
                return slip._replace(message=f"`{source}` would show as it is, since {NO_VARIANT}")
            return slip
    return Slip(unreadable(source), Odds.FAINT) if braced[2] == "}}" and not tex else None


def _unknown_name(
    names: Names, source: str, first: str, rest: list[str], *, closed: bool
) -> Slip | None:
    shows = f"`{source}` would show as it is"
    if rest and (path := names.astray(first)):
        fix = "move the file directly into build_scripts/"
        return Slip(f"{shows}, since {path} is not among the site's modules; {fix}", Odds.LIKELY)
    name = rest[0] if rest else first
    if owner := names.owner(name):
        # A template's variable may well share a plain word with a module, but hardly such a name.
        odds = Odds.LIKELY if not name.isalpha() or name.isupper() else Odds.POSSIBLE
        filter_ = _OUR_FILTER.search(source)
        meant = ".".join([owner, *(rest or [first])]) + (f" {filter_[0]}" if filter_ else "")
        fix = f"did you mean `{{{{ {meant} }}}}`?"
        return Slip(f"{shows}; {fix}", Odds.LIKELY if filter_ else odds)
    if not closed:
        return None
    near = names.module_like(first)
    if rest:
        fix = f"did you mean `{near}`?" if near else f"create build_scripts/{first}.py."
        cause = f"there is no module `{first}`"
    else:
        fix, cause = "write a module, a dot and a name in it.", "it names no value"
    ours = near or _OUR_FILTER.search(source) or (rest and names.modules)
    return Slip(
        f"{shows}, since {cause}; {fix} To keep it, write `\\{{{{`.",
        Odds.POSSIBLE if ours else Odds.FAINT,
    )


def _outside_braces(grammar: Grammar, name: str, before: str, after: str) -> Slip | None:
    fix = f"write `{{{{ {name} }}}}`"
    if _OPENS.search(before) or _CLOSES.match(after):
        # JavaScript and sets are written so too.
        other = before.endswith(("${", ",", ", ")) or after.startswith(",")
        odds = Odds.POSSIBLE if other else Odds.LIKELY
        return Slip(f"`{name}` needs two braces on each side; {fix}", odds)
    if (setting := _SETTING.search(before)) and setting[1] in grammar.references:
        if not before[: setting.start()].strip():
            return None  # On a line of its own, it is a trace of a block.
        fix = "give it its own line, indented, straight under the block's title"
        return Slip(f"`{setting[1]}: {name}` would show as text; {fix}", Odds.LIKELY)
    if before.endswith(("::: ", "[")):  # As mkdocstrings names a function.
        return None
    return Slip(f"`{name}` shows as a name; for its value, {fix}", Odds.POSSIBLE)
