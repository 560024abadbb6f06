"""The numbers, checks and figures of the hot-and-cold lesson."""

from typing import TYPE_CHECKING

from riddlebook.puzzles.hot_cold import (
    Run,
    guesses_needed,
    halving,
    reach,
    runs_after,
    safe_guesses,
)

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SMALL = 10
BIG = 100
HUGE = 1_000_000
EXAMPLE_GUESS = 6
SECRET = 65
DARE = 10
FRIEND = 1_000

numbers = Run(1, BIG)
times_bigger = BIG // SMALL
budget = guesses_needed(BIG)
small_budget = guesses_needed(SMALL)
huge_budget = guesses_needed(HUGE)
budget_with_warmth = guesses_needed(BIG, warmth=True)
small_budget_with_warmth = guesses_needed(SMALL, warmth=True)
reaches = [reach(guesses) for guesses in range(DARE + 1)]
most_in_dare = reaches[DARE]
safe_openings = safe_guesses(numbers, budget)

example_left = Run(1, SMALL).after(EXAMPLE_GUESS, secret=1)
example_removed = SMALL - example_left.size

walk = halving(numbers, SECRET)
left = runs_after(numbers, walk, SECRET)

# The quiz starts where the walkthrough's first guess leaves off.
quiz = left[1]
quiz_twin = quiz.middle + 1
at_worst = {
    "low": quiz.worst_case(quiz.low),
    "middle": quiz.worst_case(quiz.middle),
    "high": quiz.worst_case(quiz.high),
}


def is_strongest(option: str) -> bool:
    best = min(quiz.worst_case(guess) for guess in range(quiz.low, quiz.high + 1))
    return quiz.worst_case(int(option)) == best


def creeping_and_halving(most: int) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure()
    axes = figure.subplots()
    sizes = range(1, most + 1)
    needed = [guesses_needed(size) for size in sizes]
    axes.plot(sizes, sizes, "--", color="C1")
    axes.plot(sizes, needed, color="C0", linewidth=3)
    axes.text(0.8 * most, 0.88 * most, f"One by one: {most}", color="C1", ha="right", weight="bold")
    axes.text(most, needed[-1] + 4, f"Halving: {needed[-1]}", color="C0", ha="right", weight="bold")
    axes.set(xlabel="How many numbers", ylabel="Guesses, at worst", xlim=(0, most), ylim=(0, most))
    return figure
