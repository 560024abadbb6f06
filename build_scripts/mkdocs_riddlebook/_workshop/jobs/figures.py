"""Draws an author's matplotlib figure as SVG."""

import inspect
import io
import sys
from collections.abc import Mapping
from typing import Any

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.jobs import figure_numbers
from mkdocs_riddlebook._workshop.jobs.svg import PALETTE, Kept, for_page
from mkdocs_riddlebook._workshop.references import Reference, describe, function_of, with_values
from riddlebook._inner import suggest

# Small, with large type, so that a figure still reads when it is as narrow as a phone.
STYLE: dict[Any, Any] = {
    "figure.figsize": (5, 3.2),
    "figure.constrained_layout.use": True,
    "font.size": 12,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "lines.linewidth": 2.2,
}
AS_SVG: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "riddlebook",
    "svg.image_inline": True,
}


def prepare() -> None:
    """All that drawing imports, or each figure's fork would import it again."""
    import matplotlib.backends.backend_svg
    import matplotlib.figure
    import matplotlib.style  # noqa: F401


def draw(reference: Reference, arguments: dict[str, Any]) -> str:
    import matplotlib
    from matplotlib.figure import Figure

    from mkdocs_riddlebook._workshop.jobs import data_colours

    # First, or a style that a module sets as it loads would reach only its first figure.
    function, values = function_of(reference), with_values(arguments)
    with matplotlib.rc_context():
        use_style()
        _check_arguments(function, reference.name, arguments)
        with data_colours.noting_picks(set()) as picks, figure_numbers.noting_labels():
            figure = function(**values)
        if not isinstance(figure, Figure):
            raise Mistake(f"`{reference.name}` returned {describe(figure)}; return the Figure")
        if is_empty(figure):
            raise Mistake(f"`{reference.name}` returned an empty Figure; draw on the one returned")
        svg = as_svg(figure, data_colours.mark(figure, picks))
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
    return svg


def use_style() -> None:
    import matplotlib
    from matplotlib.rcsetup import cycler

    matplotlib.rcdefaults()  # A matplotlibrc on this machine must not change the site.
    matplotlib.rcParams.update({**STYLE, **AS_SVG, "axes.prop_cycle": cycler(color=list(PALETTE))})


def is_empty(figure: Any) -> bool:
    return bool(figure.get_children() == [figure.patch])


def as_svg(figure: Any, kept: Mapping[str, Kept], *, transparent: bool = True) -> str:
    drawn = _Limited()
    with figure_numbers.in_language(figure):
        figure.savefig(drawn, format="svg", transparent=transparent)
    return for_page(drawn.getvalue().encode(), kept)


class _Limited(io.StringIO):
    """Refuses a figure as soon as it is too large, since the rest may take minutes to draw."""

    _bytes = 0

    def write(self, text: str) -> int:
        written = super().write(text)  # First, as matplotlib tries bytes to see what this takes.
        self._bytes += len(text.encode())
        if self._bytes > _limits.FIGURE_BYTES:
            raise Mistake(
                f"the figure is larger than {_limits.FIGURE_BYTES:,} bytes; "
                "draw fewer points, or pass `rasterized=True` to the crowded part"
            )
        return written


def _check_arguments(function: Any, name: str, arguments: dict[str, Any]) -> None:
    signature = inspect.signature(function)
    if not any(each.kind is each.VAR_KEYWORD for each in signature.parameters.values()):
        for key in arguments:
            if key not in signature.parameters:
                fix = suggest(key, [*signature.parameters, "caption", "id"])
                raise Mistake(f"`{name}` takes no `{key}`; {fix}", key=key)
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise Mistake(f"`{name}` is {error}; add it to the block") from None
