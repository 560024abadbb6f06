"""`riddlebook.show`: parts, tags and text in a program's output."""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from numbers import Number
from typing import Any
from weakref import WeakKeyDictionary

from riddlebook import _console
from riddlebook._console import Console, Overstep, console
from riddlebook._engine import maths
from riddlebook._markup import TEX_START, Element, tag, to_html
from riddlebook._words.locale import text
from riddlebook._words.ornament import OR_TYPESET, is_plainly_maths
from riddlebook.parts._plot.handles import Handle
from riddlebook.parts._plot.layer import Layer

# For one run.
MOST_SHOWS = 100
MOST_CHARACTERS = 2_000_000
# For one call.
MOST_THINGS = 1_000

_so_far: WeakKeyDictionary[Console, tuple[int, int]] = WeakKeyDictionary()


def show(things: tuple[object, ...]) -> None:
    if console() is _console._consoles[0]:
        raise RuntimeError(text("showing.nowhere"))
    if not things:
        raise TypeError(text("showing.nothing"))
    found = list(islice(_flat(things), MOST_THINGS + 1))
    if len(found) > MOST_THINGS:
        raise ValueError(text("showing.too_many_things", n=MOST_THINGS))
    if len(things) == 1 and things[0] is None:
        raise TypeError(text("showing.none"))
    if len(found) > 1:  # So that `won and tag(...)` can stand among them, as in a view.
        found = [thing for thing in found if thing is not False]
    together: list[Element] = []
    figures = set()
    for thing in found:
        if not (figure := _figure_of(thing)):
            together += [] if thing is None else [_element(thing)]
        elif figure not in figures:
            _tell(together)
            together = []
            figures.add(figure)
            figure.show()  # In the build, that puts it in the page.
    _tell(together)


def _flat(things: Iterable[object]) -> Iterator[object]:
    for thing in things:
        if isinstance(thing, Iterable) and not isinstance(thing, (str, bytes, dict)):
            yield from _flat(thing)
        else:
            yield thing


def _figure_of(thing: Any) -> Any:
    """The matplotlib figure that `thing` is, or is drawn on."""
    artists = sys.modules.get("matplotlib.artist")
    is_drawn = artists and isinstance(thing, artists.Artist) and thing.figure
    return thing.figure.figure if is_drawn else None


def _element(thing: object) -> Element:
    if isinstance(thing, Element):
        return thing
    if isinstance(thing, (str, Number)):
        return tag("p", str(thing), class_="rb-shown-text")
    if isinstance(thing, (Layer, Handle)):
        raise TypeError(text("showing.layer"))
    if callable(thing):
        name = getattr(thing, "__name__", "")
        if not name.isidentifier():
            raise TypeError(text("showing.lambda"))
        is_part = getattr(thing, "__module__", "").startswith("riddlebook.parts")
        raise TypeError(text("showing.function", name=f"parts.{name}" if is_part else name))
    raise TypeError(text("showing.unknown", kind=type(thing).__name__))


def _tell(elements: list[Element]) -> None:
    if not elements:
        return
    html = to_html(elements)
    shows, characters = _so_far.get(console(), (0, 0))
    if shows >= MOST_SHOWS:
        raise Overstep(text("showing.too_often", n=MOST_SHOWS))
    if characters + len(html) > MOST_CHARACTERS:
        raise Overstep(text("showing.too_large", n=MOST_CHARACTERS))
    _so_far[console()] = shows + 1, characters + len(html)
    console().tell(shown=_marked(html))


def _marked(html: str) -> str:
    if TEX_START in html:
        return maths.marked_html(html)
    return f"{html}{OR_TYPESET}{maths.marked_html(html)}" if _has_maths(html) else html


def _has_maths(html: str) -> bool:
    """As in a game, dollars stay text unless one pair of them plainly holds a formula."""
    if not maths.may_have_maths(html):
        return False
    runs = (maths.unescape(run.rpartition(">")[2]) for run in html.split("<"))
    formulas = (each for run in runs for each in maths.pieces(run) if not isinstance(each, str))
    return any(is_plainly_maths(formula.tex) for formula in formulas)
