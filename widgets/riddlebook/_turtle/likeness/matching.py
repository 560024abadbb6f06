"""Tries a reader's drawing against the solution's, with more or less overlooked."""

from functools import cached_property
from typing import NamedTuple

from riddlebook._turtle.likeness.index import Meter
from riddlebook._turtle.likeness.options import MOVES
from riddlebook._turtle.likeness.placing import STAY, Build, Move, placings
from riddlebook._turtle.likeness.shapes import Drawing
from riddlebook._turtle.likeness.sheet import Sheet
from riddlebook._turtle.likeness.survey import WORK, Survey, tolerance

_HOPELESS = 0.7  # A move that fits less of the sample is not worth a survey.


class Match(NamedTuple):
    same: bool
    move: Move
    survey: Survey


class Pair:
    def __init__(
        self, drawn: Drawing, wanted: Drawing, ignored: frozenset[str], meter: Meter
    ) -> None:
        self.drawn, self.wanted, self.ignored, self.meter = drawn, wanted, ignored, meter

    def match(
        self, also: frozenset[str] = frozenset(), work: int = 4 * WORK, effort: int = 1
    ) -> Match:
        """One that is the same, or else the likeliest. `work` is for the less likely moves."""
        ignored = self.ignored | also
        if not ignored & MOVES:
            return self.after(STAY, ignored, effort)
        (_, likeliest), *others = placings(*self._builds, ignored)
        first = match = self.after(likeliest, ignored, effort)
        limit = self.meter.spent + work
        for fit, move in others:
            if match.same or match.survey.unsure or fit < _HOPELESS or self.meter.spent > limit:
                break
            match = self.after(move, ignored, effort)
        return match if match.same or match.survey.unsure else first

    def after(self, move: Move, ignored: frozenset[str], effort: int = 1) -> Match:
        survey = Survey(move.of_drawing(self.drawn), self.wanted, ignored, self.meter, effort)
        return Match(survey.same, move, survey)

    @cached_property
    def _builds(self) -> tuple[Build, Build]:
        reach, blind = tolerance(self.wanted, self.wanted), "colour" in self.ignored
        drawn, wanted = (
            Sheet(each, reach, blind, self.meter) for each in (self.drawn, self.wanted)
        )
        return Build(drawn), Build(wanted)
