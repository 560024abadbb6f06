"""Compares the words that two turtles wrote."""

from math import dist

from riddlebook._turtle.likeness.pairing import Pegs
from riddlebook._turtle.likeness.shapes import Area, Point, Words
from riddlebook._turtle.likeness.sheet import Sheet

_WORK = 100_000  # For finding out which words are hidden. After that, the rest are taken to show.


def legible(sheet: Sheet) -> list[Words]:
    """Words that are written again in the same place count once, in their last colour."""
    last = {
        (w.text, round(w.at[0]), round(w.at[1]), w.lead, w.size): w for w in sheet.drawing.words
    }
    limit = sheet.meter.spent + _WORK
    return [words for words in last.values() if sheet.meter.spent > limit or _shows(sheet, words)]


def unwritten(
    own: Sheet, written: list[Words], other: Sheet, others: list[Words], any_size: bool
) -> list[Words]:
    """Those of `written` that are not among `others`."""
    pegs = Pegs(
        (((w.text, other.tone(w.colour)), place, w) for w in others for place in _places(w)),
        own.tolerance,
    )
    return [
        words
        for words in written
        if not any(
            dist(place, _places(twin)[way]) <= own.tolerance
            and (way or twin.lead == words.lead)
            and (any_size or twin.is_sized_as(words))
            for way, place in enumerate(_places(words))
            for twin in pegs.near((words.text, own.tone(words.colour)), place)
        )
    ]


def _places(words: Words) -> tuple[Point, Point]:
    """Where the turtle stood, and the middle, which can be the same with another `align`."""
    return words.at, (words.at[0] + (0.5 - words.lead) * words.width, words.at[1])


def _shows(sheet: Sheet, words: Words) -> bool:
    left, bottom, right, top = words.box
    for share in (0.5, 0.1, 0.9, 0.3, 0.7):
        stack = sheet.stack(left + share * (right - left), (bottom + top) / 2)
        wide = (s for s in stack if isinstance(s, Area) or s.half >= words.size / 2)
        ground = next(wide, None)
        if ground is None:
            if words.colour != sheet.drawing.background:
                return True
        elif ground.z <= words.z and ground.colour != words.colour:
            return True
    return False
