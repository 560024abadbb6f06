"""A figure's ticks and its data's labels are written in the site's language."""

import re

import matplotlib
import pytest
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from mkdocs_riddlebook._site.languages.cldr import language_of
from mkdocs_riddlebook._workshop.jobs import figure_numbers, figures
from mkdocs_riddlebook._workshop.jobs.plots.description import described
from riddlebook._inner import Locale, using
from support.languages import theme


@pytest.fixture(autouse=True)
def in_german():
    with using(Locale(language=language_of("de"))), matplotlib.rc_context(figures.AS_SVG):
        yield


def texts(figure):
    found = re.findall(r"(?s)<text.*?</text>", figures.as_svg(figure, {}))
    return {re.sub(r"<[^>]*>|\n *", "", each) for each in found}


def test_ticks_follow_the_language_and_an_authors_labels_do_not():
    figure = Figure()
    plain, own, logged = figure.subplots(3)
    plain.set(xticks=[0.5, 1], yticks=[0.125], title="Version 1.5")
    plain.yaxis.set_major_formatter(PercentFormatter(1, 1))
    own.set_xticks([0, 1], ["2.1", "2.2"])
    own.set_yticks([1500])
    own.yaxis.set_major_formatter("{x:,.0f}")
    logged.set(xscale="log", xlim=(2100, 2900), ylim=(1.5e6, 1.5e6 + 1))
    figure.colorbar(matplotlib.cm.ScalarMappable(), ax=logged, ticks=[0.75])
    wanted = {"0,5", "12,5\xa0%", "Version 1.5", "2.1", "1.500", "2,5×103", "+1,5e6", "0,75"}
    assert wanted - texts(figure) == set()


def test_a_figure_that_is_shown_twice_reads_the_same_and_is_described_so():
    figure = Figure()
    figure.subplots().set(xticks=[1.125, 1.375], xlim=(1, 1.5))
    assert texts(figure) == texts(figure) >= {"1,125"}
    assert "1,125 to 1,375" in described(figure)


def test_labels_that_matplotlib_formats_follow_the_language_and_an_authors_do_not():
    figure = Figure()
    bars, pies, hills = figure.subplots(3)
    with figure_numbers.noting_labels():
        plain, reworded = bars.bar_label(bars.bar([0, 1], [1.125, 2.125]))
        reworded.set_text("2.2")
        bars.bar_label(bars.bar([2], [1234.5]), fmt="{:,.1f}")
        bars.bar_label(bars.bar([3], [1]), ["3.3"])
        bars.bar_label(bars.bar([4], [1]), fmt=lambda _: "4.4")
        pies.pie([1, 7], labels=["5.5", "b"], autopct="%.1f%%")
        pies.pie([1], autopct=lambda _: "6.6")
        pies.pie([1], autopct="%.2f", labeldistance=None)
        hills.contour([[0, 0], [1, 1]], levels=[0.375]).clabel()
        hills.contour([[0, 0], [1, 1]], levels=[0.625]).clabel(fmt={0.625: "7.7"})
    ours = {"1,125", "1.234,5", "12,5\xa0%", "100,00", "0,375"}
    assert texts(figure) == texts(figure) >= ours | {"2.2", "3.3", "4.4", "5.5", "6.6", "7.7"}
    assert "87,5 %" in described(figure)
    assert plain.get_text() == "1.125"


def test_a_figure_block_and_a_run_block_both_label_their_bars_so(render):
    module = """\
        from matplotlib.figure import Figure

        def bars():
            axes = Figure().subplots()
            axes.bar_label(axes.bar([0], [1.125]))
            return axes.figure
    """
    page = """\
        ```figure
        draw: charts.bars
        alt: One bar.
        ```

        ```python run
        import matplotlib.pyplot as plt
        plt.bar_label(plt.bar([0], [2.125]))
        plt.show()
        ```
    """
    files = {"index.md": page, "build_scripts/charts.py": module}
    article = render(files, theme=theme("de")).article()
    assert ">1,125<" in article
    assert ">2,125<" in article
