"""Stands in for the desktop on which a page's figures would open."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any
from weakref import WeakSet

import matplotlib
from matplotlib import pyplot
from matplotlib._pylab_helpers import Gcf

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.guard import clock
from mkdocs_riddlebook._workshop.jobs import data_colours, figure_numbers, figures
from mkdocs_riddlebook._workshop.jobs.plots import diversions
from mkdocs_riddlebook._workshop.jobs.plots.description import described
from mkdocs_riddlebook._workshop.jobs.plots.records import FIGURE_MARK, Plotted, Stage
from mkdocs_riddlebook._workshop.jobs.svg import FILL, STROKE, Kept, is_dark
from riddlebook._inner import TimedOut, console


class Screen:
    """One page's open figures and style, which last from each of its blocks to the next."""

    def __init__(self, stage: Stage) -> None:
        self.styled, self._closes = stage.styled, stage.closes
        self.last_closed: Any = None
        self._style: dict[Any, Any] | None = None
        self._backend = "svg"
        self._open: dict[Any, Any] = {}
        self._picks: set[data_colours.Colour] = set()
        self._shown: WeakSet[Any] = WeakSet()
        self._saved: WeakSet[Any] = WeakSet()
        self._moving: dict[Any, None] = {}  # Those in an animation, which shows its last frame.
        self._numbers: dict[Any, int] = {}
        self._plotted, self._drawings = Plotted(), 0

    @contextmanager
    def switched_on(self, plotted: Plotted) -> Iterator[None]:
        self._plotted, self._drawings = plotted, 0
        with (
            self._own_state(),
            data_colours.noting_picks(self._picks),
            figure_numbers.noting_labels(),
            diversions.to(self),
        ):
            try:
                yield
            finally:
                self._end_block()

    def show_all(self, block: bool | None) -> None:
        """A blocking `plt.show()` returns only once its windows have been closed."""
        drawn = [figure for figure in _open_figures() if not figures.is_empty(figure)]
        if not drawn and not self._drawings:
            self._note("`plt.show()` has nothing to show; draw something before it")
        for figure in drawn:
            self.show(figure)
        if self._closes and (block or (block is None and not matplotlib.is_interactive())):
            self.last_closed = pyplot.gcf() if drawn else self.last_closed
            pyplot.close("all")

    def show(self, figure: Any) -> None:
        """Unless it still looks as it did when it was last shown."""
        self._moving.pop(figure, None)
        if figure in self._shown and not figure.stale:
            return
        if figures.is_empty(figure):
            self._note("a figure that is shown is empty; draw on it first")
        elif picture := self._attempt(figure):
            svg, description = picture
            self._plotted.descriptions.append(description)
            console().tell(shown=FIGURE_MARK + svg)
        self._shown.add(figure)
        figure.stale = False

    def animate(self) -> None:
        self._moving |= dict.fromkeys(_open_figures())

    def closing(self, figure: Any) -> None:
        if figure in self._moving:
            self.show(figure)

    def saving(self, figure: Any) -> None:
        self._saved.add(figure)

    def _attempt(self, figure: Any) -> tuple[str, str] | None:
        """Its SVG and description. If it cannot be drawn, the code itself has not failed."""
        self._drawings += 1
        if self._drawings > _limits.FIGURES_IN_A_BLOCK:
            most = _limits.FIGURES_IN_A_BLOCK
            self._note(f"a block shows {most} figures at most, so the rest are left out")
            return None
        picks = set(self._picks)
        try:
            clock.restart()  # Drawing is not the author's time.
            with matplotlib.rc_context(figures.AS_SVG):
                return _drawn(figure, picks), described(figure)
        except Mistake as mistake:
            self._note(f"a figure is left out: {mistake.message}")
        except TimedOut:
            self._note("a figure is left out, as it takes too long to draw; draw fewer points")
        except Exception as error:
            said = " ".join(str(error).split())[:300]
            self._note(f"a figure is left out, as drawing it raised {type(error).__name__}: {said}")
        finally:
            clock.restart()
            self._picks &= picks
        return None

    def _note(self, note: str) -> None:
        if note not in self._plotted.notes:
            self._plotted.notes.append(note)

    def _end_block(self) -> None:
        if matplotlib.is_interactive():  # After `plt.ion()`, a figure needs no `show`.
            self.animate()
        for figure in list(self._moving):
            self.show(figure)
        unseen = [each for each in _open_figures() if each not in self._shown | self._saved]
        self._plotted.settled = [at for each, at in self._numbers.items() if each not in unseen]
        for figure in unseen:
            if figure not in self._numbers and not figures.is_empty(figure):
                self._plotted.waiting.append(self._numbers.setdefault(figure, len(self._numbers)))

    @contextmanager
    def _own_state(self) -> Iterator[None]:
        """Values and other pages share this process, and so pyplot."""
        backend, others = matplotlib.get_backend(), _swap_figures({})
        with matplotlib.rc_context(self._style):
            if self._style is None and self.styled:
                figures.use_style()
            pyplot.switch_backend(self._backend)
            _swap_figures(self._open)
            try:
                yield
            finally:
                self._backend, self._open = matplotlib.get_backend(), _swap_figures({})
                self._style = {**matplotlib.rcParams.copy()}
                pyplot.switch_backend(backend)
                _swap_figures(others)


@lru_cache(1)
def of(stage: Stage) -> Screen:
    return Screen(stage)


def _open_figures() -> list[Any]:
    return [manager.canvas.figure for _, manager in sorted(Gcf.figs.items())]


def _swap_figures(managers: dict[Any, Any]) -> dict[Any, Any]:
    before = dict(Gcf.figs)
    Gcf.figs.clear()
    Gcf.figs.update(managers)
    return before


def _drawn(figure: Any, picks: set[data_colours.Colour]) -> str:
    *ground, opacity = figure.get_facecolor()
    if opacity and is_dark(*ground):  # Its pale ink needs that ground, whatever the theme.
        figure.set_gid("rb-whole")
        whole = {"rb-whole": Kept(frozenset({FILL, STROKE}), on_page=False)}
        return figures.as_svg(figure, whole, transparent=False)
    return figures.as_svg(figure, data_colours.mark(figure, picks))
