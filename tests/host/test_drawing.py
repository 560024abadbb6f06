"""An animation ends with the picture that the build would draw."""

import json

from riddlebook._turtle.picture import picture
from riddlebook._turtle.sketch import Sketch
from riddlebook._words.catalogue import section
from support.node import bundle, node
from support.sketches import doodle

DRAW_ALL = """
const { drawn } = require(process.argv[1]);
const [runs, strings] = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(runs.map((steps) => drawn(steps, strings))));
"""


def long_line():
    """Of more strokes than one path holds."""
    steps = []
    sketch = Sketch(steps.append)
    for n in range(1250):
        pen = {"kind": "stroke", "colour": "#000000", "width": 1}
        sketch.add({"id": n, "layer": 0, "points": [n, n % 7, n + 1, (n + 1) % 7], **pen})
    return sketch, steps


def test_the_page_and_the_build_draw_and_describe_alike(tmp_path):
    sketches, runs = zip(long_line(), *map(doodle, range(200)), strict=True)
    strings = {f"drawing.{key}": entry for key, entry in section("drawing").items()}
    script = bundle("tests/drawn.ts", tmp_path)
    said = node("--input-type=commonjs", "-e", DRAW_ALL, script, stdin=json.dumps([runs, strings]))
    for sketch, animated in zip(sketches, json.loads(said), strict=True):
        still = picture(sketch)
        assert animated["label"] == still.attributes["aria-label"]
        assert animated["size"] == [int(still.attributes[side]) for side in ("width", "height")]
        assert [
            (name, {key: str(value) for key, value in attributes.items()}, tuple(words))
            for name, attributes, *words in animated["shapes"]
        ] == [(it.name, it.attributes, it.children) for it in still.children[1].children]
