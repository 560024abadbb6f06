"""Which of a figure's colours follow the theme."""

import re
from types import SimpleNamespace
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure

from mkdocs_riddlebook._workshop.jobs import figures, svg

CELLS = np.arange(9.0).reshape(3, 3)
GREYS = matplotlib.colormaps["gray"]


@pytest.fixture
def draw(monkeypatch):
    """The SVG of what a function draws on axes that have no frame or ticks."""

    def draw(plot):
        def function():
            figure = Figure()
            axes = figure.subplots()
            axes.set_axis_off()
            plot(axes)
            for other in figure.axes[1:]:
                other.set_axis_off()
            return figure

        monkeypatch.setattr(figures, "function_of", lambda _: function)
        return figures.draw(SimpleNamespace(name="plot"), {})

    return draw


def paints(drawn, tags=("path", "use", "text")):
    """The fill and the stroke of each shape that shows, by its text if it has any."""

    def walk(element, fill):
        style = dict(re.findall(r"([\w-]+): ?([^;]+)", element.get("style", "")))
        fill = style.get("fill", element.get("fill", fill))
        if element.tag in tags and style.get("opacity") != "0":
            yield element.text, fill, style.get("stroke", "none")
        for child in element:
            if child.tag != "defs":
                yield from walk(child, fill)

    return list(walk(ElementTree.fromstring(drawn.replace("xlink:", "")), None))


def themed(drawn):
    return {paint for _, *both in paints(drawn) for paint in both if "var(" in paint}


def with_bar(mappable):
    mappable.axes.figure.colorbar(mappable, extend="both")


PLOTS = {
    "pcolormesh": lambda axes, cmap: with_bar(axes.pcolormesh(CELLS, cmap=cmap)),
    "pcolor": lambda axes, cmap: with_bar(axes.pcolor(CELLS, cmap=cmap)),
    "imshow": lambda axes, cmap: with_bar(axes.imshow(CELLS, cmap=cmap)),
    "contourf": lambda axes, cmap: with_bar(axes.contourf(CELLS, cmap=cmap)),
    "contour": lambda axes, cmap: axes.clabel(axes.contour(CELLS, cmap=cmap)),
    "scatter": lambda axes, cmap: with_bar(axes.scatter(*CELLS[:2], c=CELLS[2], cmap=cmap)),
    "hexbin": lambda axes, cmap: with_bar(axes.hexbin(*CELLS[:2], gridsize=3, cmap=cmap)),
    "hist2d": lambda axes, cmap: with_bar(axes.hist2d(*CELLS[:2], cmap=cmap)[3]),
    "inset": lambda axes, cmap: (
        (inset := axes.inset_axes((0, 0, 0.5, 0.5))).pcolormesh(CELLS, cmap=cmap),
        inset.set_axis_off(),
    ),
    "picked bars": lambda axes, cmap: axes.bar(*CELLS[:2], color=cmap([0, 0.5, 1.0])),
    "picked lines": lambda axes, cmap: [
        axes.plot([0, k], "o-", color=cmap(k / 2)) for k in range(3)
    ],
}


@pytest.mark.parametrize("cmap", ["gray", "viridis"])
@pytest.mark.parametrize("plot", PLOTS)
def test_colours_that_carry_data_are_left_alone(draw, plot, cmap):
    def unarranged(axes):
        axes.figure.set_layout_engine("none")  # It takes half the time, and has no say in colours.
        PLOTS[plot](axes, matplotlib.colormaps[cmap])

    drawn = draw(unarranged)
    assert len([fill for _, fill, stroke in paints(drawn) if {fill, stroke} != {"none"}]) >= 2
    assert themed(drawn) == set()


def test_a_legend_has_the_colours_of_its_data_and_the_words_of_the_theme(draw):
    def plot(axes):
        points = axes.scatter([0, 1, 2], [0, 1, 2], c=[0, 1, 2], cmap="gray")
        axes.legend(points.legend_elements()[0], "abc")

    drawn = draw(plot)
    fills = [fill for _, fill, _ in paints(drawn, ["use"])]
    assert fills[-3:] == ["black", "#808080", "#ffffff"]
    assert {fill for _, fill, _ in paints(drawn, ["text"])} == {"var(--rb-ink)"}


@pytest.mark.parametrize("kind", ["pcolormesh", "imshow"])
def test_text_keeps_its_colour_on_a_cell_and_follows_the_theme_off_one(draw, kind):
    def plot(axes):
        cells = np.ma.masked_equal(CELLS, 4)
        getattr(axes, kind)(cells, **({"extent": (0, 3, 0, 3)} if kind == "imshow" else {}))
        axes.text(0.5, 0.5, "dark")
        axes.annotate("light", (2.5, 2.5), color="white")
        axes.text(1.3, 1.5, "gap")
        axes.text(0, 3.2, "above")

    assert {text: fill for text, fill, _ in paints(draw(plot), ["text"])} == {
        "dark": "black",
        "light": "#ffffff",
        "gap": "var(--rb-ink)",
        "above": "var(--rb-ink)",
    }


def test_plain_lines_bars_and_outlines_beside_data_still_follow_the_theme(draw):
    def plot(axes):
        axes.scatter([5, 6, 7], [0, 1, 2], c=[0, 1, 2], cmap="gray", edgecolors="C1")
        axes.bar([8, 9], [1, 2], color=GREYS([0, 0.5]), edgecolor="white")
        axes.plot([0, 9], [5, 9], color="black")
        axes.bar([3], [1], color="C0")
        axes.clabel(axes.contour(CELLS, colors="navy"))

    drawn = draw(plot)
    assert themed(drawn) == {
        *(f"var(--rb-{name})" for name in ("warm", "paper", "ink", "accent")),
        "color-mix(in srgb,#000080,#fff var(--rb-lift))",
    }
    assert all("var(" in fill for _, fill, _ in paints(drawn, ["text"]))


def test_a_marker_on_cells_and_the_same_marker_on_the_page_each_get_their_own_outline(draw):
    def plot(axes):
        axes.pcolormesh(CELLS)
        axes.plot([1], [1], "kx")
        axes.plot([5], [5], "kx")

    drawn = draw(plot)
    assert [stroke for _, _, stroke in paints(drawn, ["use"])] == ["#000000", "var(--rb-ink)"]
    assert not re.search(r"<defs><path[^>]*stroke:", drawn)


def test_colour_maps_are_as_they_were_after_a_figure_fails(draw):
    before = type(GREYS).__call__
    with pytest.raises(ZeroDivisionError):
        draw(lambda axes: 1 / 0)
    assert type(GREYS).__call__ is before


@pytest.mark.parametrize(
    ("style", "fitted"),
    [
        ("font: 12px 'DejaVu Sans', 'Arial', sans-serif; fill: red", "font-size: 12px; fill: red"),
        (
            "font: italic 700 14.4px 'DejaVu Sans', sans-serif",
            "font-style: italic; font-weight: 700; font-size: 14.4px; ",
        ),
        ("font: 9px 'Courier', monospace", "font-size: 9px; font-family: 'Courier', monospace"),
    ],
)
def test_the_font_that_matplotlib_3_8_writes_gives_way_to_the_pages(style, fitted):
    written = f'<svg width="9pt" height="9pt"><text style="{style}">a</text></svg>'
    assert ElementTree.fromstring(svg.for_page(written.encode(), {}))[0].get("style") == fitted
