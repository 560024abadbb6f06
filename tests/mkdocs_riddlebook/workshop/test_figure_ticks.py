"""A figure's ticks are written in the site's language."""

import re

import matplotlib
import pytest
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from mkdocs_riddlebook._site.languages.cldr import language_of
from mkdocs_riddlebook._workshop.jobs import figures
from mkdocs_riddlebook._workshop.jobs.plots.description import described
from riddlebook._inner import Locale, using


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
