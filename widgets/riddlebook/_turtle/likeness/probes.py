"""Whether what one drawing shows at a spot is lacking in the other."""

from collections.abc import Iterator
from math import cos, sin, tau

from riddlebook._turtle.likeness.shapes import Line, Point, Spot
from riddlebook._turtle.likeness.sheet import PEN_STEP, Sheet

THICK = 1.5  # A line with such a half has an area, and its rim is looked at too.
_COMPASS = [(cos(step * tau / 12), sin(step * tau / 12)) for step in range(12)]
_PAST_OUTLINE = (0.05, 0.55, THICK)  # How far from an edge its thin outline may end.


def lacks_line(own: Sheet, other: Sheet, line: Line, spot: Spot) -> str | None:
    """The line's colour, if the other drawing has nothing that stands for it."""
    tone = own.tone(line.colour)
    if other.has_line(line, tone, spot[0], spot[1]) or not (point := own.showing(line, spot)):
        return None
    # A line that has run into others of its colour has no width of its own to compare.
    apart = line.length and _stands_apart(own, line, spot)
    thinnest = line.half + PEN_STEP if apart else 0
    if apart and own.blind and not other.has_edge(*point):
        return line.colour
    disc = _disc(point, own.tolerance / 2, own.tolerance)
    return None if any(other.may_show(tone, x, y, thinnest) for x, y in disc) else line.colour


def lacks_area(own: Sheet, other: Sheet, colour: str, spot: Spot) -> str | None:
    """A colour that lies beside an edge in one drawing only. The edge's `colour` comes first."""
    x, y, nx, ny = spot
    found = None
    for side in (1, -1):
        for past in _PAST_OUTLINE:
            way = side * (past + own.tolerance / 2)
            found = _lacks_patch(own, other, (x + nx * way, y + ny * way)) or found
            if found == colour:
                return found
    return colour if own.blind and _lacks_border(own, other, colour, spot) else found


def _stands_apart(sheet: Sheet, line: Line, spot: Spot) -> bool:
    x, y, nx, ny = spot
    ways = (line.half + PEN_STEP, -line.half - PEN_STEP)
    return all(sheet.colour(x + nx * way, y + ny * way) != line.colour for way in ways)


def _lacks_patch(own: Sheet, other: Sheet, point: Point) -> str | None:
    """A colour that all of a disc has in one drawing, and none of it in the other."""
    colour = own.colour(*point)
    tone, radius = own.tone(colour), own.tolerance / 2
    if (
        other.tone(other.colour(*point)) != tone
        and all(own.colour(x, y) == colour for x, y in _disc(point, radius))
        and not any(other.may_show(tone, x, y) for x, y in _disc(point, radius))
    ):
        return colour
    return None


def _lacks_border(own: Sheet, other: Sheet, colour: str, spot: Spot) -> bool:
    """Where any colour will do, a window must still have its edge on the wall."""
    x, y, nx, ny = spot
    sides = [(x + nx * way, y + ny * way) for way in (own.tolerance / 2, -own.tolerance / 2)]
    if own.colour(*sides[0]) == own.colour(*sides[1]):
        return False
    # Where two parts of a thick line meet, an edge shows only if another line crosses between them.
    is_joint = all(
        any(isinstance(shape, Line) and shape.colour == colour for shape in own.stack(*side))
        for side in sides
    )
    return not is_joint and not any(other.has_edge(*point) for point in [(x, y), *sides])


def _disc(centre: Point, *radii: float) -> Iterator[Point]:
    yield centre
    for radius in radii:
        for dx, dy in _COMPASS:
            yield centre[0] + radius * dx, centre[1] + radius * dy
