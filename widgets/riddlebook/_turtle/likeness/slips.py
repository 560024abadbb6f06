"""Names a common slip, by finding what would have to be overlooked for a drawing to be right."""

from collections.abc import Iterator

from riddlebook._turtle.likeness.matching import Pair
from riddlebook._turtle.likeness.placing import Move
from riddlebook._turtle.likeness.shapes import Area
from riddlebook._turtle.likeness.survey import PER_SHAPE, WORK, Survey
from riddlebook._turtle.likeness.tracing import unfilled

_PEN = frozenset({"colour", "width"})
_ALL_TRIES, _ONE_TRY = 4 * WORK, WORK // 4


def find_slip(pair: Pair, survey: Survey) -> str | None:
    """The name of its string. A large drawing may use up the work before its slip is tried."""
    if not any(survey.unpaired):
        return "order"
    least = PER_SHAPE * (len(pair.drawn.shapes) + len(pair.wanted.shapes))
    limit, tries = pair.meter.spent + _ALL_TRIES, _tries(pair, survey)
    while pair.meter.spent + least < limit:
        if (slip := next(tries, None)) != "":
            return slip
    return None


def _tries(pair: Pair, survey: Survey) -> Iterator[str | None]:
    """Each gives its slip, or an empty text to go on, or `None` if there is no slip."""
    for slip, traits in (("width", {"width"}), ("colour", {"colour"}), ("pen", _PEN)):
        if not traits & pair.ignored:
            yield slip if pair.match(frozenset(traits), _ONE_TRY).same else ""
    yield _filling(pair)
    if 10 * len(survey.unpaired[0]) < len(pair.drawn.shapes):
        return  # Nearly all is in its place, though a spiral may look turned as well.
    if "place" not in pair.ignored:
        # Turning left for right flips a drawing about the line on which the turtle starts.
        yield "left_right" if pair.after(Move(flipped=True), pair.ignored | _PEN).same else ""
    for slip, *more in (["place"], ["turn"], ["mirror", "turn"], ["size"]):
        if slip not in pair.ignored:
            yield _moving(pair, slip, _PEN.union([slip], more))


def _filling(pair: Pair) -> str:
    drawings = pair.drawn, pair.wanted
    drawn, wanted = (sum(isinstance(shape, Area) for shape in it.shapes) for it in drawings)
    outlines = Pair(unfilled(pair.drawn), unfilled(pair.wanted), pair.ignored | _PEN, pair.meter)
    if drawn != wanted and outlines.wanted.shapes and outlines.match(work=_ONE_TRY).same:
        return "unfilled" if drawn < wanted else "filled"
    return ""


def _moving(pair: Pair, slip: str, traits: frozenset[str]) -> str | None:
    same, move, survey = pair.match(traits, _ONE_TRY)
    # A very slight move has only shared some other fault out, to within the tolerance.
    if not same or move.farthest(pair.drawn) < 1.2 * survey.drawn.tolerance:
        return None if same else ""
    if slip == "size":
        return "small" if abs(move.factor) > 1 else "large"
    return slip
