"""Has matplotlib write an axis's numbers in the site's language."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from riddlebook._inner import ENGLISH, current


@contextmanager
def in_language(figure: Any) -> Iterator[None]:
    """Its own way needs `setlocale`, and a machine seldom has the locale."""
    with ExitStack() as undo:
        if current().language.tag != ENGLISH.language.tag:
            for formatter in _of_numbers(figure):
                undo.enter_context(_restyling(formatter))
        yield


def _of_numbers(figure: Any) -> set[Any]:
    """Not those of dates, of categories or of an author's own labels."""
    from matplotlib import ticker
    from matplotlib.axis import Axis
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
    found = (each.formatter for axis in figure.findobj(Axis) for each in (axis.major, axis.minor))
    return {
        each
        for each in found
        if isinstance(each, kinds)
        and type(each).__module__.startswith("matplotlib.")
        and not (isinstance(each, ticker.ScalarFormatter) and each.get_useLocale())
    }


@contextmanager
def _restyling(formatter: Any) -> Iterator[None]:
    labels, offset = formatter.format_ticks, formatter.get_offset
    formatter.format_ticks = lambda values: [*map(_restyled, labels(values))]
    formatter.get_offset = lambda: _restyled(offset())
    try:
        yield
    finally:  # A figure may be shown again, and German's 1,500 must not become 1.500.
        del formatter.format_ticks, formatter.get_offset


def _restyled(label: str) -> str:
    written = current().restyled(label)
    is_mathtext = label.count("$") - label.count("\\$") > 1
    return re.sub(r"(?<=\d),(?=\d)", "{,}", written) if is_mathtext else written
