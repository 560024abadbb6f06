"""Looks along the edges of two drawings for places where they differ.

Shapes that only one drawing has come first. Each edge is tried at its middle, then at its ends,
then ever more finely, so a large fault is found early. A survey that runs out of work says so.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import NamedTuple

from riddlebook._turtle.likeness.index import Meter
from riddlebook._turtle.likeness.pairing import unpaired
from riddlebook._turtle.likeness.probes import THICK, lacks_area, lacks_line
from riddlebook._turtle.likeness.shapes import Area, Drawing, Line, Rim, Shape, Words
from riddlebook._turtle.likeness.sheet import Sheet
from riddlebook._turtle.likeness.stacking import in_doubt
from riddlebook._turtle.likeness.tracing import with_thin_pen
from riddlebook._turtle.likeness.writing import legible, unwritten

TOLERANCE = 1.5  # In pixels.
FINEST = 600  # A bigger drawing is shown smaller, and its tolerance is its size over this.
WORK = 250_000  # For a survey that only serves advice, and for looking on after a fault.
THOROUGH = 12  # A verdict may take so many times that.
PER_SHAPE = 40  # The work of pairing one.

Edge = Line | Rim


class Look(NamedTuple):
    wanted: bool  # Whether the edge is the solution's.
    edge: Edge
    share: float
    lacking: str | None  # A colour that the other drawing should have there.


class Survey:
    def __init__(
        self, drawn: Drawing, wanted: Drawing, ignored: frozenset[str], meter: Meter, effort: int
    ) -> None:
        if "width" in ignored:
            drawn, wanted = with_thin_pen(drawn), with_thin_pen(wanted)
        self.meter, self.any_size = meter, "size" in ignored
        self._effort, self._ran_out = effort, False
        reach, blind = tolerance(drawn, wanted), "colour" in ignored
        self.drawn, self.wanted = (Sheet(each, reach, blind, meter) for each in (drawn, wanted))
        meter.spent += PER_SHAPE * (len(drawn.shapes) + len(wanted.shapes))

    @property
    def same(self) -> bool:
        return self._seems_same and not self._ran_out

    @property
    def unsure(self) -> bool:
        """Whether it found no fault, but could not look everywhere."""
        return self._seems_same and self._ran_out

    @property
    def _seems_same(self) -> bool:
        return self.same_background and not any(self.words) and self.same_shapes

    @property
    def same_background(self) -> bool:
        return self.drawn.blind or self.drawn.drawing.background == self.wanted.drawing.background

    @cached_property
    def same_shapes(self) -> bool:
        return not any(look.lacking for look in self.looks())

    @cached_property
    def words(self) -> tuple[list[Words], list[Words]]:
        """Those that are extra, and those that are missing."""
        drawn, wanted = (self.drawn, legible(self.drawn)), (self.wanted, legible(self.wanted))
        return unwritten(*drawn, *wanted, self.any_size), unwritten(*wanted, *drawn, self.any_size)

    @cached_property
    def unpaired(self) -> tuple[list[Shape], list[Shape]]:
        return unpaired(self.drawn, self.wanted)

    def looks(self) -> Iterator[Look]:
        self._limit = self.meter.spent + self._effort * WORK
        for wanted in (True, False):
            yield from self._along(wanted, self.unpaired[wanted])
        if self._can_hide:
            for wanted, sheet in ((True, self.wanted), (False, self.drawn)):
                left = self._in_doubt.difference(self.unpaired[wanted])
                rest = [shape for shape in sheet.drawing.shapes if shape in left]
                yield from self._along(wanted, rest)

    @cached_property
    def _in_doubt(self) -> set[Shape]:
        return in_doubt(self.drawn, self.wanted)

    @property
    def _can_hide(self) -> bool:
        """With only one colour, a shape that both drawings have looks the same in both."""
        sheets = (self.drawn, self.wanted)
        return len({sheet.tone(s.colour) for sheet in sheets for s in sheet.drawing.shapes}) > 1

    def _along(self, wanted: bool, shapes: list[Shape]) -> Iterator[Look]:
        own, other = (self.wanted, self.drawn) if wanted else (self.drawn, self.wanted)
        # The first look into a big drawing has to sort through all of it.
        sorting = 4 * (len(own.drawing.shapes) + len(other.drawing.shapes))
        limit = self.meter.spent + WORK + sorting
        for edge, share in _ever_finer(shapes, own.tolerance):
            if self.meter.spent > max(limit, self._limit):
                self._ran_out = True
                return
            if isinstance(edge, Line) and edge.half:
                lacking = lacks_line(own, other, edge, edge.at(share))
            else:
                lacking = lacks_area(own, other, edge.colour, edge.at(share))
            if lacking:
                self._limit = 0  # The verdict is known.
            yield Look(wanted, edge, share, lacking)


def tolerance(a: Drawing, b: Drawing) -> float:
    return max(TOLERANCE, min(a.size, b.size) / FINEST, max(a.drift, b.drift) + 0.5)


def _edges(shape: Shape) -> list[Edge]:
    if isinstance(shape, Area):
        return list(shape.sides)
    return [shape, Rim(shape)] if shape.half >= THICK else [shape]


def _ever_finer(shapes: list[Shape], tolerance: float) -> Iterator[tuple[Edge, float]]:
    edges = []
    for shape in shapes:
        for edge in _edges(shape):
            edges.append(edge)
            yield edge, 0.5
    yield from ((edge, end) for edge in edges if edge.length for end in (0, 1))
    for halvings in count(1):
        parts = 2**halvings
        edges = [edge for edge in edges if edge.length / parts > _spacing(edge) * tolerance]
        if not edges:
            return
        yield from ((edge, (part + 0.5) / parts) for edge in edges for part in range(parts))


def _spacing(edge: Edge) -> int:
    """In tolerances. An area's edge costs more to look at, and has no narrow gaps to find."""
    return 1 if isinstance(edge, Line) and edge.half else 3
