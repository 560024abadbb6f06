"""Finds the shapes that may show differently, though both drawings have them.

Where two drawings differ, each has another shape on top. Either those two have changed places in
the stack, or one of them is not in the other drawing.
"""

from collections.abc import Hashable
from itertools import product
from typing import NamedTuple

from riddlebook._turtle.likeness.pairing import key_of
from riddlebook._turtle.likeness.shapes import Area, Box, Shape, box_of
from riddlebook._turtle.likeness.sheet import Sheet, Tone

_CELLS = 24  # Across a drawing.
_PER_SHAPE = 400  # Neighbours that may be tried, on average. After that, all are in doubt.


class _Layer(NamedTuple):
    tone: Tone
    box: Box
    heights: tuple[int, int] | None  # Of its topmost copy in each drawing, if both have one.


def in_doubt(own: Sheet, other: Sheet) -> set[Shape]:
    """Of both drawings."""
    sheets = own, other
    keys = {shape: key_of(sheet, shape) for sheet in sheets for shape in sheet.drawing.shapes}
    tops = [{keys[shape]: shape for shape in sheet.drawing.shapes} for sheet in sheets]
    layers: dict[Hashable, _Layer] = {}
    for sheet, top in zip(sheets, tops, strict=True):
        for key, shape in top.items():
            heights = (tops[0][key].z, tops[1][key].z) if all(key in it for it in tops) else None
            layers[key] = _Layer(sheet.tone(shape.colour), _box(shape, own.tolerance), heights)
    settled = _settled(list(layers.values()))
    return {shape for shape, key in keys.items() if layers[key] not in settled}


def _settled(layers: list[_Layer]) -> set[_Layer]:
    left, bottom, right, top = box_of([at for it in layers for at in (it.box[:2], it.box[2:])])
    width = max(right - left, top - bottom) / _CELLS
    cells: dict[tuple[int, int], list[_Layer]] = {}
    for layer in layers:
        for cell in _cells(layer.box, width):
            cells.setdefault(cell, []).append(layer)
    settled, tries = set(), _PER_SHAPE * len(layers)
    for layer in layers:
        crowds = [cells[cell] for cell in _cells(layer.box, width)]
        if (tries := tries - sum(map(len, crowds))) < 0:
            break
        if not any(_may_clash(layer, near) for crowd in crowds for near in crowd):
            settled.add(layer)
    return {layer for layer in settled if layer.heights}


def _box(shape: Shape, tolerance: float) -> Box:
    if isinstance(shape, Area):
        (left, bottom, right, top), room = shape.box, tolerance / 2
    else:
        left, bottom, right, top = box_of([shape.start, shape.end])
        room = shape.half + tolerance / 2
    return left - room, bottom - room, right + room, top + room


def _cells(box: Box, width: float) -> list[tuple[int, int]]:
    left, bottom, right, top = (int(side // width) for side in box)
    return list(product(range(left, right + 1), range(bottom, top + 1)))


def _may_clash(a: _Layer, b: _Layer) -> bool:
    if a.tone == b.tone or (
        a.heights and b.heights and (a.heights[0] < b.heights[0]) == (a.heights[1] < b.heights[1])
    ):
        return False
    return all(a.box[i] <= b.box[i + 2] and b.box[i] <= a.box[i + 2] for i in (0, 1))
