"""Take turns to pick up stones. Whoever takes the last one wins.

A game is a few plain functions. The build runs them to check the lesson, and the reader's
browser runs them to play it.
"""

from dataclasses import dataclass

from riddlebook import View, parts, read_number, tag


@dataclass(frozen=True)
class Options:
    """What a lesson may set in its `widget` block."""

    stones: int = 14
    most: int = 3

    def __post_init__(self) -> None:
        if not 1 <= self.most <= self.stones <= 60:
            raise ValueError("give `stones` from 1 to 60, and `most` from 1 to `stones`")


@dataclass(frozen=True)
class State:
    options: Options
    left: int
    yours: int = 0  # What each player took last.
    mine: int = 0


def winning_take(left: int, most: int) -> int:
    """How many stones to take to be sure of winning, or 0 if no move is."""
    return left % (most + 1)


def start(options: Options, deal: None) -> State:
    return State(options, options.stones)


def update(state: State, move: str) -> State:
    """The reader's move, and the computer's reply. `read_number` turns down a bad move."""
    most = state.options.most
    yours = read_number(move, 1, min(most, state.left))
    left = state.left - yours
    mine = winning_take(left, most) or min(1, left)
    return State(state.options, left - mine, yours, mine)


def hint(state: State) -> int:
    """A good move. The build plays these to check the lesson's `win_within`."""
    return winning_take(state.left, state.options.most) or 1


def view(state: State, draft: str | None) -> View:
    stones = [
        tag("span", n, class_="stone") if n <= state.left else tag("span", class_="stone taken")
        for n in range(1, state.options.stones + 1)
    ]
    pile = tag("div", stones, class_="pile", role="img", aria_label=f"Stones left: {state.left}")
    if state.left == 0 and state.mine == 0:
        return View("You took the last stone. You win!", picture=pile, outcome="won")
    if state.left == 0:
        say = f"You took {state.yours}, and I took the rest. Try leaving me different piles!"
        return View(say, picture=pile, outcome="lost")

    turn = f"You took {state.yours} and I took {state.mine}." if state.yours else "You go first."
    takes = range(1, state.options.most + 1)
    buttons = [parts.button(f"Take {n}", n, enabled=n <= state.left) for n in takes]
    return View(f"{turn} Stones left: {state.left}.", picture=pile, controls=buttons)
