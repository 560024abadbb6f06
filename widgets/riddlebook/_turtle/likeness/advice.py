"""Says how a drawing differs from the goal."""

from collections.abc import Sequence
from typing import NamedTuple

from riddlebook._turtle.likeness.faults import Path, faults
from riddlebook._turtle.likeness.matching import Match, Pair
from riddlebook._turtle.likeness.shapes import Words
from riddlebook._turtle.likeness.slips import find_slip
from riddlebook._turtle.likeness.survey import Survey
from riddlebook._words.locale import text

_MOST_LETTERS = 60
_MOST_PATHS = 120  # More would bury the drawing.


class Advice(NamedTuple):
    say: str
    missing: Sequence[Path] = ()  # Both are in the places of the reader's drawing.
    extra: Sequence[Path] = ()


def advise(pair: Pair, match: Match, pictured: bool) -> Advice:
    survey = match.survey
    if survey.unsure:
        return Advice(text("likeness.unsure"))
    if not survey.same_background:
        return Advice(text("likeness.background"))
    if survey.same_shapes:
        return _marked(_writing(survey), match, pictured)
    if slip := find_slip(pair, survey):
        return Advice(text(f"likeness.{slip}"))
    return _marked("", match, pictured)


def _marked(say: str, match: Match, pictured: bool) -> Advice:
    extra, missing = (
        [[match.move.undone(point) for point in path] for path in paths]
        for paths in faults(match.survey)
    )
    kind = "both" if missing and extra else "extra" if extra else "missing"
    if not pictured or len(missing) + len(extra) > _MOST_PATHS:
        return Advice(say or text(f"likeness.{kind}_unmarked"))
    return Advice(say or text(f"likeness.{kind}"), missing, extra)


def _writing(survey: Survey) -> str:
    extra, missing = survey.words
    if not missing:
        return text("likeness.words_extra", drawn=_quoted(extra[0]))
    wanted = missing[0]
    if not extra:
        return text("likeness.words_missing", wanted=_quoted(wanted))
    drawn = min(extra, key=lambda words: (words.text != wanted.text, words.away_from(wanted)))
    if drawn.text != wanted.text:
        slip = "other"
    elif survey.drawn.tone(drawn.colour) != survey.wanted.tone(wanted.colour):
        slip = "colour"
    else:
        slip = "place" if survey.any_size or drawn.is_sized_as(wanted) else "size"
    return text(f"likeness.words_{slip}", drawn=_quoted(drawn), wanted=_quoted(wanted))


def _quoted(words: Words) -> str:
    return words.text[:_MOST_LETTERS] + "…" * (len(words.text) > _MOST_LETTERS)
