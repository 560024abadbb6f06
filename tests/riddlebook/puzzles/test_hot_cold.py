import random
from collections import defaultdict
from fractions import Fraction
from functools import cache

import pytest

from riddlebook.puzzles.hot_cold import (
    Run,
    cuts_needed,
    guesses_needed,
    halving,
    runs_after,
    safe_cuts,
    safe_guesses,
)


def brute_force(n, warmth):
    """Tries every guess against sets of candidates. It assumes nothing about runs or bounds."""

    def sign(number):
        return (number > 0) - (number < 0)

    @cache
    def wins(candidates, previous, guesses):
        if guesses == 0:
            return False
        for guess in range(1, n + 1):
            by_clue = defaultdict(set)
            for secret in candidates - {guess}:
                felt = warmth and previous and sign(abs(secret - guess) - abs(secret - previous))
                by_clue[secret > guess, felt].add(secret)
            if all(
                wins(frozenset(left), warmth and guess, guesses - 1) for left in by_clue.values()
            ):
                return True
        return False

    return next(g for g in range(1, n + 1) if wins(frozenset(range(1, n + 1)), None, g))


@cache
def cuts_by_search(tiles):
    sides = (max(cuts_by_search(k), cuts_by_search(tiles - k)) for k in range(1, tiles))
    return 1 + min(sides, default=-1)


@cache
def guesses_by_search(n):
    sides = (max(guesses_by_search(k), guesses_by_search(n - 1 - k)) for k in range(n))
    return 1 + min(sides, default=-1)


def test_the_reference_answers_hold():
    assert [guesses_needed(n) for n in (10, 16, 50, 100, 10**6)] == [4, 5, 6, 7, 20]
    assert [guesses_needed(n, warmth=True) for n in (10, 16, 50, 100)] == [3, 4, 5, 6]
    covered = [max(n for n in range(1, 40) if guesses_needed(n, True) <= g) for g in (1, 2, 3, 4)]
    assert covered == [1, 3, 11, 27]
    assert [cuts_needed(n) for n in (16, 50, 100)] == [4, 6, 7]
    assert safe_cuts(Run(1, 100), 7) == (36, 64)
    assert safe_guesses(Run(1, 100), 7) == (37, 64)


@pytest.mark.parametrize(("n", "mean"), [(10, "2.9"), (100, "5.8")])
def test_halving_takes_the_known_mean(n, mean):
    total = sum(len(halving(Run(1, n), secret)) for secret in range(1, n + 1))
    assert Fraction(total, n) == Fraction(mean)


def test_the_walkthrough_leaves_the_known_runs():
    runs = runs_after(Run(1, 100), [50, 75, 62, 68], 65)[1:]
    assert runs == [(51, 100), (51, 74), (63, 74), (63, 67)]
    assert [Run(51, 100).worst_case(guess) for guess in (51, 75, 76, 100)] == [49, 25, 25, 49]


@pytest.mark.parametrize("warmth", [False, True])
def test_the_solver_agrees_with_brute_force(warmth):
    for n in [*range(1, 18), 27, 28]:
        assert guesses_needed(n, warmth) == brute_force(n, warmth), n


def test_safe_moves_are_just_those_that_keep_a_win_sure():
    rng = random.Random(1)
    for _ in range(300):
        low, size, budget = rng.randint(-20, 20), rng.randint(2, 110), rng.randint(1, 8)
        run = Run(low, low + size - 1)
        first, last = safe_cuts(run, budget)
        assert list(range(first, last + 1)) == [
            low + k - 1
            for k in range(1, size)
            if max(cuts_by_search(k), cuts_by_search(size - k)) < budget
        ]
        first, last = safe_guesses(run, budget)
        assert list(range(first, last + 1)) == [
            low + k
            for k in range(size)
            if max(guesses_by_search(k), guesses_by_search(size - 1 - k)) < budget
        ]


@pytest.mark.parametrize(("n", "warmth"), [(0, False), (2.5, False), (10**6, True)])
def test_an_impossible_question_is_refused(n, warmth):
    with pytest.raises(ValueError, match=r"; (give|lower)"):
        guesses_needed(n, warmth)
