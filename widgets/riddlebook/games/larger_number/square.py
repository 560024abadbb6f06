"""The square of all deals: Martina's number across, Olivia's up. Each axis is spaced by rank."""

import math
from collections.abc import Iterable
from fractions import Fraction

from riddlebook import Content, Element, strings_of, tag
from riddlebook.puzzles.larger_number.draws import Distribution, number_at
from riddlebook.puzzles.larger_number.talk import Box, Player

text = strings_of(__name__)

LEFT, TOP, SIDE = 52, 10, 200
RIGHT, BOTTOM = LEFT + SIDE, TOP + SIDE
SMALLEST_BOX = 3

Rank = Fraction | float


def written(rank: Rank, distribution: Distribution, places: int = 4) -> str:
    """The number at `rank`, as a reader would write it."""
    number = number_at(rank, distribution)
    digits = "∞" if math.isinf(number) else f"{abs(number):.{places}f}".rstrip("0").rstrip(".")
    return f"−{digits}" if number < 0 and digits != "0" else digits


def square(distribution: Distribution, label: str, *, under: Content, over: Content) -> Element:
    """The square with its axes and diagonal, which is drawn between `under` and `over`."""

    def words(key: str, x: float, y: float, **attributes: object) -> Element:
        return tag("text", text(key), x=x, y=y, **attributes)

    ticks = {rank: written(rank, distribution, 2) for rank in (0, 0.25, 0.5, 0.75, 1)}
    middle = TOP + SIDE // 2
    axes = tag(
        "g",
        [tag("text", tick, x=_across(rank), y=BOTTOM + 17) for rank, tick in ticks.items()],
        tag(
            "g",
            [tag("text", tick, x=LEFT - 5, y=_up(rank) + 4) for rank, tick in ticks.items()],
            text_anchor="end",
        ),
        words("axis_martina", LEFT + SIDE // 2, BOTTOM + 36),
        words("axis_olivia", 11, middle, transform=f"rotate(-90 11 {middle})"),
        class_="rb-larger-axes",
        text_anchor="middle",
    )
    sides = tag(
        "g",
        words("side_olivia", LEFT + 7, TOP + 18),
        words("side_martina", RIGHT - 7, BOTTOM - 9, text_anchor="end"),
        class_="rb-larger-sides",
    )
    return tag(
        "svg",
        tag("rect", class_="rb-larger-all", x=LEFT, y=TOP, width=SIDE, height=SIDE),
        tag("g", under),
        tag("path", class_="rb-larger-diagonal", d=f"M{LEFT} {BOTTOM}L{RIGHT} {TOP}"),
        axes,
        tag("g", over),
        sides,
        class_="rb-larger-square",
        viewBox=f"0 0 {RIGHT + 14} {BOTTOM + 42}",
        role="img",
        aria_label=label,
    )


def shaded(box: Box) -> Element:
    width = max(SIDE * float(box.martina.width), SMALLEST_BOX)
    height = max(SIDE * float(box.olivia.width), SMALLEST_BOX)
    x, y = _across(box.martina.middle) - width / 2, _up(box.olivia.middle) - height / 2
    return tag("rect", class_="rb-larger-box", x=x, y=y, width=width, height=height)


def outlines(boxes: Iterable[Box]) -> Element:
    path = "".join(
        f"M{_across(x.low):g} {_up(y.low):g}H{_across(x.high):g}V{_up(y.high):g}"
        f"H{_across(x.low):g}z"
        for x, y in boxes
    )
    return tag("path", class_="rb-larger-earlier", d=path)


def line_at(player: Player, rank: Rank) -> Element:
    """The deals in which `player` holds the number at `rank`."""
    if player == "martina":
        return tag("path", class_="rb-larger-line", d=f"M{_across(rank):g} {TOP}v{SIDE}")
    return tag("path", class_="rb-larger-line", d=f"M{LEFT} {_up(rank):g}h{SIDE}")


def point(martina: Rank, olivia: Rank) -> Element:
    return tag("circle", class_="rb-larger-point", cx=_across(martina), cy=_up(olivia), r=6)


def dots(deals: Iterable[tuple[Rank, Rank]]) -> Element:
    path = "".join(f"M{_across(x):.0f} {_up(y):.0f}h0" for x, y in deals)
    return tag("path", class_="rb-larger-dots", d=path)


def _across(rank: Rank) -> float:
    return round(LEFT + SIDE * float(rank), 1)


def _up(rank: Rank) -> float:
    return round(BOTTOM - SIDE * float(rank), 1)
