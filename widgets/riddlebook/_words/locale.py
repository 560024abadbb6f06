"""How a site words things and writes numbers."""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from fractions import Fraction
from typing import NamedTuple

from riddlebook._markup import POINT
from riddlebook._words.catalogue import Entry, section
from riddlebook._words.language import Language
from riddlebook._words.numerals import Numeral, read_numeral


class Locale(NamedTuple):
    strings: Mapping[str, Entry] = {}  # The site's own, in place of the catalogue's.
    # Whether `0,500` is five hundred, as it may be among the moves of a saved round.
    zero_may_lead_group: bool = False
    language: Language = Language()
    # By section, or by the module of a site's game. The browser's files come translated instead.
    translations: Mapping[str, Mapping[str, Entry]] = {}

    def entry(self, key: str) -> Entry:
        """The catalogue's string `section.name`, or the site's own in its place."""
        name, _, rest = key.partition(".")
        original = self.translations.get(name, {}).get(rest, section(name)[rest])
        return self.strings.get(key, original)

    def text(self, key: str, /, **values: object) -> str:
        """The string `section.name` with its `{fields}` filled. Whole numbers are grouped."""
        return self.fill(key, self.entry(key), values)

    def of_game(self, module: str, key: str, original: Entry) -> Entry:
        """As `entry`, for a string that the game `module` brings."""
        translated = self.translations.get(module.removeprefix("riddlebook.games."), {})
        return self.strings.get(f"{module.rpartition('.')[2]}.{key}", translated.get(key, original))

    def fill(self, key: str, entry: Entry, values: Mapping[str, object]) -> str:
        if isinstance(entry, dict):
            from riddlebook._words.plurals import form_of

            entry = entry.get(form_of(values.get("n"), self.language), entry["other"])
        elif not isinstance(entry, str):
            entry = entry[0] if values.get("n") == 1 else entry[1]
        fields = {k: self.whole(v) if type(v) is int else v for k, v in values.items()}
        if not self.language.is_english:
            fields = {k: self.field(v) if _has_point(v) else v for k, v in fields.items()}
        try:
            return entry.format_map(fields)
        except KeyError as error:
            field = error.args[0]
            raise TypeError(f"the string `{key}` needs {{{field}}}; pass `{field}=`") from None

    def whole(self, number: int) -> str:
        digits, language = str(abs(number)), self.language
        size, groups = language.group_sizes[0], list[str]()
        if len(digits) < language.grouped_from:
            return str(number)
        while digits:
            groups.insert(0, digits[-size:])
            digits, size = digits[:-size], language.group_sizes[1]
        return "-" * (number < 0) + language.group.join(groups)

    def decimal(self, number: Fraction, places: int, *, grouped: bool = False) -> str:
        """Rounded exactly, with halves going away from zero."""
        units = (2 * abs(number) * 10**places + 1) // 2
        whole, part = divmod(units, 10**places)
        sign = "-" if number < 0 and units else ""
        digits = self.whole(whole) if grouped else str(whole)
        return sign + digits + (f"{self.language.point}{part:0{places}}" if places else "")

    def field(self, number: object) -> object:
        """For `str.format`, which then writes it in this language whatever the field's spec."""
        return number if self.language.is_english else _Field(number, self)

    @property
    def between_numbers(self) -> str:
        """Where a comma is the decimal mark, it cannot also part the numbers of a list."""
        if not self.language.has_decimal_comma:
            return ", "
        return "\u202f; " if self.language.tag.partition("-")[0] == "fr" else "; "

    def percent(self, written: str) -> str:
        """A number that is written already, with the sign for per cent."""
        return "-" * (written[0] == "-") + self.language.percent.replace("#", written.lstrip("-"))

    def money(self, written: str, currency: str) -> str:
        """A number that is written already, with a currency's symbol."""
        shape = self.language.money
        if currency[-1].isalpha():
            shape = shape.replace("¤#", "¤\xa0#")
        amount = shape.replace("#", written.lstrip("-")).replace("¤", currency)
        return "-" * (written[0] == "-") + amount

    def restyled(self, english: str) -> str:
        """Numbers as Python formats them, in this language's marks. It is not for words."""
        if self.language.is_english:
            return english

        def restyle(found: re.Match[str]) -> str:
            digits, decimals, percent = found.groups("")
            if "," in digits:
                digits = self.whole(int(digits.replace(",", "")))
            digits += decimals.replace(".", self.language.point)
            return self.percent(digits) if percent else digits

        return re.sub(r"([0-9]+(?:,[0-9]{3})*)(\.[0-9]+)?(%)?", restyle, english)

    def read(self, typed: str) -> Numeral | None:
        """The number that a reader of this language means by `typed`."""
        if not self.language.is_english:
            from riddlebook._words.local_numerals import read_local

            return read_local(typed, self.language)
        return read_numeral(typed, zero_may_lead_group=self.zero_may_lead_group)


def _has_point(value: object) -> bool:
    return isinstance(value, (float, Fraction)) or type(value).__name__ == "Decimal"


class _Field(NamedTuple):
    number: object
    locale: Locale

    def __format__(self, spec: str) -> str:
        return self.locale.restyled(format(self.number, spec))

    def __repr__(self) -> str:
        return format(self)


ENGLISH = Locale()
_in_use = ContextVar("locale", default=ENGLISH)
current = _in_use.get


class using:
    """Lends `locale` to the body. A game's functions take no locale, so this is how they get it."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale

    def __enter__(self) -> None:
        self._token = _in_use.set(self._locale)
        self._point = POINT.set(self._locale.language.point)

    def __exit__(self, *_: object) -> None:
        _in_use.reset(self._token)
        POINT.reset(self._point)


def text(key: str, /, **values: object) -> str:
    """As `Locale.text`, in the locale that is in use."""
    return current().text(key, **values)


def write_number(number: float | Fraction, spec: str = ",", *, currency: str = "") -> str:
    """As `format`, in the site's language: `write_number(0.125, ".1%")` is "12,5 %" in French."""
    if isinstance(number, Fraction):  # Python 3.11 cannot format one.
        if spec in ("", ","):
            parts = (number.numerator, number.denominator)[: 1 + (number.denominator > 1)]
            english = "/".join(format(part, spec) for part in parts)
        else:
            english = format(float(number), spec)
    else:
        english = format(number, spec)
    written = current().restyled(english)
    return current().money(written, currency) if currency else written
