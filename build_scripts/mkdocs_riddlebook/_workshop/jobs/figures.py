"""Draws an author's matplotlib figure as SVG."""

import inspect
import io
import sys
from typing import Any

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.jobs.svg import PALETTE, for_page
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
    "svg.fonttype": "none",
    "svg.hashsalt": "riddlebook",
}


def prepare() -> None:
    """All that drawing imports, or each figure's fork would import it again."""
    import matplotlib.backends.backend_svg
    import matplotlib.figure
    import matplotlib.style  # noqa: F401


def draw(reference: Reference, arguments: dict[str, Any]) -> str:
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.rcsetup import cycler

    from mkdocs_riddlebook._workshop.jobs import data_colours

    # First, or a style that a module sets as it loads would reach only its first figure.
    function, values = function_of(reference), with_values(arguments)
    with matplotlib.rc_context():
        matplotlib.rcdefaults()  # A matplotlibrc on this machine must not change the site.
        matplotlib.rcParams.update({**STYLE, "axes.prop_cycle": cycler(color=list(PALETTE))})
        _check_arguments(function, reference.name, arguments)
        with data_colours.noting_picks() as picks:
            figure = function(**values)
        if not isinstance(figure, Figure):
            raise Mistake(f"`{reference.name}` returned {describe(figure)}; return the Figure")
        if figure.get_children() == [figure.patch]:
            raise Mistake(f"`{reference.name}` returned an empty Figure; draw on the one returned")
        kept = data_colours.mark(figure, picks)
        drawn = io.BytesIO()
        figure.savefig(drawn, format="svg", transparent=True)
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
    if drawn.tell() > _limits.FIGURE_BYTES:
        raise Mistake(
            f"the figure is larger than {_limits.FIGURE_BYTES:,} bytes; "
            "draw fewer points, or pass `rasterized=True` to the crowded part"
        )
    return for_page(drawn.getvalue(), kept)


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
