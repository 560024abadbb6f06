"""Numbers as people type them in English, which is also how moves and keys are stored.

The host has the same reader in TypeScript. The files in tests/vectors hold both to one result.
"""

import re
from fractions import Fraction
from typing import NamedTuple

# With the exponent's four digits, this keeps every number small enough to read at once.
_LONGEST = 1000

# As text, so that only a game whose reader types more than digits pays to compile them.
_WHOLE = r"[0-9]+(?:(?:, ?| )[0-9]{3})*"
_SIGNED = r"([-+]?)(?:[$£€] ?([-+]?))?(.*?) ?([$£€%]?)"
_POWER = r"(.*?) ?(?:e|[x×*] ?10 ?\^) ?([-+]?[0-9]{1,4})"
_WITH_POINT = rf"({_WHOLE})?(?:\.((?:[0-9]{{3}} )*[0-9]+)?)?"
_WITH_COMMA = r"([0-9]+(?: [0-9]{3})*)?,([0-9]+)"
_MIXED = rf"({_WHOLE}) ([1-9][0-9,]*)/([0-9,]+)"
_FRACTION = r"([^/]+)/(-?)([^/]+)"


class Numeral(NamedTuple):
    value: Fraction
    # For a decimal, the places that its value is given to: 2 for `0.30`, and 3 for `91.7%`.
    # A fraction has none: it claims to be exact.
    places: int | None
    scaled: bool = False  # By a percent sign, or a power of ten.
    decimal_comma: bool = False


def read_numeral(typed: str, *, zero_may_lead_group: bool = False) -> Numeral | None:
    """The number in `typed`, if there is one. A comma before three digits groups thousands."""
    if typed.isascii() and typed.isdigit() and len(typed) <= _LONGEST:
        return Numeral(Fraction(int(typed)), 0)
    return read_tidy(tidy(typed), zero_may_lead_group)


def read_tidy(text: str, zero_may_lead_group: bool = False) -> Numeral | None:
    parts = re.fullmatch(_SIGNED, text) if len(text) <= _LONGEST else None
    if not parts or (parts[1] and parts[2]):
        return None
    before, after, body, unit = parts.groups("")
    if "/" in body:
        numeral = _fraction(body)
    elif power := re.fullmatch(_POWER, body):
        numeral = _scaled(_decimal(power[1]), int(power[2]))
    else:
        numeral = _decimal(body, zero_may_lead_group)
    if unit == "%":
        numeral = _scaled(numeral, -2)
    return numeral._replace(value=-numeral.value) if numeral and "-" in before + after else numeral


def tidy(typed: str) -> str:
    text = typed if typed.isascii() else _as_on_a_keyboard(typed)
    return re.sub(r" ?([-+/.]) ?", r"\1", " ".join(text.split())).lower()


def _as_on_a_keyboard(typed: str) -> str:
    from unicodedata import category, decimal, normalize

    # Normalising all of it would turn 10² into 102, and 1½ into 11/2.
    text = re.sub("[¼-¾⅐-⅞]", lambda glyph: f" {normalize('NFKC', glyph[0])}", typed)
    text = re.sub("[x×*] ?10([⁻⁺]?[⁰¹²³⁴-⁹]+)", lambda m: f"×10^{normalize('NFKC', m[1])}", text)
    text = re.sub("[！-～]", lambda wide: normalize("NFKC", wide[0]), text)
    text = "".join(str(decimal(each, each)) for each in text if category(each) != "Cf")
    return re.sub("[⁄∕÷]", "/", re.sub("[−‐‑‒–—]", "-", text))


def _decimal(text: str, zero_may_lead_group: bool = False) -> Numeral | None:
    after_zero = re.match("0*,", text) and not zero_may_lead_group
    with_point = None if after_zero else re.fullmatch(_WITH_POINT, text)
    if not (parts := with_point or re.fullmatch(_WITH_COMMA, text)):
        return None
    whole, decimals = (re.sub("[, ]", "", digits) for digits in parts.groups(""))
    if not whole + decimals:
        return None
    value = Fraction(int(whole + decimals), 10 ** len(decimals))
    return Numeral(value, len(decimals), decimal_comma=not with_point)


def _fraction(text: str) -> Numeral | None:
    if mixed := re.fullmatch(_MIXED, text):
        whole, part = _decimal(mixed[1]), _fraction(f"{mixed[2]}/{mixed[3]}")
        # Only a proper fraction follows a whole number, so `1 100/3` is eleven hundred thirds.
        if whole and whole.places == 0 and part and part.value < 1:
            return part._replace(value=whole.value + part.value)
    if not (parts := re.fullmatch(_FRACTION, text)):
        return None
    above, below = _decimal(parts[1]), _decimal(parts[3])
    if not (above and below and below.value):
        return None
    value = above.value / below.value * (-1 if parts[2] else 1)
    return Numeral(value, None, decimal_comma=above.decimal_comma or below.decimal_comma)


def _scaled(numeral: Numeral | None, power: int) -> Numeral | None:
    if not numeral:
        return None
    places = None if numeral.places is None else max(numeral.places - power, 0)
    return numeral._replace(value=numeral.value * Fraction(10) ** power, places=places, scaled=True)
