"""Words for a figure that its author has not described."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from matplotlib.collections import PathCollection, PolyCollection, QuadMesh
from matplotlib.container import BarContainer
from matplotlib.contour import ContourSet
from matplotlib.patches import Wedge

from mkdocs_riddlebook._workshop.jobs import figure_numbers
from riddlebook import write_number
from riddlebook._inner import current

MOST_PANELS = 6
MOST_NAMES = 12


def described(figure: Any) -> str:
    """Ask once it has been drawn, which settles its ticks."""
    panels = [axes for axes in figure.axes if axes.get_visible() and not hasattr(axes, "_colorbar")]
    with figure_numbers.in_language(figure):
        sentences = [
            _say("panels", n=len(panels)) if len(panels) > 1 else "",
            "" if panels else _say("plot"),
            _say("title", title=_plain(figure.get_suptitle())),
            *(sentence for axes in panels[:MOST_PANELS] for sentence in _panel(axes)),
            *(_key(legend.get_texts()) for legend in figure.legends),
        ]
    return " ".join(filter(None, sentences))


def _say(key: str, **values: object) -> str:
    return current().text(f"showing.{key}", **values) if all(values.values()) else ""


def _panel(axes: Any) -> Iterator[str]:
    kinds = _kinds(axes)
    yield from map(_say, kinds)
    titles = (_plain(axes.get_title(side)) for side in ("left", "center", "right"))
    yield _say("title", title=_listed(titles))
    if axes.axison and "pie" not in kinds:
        yield _say("across", label=_axis(axes.xaxis))
        yield _say("up", label=_axis(axes.yaxis))
    if legend := axes.get_legend():
        yield _key(legend.get_texts())
    elif "pie" in kinds:
        yield _key(axes.texts)


def _kinds(axes: Any) -> list[str]:
    def has(kind: type, among: Iterable[object]) -> bool:
        return any(isinstance(each, kind) for each in among)

    if axes.name == "3d":
        return ["solid"]
    joined = {line.get_linestyle() != "None" for line in axes.lines}
    found = {
        "bar": has(BarContainer, axes.containers),
        "pie": has(Wedge, axes.patches),
        "map": axes.images or has(QuadMesh, axes.collections),
        "contour": has(ContourSet, axes.collections),
        "scatter": joined == {False} or has(PathCollection, axes.collections),
        "line": True in joined,
        "area": has(PolyCollection, axes.collections),
    }
    return [kind for kind, is_there in found.items() if is_there] or ["plot"]


def _axis(axis: Any) -> str:
    """Its label, and its categories or else the ends of its ticks."""
    low, high = sorted(axis.get_view_interval())
    ticks = [tick for tick in axis.get_major_ticks() if low <= tick.get_loc() <= high]
    marks = [_plain(tick.label1.get_text()) for tick in ticks]
    if ticks and (axis.get_scale() == "log" or axis.get_offset_text().get_text()):
        numbers = [write_number(tick.get_loc(), ".12g") for tick in ticks]
        marks = marks if axis.have_units() else numbers
    if len(marks) > 1 and all(map(_is_number, marks)):
        zeros = rf"{re.escape(current().language.point)}0+$"
        first, last = (re.sub(zeros, "", mark) for mark in (marks[0], marks[-1]))
        values = _say("span", low=first, high=last)
    else:
        values = _listed(marks)
    label = _plain(axis.get_label_text())
    return _say("labelled", label=label, values=values) or label or values


def _is_number(mark: str) -> bool:
    return any(map(str.isdigit, mark)) and not any(map(str.isalpha, mark.replace("e", "")))


def _key(texts: Iterable[Any]) -> str:
    return _say("key", names=_listed(_plain(each.get_text()) for each in texts))


def _listed(names: Iterable[str]) -> str:
    given = list(filter(None, names))
    return ", ".join([*given[:MOST_NAMES], *["…"] * (len(given) > MOST_NAMES)])


def _plain(words: str) -> str:
    """On one line, with no full stop, and without the signs that only make it a formula."""
    if (words.count("$") - words.count("\\$")) > 1:
        words = words.replace("\\mathdefault", "").translate(str.maketrans("\\", " ", "${}"))
    return " ".join(words.replace("\\$", "$").split()).removesuffix(".")
