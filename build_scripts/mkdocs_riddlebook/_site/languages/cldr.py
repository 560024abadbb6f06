"""A language's number format and plural rules, from Babel's copy of CLDR."""

import re
from contextlib import suppress
from typing import Any

import babel

from mkdocs_riddlebook._site.languages.tags import TAG, is_english, lineage
from riddlebook._inner import ENGLISH, Language, Relation

_DIGITS = re.compile(r"#[#,0.]*")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u061c]")
# CLDR's `minimumGroupingDigits`, which Babel leaves out: these write 1234, but 12.345.
_LATE_GROUPING = {"be", "bg", "es", "et", "hu", "hy", "it", "ka", "lv", "pl", "pt-PT", "sl", "sq"}
_EARLY_GROUPING = {"es-419", "es-AR", "es-CL", "es-CO", "es-MX", "es-PE", "es-US"}
_ALIASES = {"sh": "sr-latn"}  # Material's Serbo-Croatian, which Babel lacks.


def language_of(tag: str) -> Language:
    """English, for each of its regions and for a name that is no tag, such as `custom`."""
    if is_english(tag) or not (found := _nearest(tag) or _stand_in(tag)):
        return ENGLISH.language
    tag, known = found
    symbols = known.number_symbols["latn"]
    return Language(
        tag,
        symbols["decimal"],
        symbols["group"],
        known.decimal_formats[None].grouping,
        _shape(known.percent_formats[None].pattern),
        _shape(known.currency_formats["standard"].pattern),
        {form: _choices(rule) for form, rule in known.plural_form.abstract},
        5 if {tag, known.language} & _LATE_GROUPING and tag not in _EARLY_GROUPING else 4,
    )


def is_known(tag: str) -> bool:
    return is_english(tag) or bool(_nearest(tag))


def direction_of(tag: str) -> str:
    return str(found[1].text_direction) if (found := _nearest(tag)) else "ltr"


def _nearest(tag: str) -> tuple[str, babel.Locale] | None:
    """As much of the tag as CLDR has, spelt as `Intl` takes it."""
    for each in reversed(lineage(tag)):
        with suppress(ValueError, babel.UnknownLocaleError):
            parts = babel.parse_locale(_ALIASES.get(each, each), sep="-")
            if parts[0] not in ("root", "und"):
                known = babel.Locale.parse(babel.get_locale_identifier(parts))
                return babel.get_locale_identifier(parts, sep="-"), known
    return None


def _stand_in(tag: str) -> tuple[str, babel.Locale] | None:
    """A language that CLDR lacks has English numbers and plurals, but is not English."""
    return (lineage(tag)[0], babel.Locale("en")) if TAG.fullmatch(tag) else None


def _shape(pattern: str) -> str:
    return _DIRECTION_MARKS.sub("", _DIGITS.sub("#", pattern.partition(";")[0]))


def _choices(rule: Any) -> list[list[Relation]]:
    """CLDR's grammar has no brackets, so a rule is always an `or` of `and`s."""
    match rule:
        case "or", (left, right):
            return _choices(left) + _choices(right)
        case "and", (left, right):
            return [_choices(left)[0] + _choices(right)[0]]
        case "not", (("relation", relation),):
            return [[_relation(relation, is_within=False)]]
    return [[_relation(rule[1], is_within=True)]]


def _relation(relation: Any, *, is_within: bool) -> Relation:
    _, (operand, arguments), (_, ranges) = relation
    modulus = 0
    if operand == "mod":
        (operand, _), (_, (modulus,)) = arguments
    return operand, modulus, is_within, [(low[1][0], high[1][0]) for low, high in ranges]
