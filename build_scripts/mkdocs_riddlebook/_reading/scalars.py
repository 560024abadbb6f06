"""Unquoted YAML values, read as an author means them."""

import re

_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def plain_scalar(text: str) -> object:
    """As YAML reads it, but `010` is ten, `1,000` is a thousand and `1:30` is text."""
    if re.fullmatch(r"[-+]?\d{1,100}(_\d{1,100}){0,30}", text):
        return int(text)
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3}){1,30}", text):
        return int(text.replace(",", ""))
    if re.fullmatch(r"[-+]?(\d+\.\d*|\.?\d+)([eE][-+]?\d{1,2})?", text) and len(text) < 100:
        return float(text)
    return None if text in ("", "~", "null") else _WORDS.get(text.lower(), text)


def as_spelt(text: str) -> object:
    """The same, but `0123` and `1.10` stay text, since a number would lose their zeros."""
    return text if re.fullmatch(r"0\d+|-?\d+\.\d+0", text) else plain_scalar(text)
