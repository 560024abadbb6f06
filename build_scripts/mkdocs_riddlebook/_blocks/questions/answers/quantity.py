"""Answers that are quantities. The page's own script reads every unit, here as there."""

import re
from decimal import Decimal
from fractions import Fraction

from mkdocs_riddlebook._blocks.questions import proof
from mkdocs_riddlebook._blocks.questions.answers import number
from mkdocs_riddlebook._blocks.questions.answers.member import DOTTED, Given, Member, Terms
from mkdocs_riddlebook._evaluating.asker import Asker, placing
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.spans import VALUE
from mkdocs_riddlebook._workshop.jobs.floats import RAISED
from riddlebook._inner import ENGLISH

FORMS = number.FORMS
_CHANGE = "change in "  # As in the host's units/asked.ts.
_MONEY = ("£", "$", "€")
_WITH_PI = re.compile(r"[-\d./ ]*(π|pi)[\d/ ]*")


def members(ask: Asker, given: Given, terms: Terms) -> list[Member]:
    assert terms.unit
    unit = _unit(ask, terms.unit)
    if terms.within:
        terms = terms._replace(within=_tolerance(ask, terms.within, unit))
    bare = _without_unit(ask, given, unit)
    if bare:
        return [_in_unit(each, unit) for each in number.members(ask, bare, terms)]

    text = given.filled(ask)
    is_computed = text != given.text
    if _WITH_PI.fullmatch(text):  # A number's reader does not know π, but a quantity's does.
        text += f" {unit}"
    value, other = _restated(ask, given.setting, text, unit)
    if other and given.setting != "slips":
        fix = f"give it in {unit.removeprefix(_CHANGE)}, or change `unit`"
        raise Mistake(f"`{text}` cannot be converted to `{unit}`; {fix}")
    [member] = number.members(ask, given._replace(text=value), terms)
    member = _in_unit(member, other or unit)._replace(is_computed=is_computed)
    # What the author wrote may not be in the form, or to the places, that is asked for.
    return [member if terms.places or terms.form else member._replace(typed=text, shown=text)]


def _unit(ask: Asker, given: Given) -> str:
    with placing(given.line):
        is_named = given.reference(ask) and not VALUE.fullmatch(given.text)
        unit = ask.value(f"{{{{ {given.text} }}}}").text if is_named else given.filled(ask)
        if fault := proof.call(ask, "units", "restate", "", unit).get("fault"):
            raise Mistake(fault)
    return unit


def _without_unit(ask: Asker, given: Given, unit: str) -> Given | None:
    """`given` as a number, unless it has a unit of its own."""
    before, *values = given.pieces(ask)
    # Through its text, `{{ it.length }} cm` would lose the digits that are not shown.
    if len(values) == 2 and f"{before}{values[1]}".strip() == unit:
        return given._replace(text=values[0])
    if VALUE.fullmatch(given.text) or DOTTED.fullmatch(given.text):
        return given
    text = given.filled(ask)
    if "%" in text:
        raise Mistake(f"a percentage has no unit; drop `unit`, or give `{text}` in {unit}")
    has_unit = any(sign in text for sign in _MONEY) or not number.is_literal(text)
    return None if has_unit else given


def _restated(ask: Asker, setting: str, text: str, unit: str) -> tuple[str, str | None]:
    """`Restated` in the host's units/restate.ts."""
    found = proof.call(ask, "units", "restate", text, unit)
    if "value" not in found:
        cause = f"`{setting}` has `{text}`, which is not a quantity"
        fix = "write a number such as 2.5, with or without a unit, or name a value"
        raise Mistake(found.get("unknown", f"{cause}; {fix}"))
    return found["value"], found.get("other")


def _tolerance(ask: Asker, within: Given, unit: str) -> Given:
    with placing(within.line):
        if "%" in within.text:
            raise Mistake(f"`within` is a distance, not a share of the answer; give it in {unit}")
        if bare := _without_unit(ask, within, unit):
            return bare
        value, other = _restated(
            ask, "within", within.filled(ask), _CHANGE + unit.removeprefix(_CHANGE)
        )
        if other:
            raise Mistake(f"`within` cannot be converted to `{unit}`; give it in {unit}")
        return within._replace(text=value)


def _in_unit(member: Member, unit: str) -> Member:
    digits, label = member.typed, unit.removeprefix(_CHANGE)
    label = re.sub(r"(?<=[^\W\d])\^?(-?\d)\b", lambda power: power[1].translate(RAISED), label)
    if label.startswith(_MONEY):
        pence = Fraction(str(member.key["value"])) * 100
        if pence.denominator == 1 and pence % 100 and not member.key.keys() & {"places", "form"}:
            digits = ENGLISH.decimal(pence / 100, 2)
        size = digits.lstrip("-−")
        typed = f"{digits.removesuffix(size)}{label[0]}{size}{label[1:]}"
    else:
        if not member.key.keys() & {"places", "form"}:
            digits = _standard_form(digits)
        typed = digits + ("" if label in ("°", "p", "¢") else " ") + label
    key, edition = member.key | {"unit": unit}, f"{member.edition} {unit}"
    return member._replace(key=key, typed=typed, shown=typed, edition=edition)


def _standard_form(digits: str) -> str:
    """Nobody can count the noughts in an electron's charge."""
    numeral = None if "/" in digits else ENGLISH.read(digits)
    if not numeral:
        return digits
    value = numeral.value
    size = (Decimal(value.numerator) / value.denominator).normalize()
    power, places = size.adjusted(), len(size.as_tuple().digits) - 1
    if Fraction(size) != value or not (power < -5 or power - places > 6):
        return digits
    front = ENGLISH.decimal(value / Fraction(10) ** power, places)
    return f"{front} × 10{str(power).translate(RAISED)}"
