"""Numbers as people type them in a language other than English. An English page never loads this.

They are put into English, and read as that. `inEnglish` in the host's numerals.ts does the same.
"""

import re

from riddlebook._words.language import Language
from riddlebook._words.numerals import Numeral, read_tidy, tidy

_GROUPED = r"([1-9][0-9]{0,2}([.,'])[0-9]{3}((?:\2[0-9]{3})*))((?!\2)[.,][0-9]+|\.)?"


def read_local(typed: str, language: Language, *, second: bool = False) -> Numeral | None:
    """A lone mark before three digits may group thousands or start the decimals.

    Unless it is the language's decimal mark, that gives a `second` reading. Where commas group,
    only the page's markers have a use for one, so there is none here.
    """
    text = _in_english(typed, language, second)
    return None if "," in text and _plain_marks(language.group) != "," else read_tidy(text)


def _in_english(typed: str, language: Language, second: bool) -> str:
    point, group = "," if language.has_decimal_comma else ".", _plain_marks(language.group)
    text = tidy(_plain_marks(typed).replace("٫", point))
    if not text.isascii():
        from unicodedata import category

        text = "".join("$" if category(each) == "Sc" else each for each in text)
    text = re.sub(r"^([-+]?)% ?(.+)", r"\1\2%", text)
    last, earlier = language.group_sizes
    if earlier != 3 and not second:
        lead = f"^[1-9][0-9]{{0,{earlier - 1}}}"
        own = f"{lead}(?:[{group}][0-9]{{{earlier}}})*[{group}][0-9]{{{last}}}(?=$|[{point} ])"
        text = re.sub("[0-9](?:[0-9.,' ]*[0-9])?", lambda run: re.sub(own, _digits, run[0]), text)

    def rewritten(found: re.Match[str]) -> str:
        run, at = found[0], found.start()
        if group == "," and "'" not in run:
            return run
        follows_space = re.match("[0-9] [0-9]{3}[^0-9]", text[max(at - 2, 0) : at + 4])
        if not follows_space and (grouped := re.fullmatch(_GROUPED, run)):
            whole, mark, more, decimals = grouped.groups("")
            is_sure = more or len(decimals) > 1 or mark == "'"
            if is_sure or (mark != point and (mark == group) != second):
                return whole.replace(mark, "") + decimals.replace(",", ".")
        return re.sub("^([0-9]*),([0-9]+)$", r"\1.\2", run)

    return re.sub("[0-9.,']+", rewritten, text)


def _digits(found: re.Match[str]) -> str:
    return re.sub("[^0-9]", "", found[0])


def _plain_marks(text: str) -> str:
    """An apostrophe stands for every mark that can only group."""
    text = re.sub("[’‘ʼ´٬]", "'", re.sub("[،⹁]", ",", text)).replace("٪", "%")
    return re.sub("[\xa0\u202f]", " ", re.sub("[·⋅](?= ?10)", "×", text))
