"""Computed values as exact numbers, as text and as TeX."""

import math
import numbers
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.jobs import floats, money, symbolic
from mkdocs_riddlebook._workshop.jobs.floats import RAISED, Reading
from mkdocs_riddlebook._workshop.jobs.tex import as_tex
from mkdocs_riddlebook._workshop.references import Reference, describe, load, value_of
from riddlebook._inner import ENGLISH, Locale, current, suggest

MOST_PLACES = 100
# The filters that fit a number into algebra, so that it needs no brackets of anyone else's.
ALGEBRAIC = ("brackets", "coefficient", "term")
_IN_ALGEBRA = re.compile(
    r"(brackets$|coefficient$|term)\s*(?:\(\s*((?:[^\W\d_](?:\^\d{1,2})?){1,9})\s*\))?"
)


class Written(NamedTuple):
    """With English numbers on every site, since keys, settings and addresses are made of it."""

    text: str
    tex: str
    doubt: str = ""  # For a note.
    local: "Written | None" = None

    @property
    def shown(self) -> "Written":
        """As readers see it."""
        return self.local or self


def exact(value: object) -> Reading | None:
    """`None` unless it is a finite number."""
    if isinstance(value, bool):
        return None
    if isinstance(value, numbers.Rational):
        return Reading(Fraction(int(value.numerator), int(value.denominator)))
    if isinstance(value, Decimal):
        return Reading(Fraction(value)) if value.is_finite() else None
    if isinstance(value, numbers.Real) and math.isfinite(value):
        single = getattr(value, "itemsize", 8) < 8  # As numpy's float32 is.
        return floats.read(float(value), 6 if single else floats.FIGURES)
    return None


def doubt(name: str, number: Reading | None) -> str:
    if not (number and number.doubtful and number.near):
        return ""
    taken = written(number, ENGLISH)
    return (
        f"`{name}` is {float(number.near):.3g}, which may be zero but for rounding error, and is "
        f"taken as {taken}; use `round(x, 12)` for zero, or a `Fraction` to keep it"
    )


def plainly(number: Fraction, locale: Locale, *, grouped: bool = False) -> str:
    """A decimal if one of sensible length is exact; otherwise a fraction."""
    for places in range(25):
        if 10**places % number.denominator == 0:
            return locale.decimal(number, places, grouped=grouped)
    return str(number)


def written(number: Reading, locale: Locale, *, grouped: bool = False) -> str:
    """As `plainly`, but a float is never a long fraction, nor padded with made-up zeros."""
    text = plainly(number.value, locale, grouped=grouped)
    padded = number.near and abs(number.value) > 10**floats.MOST_FIGURES
    if not (padded or (number.is_float and "/" in text and abs(number.value) < 1e-6)):
        return text
    digits, _, power = f"{float(number.value):.{floats.FIGURES - 1}e}".partition("e")
    return f"{plainly(Fraction(digits), locale)} × 10{str(int(power)).translate(RAISED)}"


def _percent(number: Fraction, places: int | None, locale: Locale) -> str:
    if places is None:
        return locale.percent(re.sub(r"\D0$", "", locale.decimal(100 * number, 1)))
    return locale.percent(locale.decimal(100 * number, places))


_ROUNDING: dict[str, Callable[[Fraction, int | None, Locale], str]] = {
    "percent": _percent,
    "round": lambda number, places, locale: locale.decimal(number, places or 0),
    "commas": lambda number, places, locale: locale.decimal(number, places or 0, grouped=True),
}
FILTERS = ("money", "percent", "round", "fraction", "commas")


def as_meant(value: object, reference: Reference) -> object:
    """`0.5**52` and `0.1 + 0.2 - 0.3` are alike as floats. Only their module tells them apart."""
    if isinstance(value, float) and 0 < abs(value) < 1e-12:
        source = Path(load(reference.module).__file__ or "").read_text("latin-1")
        return Fraction(value) if floats.is_spelt_out(value, source) else value
    return value


def write(reference: Reference, filter_: str) -> Written:
    value = as_meant(value_of(reference), reference)
    return in_both(partial(write_in, value, reference, filter_))


def in_both(write: Callable[[Locale], Written]) -> Written:
    """In English, and with it in the site's language if that is another."""
    english = write(ENGLISH)
    if current().language.is_english:
        return english
    return english._replace(local=write(current()))


