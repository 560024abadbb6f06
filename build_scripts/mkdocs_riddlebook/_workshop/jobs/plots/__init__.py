"""Puts the matplotlib figures that a run block shows in its output."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from mkdocs_riddlebook._workshop.imports import after_import
from mkdocs_riddlebook._workshop.jobs.plots.records import FIGURE_MARK, Plotted, Stage

__all__ = ["FIGURE_MARK", "Plotted", "Stage", "showing"]


@contextmanager
def showing(stage: Stage) -> Iterator[Plotted]:
    """For one block. It imports nothing until the code has imported matplotlib."""
    plotted = Plotted()
    with ExitStack() as stack:

        def take_over() -> None:
            from mkdocs_riddlebook._workshop.jobs.plots import screen

            stack.enter_context(screen.of(stage).switched_on(plotted))

        if "matplotlib" in sys.modules:
            take_over()
        else:
            after_import["matplotlib"] = take_over
            stack.callback(after_import.pop, "matplotlib")
        yield plotted
