"""What one run's turtles share: the sketch, the screen's settings and the limits."""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from riddlebook._console import Console, console
from riddlebook._turtle.colours import paint
from riddlebook._turtle.limits import FARTHEST, Allowance
from riddlebook._turtle.shapes import STOCK
from riddlebook._turtle.sketch import BLANK, USUAL_PACE, Paper, Points, Sketch
from riddlebook._turtle.vector import Point
from riddlebook._words.locale import text


class Grid(NamedTuple):
    """The program's coordinates: which point is in the middle, and how many pixels a unit takes."""

    mode: str = "standard"
    x: float = 0
    y: float = 0
    xscale: float = 1.0
    yscale: float = 1.0

    def pixels(self, points: Iterable[Point]) -> Points:
        _, left, bottom, xscale, yscale = self
        flat: Points = []
        for x, y in points:
            across, up = (x - left) * xscale, (y - bottom) * yscale
            if not (-FARTHEST <= across <= FARTHEST and -FARTHEST <= up <= FARTHEST):
                raise ValueError(text("turtle.too_far", most=FARTHEST))
            flat += (round(across * 100) / 100, round(up * 100) / 100)
        return flat

    def places(self, pixels: Points) -> list[Point]:
        pairs = zip(pixels[::2], pixels[1::2], strict=True)
        return [(x / self.xscale + self.x, y / self.yscale + self.y) for x, y in pairs]


USUAL: dict[str, Any] = {
    "bgcolor": "white",
    "colormode": 1.0,
    "tracer": USUAL_PACE[0],
    "delay": USUAL_PACE[1],
    "window": (BLANK["width"], BLANK["height"]),
    "sized": False,
    "canvas": (400, 300),
    "title": "",
}


class Stage(Sketch):
    def __init__(self, taken: Console) -> None:
        super().__init__(lambda step: taken.tell(drawn=step))
        self.console = taken
        self.allowance = Allowance()
        self.grid = Grid()
        self.settings = dict(USUAL)
        self.shapes = dict(STOCK)
        self.cast: list[Any] = []  # Each turtle's `Body`.
        self.unnamed: Any = None  # The turtle that the module's functions move.
        self.screen: Any = None
        self.numbers = count(1)  # For marks and turtles.
        self.top = 0  # The highest layer.
        self._chosen: set[str] = set()

    def new_layer(self) -> int:
        self.top += 1
        return self.top

    def choose(self, **changes: Any) -> None:
        self._chosen.update(changes)
        self.settings.update(changes)
        now = self.settings
        width, height = now["window"]
        background = paint(now["bgcolor"])
        self.set_paper(
            Paper(
                background=background,
                width=width,
                height=height,
                sized=now["sized"],
                title=now["title"],
            )
        )
        self.set_pace(now["tracer"], now["delay"])

    def follow(self, earlier: "Stage") -> None:
        """For an earlier block's turtle or screen. What this block has chosen stands."""
        if not self.cast and self.grid == Grid():
            self.grid = earlier.grid
        own = {name: shape for name, shape in self.shapes.items() if shape is not STOCK.get(name)}
        self.shapes |= earlier.shapes | own
        self.choose(**{name: earlier.settings[name] for name in earlier._chosen - self._chosen})


def stage() -> Stage:
    taken = console()
    if taken.sketch is None:
        taken.sketch = Stage(taken)
    return taken.sketch  # type: ignore[no-any-return]
