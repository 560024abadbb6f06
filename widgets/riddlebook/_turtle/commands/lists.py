"""The commands by name, from which the classes and the module are made."""

from collections.abc import Callable
from typing import Any, TypeVar

Command = Callable[..., Any]
_C = TypeVar("_C", bound=Command)


class Commands(dict[str, Command]):
    def add(self, *short_names: str) -> Callable[[_C], _C]:
        def adding(command: _C) -> _C:
            self.update(dict.fromkeys((command.__name__, *short_names), command))
            return command

        return adding


TURTLE, SCREEN = Commands(), Commands()
