"""A point, a line or a window that the reader drags. The host's side is game/hands/handle.ts."""

import json
from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor, lcm
from random import Random
from typing import Any

from riddlebook._gesture import Field
from riddlebook._markup import Element, tag
from riddlebook._words.locale import current, text
from riddlebook.parts._plot.axis import Axis
from riddlebook.parts._plot.scale import SIDE, Scale, percent
from riddlebook.parts._plot.ticks import places_in
from riddlebook.parts._plot.values import Ends, Number, ends, exact, finite
from riddlebook.parts._tones import tone_class

_MOST_STOPS = 10**15  # The host counts them in a float.


def handle(
    x: Number,
    y: Number | None = None,
    *,
    label: str,
    step: Number | tuple[Number, Number],
    prefix: str = "",
    within: Ends | tuple[Ends, Ends] | None = None,
    width: Number = 0,
    tone: str = "warm",
    spoken: str = "",
) -> "Handle":
    """A point at `(x, y)`. With no `y` it is an upright line, or a window from x to x + `width`.

    Its move is `prefix`, then x, then for a point a space and y.
    """
    if not label:
        raise ValueError("a handle needs a `label`, which names it for screen readers")
    at = [exact(finite(each, "a handle's place")) for each in ([x] if y is None else [x, y])]
    each_step = step if isinstance(step, (tuple, list)) else [step] * len(at)
    steps = [exact(finite(each, "a handle's `step`")) for each in each_step]
    if len(steps) != len(at) or min(steps) <= 0:
        raise ValueError(f"a handle's `step` must be above zero, or a pair for a point: {step!r}")
    wide = exact(finite(width, "a handle's `width`"))
    if wide < 0 or (wide and y is not None):
        raise ValueError("a handle's `width` makes a window: keep it above zero, and leave out y")
    nested = isinstance(within, (tuple, list)) and any(isinstance(e, (tuple, list)) for e in within)
    each_within: Any = within if nested and y is not None else [within] * len(at)
    bounds = [ends(each, "a handle's `within`") for each in each_within]
    if len(bounds) != len(at):
        raise ValueError("a point's `within` is one pair for x and one for y: ((0, 9), (0, 5))")
    return Handle(at, steps, bounds, wide, str(label), str(prefix), tone_class(tone), str(spoken))


class Handle:
    """Something for `plot` to draw. Each list has an entry for x, and for a point one for y."""

    def __init__(
        self,
        at: list[Fraction],
        steps: list[Fraction],
        bounds: list[Ends],
        width: Fraction,
        label: str,
        prefix: str,
        look: str,
        spoken: str,
    ) -> None:
        self.at, self.steps, self.bounds, self.width = at, steps, bounds, width
        self.label, self.prefix, self.look, self.spoken = label, prefix, look, spoken

    def reach(self, axis: int) -> list[Number]:
        """The values that an axis should have room for."""
        if axis >= len(self.at):
            return []
        values = [self.at[axis], *(end for end in self.bounds[axis] if end is not None)]
        return [*values, max(values) + self.width]

    def draw(self, across: Axis, up: Axis) -> Element:
        axes, x = [across, up][: len(self.at)], self.at[0]
        if across.scale.words or (self.width and across.scale.log):
            raise ValueError("a handle needs numbers along x, and a window a plain x axis")
        stops = [
            _Stops(axis.scale, at, step, bounds, self.width)
            for axis, at, step, bounds in zip(axes, self.at, self.steps, self.bounds, strict=True)
        ]
        said = [axis.say(at) for axis, at in zip(axes, self.at, strict=True)]
        places = [axis.scale.place(at) for axis, at in zip(axes, self.at, strict=True)]
        if len(axes) == 2:
            kind, spoken, sizes = "point", text("plot.point", x=said[0], y=said[1]), places
        elif self.width:
            # A window over whole numbers holds `width` of them.
            last = x + self.width - (self.steps[0] == 1 and self.width > 1)
            kind, spoken = "window", text("parts.run", low=said[0], high=across.say(last))
            sizes = [places[0], across.scale.place(x + self.width) - places[0]]
        else:
            kind, spoken, sizes = "upright", said[0], places
        grip = tag(
            "div",
            class_="rb-grip rb-live",
            role="slider",
            tabindex=0,
            aria_label=self.label,
            aria_valuemin=0,
            aria_valuemax=stops[0].last,
            aria_valuenow=round(stops[0].now),
            aria_valuetext=self.spoken or spoken,
            gesture=_Drag(self.prefix, stops),
        )
        names = zip(("x", "wide" if self.width else "y"), sizes, strict=False)
        style = ";".join([f"--{name}:{percent(min(max(size, 0), SIDE))}" for name, size in names])
        # One that is out of view waits at the edge, where it can still be reached.
        away = " rb-away" * (not all(-1 < place < SIDE + 1 for place in places))
        return tag("div", grip, class_=f"rb-handle rb-handle-{kind} {self.look}{away}", style=style)


class _Stops:
    """Where a handle can stop along one axis: at `first`, and at `last` more steps from there."""

    def __init__(
        self, scale: Scale, at: Fraction, step: Fraction, bounds: Ends, width: Fraction
    ) -> None:
        start = Fraction(0) if bounds[0] is None else exact(bounds[0])
        low = scale.low if bounds[0] is None else max(scale.low, start)
        high = scale.high - width if bounds[1] is None else min(scale.high, exact(bounds[1]))
        self.first = start + ceil((low - start) / step) * step
        self.last = floor((high - self.first) / step)
        if self.last < 0:
            self.first, self.last = at, 0  # All of its stops are out of view.
        if self.last > _MOST_STOPS:
            raise ValueError("a handle can have 10**15 stops at most; give it a larger `step`")
        self.scale, self.step = scale, step
        self.now = float(min(max((at - self.first) / step, Fraction(0)), Fraction(self.last)))
        self.over = lcm(self.first.denominator, step.denominator)
        self.places = places_in(Fraction(1, self.over))

    def written(self, stop: int) -> str:
        """As the host writes it: a decimal with no spare zeros, or else a fraction."""
        value = self.first + self.step * stop
        if self.places is None or value.denominator == 1:
            return str(value)
        whole, part = divmod(int(abs(value) * 10**self.places), 10**self.places)
        return f"{'-' * (value < 0)}{whole}.{part:0{self.places}}".rstrip("0")

    def described(self) -> dict[str, object]:
        over = self.over if self.places is None else 10**self.places
        end = self.first + self.step * self.last
        point = current().language.point
        return ({} if point == "." else {"point": point}) | {
            # As text, since they may have more digits than a float.
            "units": [str(each) for each in (self.first * over, self.step * over, over)],
            "last": self.last,
            "now": self.now,
            "ends": [round(self.scale.place(each) / SIDE, 5) for each in (self.first, end)],
            "ratio": float(end / self.first) if self.scale.log and self.first > 0 else 1,
        }


class _Drag(Field):
    def __init__(self, prefix: str, stops: list[_Stops]) -> None:
        self.move, self._stops = prefix, stops
        described = json.dumps([each.described() for each in stops], separators=(",", ":"))
        self.marks = {"data-hands": "", "data-handle": described, "data-prefix": prefix}

    def sample(self, rng: Random) -> str:
        def stop(last: int) -> int:
            return rng.choice([0, last]) if rng.random() < 0.2 else rng.randint(0, last)

        return " ".join([each.written(stop(each.last)) for each in self._stops])

    def sweep(self) -> Iterator[str]:
        across, *others = self._stops
        return map(across.written, range(0 if others else across.last + 1))
