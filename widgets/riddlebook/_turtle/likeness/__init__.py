"""Whether a reader's drawing is the solution's. docs/drawing-exercises.md gives the rules.

`tracing` makes shapes of the marks, and a `Sheet` says what they show at a point. A `Survey` asks
that of both drawings along their edges, and `Pair` tries surveys with the reader's drawing moved.
"""

from functools import cached_property

from riddlebook._turtle.likeness.advice import Advice, advise
from riddlebook._turtle.likeness.figure import figure
from riddlebook._turtle.likeness.index import Meter
from riddlebook._turtle.likeness.matching import Match, Pair
from riddlebook._turtle.likeness.options import read_ignored
from riddlebook._turtle.likeness.survey import THOROUGH
from riddlebook._turtle.likeness.tracing import has_ink, in_shades_of, trace
from riddlebook._turtle.sketch import BLANK, Sketch
from riddlebook._words.locale import text

_MOST_MARKS = 12_000  # In the two drawings, for a picture of them.


class Verdict:
    """Each part is worked out when it is first asked for."""

    def __init__(self, drawn: Sketch, wanted: Sketch, ignored: frozenset[str]) -> None:
        self._drawn, self._wanted, self._ignored = drawn, wanted, ignored

    @cached_property
    def same(self) -> bool:
        drawn, wanted = ((it.paper["background"], it.marks) for it in (self._drawn, self._wanted))
        return drawn == wanted or self._match.same

    @property
    def say(self) -> str:
        return "" if self.same else self._advice.say

    @cached_property
    def picture(self) -> str:
        """As HTML. There is none for a drawing of very many marks."""
        if self.same or not self._pictured:
            return ""
        return figure(self._drawn, self._wanted, self._advice, "place" in self._ignored)

    @cached_property
    def _pictured(self) -> bool:
        marks = self._drawn.marks + self._wanted.marks
        return len(marks) <= _MOST_MARKS

    @cached_property
    def _pair(self) -> Pair:
        wanted = trace(self._wanted)
        return Pair(in_shades_of(trace(self._drawn), wanted), wanted, self._ignored, Meter())

    @cached_property
    def _match(self) -> Match:
        return self._pair.match(effort=THOROUGH)

    @cached_property
    def _advice(self) -> Advice:
        if has_ink(self._wanted) and not has_ink(self._drawn):
            return Advice(text("likeness.nothing"))
        return advise(self._pair, self._match, self._pictured)


def compare(drawn: Sketch | None, wanted: Sketch | None, /, **options: object) -> Verdict:
    """Raises `ValueError`, in words for the author."""
    ignored = read_ignored(options)
    if not wanted or not (has_ink(wanted) or wanted.paper["background"] != BLANK["background"]):
        raise ValueError(
            "the solution draws nothing that shows, so `same_drawing` has nothing to compare; "
            "have it draw with the turtle, or give `call=` the function that does"
        )
    return Verdict(drawn or Sketch(), wanted, ignored)
