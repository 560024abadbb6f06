"""Which of CLDR's plural forms a count takes. An English page never imports this."""

from riddlebook._words.language import Language, Relation


def form_of(count: object, language: Language) -> str:
    whole, _, decimals = str(count).lstrip("-").partition(".")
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

    for form, choices in language.plurals.items():
        if any(all(map(holds, relations)) for relations in choices):
            return form
    return "other"
