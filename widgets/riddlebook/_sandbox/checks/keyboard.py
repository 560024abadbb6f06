"""Types a check's lines into the reader's program."""

from collections.abc import Callable, Sequence
from numbers import Number

from riddlebook._console import Overstep, Unheard
from riddlebook._sandbox.typist import Typist
from riddlebook._words.locale import text

MOST_TURNS = 1000


class PlayerFailed(Overstep):
    """Carries an error in the checks' player past the program's own handlers, as its cause."""


class Script(Typist):
    """Lines that are settled beforehand."""

    def __init__(self, given: Sequence[object] | None) -> None:
        self.lines = [line for each in given or () for line in _line(each).splitlines() or [""]]
        super().__init__(None if given is None else self.lines)

    def __call__(self, prompt: str) -> str:
        try:
            return super().__call__(prompt)
        except (Overstep, Unheard) as error:
            error.args = (self._no_more(),)
            raise

    def _no_more(self) -> str:
        n = len(self.lines)
        return text("checks.asked_more", n=n) if n else text("checks.asked_any")


class Player(Script):
    """Lines that `reply` makes up one at a time. It gives `None` when it has no more."""

    def __init__(self, reply: Callable[[], object]) -> None:
        super().__init__(())
        self._reply = reply

    def __call__(self, prompt: str) -> str:
        if self.used == MOST_TURNS:
            raise Overstep(text("checks.asked_on", n=MOST_TURNS))
        try:
            reply = self._reply()
            line = None if reply is None else _line(reply)
        except Exception as error:
            raise PlayerFailed from error
        if line is None:
            return super().__call__(prompt)
        self.lines.append(line)
        self.used += 1
        return line

    def _no_more(self) -> str:
        return text("checks.asked_again")


def _line(given: object) -> str:
    if isinstance(given, (str, Number)):
        return str(given)
    fix = "pass a player alone" if callable(given) else "for a list of lines, write `*lines`"
    raise TypeError(f"a typed line is text or a number, not a {type(given).__name__}; {fix}")
