"""Says how a drawing differs from the goal, by finding what would have to be overlooked."""

from collections.abc import Sequence
from typing import NamedTuple

from riddlebook._turtle.likeness.faults import Path, faults
from riddlebook._turtle.likeness.matching import Match, Pair
from riddlebook._turtle.likeness.placing import Move
from riddlebook._turtle.likeness.shapes import Area, Words
from riddlebook._turtle.likeness.survey import Survey
from riddlebook._turtle.likeness.tracing import unfilled
from riddlebook._words.locale import text

_MOST_SHAPES = 6000  # In both drawings. With more, only what is missing or extra is looked for.
_MOST_LETTERS = 60
_PEN = frozenset({"colour", "width"})


class Advice(NamedTuple):
    say: str
    missing: Sequence[Path] = ()  # Both are in the places of the reader's drawing.
    extra: Sequence[Path] = ()


def advise(pair: Pair, match: Match) -> Advice:
    survey = match.survey
    if not survey.same_background:
        return Advice(text("likeness.background"))
    if survey.same_shapes:
        return _marked(_writing(survey), match)
    is_small = len(pair.drawn.shapes) + len(pair.wanted.shapes) <= _MOST_SHAPES
    if is_small and (slip := _pen(pair, match) or _filling(pair) or _placing(pair, survey)):
        return Advice(text(f"likeness.{slip}"))
    return _marked("", match)


def _marked(say: str, match: Match) -> Advice:
    extra, missing = (
        [[match.move.undone(point) for point in path] for path in paths]
        for paths in faults(match.survey)
    )
    kind = "both" if missing and extra else "extra" if extra else "missing"
    return Advice(say or text(f"likeness.{kind}"), missing, extra)


def _pen(pair: Pair, match: Match) -> str | None:
    if not any(match.survey.unpaired):
        return "order"
    for slip, traits in (("width", {"width"}), ("colour", {"colour"}), ("pen", _PEN)):
        if not traits & pair.ignored and pair.match(frozenset(traits)).same:
            return slip
    return None


def _filling(pair: Pair) -> str | None:
    drawings = pair.drawn, pair.wanted
    drawn, wanted = (sum(isinstance(shape, Area) for shape in it.shapes) for it in drawings)
    outlines = Pair(unfilled(pair.drawn), unfilled(pair.wanted), pair.ignored | _PEN)
    if drawn != wanted and outlines.wanted.shapes and outlines.match().same:
        return "unfilled" if drawn < wanted else "filled"
    return None


def _placing(pair: Pair, survey: Survey) -> str | None:
    if 10 * len(survey.unpaired[0]) < len(pair.drawn.shapes):
        return None  # Nearly all is in its place, though a spiral may look turned as well.
    # Turning left for right flips a drawing about the line on which the turtle starts.
    if "place" not in pair.ignored and pair.after(Move(flipped=True), pair.ignored | _PEN).same:
        return "left_right"
    for traits in (["place"], ["turn"], ["mirror", "turn"], ["size"]):
        if traits[0] not in pair.ignored and (match := pair.match(_PEN.union(traits))).same:
            # So slight a move has only shared some other fault out, to within the tolerance.
            if match.move.farthest(pair.drawn) < 1.2 * match.survey.drawn.tolerance:
                return None
            if traits[0] == "size":
                return "small" if abs(match.move.factor) > 1 else "large"
            return traits[0]
    return None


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
