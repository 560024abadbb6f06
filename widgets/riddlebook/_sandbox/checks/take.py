"""One run of a whole program, for a check. Nothing of it is shown unless the check fails."""

import math
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import partial
from typing import Any, NamedTuple

from riddlebook._console import Console, News, sitting_at
from riddlebook._sandbox.checks.keyboard import Player, PlayerFailed, Script
from riddlebook._sandbox.program import FAULTS, Output, Program, main_module, printing_to


class Piece(NamedTuple):
    text: str
    is_typed: bool = False


class Take:
    """`given` is some lines, or one function that plays."""

    def __init__(self, given: Sequence[object], seed: int | str) -> None:
        self.pieces: list[Piece] = []
        self.prompts: list[str] = []
        self.keyboard = self._keyboard_for(given)
        self.console = Console(self.keyboard, self._hear)
        self.output = Output(lambda printed: self.pieces.append(Piece(printed)))
        self.error: BaseException | None = None
        self.call = ""  # What was drawn by, if not by the program itself.
        self.verdict: Any = None  # On its drawing.
        self._seed, self._seen, self._checks_stdout = seed, 0, sys.stdout

    @property
    def typed(self) -> list[str]:
        return self.keyboard.lines[: self.keyboard.used]

    @property
    def unread(self) -> list[str]:
        return self.keyboard.lines[self.keyboard.used :]

    @property
    def transcript(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    def run(self, program: Program, then: Callable[[dict[str, Any]], None] | None = None) -> None:
        """`then` gets the program's names, while it still has its console."""
        try:
            with (
                main_module() as names,
                printing_to(self.output),
                sitting_at(self.console),
                _modules_kept(),
                _seeded(self._seed),
            ):
                program.run_to_exit(names)
                if then:
                    then(names)
                print(end="", flush=True)  # The code may have wrapped `sys.stdout`.
        except PlayerFailed as failure:
            self.error = failure.__cause__ or failure
            raise self.error from None
        except FAULTS as error:
            self.error = error
            raise

    def _keyboard_for(self, given: Sequence[object]) -> Script:
        if len(given) == 1 and callable(given[0]):
            return Player(partial(self._consult, given[0]))
        return Script(given)

    def _consult(self, player: Callable[[str], object]) -> object:
        with redirect_stdout(self._checks_stdout):
            return player("".join(piece.text for piece in self.pieces[self._seen :]))

    def _hear(self, news: News) -> None:
        if "asked" in news:
            self.prompts.append(news["asked"])
            self.pieces.append(Piece(news["asked"]))
        elif "typed" in news:
            self.pieces += [Piece(news["typed"], is_typed=True), Piece("\n")]
            self._seen = len(self.pieces)


class Printed(str):
    """What `run_with` gives. docs/exercises.md lists its public attributes."""

    take: Take

    @property
    def prompts(self) -> list[str]:
        return [*self.take.prompts]

    @property
    def typed(self) -> list[str]:
        return self.take.typed

    @property
    def transcript(self) -> str:
        return self.take.transcript

    @property
    def unread(self) -> int:
        return len(self.take.unread)


@contextmanager
def _modules_kept() -> Iterator[None]:
    """A slip such as `random.choice = "rock"` must not break the next run, or the checks."""
    before = [(vars(module), vars(module).copy()) for module in (math, random)]
    try:
        yield
    finally:
        for names, were in before:
            names.update(were)


@contextmanager
def _seeded(seed: int | str) -> Iterator[None]:
    """A program's own `random.seed()` must not bring real chance back."""
    state, reseed = random.getstate(), random.seed
    vars(random)["seed"] = lambda a=None, version=2: reseed(seed if a is None else a, version)
    reseed(seed)
    try:
        yield
    finally:
        random.seed = reseed
        random.setstate(state)
