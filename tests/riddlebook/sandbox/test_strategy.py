from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from riddlebook import Challenge, View
from riddlebook._engine.game import Game
from riddlebook._sandbox.program import Output
from riddlebook._sandbox.strategy import Trial


def trial(source, game="riddlebook.games.hot_cold", **options):
    game, output = Game(game), Output()
    played = Trial(game, game.options(options), source)
    return played, played.run(output), output.getvalue()


@pytest.mark.parametrize("seed", range(8))
def test_a_score_matches_playing_every_envelope_by_hand(seed):
    rng = Random(seed)
    high, guesses, share = rng.randint(1, 40), rng.randint(1, 5), rng.randint(1, 4)

    def prize(secret):
        low, top = 1, high
        for _ in range(guesses):
            guess = top - (top - low) // share
            if guess == secret:
                return secret
            low, top = (guess + 1, top) if secret > guess else (low, guess - 1)
        return 0

    source = f"def guess(low, high, left): return high - (high - low) // {share}"
    played, _, _ = trial(source, "riddlebook.games.trench_coat", high=high, guesses=guesses)
    assert played.score == Fraction(sum(map(prize, range(1, high + 1))), high)


def test_the_arguments_are_the_same_whatever_the_secret():
    played, _, _ = trial(
        "seen = []\ndef guess(*known):\n    assert known[1] == 9\n    return known[0]", high=9
    )
    assert played.score == 9


def test_only_the_replayed_round_shows_its_prints():
    source = "print('loaded')\ndef guess(low, high):\n    print(low)\n    return low"
    _, report, printed = trial(source, high=4)
    assert printed.split() == ["loaded", "1", "2", "3", "4"]
    assert len(report.replay) == 5


def test_a_range_too_large_to_cover_is_sampled_the_same_way_each_time():
    game = Game("riddlebook.games.hot_cold")
    first, second = (Trial(game, game.options({"high": 10**12}), "") for _ in range(2))
    assert (first.drawn, len(first.deals)) == (True, 2000)
    assert first.deals == second.deals


def test_a_few_misses_are_not_sampling_error_when_the_best_never_misses():
    source = """
def speak(number, said):
    place = min(len(said) // 2 + 1, 9)
    return "mine" if int(number * 2**place) % 2 else "yours"
"""
    played, report, _ = trial(source, "riddlebook.games.larger_number")
    assert 99 < played.score < 100
    assert report.result == "wrong"


def test_a_round_that_never_ends_is_stopped_and_its_start_replayed():
    rules = SimpleNamespace(
        start=lambda options, deal: 0,
        update=lambda state, move: state + 1,
        view=lambda state, draft: View(str(state)),
        challenge=Challenge(function="go", move=lambda s, go: go(), score=int, best=bool, label=""),
    )
    _, report, _ = trial("def go(): return 1", rules)
    assert "had not ended after 1,000 moves" in report.say
    assert len(report.replay) == 101
