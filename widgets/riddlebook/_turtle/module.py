"""What `import turtle` gives."""

import math
from itertools import count
from typing import Any

from riddlebook._console import console
from riddlebook._turtle.sketch import Sketch

_ids = count(1)


def _sketch() -> Any:
    taken = console()
    if taken.sketch is None:
        taken.sketch = Sketch(lambda step: taken.tell(drawn=step))
        points = [0, 0, -9, 5, -7, 0, -9, -5]
        patch = {"points": points, "fill": "#000000", "outline": "#000000", "width": 1}
        figure = {"x": 0, "y": 0, "heading": 0, "shape": "classic", "visible": True}
        taken.sketch.place(0, {**figure, "patches": [patch]})
    return taken.sketch


def forward(distance: float) -> None:
    at, number = _sketch().turtles[0], next(_ids)
    x, y, angle = at["x"], at["y"], math.radians(at["heading"])
    end = x + distance * math.cos(angle), y + distance * math.sin(angle)
    path = [round(each, 2) for each in (x, y, *end)]
    stroke = {"kind": "stroke", "id": number, "layer": number, "colour": "#000000", "width": 1}
    _sketch().move(0, path, 3, 0, {**stroke, "points": path})


def left(angle: float) -> None:
    _sketch().turn(0, angle, 3)


def right(angle: float) -> None:
    left(-angle)
