"""What the build and the workshop tell each other about a run block's figures."""

from dataclasses import dataclass, field
from typing import NamedTuple

# Stands before a figure's SVG. No part can start so, as text is always escaped.
FIGURE_MARK = "<!--figure-->"


class Stage(NamedTuple):
    page: str
    styled: bool
    """Whether the page may show a figure. One that only saves or measures them keeps their look."""
    closes: bool = True  # Whether `plt.show()` closes the figures, as it does on a desktop.


@dataclass
class Plotted:
    descriptions: list[str] = field(default_factory=list)  # One for each figure that was shown.
    notes: list[str] = field(default_factory=list)
    # The figures that nobody has seen yet, and those that no longer wait, by their numbers.
    waiting: list[int] = field(default_factory=list)
    settled: list[int] = field(default_factory=list)
