"""The computed lists of `order` and `match` blocks."""

from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from itertools import islice

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.jobs import symbolic, values
from mkdocs_riddlebook._workshop.jobs.values import Written
from mkdocs_riddlebook._workshop.references import Reference, describe, value_of
from riddlebook._inner import Locale


def items(reference: Reference, most: int) -> list[Written]:
    """No more than one over `most`, so that an endless iterator is refused like a long list."""
    value = value_of(reference)
    if isinstance(value, (str, bytes, Mapping, Set)) or not isinstance(value, Iterable):
        raise Mistake(f"`{reference.name}` is {describe(value)}; make it a list in the right order")
    return [_text(each, reference) for each in islice(value, most + 1)]


def pairs(reference: Reference, most: int) -> list[tuple[Written, Written]]:
    value = value_of(reference)
    fix = "make it a dict from each left side to its right side, or a list of pairs"
    if isinstance(value, (str, bytes)) or not isinstance(value, Iterable):
        raise Mistake(f"`{reference.name}` is {describe(value)}; {fix}")
    found = []
    for pair in islice(value.items() if isinstance(value, Mapping) else value, most + 1):
        if not (isinstance(pair, (tuple, list)) and len(pair) == 2):
            raise Mistake(f"`{reference.name}` holds {describe(pair)}, which is no pair; {fix}")
        found.append((_text(pair[0], reference), _text(pair[1], reference)))
    return found


def _text(value: object, reference: Reference) -> Written:
    return values.in_both(lambda locale: Written(_markdown(value, reference, locale), ""))


def _markdown(value: object, reference: Reference, locale: Locale) -> str:
    """A fraction stays one, since a list of them is there to be compared."""
    try:
        if isinstance(value, Fraction):
            return str(value)
        if both := symbolic.written(value, locale):
            return f"${both[1]}$"
        return values.as_text(value, reference, locale)
    except (Mistake, ValueError):
        message = f"`{reference.name}` holds something that cannot be shown"
        raise Mistake(f"{message}; fill it with texts or numbers") from None
