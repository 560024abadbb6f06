"""Finds what is near a point. Only the cells that are asked about are ever worked out."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_LEVELS = 12  # A cell of the top level is wider than the drawing, and is taken to hold all of it.
_FEW = 4


class Meter:
    """Counts work, in shapes looked at. Unlike seconds, that is the same on every device."""

    def __init__(self) -> None:
        self.spent = 0


class Index(Generic[T]):
    """`near(things, x, y, reach)` keeps the things that may come within `reach` of a point."""

    def __init__(
        self,
        things: list[T],
        near: Callable[[list[T], float, float, float], list[T]],
        cell: float,
        span: float,
        meter: Meter,
    ) -> None:
        self._things, self._near, self._cell, self._meter = things, near, cell, meter
        self._top = min(int(span / cell).bit_length(), _LEVELS)
        self._cells: dict[tuple[int, int, int], list[T]] = {}

    def around(self, x: float, y: float) -> list[T]:
        """In their order: all that is within a quarter of a cell, and some that is further."""
        found = self._things
        if len(found) > _FEW:
            found = self._within(0, int(x // self._cell), int(y // self._cell))
        self._meter.spent += len(found) + _FEW
        return found

    def _within(self, level: int, column: int, row: int) -> list[T]:
        if level >= self._top:
            return self._things
        found = self._cells.get((level, column, row))
        if found is None:
            found = self._within(level + 1, column >> 1, row >> 1)
            self._meter.spent += len(found) + _FEW
            if len(found) > _FEW:
                width = self._cell * (1 << level)
                reach = 0.71 * width + self._cell / 4
                found = self._near(found, (column + 0.5) * width, (row + 0.5) * width, reach)
            self._cells[level, column, row] = found
        return found
