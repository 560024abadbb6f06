"""`input()` where Python cannot wait: the program is run again, with the lines typed so far."""

import random
from collections.abc import Callable, Sequence

from riddlebook._console import News
from riddlebook._sandbox.report import Report

Hear = Callable[[News], object]
Run = Callable[[Callable[[str], str], Hear], Report]


class Leave(BaseException):
    pass


class Replay:
    """For one run. `hear` is told each piece of news once."""

    def __init__(self, hear: Hear) -> None:
        self._hear, self._told, self._chance = hear, 0, random.getstate()

    def attempt(self, run: Run, typed: Sequence[str]) -> Report | None:
        """Call `run(keyboard, hear)`. `None` means that it waits at the prompt last heard."""
        lines, heard = list(typed), 0

        def keyboard(prompt: str) -> str:
            if not lines:
                raise Leave
            return lines.pop(0)

        def hear(news: News) -> None:
            nonlocal heard
            heard += 1
            if heard > self._told:
                self._told = heard
                self._hear(news)

        random.setstate(self._chance)
        try:
            return run(keyboard, hear)
        except Leave:
            return None
