"""What the build asks of the reader's Python, and what it hears back."""

from typing import NamedTuple


class Widget(NamedTuple):
    game: str  # Its module.
    options: str  # As JSON.
    code: str | None  # The file that holds the site's own modules, if it needs any.
    maths: bool = False


class Solution(NamedTuple):
    """An exercise's."""

    source: str
    checks: str
    plan: str  # As JSON.
    code: str | None


class Marker(NamedTuple):
    """A question's `mark`, with what it must accept and what it must not."""

    call: tuple[str, ...]
    right: tuple[str, ...]
    slips: tuple[str, ...]
    code: str | None


Tried = Solution | Marker  # These are only run, and get no slice.
Order = tuple[Widget, ...] | Tried


class Supplies(NamedTuple):
    """What a reader's worker is given."""

    riddlebook: bytes
    strings: dict[str, object]
    language: dict[str, object]
    bundles: dict[str, dict[str, object]]  # As in the host's `Site`.
    files: dict[str, bytes]  # The bundles' and the orders'.


class Outcome(NamedTuple):
    faults: list[tuple[int, str]]  # Each has the index of its widget, or else 0.
    left_out: dict[str, str]  # Why each other game that is not in the slice cannot be.
    bundles: list[str]  # Those that the whole runtime would need for the slice's games.
    packed: bytes = b""  # The slice, gzipped, if any game is in it.
