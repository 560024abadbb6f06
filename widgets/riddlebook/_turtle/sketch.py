"""What is on the paper, and the steps by which it came there.

Places are in pixels from the middle of the paper, with y upwards, whatever coordinates the program
uses. Points are flat lists, `[x0, y0, x1, y1, ...]`. Headings are degrees anticlockwise from east.
A colour is `#rrggbb`, or `""` for none. Marks and figures are JSON as they stand, and are replaced,
never changed.

Each change is told to the console as a step, whose `do` is one of these:

| `do` | Fields | Meaning |
|---|---|---|
| `paper` | As `Paper` | Always the first step, and again whenever a field changes. |
| `turtle` | `who`, and as `Figure` | A turtle is new, or has changed at once. |
| `move` | `who`, `path`, `speed`, perhaps `sweep` and `mark` | See below. |
| `turn` | `who`, `by`, `speed` | It turns by so many degrees, anticlockwise. |
| `add` | `mark` | The mark appears at once. |
| `remove` | `ids`, perhaps `who` | These marks go, and so do the turtles listed in `who`. |
| `pace` | `tracer`, `delay` | At first 1 and 10. While `tracer` is 0, only `update` shows more. |
| `update` | | Show everything so far. Sent only while `tracer` is not 1, and after a change. |
| `pause` | `seconds` | The program slept. |

In a `move` the turtle goes along `path`, which starts where it stood, and turns evenly through
`sweep` degrees on the way. If it leaves a stroke, that is `mark`, whose `points` are left out: they
are `path`. `speed` is from 1 to 10, or 0 for at once, as it always is unless `tracer` is 1.
Python's own turtle goes `3 * 1.1**speed * speed` pixels, or turns `3 * speed` degrees, in each
`delay` milliseconds.
"""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypedDict

Points = list[float]
Step = dict[str, Any]


class Paper(TypedDict):
    background: str
    width: int
    height: int
    sized: bool  # Whether the program chose the size. If not, a picture may frame what was drawn.
    title: str


class Patch(TypedDict):
    """One polygon of a turtle's shape."""

    points: Points
    fill: str
    outline: str
    width: float


class Figure(TypedDict):
    """A turtle as it stands. Turtles are drawn over all the marks."""

    x: float
    y: float
    heading: float
    shape: str  # Its name.
    patches: list[Patch]  # Sized, tilted and coloured, for a turtle at (0, 0) that faces east.
    visible: bool


class _Mark(TypedDict):
    """Marks are stacked by layer, and within one by id. A new mark may go under old ones."""

    id: int
    layer: int


class Stroke(_Mark):
    """A line through two points or more, with round ends and corners. It may have no length."""

    kind: Literal["stroke"]
    points: Points
    colour: str
    width: float


class Fill(_Mark):
    """A polygon with no outline, filled by the even-odd rule."""

    kind: Literal["fill"]
    points: Points
    colour: str


class Dot(_Mark):
    kind: Literal["dot"]
    x: float
    y: float
    size: float  # Its diameter.
    colour: str


class Text(_Mark):
    """(x, y) is at the bottom of the last line's box. Lines are flush left within the block."""

    kind: Literal["text"]
    x: float
    y: float
    text: str
    colour: str
    align: Literal["left", "center", "right"]
    family: str  # As the program wrote it.
    size: float  # In pixels.
    styles: list[str]  # Any of "bold", "italic", "underline" and "overstrike".
    width: float  # Of the longest line, as estimated.


class Stamp(_Mark):
    kind: Literal["stamp"]
    patches: list[Patch]  # In their place on the paper.


Mark = Stroke | Fill | Dot | Text | Stamp

BLANK = Paper(background="#ffffff", width=800, height=600, sized=False, title="")
USUAL_PACE = 1, 10
LEAD = {"left": 0.0, "center": 0.5, "right": 1.0}  # The share of a text that lies left of its x.


class Sketch:
    """One run's picture. Read `paper`, `marks` and `turtles`; the methods are for the turtles."""

    def __init__(self, tell: Callable[[Step], object] = lambda step: None) -> None:
        self.paper = BLANK
        self.turtles: dict[int, Figure] = {}
        self._marks: dict[int, Mark] = {}
        self._tell = tell
        self._pace = USUAL_PACE
        self._unseen = False
        self._say({"do": "paper", **BLANK})

    @property
    def marks(self) -> list[Mark]:
        """From the bottom to the top."""
        return sorted(self._marks.values(), key=lambda mark: (mark["layer"], mark["id"]))

    def set_paper(self, paper: Paper) -> None:
        if paper != self.paper:
            self.paper = paper
            self._say({"do": "paper", **paper})

    def place(self, who: int, figure: Figure) -> None:
        if figure != self.turtles.get(who):
            self.turtles[who] = figure
            self._say({"do": "turtle", "who": who, **figure})

    def move(
        self, who: int, path: Points, speed: int, sweep: float = 0, stroke: Stroke | None = None
    ) -> None:
        figure = self.turtles[who] = self.turtles[who].copy()
        figure["x"], figure["y"] = path[-2:]
        step: Step = {"do": "move", "who": who, "path": path, "speed": speed}
        if sweep:
            figure["heading"] = (figure["heading"] + sweep) % 360
            step["sweep"] = sweep
        if stroke:
            self._marks[stroke["id"]] = stroke
            step["mark"] = dict(stroke)
            del step["mark"]["points"]
        self._say(step)

    def turn(self, who: int, by: float, speed: int) -> None:
        figure = self.turtles[who] = self.turtles[who].copy()
        figure["heading"] = (figure["heading"] + by) % 360
        self._say({"do": "turn", "who": who, "by": by, "speed": speed})

    def add(self, mark: Mark) -> None:
        self._marks[mark["id"]] = mark
        self._say({"do": "add", "mark": mark})

    def remove(self, ids: Iterable[int], who: Iterable[int] = ()) -> None:
        step: Step = {"do": "remove", "ids": [each for each in ids if self._marks.pop(each, None)]}
        if gone := [each for each in who if self.turtles.pop(each, None)]:
            step["who"] = gone
        if gone or step["ids"]:
            self._say(step)

    def set_pace(self, tracer: int, delay: int) -> None:
        if (tracer, delay) != self._pace:
            self._pace = tracer, delay
            self._say({"do": "pace", "tracer": tracer, "delay": delay})

    def update(self) -> None:
        if self._unseen and self._pace[0] != 1:
            self._say({"do": "update"})
            self._unseen = False

    def pause(self, seconds: float) -> None:
        self._say({"do": "pause", "seconds": seconds})

    def _say(self, step: Step) -> None:
        self._unseen = True
        self._tell(step)
