"""Has the numbers that matplotlib formats written in the site's language.

Its own way needs `setlocale`, and a machine seldom has the locale. They change only while the
figure is drawn, since an author's code may read one back, or show the figure again.
"""

import inspect
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any
from weakref import WeakKeyDictionary

from riddlebook._inner import current

# Of each method of the axes that labels data: the texts that it has made from a format string.
_LABELLERS: dict[str, Callable[[Any, dict[str, Any]], Any]] = {
    "bar_label": lambda made, given: (
        made if given.get("labels") is None and isinstance(given.get("fmt", ""), str) else ()
    ),
    "pie": lambda made, given: made[2] if isinstance(given.get("autopct"), str) else (),
    "pie_label": lambda made, given: made if isinstance(given["labels"], str) else (),
}
_labels: WeakKeyDictionary[Any, str] = WeakKeyDictionary()  # Each with what it first said.


@contextmanager
def noting_labels() -> Iterator[None]:
    """Once it is made, a bar's or a wedge's number is like any text of the author's."""
    from matplotlib.axes import Axes

    with ExitStack() as undo:
        for name in _LABELLERS.keys() & vars(Axes) if _is_foreign() else ():
            undo.callback(setattr, Axes, name, method := getattr(Axes, name))
            setattr(Axes, name, _noting(method, _LABELLERS[name]))
        yield


@contextmanager
def in_language(figure: Any) -> Iterator[None]:
    with ExitStack() as undo:
        if _is_foreign():
            for label in _data_labels(figure):
                undo.callback(label.set_text, english := label.get_text())
                label.set_text(_restyled(english))
            for formatter in _formatters(figure):
                undo.enter_context(_restyling(formatter))
        yield


def _is_foreign() -> bool:
    return not current().language.is_english


def _noting(method: Any, formatted: Callable[[Any, dict[str, Any]], Any]) -> Any:
    @wraps(method)
    def noting(*arguments: Any, **options: Any) -> Any:
        made = method(*arguments, **options)
        # Not `bind`, which refuses what matplotlib only deprecates.
        given = dict(zip(inspect.signature(method).parameters, arguments, strict=False)) | options
        _labels.update({label: label.get_text() for label in formatted(made, given)})
        return made

    return noting


def _data_labels(figure: Any) -> set[Any]:
    """Those that the author has not reworded."""
    from matplotlib.contour import ContourSet
    from matplotlib.text import Text

    found = {label for label in figure.findobj(Text) if label.get_text() == _labels.get(label)}
    for contours in figure.findobj(ContourSet):
        format_ = getattr(contours, "labelFmt", None)
        if isinstance(format_, str) or _writes_numbers(format_):
            made = {contours.get_text(level, format_) for level in contours.labelLevelList}
            found.update(label for label in contours.labelTexts if label.get_text() in made)
    return found


def _formatters(figure: Any) -> set[Any]:
    from matplotlib.axis import Axis

    found = (each.formatter for axis in figure.findobj(Axis) for each in (axis.major, axis.minor))
    return set(filter(_writes_numbers, found))


def _writes_numbers(formatter: Any) -> bool:
    """Not dates, categories or an author's own labels."""
    from matplotlib import ticker
    from matplotlib.projections.polar import ThetaFormatter

    kinds = (
        ticker.ScalarFormatter,
        ticker.LogFormatter,
        ticker.LogitFormatter,
        ticker.PercentFormatter,
        ticker.EngFormatter,
        ticker.StrMethodFormatter,
        ticker.FormatStrFormatter,
        ThetaFormatter,
    )
    return (
        isinstance(formatter, kinds)
        and type(formatter).__module__.startswith("matplotlib.")
        and not (isinstance(formatter, ticker.ScalarFormatter) and formatter.get_useLocale())
    )


@contextmanager
def _restyling(formatter: Any) -> Iterator[None]:
    labels, offset = formatter.format_ticks, formatter.get_offset
    formatter.format_ticks = lambda values: [*map(_restyled, labels(values))]
    formatter.get_offset = lambda: _restyled(offset())
    try:
        yield
    finally:
        del formatter.format_ticks, formatter.get_offset


def _restyled(label: str) -> str:
    written = current().restyled(label)
    is_mathtext = label.count("$") - label.count("\\$") > 1
    return re.sub(r"(?<=\d),(?=\d)", "{,}", written) if is_mathtext else written
