"""Round numbers along an axis, and how they are written."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import ceil, floor, log10
from typing import Any, TypeAlias

from riddlebook._words.locale import current

Format: TypeAlias = str | Callable[[Any], object] | None

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"


def power_of(number: Fraction) -> int:
    """The greatest n for which 10 ** n is at most `number`."""
    power = floor(log10(number.numerator) - log10(number.denominator)) + 1
    while Fraction(10) ** power > number:
        power -= 1
    return power


def steps(least: Fraction) -> Iterator[Fraction]:
    """1, 2 and 5 times the powers of ten, from `least` up."""
    unit = Fraction(10) ** power_of(least)
    while True:
        yield from (unit * times for times in (1, 2, 5) if unit * times >= least)
        unit *= 10


def multiples(low: Fraction, high: Fraction, step: Fraction) -> list[Fraction]:
    return [step * times for times in range(ceil(low / step), floor(high / step) + 1)]


def powers(low: Fraction, high: Fraction, every: int, times: tuple[int, ...]) -> list[Fraction]:
    """Ticks for a log axis: each of `times`, at `every` so many powers of ten."""
    wanted = range(power_of(low) // every * every, power_of(high) + 1, every)
    ticks = (Fraction(10) ** power * each for power in wanted for each in times)
    return [tick for tick in ticks if low <= tick <= high]


def places_in(number: Fraction) -> int | None:
    """How many decimal places write it in full, if any do."""
    rest, twos, fives = number.denominator, 0, 0
    while rest % 2 == 0:
        rest, twos = rest // 2, twos + 1
    while rest % 5 == 0:
        rest, fives = rest // 5, fives + 1
    return max(twos, fives) if rest == 1 else None


def written(number: Fraction, form: Format = None, short: bool = False) -> str:
    """With `short`, in the form 2×10⁹."""
    if form is not None:
        plain = number.numerator if number.denominator == 1 else float(number)
        if not isinstance(form, str):
            return str(form(plain))
        return "−" * (number < 0) + form.format(current().field(abs(plain)))
    if number < 0:
        return "−" + written(-number, short=short)
    if number and short:
        power = power_of(number)
        digits = written(number / Fraction(10) ** power)
        raised = "⁻" * (power < 0) + "".join([_RAISED[int(digit)] for digit in str(abs(power))])
        return f"10{raised}" if digits == "1" else f"{digits}×10{raised}"
    places = places_in(number)
    if places == 0:
        return current().whole(number.numerator)
    return str(number) if places is None else current().decimal(number, places, grouped=True)


def is_template(form: str) -> bool:
    try:
        return form.format(0.5) != form
    except (LookupError, ValueError):
        return False


def is_extreme(size: Fraction) -> bool:
    """Whether numbers of this size have too many zeros to be read at a glance."""
    return bool(size) and not Fraction(1, 10_000) <= size < 10**7
