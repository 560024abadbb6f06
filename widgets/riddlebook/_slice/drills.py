"""Exercises C code that a game plainly may need, but that a few visits could pass by."""

import builtins
import math
import sys
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

_NAMES = "acos asin atan cos erf erfc exp expm1 gamma lgamma log log10 log1p log2 sin tan tanh"
# Their paths, and the parts of their tables that they read, depend on the number.
_SWEPT: list[Callable[[float], object]] = [
    *(getattr(math, name) for name in _NAMES.split()),
    lambda x: abs(x) ** 0.37,
    lambda x: round(x, 2),
    "{:.2f}".format,
    repr,
]
_HARMLESS = "abs all any bin chr divmod enumerate len max min ord reversed round set sorted sum zip"
_BUILT_IN = {name: getattr(builtins, name) for name in _HARMLESS.split()}
_DEPTH = 300


def swept() -> list[str]:
    """The name of each function that `sweep` can take. Only those from `math` are told apart."""
    names = _NAMES.split()
    return [*names, *[""] * (len(_SWEPT) - len(names))]


def basics(names: list[str]) -> None:
    """`names` are those in the games' code. Any that is a plain value's method is called."""
    for name in sorted({*names} - {"encode"}):  # That would look for the codec `a` on the disk.
        # Python swaps in a special function for a step once that has been taken a few times.
        for _ in range(3):
            for arguments in (), (1,), ("a",), ([2, 1],), (1, 1), ("a", "b"):
                for value in "a b", [1, "a"], (1, "a"), {"a": 1}, {1}, 5, 0.5:
                    if function := getattr(value, name, None) or _BUILT_IN.get(name):
                        with suppress(Exception):
                            function(*arguments)
    _chance(names)
    if "Fraction" in names and "fractions" in sys.modules:
        _fractions()
    if paths := sys.modules.get("riddlebook.parts._plot.paths"):
        _edges(paths)
    _descend(_DEPTH)
    for n in range(1, 9):
        x = n + 0.5
        n + x, n - x, n * x, n / x, x + n, x - n, x * n, x / n, n & n, n | n, n ^ n
        "★" * n
    for character in map(chr, range(256)):
        character.isdecimal()
    [[] for _ in range(5000)]  # Enough for Python to think of collecting them.


def _chance(names: list[str]) -> None:
    """A draw is made again if it falls out of range, which for some ranges is seldom."""
    rng = Random(0)
    draws: dict[str, tuple[object, ...]]
    draws = {"randint": (1, 5), "randrange": (5,), "choice": ("abcde",), "shuffle": ([*"abcde"],)}
    draws |= {"normalvariate": (0, 1), "gauss": (0, 1), "expovariate": (1,), "uniform": (0, 1)}
    for name in sorted(draws.keys() & names) * 20:
        getattr(rng, name)(*draws[name])


def _fractions() -> None:
    third = sys.modules["fractions"].Fraction(1, 3)
    for x in (third, 2, 0.5) * 3:
        third + x, third - x, third * x, third / x, x + third, x - third, x * third, x / third
        third < x, third <= x, third == x, third > x, third >= x, -third, abs(third), third**2
    # What holds them is compared too. That reads a table, which differs when the two are equal.
    alike: Any
    for alike in 5, 10**20, "a", (1,):
        for other in alike, alike * 2:
            _ = alike < other, alike <= other, alike == other, alike > other, alike >= other


def _edges(paths: Any) -> None:
    """A line or an area may leave its plot only now and then, and by any side."""
    middle, far = paths.SIDE / 2, paths.SIDE * 2.0
    centre = middle, middle
    for outside in [(middle, far), (far, middle), (middle, -far), (-far, middle)] * 3:
        run = [centre, outside, centre, (0.0, 0.0)]
        paths.stroke(run), paths.polygon(run)


def _descend(depth: int) -> None:
    """Past the end of the first block of Python's stack, which old calls have left unclean."""
    if depth:
        _descend(depth - 1)


def nothing() -> None:
    """Shows what it takes to ask for a drill."""


def touch(index: int) -> None:
    """A game that needs every function that this does is taken to need those of `sweep` too."""
    _SWEPT[index](0.6)


def sweep(index: int) -> None:
    function = _SWEPT[index]
    getattr(math, swept()[index], None)  # As a game would look it up.
    for scale in 0.001, 0.1, 1.0, 4.0, 30.0, 1000.0:
        for step in range(-120, 120):
            with suppress(ValueError, OverflowError):
                function(scale * step / 119.3)
