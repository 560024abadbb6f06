"""Diverts to a page's screen all that would open a window, or wait at one.

A backend of our own would not do, as the code may choose another. Outside a run block, each
function does as it always did.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import matplotlib
from matplotlib import pyplot
from matplotlib.backend_bases import FigureCanvasBase, FigureManagerBase
from matplotlib.figure import Figure

_WINDOWLESS = ("agg", "cairo", "pdf", "pgf", "ps", "svg", "template")

_screens: list[Any] = []


@contextmanager
def to(screen: object) -> Iterator[None]:
    _screens.append(screen)
    try:
        yield
    finally:
        _screens.pop()


def _diverts(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    """The function gets the screen and the original, and then the call's arguments."""

    def install(instead: Callable[..., Any]) -> None:
        original = getattr(owner, name)

        @wraps(original)
        def diverted(*arguments: Any, **options: Any) -> Any:
            if _screens:
                return instead(_screens[-1], original, *arguments, **options)
            return original(*arguments, **options)

        setattr(owner, name, diverted)
        # Such as `pylab`, or a site's module that a value has loaded already.
        for module in list(sys.modules.values()):
            if getattr(module, "__dict__", {}).get(name) is original:
                setattr(module, name, diverted)

    return install


@_diverts(pyplot, "show")
def _show_all(screen: Any, _: Any, *, block: bool | None = None) -> None:
    screen.show_all(block)


@_diverts(Figure, "show")
def _show(screen: Any, _: Any, figure: Figure, warn: bool = True) -> None:
    screen.show(figure)


@_diverts(pyplot, "pause")
def _pause(screen: Any, _: Any, interval: float) -> None:
    screen.animate()


@_diverts(FigureCanvasBase, "start_event_loop")
def _wait_for_click(screen: Any, _: Any, canvas: Any, timeout: float = 0) -> None:
    screen.animate()


@_diverts(FigureManagerBase, "destroy")
def _close(screen: Any, destroy: Any, manager: Any) -> None:
    screen.closing(manager.canvas.figure)
    destroy(manager)


@_diverts(Figure, "draw")
def _draw(_: Any, draw: Any, figure: Figure, renderer: Any) -> None:
    """Only the screen may call a figure fresh, since that is how it knows what has changed."""
    was_stale = figure.stale
    draw(figure, renderer)
    figure._stale = was_stale  # type: ignore[attr-defined]  # The property would draw it again.


@_diverts(Figure, "savefig")
def _save(screen: Any, save: Any, figure: Figure, *arguments: Any, **options: Any) -> None:
    screen.saving(figure)
    save(figure, *arguments, **options)


@_diverts(pyplot, "savefig")
def _save_current(screen: Any, save: Any, *arguments: Any, **options: Any) -> None:
    """Straight after `plt.show()` it would save a blank."""
    if screen.last_closed and not pyplot.get_fignums():
        save = screen.last_closed.savefig
    save(*arguments, **options)


@_diverts(pyplot, "switch_backend")
def _switch(_: Any, switch: Any, newbackend: object) -> None:
    switch(newbackend if str(newbackend).lower() in _WINDOWLESS else "agg")


@_diverts(Figure, "tight_layout")
def _tighten(screen: Any, tighten: Any, figure: Figure, **options: Any) -> None:
    """Our style has seen to that, and matplotlib refuses to change over after a colour bar."""
    if not (screen.styled and figure.get_constrained_layout()):
        tighten(figure, **options)


@_diverts(Figure, "subplots_adjust")
def _adjust(screen: Any, adjust: Any, figure: Figure, *arguments: Any, **options: Any) -> None:
    """Our style's layout would overrule the author's."""
    if screen.styled and figure.get_constrained_layout():
        with matplotlib.rc_context({"figure.constrained_layout.use": False}):
            figure.set_layout_engine(None)
    adjust(figure, *arguments, **options)
