"""Plays the guessing game that a reader of the hot-and-cold lesson writes."""

import re


class Halver:
    """A player for `run_with`. It believes the first clue that follows each guess."""

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.guess: int | None = None

    def __call__(self, seen: str) -> int | None:
        if self.guess is not None:
            clue = re.search("higher|lower|yes", seen.lower())
            assert clue, f"I guessed {self.guess}, but got no clue. Print Higher, Lower or Yes."
            if clue[0] == "yes":
                return None
            if clue[0] == "higher":
                self.low = self.guess + 1
            else:
                self.high = self.guess - 1
            assert self.low <= self.high, (
                "No number fits all of your clues. Are they the right way round? "
                "Does the secret stay the same?"
            )
        self.guess = (self.low + self.high) // 2
        return self.guess
