"""Putting our own functions in the place of Python's, and knowing when they should not act."""

from collections.abc import Iterator
from contextlib import contextmanager


class Aside:
    """Work that the next attempt will not repeat: importing a library, or telling the page.

    It gets real chance and real time, so that it uses up none of the program's.
    """

    depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


@contextmanager
def replaced(owner: object, /, **stand_ins: object) -> Iterator[None]:
    before = {name: getattr(owner, name) for name in stand_ins}
    for name, value in stand_ins.items():
        setattr(owner, name, value)
    try:
        yield
    finally:
        for name, value in before.items():
            setattr(owner, name, value)
