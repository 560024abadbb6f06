"""How much one run may draw."""

from typing import NoReturn

from riddlebook._console import Overstep
from riddlebook._words.locale import text

# Commands are "idle" since a turtle last moved or left a mark.
MOST = {"commands": 100_000, "idle": 10_000, "strokes": 50_000, "turtles": 2_000}
# A stamp or a text counts as so many strokes, and one more for each so many corners or letters.
STAMP_STROKES, PER_STROKE = 4, 25
LARGEST_NUMBER = 10**15
FARTHEST = 10**9  # In pixels, from the middle.
LARGEST_SIZE = 100_000


class Allowance:
    def __init__(self) -> None:
        self._left = dict(MOST)
        self.spent = ""  # What has run out.

    def take(self, what: str, amount: int = 1) -> None:
        self._left[what] -= amount
        if self._left[what] < 0 or self.spent:
            self.spent = self.spent or what
            self.stop()

    def restore(self, what: str) -> None:
        self._left[what] = MOST[what]

    def stop(self) -> NoReturn:
        raise Overstep(text(f"turtle.too_many_{self.spent}", n=MOST[self.spent]))
