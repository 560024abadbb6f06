"""A quiz's `shuffle`, and the options whose meaning depends on where they stand."""

import re
from fnmatch import fnmatchcase
from unicodedata import normalize

from mkdocs_riddlebook._blocks.questions.options import Option
from mkdocs_riddlebook._reading.block import Block
from riddlebook._inner import Locale

_SOME = r"(?:all|none|both|neither|either|any|some|one|each|more than one)"
_OPTIONS = r"(?:option|answer|choice|statement)s?"
_SUMS_UP = re.compile(
    rf"{_SOME}(?: two| three| four| five)?(?: of)?"
    rf"(?: (?:them|these|those|(?:the|these) (?:other )?(?:others|{_OPTIONS})))?"
    r"(?: (?:is|are) (?:right|correct|true|wrong|false))?"
    rf"|.*\b{_SOME} (?:of )?the (?:{_OPTIONS} )?above\b.*|something else|other"
)
_ABOVE = re.compile(rf"\b(?:the|{_OPTIONS}) above\b")
_BY_PLACE = re.compile(
    rf"(?i:\b{_OPTIONS} )\(?(?:[A-H]|[b-h]|a\))(?!\w)|(?i:\b(?:option|choice)s? )\d\b"
    rf"|(?i:\b(?:first|second|third|last|previous|next) (?:(?:two|three) )?{_OPTIONS}\b)"
    rf"|(?i:\b{_SOME} of the (?:following|below|first|last)\b)"
    r"|^(?i:both |only |either |neither )?\(?[A-E]\)?(?:(?:,|,? and|,? n?or| &) \(?[A-E]\)?)+"
    r"(?: only)?\.?$"
)
_LETTERED = re.compile(r"\(?([A-Ha-h])[.):] ")


def read_shuffle(block: Block, options: list[Option]) -> bool:
    if shuffle := block.is_on("shuffle"):
        _note_places(block, options)
    return shuffle


def stays_last(words: str, locale: Locale) -> bool:
    """Whether an option, such as "None of these", is about all the others."""
    said = _folded(_plain(words)).strip(".!¡ ")
    listed = filter(None, map(str.strip, _folded(locale.text("question.words_last")).split(",")))
    return bool(_SUMS_UP.fullmatch(said)) or any(fnmatchcase(said, each) for each in listed)


def _folded(words: str) -> str:
    return normalize("NFC", words).lower().replace("’", "'")


def _note_places(block: Block, options: list[Option]) -> None:
    fix = "reword it, or remove `shuffle`"
    letters = [found[1].lower() for each in options if (found := _LETTERED.match(each.markdown))]
    if letters[:2] == ["a", "b"]:
        message = "the options' letters will be shuffled with them; remove those, or `shuffle`"
        block.note(message, options[0].line)
        return
    for at, option in enumerate(options):
        words = _plain(option.markdown)
        is_early = not all(stays_last(later.markdown, block.page.locale) for later in options[at:])
        if _BY_PLACE.search(words) or (is_early and _ABOVE.search(words.lower())):
            message = f"`{words}` seems to point at other options, whose places will change; {fix}"
            block.note(message, option.line)


def _plain(markdown: str) -> str:
    return " ".join(re.sub(r"[*_]", "", markdown).split())
