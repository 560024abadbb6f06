"""Computed values as text and as TeX, and answer keys as exact numbers."""

import math
import numbers
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.references import Reference, describe, function_of, value_of
from riddlebook._suggest import suggest

MOST_PLACES = 100
_TEX_TEXT = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}


class Written(NamedTuple):
    text: str
    tex: str


def exact(value: object) -> Fraction | None:
    """`None` unless it is a finite number. A float is rounded to 12 significant figures."""
    if isinstance(value, bool):
        return None
    if isinstance(value, numbers.Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, Decimal):
        return Fraction(value) if value.is_finite() else None
    if isinstance(value, numbers.Real) and math.isfinite(value):
        return Fraction(f"{float(value):.12g}")
    return None


def decimal(number: Fraction, places: int, grouping: str = "") -> str:
    """Rounded exactly, with halves going away from zero."""
    units = math.floor(abs(number) * 10**places + Fraction(1, 2))
    whole, part = divmod(units, 10**places)
    sign = "-" if number < 0 and units else ""
    return f"{sign}{whole:{grouping}}" + (f".{part:0{places}}" if places else "")


def plainly(number: Fraction, grouping: str = "") -> str:
    """A decimal if one of sensible length is exact; otherwise a fraction."""
    for places in range(25):
        if 10**places % number.denominator == 0:
            return decimal(number, places, grouping)
    return str(number)


def _money(number: Fraction, places: int | None) -> str:
    return re.sub(r"^-?", r"\g<0>$", decimal(number, 2 if places is None else places, ","))


def _percent(number: Fraction, places: int | None) -> str:
    if places is None:
        return decimal(100 * number, 1).removesuffix(".0") + "%"
    return decimal(100 * number, places) + "%"


def _fraction(number: Fraction, places: int | None) -> str:
    return str(number)


def _commas(number: Fraction, places: int | None) -> str:
    return plainly(number, ",") if places is None else decimal(number, places, ",")


FILTERS: dict[str, Callable[[Fraction, int | None], str]] = {
    "money": _money,
    "percent": _percent,
    "round": lambda number, places: decimal(number, places or 0),
    "fraction": _fraction,
    "commas": _commas,
}


def write(reference: Reference, filter_: str) -> Written:
    value = value_of(reference)
    try:
        text = _filtered(value, reference.name, filter_) if filter_ else _text(value, reference)
    except ValueError:
        text = None  # Python refuses to write an integer of thousands of digits.
    if text is None or len(text) > _limits.VALUE_CHARACTERS:
        raise Mistake(f"`{reference.name}` is too long to show in a sentence; show less of it")
    return Written(text, _tex(text))


def _filtered(value: object, name: str, filter_: str) -> str:
    match = re.fullmatch(r"(\w+)\s*(?:\(\s*(\d{0,9})\s*\))?", filter_)
    if not match:
        raise Mistake(f"cannot read the filter `{filter_}`; write one, like `money` or `round(2)`")
    if match[1] not in FILTERS:
        raise Mistake(f"there is no filter `{match[1]}`; {suggest(match[1], FILTERS)}")
    places = int(match[2]) if match[2] else None
    if places and places > MOST_PLACES:
        raise Mistake(f"`{filter_}` asks for too many places; use at most {MOST_PLACES}")
    number = exact(value)
    if number is None:
        raise Mistake(f"`{name}` is {describe(value)}, not a number; drop `| {filter_}`")
    if match[1] == "fraction":
        number = _meant(value, number)
    return FILTERS[match[1]](number, places)


def _meant(value: object, number: Fraction) -> Fraction:
    """The float for 1/6 means 1/6: a small fraction that agrees with it to 12 figures."""
    if not isinstance(value, float):
        return number
    near = Fraction(value).limit_denominator(10_000)
    return near if exact(float(near)) == number and abs(number) < 1000 else number


def _text(value: object, reference: Reference) -> str:
    if (number := exact(value)) is not None:
        return plainly(number)
    if isinstance(value, (str, bool)):
        return str(value)
    if isinstance(value, (list, tuple, range)) and type(value).__str__ is object.__str__:
        return ", ".join(_text(item, reference) for item in value[: _limits.VALUE_CHARACTERS])
    if value is None or isinstance(value, numbers.Number) or type(value).__str__ is object.__str__:
        raise Mistake(
            f"`{reference.name}` is {describe(value)}, which cannot be shown; "
            "name a number or a text"
        )
    return str(value)


def _tex(text: str) -> str:
    """In braces, so that `x^{{ a.b }}` raises to the whole value."""
    if match := re.fullmatch(r"(-?)(\d+)/(\d+)", text):
        return rf"{{{match[1]}\frac{{{match[2]}}}{{{match[3]}}}}}"
    escaped = re.sub(r"[\\^~]|[$%&#_{}]", lambda m: _TEX_TEXT.get(m[0], "\\" + m[0]), text)
    if re.fullmatch(r"[-$\d.,% ]+", text):
        return "{" + re.sub(r",(?=\d)", "{,}", escaped) + "}"
    return rf"{{\text{{{escaped}}}}}"


def answer_key(reference: Reference) -> Fraction:
    value = value_of(reference)
    number = exact(value)
    if number is None:
        raise Mistake(f"the answer `{reference.name}` is {describe(value)}; make it a number")
    return _meant(value, number)


def verdicts(reference: Reference, options: list[str]) -> list[bool]:
    """What a quiz's `check` says of each option."""
    check = function_of(reference)
    said = [check(option) for option in options]
    for option, verdict in zip(options, said, strict=True):
        if type(verdict).__name__ not in ("bool", "bool_"):  # The second is numpy's.
            raise Mistake(
                f"`{reference.name}` returned {describe(verdict)} for {option!r}; "
                "return True or False"
            )
    return [bool(verdict) for verdict in said]
