import random
from types import SimpleNamespace

import pytest

from riddlebook import View, guessing_game, parts, read_number
from riddlebook._game import Game
from riddlebook._round import Round
from riddlebook.games import hot_cold
from riddlebook.testing import GameFault, play_through


def counting_game(**changes):
    """Add 1 to 3 until the total reaches the secret."""
    rules = {
        "deal": lambda options, rng: rng.randint(5, 9),
        "start": lambda options, secret: (secret, 0),
        "update": lambda state, move: (state[0], state[1] + read_number(move, 1, 3)),
        "view": lambda state, draft: View(
            f"Total {state[1]}",
            controls=parts.choices([1, 2, 3]),
            outcome="won" if state[1] >= state[0] else "playing",
        ),
        "hint": lambda state: 3,
    }
    return SimpleNamespace(**{**rules, **changes})


def fault_of(game, **arguments):
    with pytest.raises(GameFault) as caught:
        play_through(game, **arguments)
    return caught.value


def test_a_sound_game_passes():
    assert play_through(counting_game(), win_within=3) is None
    assert play_through(guessing_game(lambda secret, guess: "No", guesses=5)) is None


def test_the_moves_in_a_fault_reproduce_it():
    def update(state, move):
        total = state[1] + read_number(move, 1, 3)
        return state[0], total * (total - 4) // (total - 4)

    rules = counting_game(update=update)
    fault = fault_of(rules)
    assert "ZeroDivisionError" in str(fault)
    assert str(fault.moves) in str(fault)
    with pytest.raises(ZeroDivisionError):
        Round(Game(rules), None, fault.deal, fault.moves)


def test_bad_input_is_tried():
    fault = fault_of(counting_game(update=lambda state, move: (state[0], state[1] + int(move))))
    assert "ValueError" in str(fault)


def test_a_hang_is_stopped():
    def update(state, move):
        while move == "2":
            pass
        return state

    fault = fault_of(counting_game(update=update))
    assert "took more than" in str(fault)
    assert fault.moves[-1] == "2"


@pytest.mark.parametrize(
    "changes",
    [
        {"deal": lambda options, rng: random.randint(5, 10**9)},
        {"update": lambda state, move: (state[0], state[1] + random.random())},
    ],
)
def test_chance_outside_the_deal_is_caught(changes):
    assert "not repeatable" in str(fault_of(counting_game(**changes)))


def test_a_refusal_that_changes_the_state_is_caught():
    def update(state, move):
        state[1] += 1
        read_number(move, 1, 3)
        return state

    game = counting_game(start=lambda options, secret: [secret, 0], update=update)
    assert "not repeatable" in str(fault_of(game))


def test_a_first_frame_may_not_show_the_deal():
    game = counting_game(view=lambda state, draft: View(f"Reach {state[0]}"))
    assert "Start button" in str(fault_of(game))


def test_a_budget_that_is_one_short_is_caught():
    fault = fault_of(hot_cold, options={"high": 64}, win_within=6, rounds=0)
    assert fault.deal == "64"
    assert len(fault.moves) == 6


def test_a_hint_that_the_game_refuses_is_caught():
    assert "refused a move" in str(fault_of(counting_game(hint=lambda state: 4), win_within=9))
