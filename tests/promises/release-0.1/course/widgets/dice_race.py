from dataclasses import dataclass, replace
from fractions import Fraction

from pips import face

from riddlebook import Refused, View, parts, tag

PACES = {"pace 1": "Walk", "pace 2": "Run"}


@dataclass(frozen=True)
class Options:
    goal: int = 15

    def __post_init__(self):
        if self.goal < 7:
            raise ValueError("the goal must be beyond one roll")


@dataclass(frozen=True)
class Deal:
    dice: list
    prize: Fraction
    ticket: int


@dataclass(frozen=True)
class State:
    goal: int
    deal: dict
    pace: int = 1
    rolled: int = 0
    stopped: bool = False

    @property
    def dice(self):
        return self.deal["dice"][: self.rolled]


def deal(options, rng):
    dice = [rng.randint(1, 6) for _ in range(options.goal + 2)]
    return Deal(dice, Fraction(rng.randint(1, 6), 7), 10**20 + rng.randint(1, 99))


def start(options, deal):
    return State(options.goal, deal)


def update(state, move):
    if move in PACES:
        return replace(state, pace=int(move[-1]))
    if move == "Roll":
        return replace(state, rolled=state.rolled + state.pace)
    if move == "Stop":
        return replace(state, stopped=True)
    raise Refused("Choose Roll or Stop.")


def settings(state):
    return [f"pace {state.pace}"]


def tally(state, finished):
    return tag("p", "Totals: ", ", ".join(str(sum(last.dice)) for last in finished))


def view(state, draft):
    total = sum(state.dice)
    notes = parts.history(entries=map(face, state.dice), label="Rolls")
    if total > state.goal or state.stopped:
        won = state.goal - 6 <= total <= state.goal
        return View(
            f"You end on {total}, with ticket {state.deal['ticket']} for {state.deal['prize']}.",
            notes=notes,
            outcome="won" if won else "lost",
            again=[parts.new_round("Race again", *settings(state), quiet=True), parts.new_round()],
        )
    return View(
        say=f"You have {total}, at pace {state.pace}.",
        picture=[
            parts.number_line(
                low=0, high=state.goal, left=(0, total), guesses=state.dice, marker=total, unit="#"
            ),
            parts.counters(left=state.goal - total, total=state.goal, label="Steps to go"),
        ],
        controls=[
            parts.choices(moves=["Roll"], label="Your move"),
            parts.button(label="Stop here", move="Stop", enabled=total > 0, quiet=True),
            parts.select(label="Pace", moves=PACES, chosen=f"pace {state.pace}"),
        ],
        notes=notes,
        outcome="playing",
        again=None,
        timer=None,
    )
