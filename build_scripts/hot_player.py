"""Plays the guessing game that a reader of the hot-and-cold lesson writes."""

import re

CLUES = ("Higher", "Lower", "Yes")
# These name the choices, and are no clue.
CHOICES = re.compile(r"(higher|lower|yes|no)\W*(/|\bor\b)\W*(higher|lower|yes|no)")
OFFER = re.compile(r"play|press|^again|another (game|go|round)|ready|\by(es)?\W*(/|or)\W*no?\b")


class Halver:
    """When a method gives False, `doubt` says why."""

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.guess: int | None = None
        self.doubt = ""
        self._is_right = self._has_left = False
        self._read = 0  # How much of the transcript.

    def __repr__(self) -> str:
        """A check that fails shows it to the reader."""
        return f"a player whose last guess was {self.guess}" if self.guess else "a new player"

    def believes(self, seen: str) -> bool:
        """Takes the clue from all that the game has shown since the last reply."""
        if self.guess is None or self._is_right:
            return True
        words = re.findall("[a-z]+", CHOICES.sub("", seen.lower()))
        clues = [clue for clue in CLUES if any(re.fullmatch(f"{clue}+", w, re.I) for w in words)]
        self.doubt = self._take(clues)
        return not self.doubt

    def reply(self, seen: str) -> str | None:
        line = self._line_for(seen.lower().rstrip().rpartition("\n")[2])
        self._read += len(f"{seen}{line}\n")
        return line

    def has_won(self, transcript: str) -> bool:
        """Of a game that has ended."""
        if self.guess is None:
            self.doubt = "Your game never asked for my guess. Use input to ask."
        elif self.believes(transcript[self._read :]) and not self._is_right:
            self.doubt = "Your game ended before I found the secret. Use a loop to keep asking."
        return not self.doubt

    def _take(self, clues: list[str]) -> str:
        assert self.guess is not None
        if not clues:
            return f"I guessed {self.guess}, but you did not say Higher, Lower or Yes."
        if len(clues) > 1:
            return f"I guessed {self.guess}, and you said {' and '.join(clues)}. Say only one."
        if clues == ["Yes"]:
            self._is_right = True
        elif clues == ["Higher"]:
            self.low = self.guess + 1
        else:
            self.high = self.guess - 1
        if self.low <= self.high:
            return ""
        return (
            "None of my numbers fits all of your clues. Are Higher and Lower the right way round? "
            "Do you pick the secret just once, before the loop?"
        )

    def _line_for(self, prompt: str) -> str | None:
        letters = 1 if re.search(r"\by\b", prompt) else None
        if self._is_right:
            if self._has_left or not OFFER.search(prompt):
                return None
            self._has_left = True
            return "no"[:letters]
        if self.guess is None and not re.search(r"guess\b|number|\d", prompt):
            if "name" in prompt:
                return "Robin"
            if OFFER.search(prompt):
                return "yes"[:letters]
        self.guess = (self.low + self.high) // 2
        return str(self.guess)
