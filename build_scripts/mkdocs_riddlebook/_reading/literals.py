"""The numbers that an author writes out, on a site that is not in English.

Keys are made in English, so that they are the same in every language. A number that English can
read keeps that reading, and one that only the site's language can read is put into English.
"""

import re

from mkdocs_riddlebook._mistakes import Odds, Slip
from mkdocs_riddlebook._reading.page import Page
from riddlebook._inner import ENGLISH, Locale, Numeral

_MARKED = r"(?<![\d_.,])\d+(?:[.,'’٫٬]\d+|[ \xa0\u202f]\d{3}(?![\d/]))+"
_VALUE_OR_NUMBER = re.compile(rf"\{{\{{.*?\}}\}}|{_MARKED}")
_IN_ENGLISH = re.compile(r"(?<![\d_.])(?:\d+(?:,\d+)*(?:\.\d+)?|\.\d+)")
_WITH_SIGN = re.compile(r"([-−]?)([£$€]?)([\d.,]+)( ?%)?")
_UNIT = re.compile(r"[^\W\d]|°")
# In `1/2,3/4` the comma can only part two fractions.
_RUN_TOGETHER = re.compile(r"(?<![\w.])(?<!\d,)(?!(?<=/)\d+,\d+/)\d+(?:,\d+)++(?!\.\d)")


def strictly(written: str) -> Numeral | None:
    """A reader is forgiven `2, 300` and `2,3`, but in English an author may mean two answers."""
    numeral = ENGLISH.read(written)
    is_two = numeral and (numeral.decimal_comma or re.search(r"\d,? +\d|\d{4},", written))
    return None if is_two else numeral


def in_english(
    page: Page, text: str, line: int, *, commas_are_decimal: bool = False, is_algebra: bool = False
) -> str:
    """Notes any number that the site's readers would read otherwise. Values are left alone."""
    if page.locale.language.is_english:
        return text

    def rewritten(found: re.Match[str]) -> str:
        written = found[0]
        own = page.locale.read(written)
        if not own or own.places is None or own.decimal_comma or (is_algebra and " " in written):
            return written
        english = strictly(written)
        if _UNIT.search(text) and re.fullmatch(r"\d{4,},\d{3}", written):
            english = ENGLISH.read(written)  # A quantity is read as forgivingly as a reader's.
        if "," in written and (commas_are_decimal or is_algebra):
            english = None
        if english:
            if english.value != own.value:
                message = _doubt(page.locale, written, english, own)
                page.suspect(Slip(message, Odds.POSSIBLE), line)
            return written
        is_grouped = not is_algebra and len(re.findall(r"\D", written)) > bool(own.places)
        return ENGLISH.decimal(own.value, own.places, grouped=is_grouped)

    return _VALUE_OR_NUMBER.sub(rewritten, text)


def _doubt(locale: Locale, written: str, english: Numeral, own: Numeral) -> str:
    def told(numeral: Numeral) -> tuple[str, str]:
        if not numeral.places:
            return f"the whole number {numeral.value}", str(numeral.value)
        # With a fourth place, the mark cannot be one that groups thousands.
        return "a decimal", locale.decimal(numeral.value, 4)

    (taken, as_taken), (other, as_other) = told(english), told(own)
    return (
        f"`{written}` is taken as {taken}, but in `{locale.language.tag}` it is {other}; "
        f"write `{as_taken}` to keep it so, or `{as_other}` for {other}"
    )


def note_commas(page: Page, items: str, line: int, *, takes_semicolons: bool) -> None:
    """`items` is the inside of a list, which is cut at every comma."""
    if page.locale.language.has_decimal_comma and (found := _RUN_TOGETHER.search(items)):
        numbers = found[0].split(",")
        apart, joined = ", ".join(numbers), ".".join(numbers[:2])
        fix = f"write `{apart}` to keep it so, or `{joined}` for a decimal"
        fix += ", or part the list with `;`" * takes_semicolons
        cause = f"`{found[0]}` in a list is taken as {len(numbers)} numbers"
        page.suspect(Slip(f"{cause}, but could hold a decimal; {fix}", Odds.POSSIBLE), line)


def for_readers(locale: Locale, english: str) -> str:
    """A number, a quantity or an expression, as the site's readers see it and may type it."""
    if locale.language.is_english:
        return english

    def rewritten(found: re.Match[str]) -> str:
        numeral = None if found[0].isdecimal() else ENGLISH.read(found[0])
        if not numeral or numeral.places is None:
            return found[0]
        has_groups = "," in found[0] and not numeral.decimal_comma
        return locale.decimal(numeral.value, numeral.places, grouped=has_groups)

    if not (parts := _WITH_SIGN.fullmatch(english)):
        return _IN_ENGLISH.sub(rewritten, english)
    minus, currency, digits, percent = parts.groups("")
    shown = _IN_ENGLISH.sub(rewritten, digits)
    shown = locale.percent(shown) if percent else shown
    return minus + (locale.money(shown, currency) if currency else shown)
