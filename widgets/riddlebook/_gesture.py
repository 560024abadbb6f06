"""How a control declares what a reader does to it, and the moves that may come of that."""

from collections.abc import Iterable, Mapping
from random import Random

BAD_INPUT = ["", " ", "abc", "3.5", "0", "-1", "1,000", "9" * 30, "1/0", "<script>", "²"]


class Gesture:
    """Its move is `move`, then a line from each `Field` in its element, that element included."""

    marks: Mapping[str, str] = {}  # The attributes by which the host knows it.
    move: str | None = None  # `None` if it makes no move of its own.


class Field(Gesture):
    """A gesture by which the reader enters a value."""

    ends: tuple[int, int] | None = None  # If it asks for a whole number.
    takes_words = False
    is_typed = False

    def sample(self, rng: Random) -> str:
        """What a careless reader might enter."""
        raise NotImplementedError

    def sweep(self) -> Iterable[object]:
        """The entries to try one by one, as far as there is time."""
        return range(self.ends[0], self.ends[1] + 1) if self.ends else ()


class Number(Field):
    """A whole number, set on a slider or else typed, which may come out as anything."""

    ends: tuple[int, int]

    def __init__(self, low: float, high: float, *, typed: bool = True) -> None:
        self.ends, self.is_typed = (int(low), int(high)), typed

    def sample(self, rng: Random) -> str:
        if self.is_typed and rng.random() < 0.15:
            return rng.choice(BAD_INPUT)
        return str(rng.choice(self.ends) if rng.random() < 0.15 else rng.randint(*self.ends))


class Words(Field):
    """Free text. `examples` are what a reader who is paying attention might type."""

    takes_words = is_typed = True

    def __init__(self, examples: list[str]) -> None:
        self._examples = examples

    def sample(self, rng: Random) -> str:
        return rng.choice(self._examples if self._examples and rng.random() < 0.5 else BAD_INPUT)
