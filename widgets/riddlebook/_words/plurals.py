"""Which of CLDR's plural forms a count takes. An English page never imports this."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from riddlebook._words.language import Language, Relation

# Kept out of `Language`, which every page carries.
_ENGLISH = {"one": [[("i", 0, True, [(1, 1)]), ("v", 0, True, [(0, 0)])]]}


def rules_of(language: Language) -> Mapping[str, Sequence[Sequence[Relation]]]:
    return _ENGLISH if language.is_english else language.plurals


def form_of(count: object, language: Language) -> str:
    """A count that is text is one that has been written for the reader."""
    if isinstance(count, str):
        count = count.replace(language.group, "").replace(language.point, ".")
    elif isinstance(count, Fraction) and count.denominator > 1:
        count = float(count)
    whole, _, decimals = str(count).lstrip("-−").partition(".")
    if not (whole + decimals).isdecimal():
        return "other"
    kept = decimals.rstrip("0")
    operands = {"i": int(whole or 0), "v": len(decimals), "w": len(kept)}
    operands |= {"f": int(decimals or 0), "t": int(kept or 0), "n": operands["i"]}

    def holds(relation: Relation) -> bool:
        operand, modulus, is_within, ranges = relation
        value = operands.get(operand, 0)  # `e` is for compact forms, such as "1.2M".
        value = value % modulus if modulus else value
        is_whole = operand != "n" or not kept
        return is_within == (is_whole and any(low <= value <= high for low, high in ranges))

    for form, choices in rules_of(language).items():
        if any(all(map(holds, relations)) for relations in choices):
            return form
    return "other"
