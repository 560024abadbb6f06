"""Answers that are numbers."""

import json
import re
from fractions import Fraction

from mkdocs_riddlebook._blocks.questions.answers.member import DOTTED, Given, Member, Terms
from mkdocs_riddlebook._evaluating.asker import Asker, placing
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading import literals
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.spans import VALUE
from mkdocs_riddlebook._workshop.jobs import answers, floats, values
from mkdocs_riddlebook._workshop.jobs.floats import Reading
from riddlebook._inner import ENGLISH

FORMS = ("lowest-terms", "decimal")
_MOST_BITS = 4000  # Python will not write out a number that is much longer.
_QUANTITY = re.compile(r"[-−+]?[\d.][\d.,/]*(?: ?(?![a-fi-kn-rt-z]\b)| )([^\W\d][^\s+=]*|°[CF]?)")
_ALGEBRA = re.compile(r"[+*/^=²³√π()]|\d[a-z]|\b[a-z] ?[-−]|[-−] ?[a-z]\b|^[a-z]$|^pi$")


def members(ask: Asker, given: Given, terms: Terms) -> list[Member]:
    numbers, is_computed = _numbers(ask, given, terms)
    return [
        _member(ask, number, given, terms)._replace(is_computed=is_computed) for number in numbers
    ]


def is_literal(written: str) -> bool:
    return _read(written) is not None


def _member(ask: Asker, number: Reading, given: Given, terms: Terms) -> Member:
    answer, shown = number.value, values.written(number, ENGLISH)
    key: dict[str, object] = {"value": str(answer)}
    within = None
    if terms.within:
        if "%" in terms.within.text and abs(answer) > 1 and given.setting != "slips":
            message = "`within` is a distance, not a share of the answer; give it without `%`"
            raise Mistake(message, terms.within.line)
        within = _one(ask, terms.within, terms)
        if within < 0:
            raise Mistake("`within` is negative; give 0 or more", terms.within.line)
        key["within"] = str(within)
    if terms.places:
        places = _one(ask, terms.places, terms)
        if places not in range(values.MOST_PLACES + 1):
            message = f"`places` is {places}; give a whole number up to {values.MOST_PLACES}"
            raise Mistake(message, terms.places.line)
        answer = number.to_places(int(places))
        key |= {"value": str(answer), "places": int(places)}
        shown = ENGLISH.decimal(answer, int(places))
    if terms.form:
        key["form"] = terms.form.text
        if terms.form.text == "lowest-terms":
            shown = _as_fraction(number, given)
        elif not terms.places:
            shown = _as_decimal(answer, within, given)
    edition = json.dumps(key if number.edition is None else key | {"value": str(number.edition)})
    if number.near is not None:
        key["float"] = {"near": str(number.near), "error": str(number.error)}
    return Member(key, shown, shown, edition)


def _as_fraction(number: Reading, given: Given) -> str:
    fraction = floats.simplest(number)
    if number.near is not None and fraction.denominator > 10**7:
        cause = f"`{given.text}` is {float(fraction):.6g}…, which is no simple fraction"
        raise Mistake(f"{cause}; compute it with `Fraction`, or drop `form`")
    return str(fraction)


def _as_decimal(number: Fraction, within: Fraction | None, given: Given) -> str:
    """Exact if it ends, and otherwise with as many places as the marker wants."""
    all_places = range(values.MOST_PLACES + 1)
    enough = [places for places in all_places if 10**places % number.denominator == 0] or [
        places
        for places in all_places[3:]
        if abs(number) * 10**places >= 100 and (within is None or 2 * within * 10**places >= 1)
    ]
    if not enough:
        cause = f"no decimal that a reader could type is close enough to `{given.text}`"
        raise Mistake(f"{cause}; set `places`, or drop `form`")
    return ENGLISH.decimal(number, enough[0])


def _one(ask: Asker, given: Given, terms: Terms) -> Fraction:
    numbers = _numbers(ask, given, terms)[0]
    if len(numbers) > 1:
        raise Mistake(f"`{given.setting}` is a list, but it takes one number; give one", given.line)
    return numbers[0].value


