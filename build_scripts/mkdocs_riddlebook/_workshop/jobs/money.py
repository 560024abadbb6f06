"""What stands between the brackets of the filter `money`."""

import re
import unicodedata
from typing import NamedTuple

from mkdocs_riddlebook._mistakes import Mistake
from riddlebook._inner import Locale, current, nearest

_ARGUMENT = re.compile(
    r"""\s*(?:(?P<name>currency|places)\s*[=:]\s*)?
    (?:["'“”‘’„«]\s*(?P<quoted>[^"'“”‘’»]+?)\s*["'“”‘’»]|(?P<bare>[^\s,;="'“”‘’„«»]+))\s*""",
    re.VERBOSE,
)
_EXAMPLES = 'as in `money(GBP)`, `money("£")` or `money(EUR, 0)`'
_BY_NAME = {"POUND": "GBP", "STERLING": "GBP", "EURO": "EUR", "DOLLAR": "USD", "YEN": "JPY"}


class Currency(NamedTuple):
    symbol: str = "$"
    places: int = 2


def read(arguments: str, locale: Locale) -> tuple[Currency, int | None]:
    """The currency, as `locale` writes it, and the places if they are given."""
    given: dict[str, re.Match[str]] = {}
    for argument in re.split("[,;]", arguments) if arguments else ():
        found = _ARGUMENT.fullmatch(argument)
        name = "places" if found and re.fullmatch(r"\d{1,9}", found["bare"] or "") else "currency"
        if not found or name in given or not _fits(found, name):
            fix = f"give a currency, a whole number of places or both, {_EXAMPLES}"
            raise Mistake(f"cannot read the filter `money({arguments})`; {fix}")
        given[name] = found
    places = int(given["places"]["bare"]) if "places" in given else None
    if not (named := given.get("currency")):
        return Currency(), places
    return _currency(named["quoted"] or named["bare"], bool(named["quoted"]), locale), places


def _fits(argument: re.Match[str], name: str) -> bool:
    has_digit = bool(re.search(r"\d", argument[0]))
    return argument["name"] in (None, name) and has_digit == (name == "places")


def _currency(written: str, is_quoted: bool, locale: Locale) -> Currency:
    from babel import numbers  # A site that names no currency is spared the import.

    codes = numbers.list_currencies()
    if (code := written.upper()) in codes:
        return Currency(_symbol(code, locale.language.tag), numbers.get_currency_precision(code))
    # The site's own language says whose symbol it is, so a key has the places that readers see.
    for tag in (current().language.tag, "en"):
        for owner, symbol in _symbols(tag).items():
            if symbol == written:
                return Currency(written, numbers.get_currency_precision(owner))
    has_sign = any(unicodedata.category(each) == "Sc" for each in written)
    is_word = written.isascii() and len(written) > 2 and not has_sign
    if not is_word or (is_quoted and not re.fullmatch("[A-Z]{3}", written)):
        return Currency(written)
    meant = _BY_NAME.get(code.removesuffix("S")) or _likeliest(code, codes)
    fix = f"did you mean `{meant}`?" if meant else f"give its code or its symbol, {_EXAMPLES}"
    raise Mistake(f"there is no currency `{written}`; {fix}")


def _symbol(code: str, tag: str) -> str:
    """CLDR's French has a bank's `£GB`. The bare sign will do, unless it means another currency."""
    symbols = _symbols(tag)
    own, sign = symbols.get(code, code), _symbols("en").get(code, code)
    return sign if len(sign) == 1 < len(own) and sign not in symbols.values() else own


def _likeliest(code: str, codes: set[str]) -> str | None:
    """Three letters are too few for `nearest` to see two that have changed places."""
    common = sorted(_symbols("en").keys() & codes)
    swapped = (each for each in [*common, *sorted(codes)] if sorted(each) == sorted(code))
    return next(swapped, None) or nearest(code, common, 0.6)


def _symbols(tag: str) -> dict[str, str]:
    import babel

    try:
        return dict(babel.Locale.parse(tag, sep="-").currency_symbols)
    except (ValueError, babel.UnknownLocaleError):
        return _symbols(tag.rpartition("-")[0] or "en")
