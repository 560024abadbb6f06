"""Keeps apart the players for whom one strategy speaks."""

import sys
from types import ModuleType

from riddlebook._sandbox.program import Output, Program, main_module, printing_to


class Players:
    """For one round. Each player runs a copy of the program, loaded when she is first asked.

    Copying the function would not do: its globals, defaults and closure would still be shared.
    """

    def __init__(self, program: Program, function: str) -> None:
        self._program, self._function = program, function
        self._copies: dict[object, ModuleType] = {}

    def ask(self, player: object, /, *known: object, **named: object) -> object:
        copy = self._copies.get(player) or self._load(player)
        # As `main_module` does, which is too slow for every move.
        before, sys.modules["__main__"] = sys.modules["__main__"], copy
        try:
            return getattr(copy, self._function)(*known, **named)
        finally:
            sys.modules["__main__"] = before

    def leave(self) -> None:
        """Free the copies now. Thousands could pile up before Python looked for cycles."""
        for copy in self._copies.values():
            vars(copy).clear()

    def _load(self, player: object) -> ModuleType:
        copy = self._copies[player] = ModuleType("__main__")
        # What the program prints as it loads has been shown once already.
        with main_module(copy) as names, printing_to(Output()):
            self._program.run(names)
        return copy