def write_in(value: object, reference: Reference, filter_: str, locale: Locale) -> Written:
    if (written_as := _IN_ALGEBRA.fullmatch(filter_)) and exact(value):
        number = write_in(value, reference, "", locale)
        return _in_algebra(number, written_as[1], written_as[2] or "")
    both = None if filter_ else symbolic.written(value, locale)
    if both and len(both[0]) <= _limits.VALUE_CHARACTERS:
        return Written(*both)
    name = reference.name
    try:
        text = (
            _filtered(value, name, filter_, locale)
            if filter_
            else as_text(value, reference, locale)
        )
    except ValueError:
        text = None  # Python refuses to write an integer of thousands of digits.
    if text is None or len(text) > _limits.VALUE_CHARACTERS:
        raise Mistake(f"`{name}` is too long to show in a sentence; show less of it")
    items = value if isinstance(value, (list, tuple, range)) else [value]
    is_amount = bool(filter_) or (not locale.language.is_english and all(map(exact, items)))
    return Written(text, as_tex(text, is_amount), "" if filter_ else doubt(name, exact(value)))


def _in_algebra(number: Written, filter_: str, letters: str) -> Written:
    """TeX with a sign must join the formula round it, so it has spaces in place of braces."""
    text, tex = number.text, number.tex[1:-1]
    sign, is_compound = "-" * text.startswith("-"), bool(re.search("[/×]", text))
    if filter_ == "brackets":
        opener, closer = (r"\left(", r"\right)") if is_compound else "()"
        bracketed = Written(f"({text})", f"{{{opener}{tex}{closer}}}", number.doubt)
        return bracketed if sign or is_compound else number
    size, tex = text.removeprefix("-"), tex.removeprefix("-")
    if letters or filter_ == "coefficient":
        size, tex = ("", "") if size == "1" else (f"({size})" if is_compound else size, tex)
    if filter_ == "coefficient":
        return Written(sign + size, f" {sign}{tex} ", number.doubt)
    if text == "0":
        return Written("", "  ", number.doubt)
    raised = re.sub(r"\^(\d+)", lambda power: power[1].translate(RAISED), letters)
    letters = re.sub(r"\^(\d+)", r"^{\1}", letters)
    return Written(f"{sign or '+'} {size}{raised}", f" {sign or '+'}{tex}{letters} ", number.doubt)


def _filtered(value: object, name: str, filter_: str, locale: Locale) -> str:
    if _IN_ALGEBRA.fullmatch(filter_):
        raise Mistake(f"`{name}` is {describe(value)}, not a number; drop `| {filter_}`")
    if filter_.partition("(")[0].strip() in ALGEBRAIC:
        fix = "write `brackets`, `coefficient`, `term`, or `term` with letters, as in `term(x^2)`"
        raise Mistake(f"cannot read the filter `{filter_}`; {fix}")
    match = re.fullmatch(r"(\w+)\s*(?:\(\s*(.*?)\s*\))?", filter_)
    if match and match[1] not in FILTERS:
        fix = suggest(match[1], [*FILTERS, *ALGEBRAIC])
        raise Mistake(f"there is no filter `{match[1]}`; {fix}")
    if not match or not (match[1] == "money" or re.fullmatch(r"\d{0,9}", match[2] or "")):
        raise Mistake(f"cannot read the filter `{filter_}`; write one, like `money` or `round(2)`")
    if match[1] == "money":
        currency, places = money.read(match[2] or "", locale)
    else:
        places = int(match[2]) if match[2] else None
    if places and places > MOST_PLACES:
        raise Mistake(f"`{filter_}` asks for too many places; use at most {MOST_PLACES}")
    number = exact(value)
    if number is None:
        raise Mistake(f"`{name}` is {describe(value)}, not a number; drop `| {filter_}`")
    if match[1] == "fraction":
        return str(floats.simplest(number))
    if places is None and match[1] == "commas":
        return written(number, locale, grouped=True)
    more = 2 * (match[1] == "percent")
    rounding = number.value if places is None else number.to_places(places + more)
    if match[1] == "money":
        places = currency.places if places is None else places
        return locale.money(locale.decimal(rounding, places, grouped=True), currency.symbol)
    return _ROUNDING[match[1]](rounding, places, locale)


def as_text(value: object, reference: Reference, locale: Locale = ENGLISH) -> str:
    if (number := exact(value)) is not None:
        return written(number, locale)
    if isinstance(value, (str, bool)):
        return str(value)
    if both := symbolic.written(value, locale):
        return both[0]
    if isinstance(value, (list, tuple, range)) and type(value).__str__ is object.__str__:
        items = value[: _limits.VALUE_CHARACTERS]
        texts = [as_text(item, reference, locale) for item in items]
        has_numbers = any(exact(item) or isinstance(item, (list, tuple)) for item in items)
        return (locale.between_numbers if has_numbers else ", ").join(texts)
    if value is None or isinstance(value, numbers.Number) or type(value).__str__ is object.__str__:
        raise Mistake(
            f"`{reference.name}` is {describe(value)}, which cannot be shown; "
            "name a number or a text"
        )
    return str(value)
