"""The console of a program that a reader is watching, with the limits on what it may keep up."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from riddlebook._console import Console, News, Overstep, console, sitting_at
from riddlebook._sandbox.program import OUTPUT_CHARACTERS, Output
from riddlebook._words.locale import text

SLEEP_SECONDS = 120  # In all, between one answer and the next.
_PYTHONS_SLEEP = time.sleep


class Watched(Console):
    def __init__(self, keyboard: Callable[[str], str], hear: Callable[[News], object]) -> None:
        super().__init__(keyboard, hear)
        self.output = Output(self._echo)
        self._really_sleep = time.sleep
        self._characters = 0
        self._slept = 0.0

    def ask(self, prompt: object = "", /, *, hidden: bool = False) -> str:
        prompt = str(prompt)
        self._spend(prompt)
        self._slept = 0
        try:
            line = super().ask(prompt, hidden=hidden)
        except EOFError:
            self.tell(ended=True)
            raise
        self._spend(f"{line}\n")
        return line

    def sleep(self, seconds: Any) -> None:
        """The page is told, so that it does not take a pause for a loop that never ends."""
        if isinstance(seconds, (int, float)) and seconds > 0:
            if seconds > SLEEP_SECONDS - self._slept + 1e-6:  # Tenths do not add up exactly.
                raise Overstep(text("terminal.too_sleepy", n=SLEEP_SECONDS))
            self._slept += seconds
            if self.sketch is not None:
                self.sketch.pause(seconds)
            self.tell(sleeping=seconds)
        self._really_sleep(seconds)

    def _echo(self, printed: str) -> None:
        self.tell(printed=printed)
        self._spend(printed)

    def _spend(self, shown: str) -> None:
        self._characters += len(shown)
        if self._characters > OUTPUT_CHARACTERS:
            raise Overstep(text("code.too_much", n=OUTPUT_CHARACTERS))


@contextmanager
def watched(keyboard: Callable[[str], str], hear: Callable[[News], object]) -> Iterator[Output]:
    """Sit at a new `Watched`. It gives what the program is to print to."""
    taken, before = Watched(keyboard, hear), time.sleep
    time.sleep = _sleep
    try:
        with sitting_at(taken):
            yield taken.output
    finally:
        time.sleep = before


def _sleep(seconds: Any, /) -> None:
    """`from time import sleep` can outlive a console, so this looks up whose turn it is."""
    current = console()
    (current.sleep if isinstance(current, Watched) else _PYTHONS_SLEEP)(seconds)
