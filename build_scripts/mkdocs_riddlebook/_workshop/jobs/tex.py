"""A value's text as TeX."""

import re

from mkdocs_riddlebook._workshop.jobs.floats import RAISED

_LOWERED = {raised: plain for plain, raised in RAISED.items()}
_SPELT = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
_IN_AMOUNT = re.compile(
    r"(?P<top>\d+)/(?P<bottom>\d+)| × 10(?P<power>[⁻⁰¹²³⁴-⁹]+)|(?P<comma>,)"
    r"|(?P<gap>(?<=\d)[\xa0\u202f](?=[\d%;]))|(?P<space>[\xa0\u202f])"
    r"|(?P<sign>[$%£€])|(?P<words>[^-\d.,; $%£€\xa0\u202f][^\d\xa0]*)"
)


def as_tex(text: str, is_amount: bool) -> str:
    """In braces, so that `x^{{ a.b }}` raises to the whole value.

    An amount is made of numbers, in any language, with their signs and currencies.
    """
    if match := re.fullmatch(r"(-?)(\d+)/(\d+)", text):
        return rf"{{{match[1]}\frac{{{match[2]}}}{{{match[3]}}}}}"
    if match := re.fullmatch(r"(-?[\d.]+) × 10([⁻⁰¹²³⁴-⁹]+)", text):
        return rf"{{{match[1]} \times 10^{{{match[2].translate(_LOWERED)}}}}}"
    if re.fullmatch(r"[-$\d.,% ]+", text):
        return "{" + re.sub(r",(?=\d)", "{,}", _escaped(text)) + "}"
    return f"{{{_IN_AMOUNT.sub(_piece, text)}}}" if is_amount else rf"{{\text{{{_escaped(text)}}}}}"


def _piece(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "bottom":
            return rf"\frac{{{found['top']}}}{{{found['bottom']}}}"
        case "power":
            return rf" \times 10^{{{found['power'].translate(_LOWERED)}}}"
        case "comma":
            return "," if found.string.startswith(" ", found.end()) else "{,}"
        case "gap":
            return r"\,"
        case "space":
            return "~"
        case "sign":
            return _escaped(found[0])
    return rf"\text{{{_escaped(found[0])}}}"


def _escaped(text: str) -> str:
    return re.sub(r"[\\^~]|[$%&#_{}]", lambda m: _SPELT.get(m[0], "\\" + m[0]), text)
