"""Takes a page through the three stages: read, evaluate and render."""

from mkdocs_riddlebook._blocks import KINDS
from mkdocs_riddlebook._reading.passage import Ours
from mkdocs_riddlebook._reading.reader import Reader
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._rendering import formulas
from mkdocs_riddlebook._rendering.canvas import Canvas
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._rendering.weaver import Weaver
from riddlebook import Content


def convert(canvas: Canvas, lines: list[str]) -> list[str]:
    def make(block: Ours) -> Content:
        kind, id_ = KINDS[block.name], None
        if block.id:
            canvas.claim_id(id_ := canvas.ask.text(block.id), block.id.line)
        made = kind.evaluate(block.written, canvas.ask)
        return kind.render(made, Spot(canvas, block.name, id_))

    reader = Reader(canvas.page, {name: kind.read for name, kind in KINDS.items()})
    passage = reader.read([Line(number, line) for number, line in enumerate(lines, 1)])
    woven = Weaver(canvas, make).weave(passage)
    formulas.link_references(canvas)
    return woven
