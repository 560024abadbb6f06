"""`run_with` and `same_drawing`."""

import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from riddlebook._sandbox.checks.take import Printed, Take
from riddlebook._sandbox.program import CHECKS_FILE, Program, block_file

AIDS = ("run_with", "same_drawing")


class Plan(NamedTuple):
    """What the build has worked out that an exercise's checks need."""

    aids: Sequence[str] = ()  # Not those whose names the author has given to something else.
    first_run: bool = True  # Whether the reader's code runs before the checks do.
    solution: str = ""  # For `same_drawing`.
    typed: list[str] | None = None  # For the first run. Without these, the reader types.


PLAIN = Plan()


class Aids:
    """For one marking of `program`."""

    def __init__(self, program: Program, plan: Plan) -> None:
        self._program, self._plan = program, plan
        # The latest take from each set of the checks' lines, with the newest last.
        self.takes: dict[frozenset[int], Take] = {}
        self.drawings: list[tuple[Take, Take]] = []  # The reader's, and the solution's.
        if plan.solution:
            # In the page this may start a download, after which everything is run again.
            self._sketching = import_module("riddlebook._sandbox.checks.sketching")
            self._solution = Program(plan.solution, block_file(0))

    def names(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._plan.aids}

    def run_with(self, *lines: object, seed: int | str = 0) -> Printed:
        take = self._begin(lines, seed)
        take.run(self._program)
        printed = Printed(take.output.getvalue())
        printed.take = take
        return printed

    def same_drawing(
        self, *lines: object, call: str = "", seed: int | str = 0, **options: Any
    ) -> bool:
        if any(map(callable, lines)) or not isinstance(call, str):
            raise TypeError('same_drawing takes lines to type, or such as call="square(50)"')
        drawn, wanted = self._begin(lines, seed), Take(lines, seed)
        self._sketching.draw(drawn, self._program, call)
        self._sketching.draw(wanted, self._solution, call)
        self.drawings.append((drawn, wanted))
        drawn.verdict = self._sketching.compare(
            drawn.console.sketch, wanted.console.sketch, **options
        )
        return bool(drawn.verdict.same)

    def _begin(self, lines: tuple[object, ...], seed: int | str) -> Take:
        stack = traceback.walk_stack(sys._getframe())
        place = frozenset(line for frame, line in stack if frame.f_code.co_filename == CHECKS_FILE)
        self.takes.pop(place, None)
        take = self.takes[place] = Take(lines, seed)
        return take
