"""An explorer with a timer, and an option of every type."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from riddlebook import Refused, Timer, View, parts, tag


@dataclass(frozen=True)
class Rocket:
    stages: int
    name: str = ""


@dataclass(frozen=True)
class Options:
    ticks: int = 3
    pause: float = 0.1
    share: Fraction = Fraction(1)
    exact: Fraction = Fraction(1)
    loud: bool = False
    code: str = ""
    price: str = ""
    mood: Literal["calm", "wild"] = "wild"
    spare: int | None = 1
    either: int | str = 0
    sizes: list[int] = field(default_factory=list)
    pair: tuple[int, str] = (0, "")
    names: dict[int, str] = field(default_factory=dict)
    rocket: Rocket = field(default_factory=lambda: Rocket(1))
    win_within: str = ""


def start(options, deal):
    return options, None


def update(state, move):
    options, left = state
    if move == "launch":
        return options, options.ticks
    if move == "tick" and left:
        return options, left - 1
    raise Refused("Launch first.")


def view(state, draft):
    options, left = state
    return View(
        "Ready." if left is None else f"{left} to go." if left else "Lift-off!",
        controls=parts.choices({"launch": tag("b", "Launch")}),
        notes=tag("p", repr(options)),
        outcome=None,
        timer=Timer(move="tick", seconds=options.pause) if left else None,
    )