def _numbers(ask: Asker, given: Given, terms: Terms) -> tuple[list[Reading], bool]:
    """The exact values, and whether the author's code computed them."""
    setting, written, line, *_ = given
    is_answer = setting not in ("within", "places")
    with placing(line):
        value = VALUE.fullmatch(written)
        if not (value or DOTTED.fullmatch(written)):
            filled = given.filled(ask)  # As in `{{ it.top }}/{{ it.bottom }}`.
            return [Reading(_literal(setting, filled))], filled != written
        name = Name(value["name"] if value else written, line)
        if is_answer and not value:
            _require_module(ask, given, name)
        numbers = ask.run(name, answers.keys)
        if value and value["filter"] and not terms.places:
            shown = ask.value(written).text
            if value["filter"].strip().startswith("round"):
                return [Reading(_literal(setting, shown))], True
            if _literal(setting, shown) != numbers[0].value:
                before = values.written(numbers[0], ENGLISH)
                raise Mistake(
                    f"the filter would change `{setting}` from {before} to {shown}; "
                    "drop it, and set `places` if the reader should round"
                )
        for number in numbers if is_answer else ():
            if doubt := values.doubt(name.dotted, number):
                ask.note(doubt, line)
        return numbers, True


def _require_module(ask: Asker, given: Given, name: Name) -> None:
    """`file.txt` looks like a reference too."""
    try:
        ask.reference(name)
    except Mistake as mistake:
        if given.reference(ask) or not mistake.message:
            raise
        raise Mistake(f"{mistake}, or add `kind: text` if the answer is these words") from None


def _read(written: str) -> Fraction | None:
    numeral = literals.strictly(written)
    if not numeral or max(map(int.bit_length, numeral.value.as_integer_ratio())) > _MOST_BITS:
        return None
    return numeral.value


def _literal(setting: str, written: str) -> Fraction:
    if (number := _read(written)) is None:
        fix = _what_to_add(written) if setting == "answer" else None
        fix = fix or "write one such as 745, 0.25 or 11/12, or name a value such as `module.name`"
        written = written[:80] + "…" * (len(written) > 80)
        what = "this slip" if setting == "slips" else f"`{setting}`"
        raise Mistake(f"{what} is `{written}`, which is not a number; {fix}")
    return number


def _what_to_add(written: str) -> str | None:
    """The setting that would make sense of an answer that is no number."""
    if len(written) > 200:
        return None
    several = re.split(r" *(?:;|, |\bor\b|\band\b) *", written.strip("{}"))
    if written[:1] == "±":
        several = [written[1:].strip(), f"-{written[1:].strip()}"]
    if len(several) > 1 and all(is_literal(each) for each in several):
        return f"for several answers, write `answer: [{', '.join(several)}]`"
    if (solved := re.fullmatch(r"[^\W\d] ?= ?(.+)", written)) and is_literal(solved[1]):
        return f"write `answer: {solved[1]}`, which also takes `{written}`"
    if "\\" in written:
        return "write it without TeX, as a reader would type it, such as `1/2`"
    if re.fullmatch(r"\([^()]*,[^()]*\)", written):
        return "for a pair in order, add `kind: text`, or use a `gaps` block"
    if re.fullmatch(r"[\w.]+\(.*\)", written) and DOTTED.match(written):
        return "work it out in your module, and name the result without brackets"
    if re.fullmatch(r"[-−+\d.,/ %$_]*|[-+\d.]+[eE][-+]?\d+", written):
        return None
    if re.fullmatch(r"[-−\d.() ]+(?:[+*×÷^]+[-−\d.() ]+)+", written):
        return "work the sum out, or do it in Python and name the result"
    if re.fullmatch(r"0[xbo][\da-fA-F]+", written):
        return "write it in base ten, or add `kind: text` if the reader must type it so"
    if quantity := _QUANTITY.fullmatch(written):
        return f"keep only the number, or add `unit: {quantity[1]}` if the reader must give a unit"
    if _ALGEBRA.search(written) and not re.search(r"[^\W\d]{5}", written):
        return "add `kind: expression` for algebra, or `kind: text` for words"
    return "add `kind: text` for words, or name a value such as `module.name`"
