from fractions import Fraction

from riddlebook.puzzles import hot_cold, trench_coat
from riddlebook.puzzles.larger_number import (
    Box,
    Odds,
    Rules,
    Span,
    Talk,
    finished_talks,
    odds,
    talk_between,
)

strides = [3, 3, 3, 1]
talk = [{"caption": "Two numbers."}, {"move": "start", "caption": "Begin."}, {"move": "yours"}]


def hot_and_cold():
    return [hot_cold.guesses_needed(100), hot_cold.guesses_needed(n=20, warmth=True)]


def coat():
    best = trench_coat.best_play(high=1000, guesses=9)
    halving = trench_coat.plain_halving(high=1000, guesses=9)
    return [
        [list(best.first_guesses), len(best.secured), best.chance, best.expected],
        [halving.first_guess, halving.chance, halving.expected],
        trench_coat.expected_after(first_guess=500, high=1000, guesses=9),
    ]


def larger():
    rules = Rules(strategy="truthful", ending="either", bins=10)
    exact: Odds = odds(rules=rules)
    heard = talk_between(martina=Fraction(3, 5), olivia=Fraction(9, 10), rules=rules, most=20)
    half = Span(low=Fraction(0), high=Fraction(1, 2))
    return [
        [exact.right, exact.statements],
        [heard.said, heard.verdict, heard.box.area],
        len(list(finished_talks(rules=rules, most=3))),
        [Talk(rules=rules).speaker, Talk(rules=rules).cut],
        Box(martina=half, olivia=half).area_won_by(player="olivia"),
    ]
