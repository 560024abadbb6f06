"""The author's own tests, which the build runs by showing their result."""

from types import SimpleNamespace

from riddlebook.games import (
    coat_explorer,
    hot_cold,
    larger_number,
    larger_simulation,
    slide_cut,
    trench_coat,
)
from riddlebook.testing import GameFault, play_through
from widgets import dice_race


def faults():
    play_through(game=dice_race, options={"goal": 30}, win_within=None, rounds=1, seed=3)
    for game in (coat_explorer, larger_number, larger_simulation, slide_cut, trench_coat):
        play_through(game, rounds=0)
    hasty = SimpleNamespace(**{**vars(hot_cold), "deals": lambda options: [3]})
    try:
        play_through(hasty, {"high": 3}, win_within=1, rounds=0)
    except GameFault as fault:
        return [isinstance(fault, AssertionError), fault.deal, fault.moves]
    return "none"
