from dataclasses import dataclass

from riddlebook import Challenge, View, parts, read_number


@dataclass(frozen=True)
class Options:
    stairs: int = 10


@dataclass(frozen=True)
class State:
    left: int
    strides: int = 0

    @property
    def outcome(self):
        return "playing" if self.left else "won"


def start(options, deal):
    return State(options.stairs)


def update(state, move):
    return State(state.left - read_number(move, 1, min(3, state.left)), state.strides + 1)


def view(state, draft):
    entry = parts.number_entry(1, 3)
    return View(f"Stairs to go: {state.left}.", controls=entry, outcome=state.outcome)


challenge = Challenge(
    function="stride",
    move=lambda state, strategy: strategy(state.left),
    score=lambda state: state.strides,
    best=lambda options: (options.stairs + 2) // 3,
    label="Strides to the top",
    judge="worst",
    lower_wins=True,
)
