"""Parts show numbers in the site's language, and send moves that are the same in all."""

import json
import re
from fractions import Fraction

import pytest

from mkdocs_riddlebook._site.languages.cldr import language_of
from riddlebook import explorer, parts, tag, write_number
from riddlebook._engine import maths
from riddlebook._markup import elements
from riddlebook._sandbox.strategy.chart import figure
from riddlebook._words.locale import Locale, using


@pytest.fixture(autouse=True)
def in_german():
    with using(Locale(language=language_of("de"))):
        yield


def texts(part):
    return set(re.findall(r">([^<]+)<", str(part)))


def attribute(part, name):
    return next(each.attributes[name] for each in elements(part) if name in each.attributes)


def test_a_float_is_localised_as_content_but_not_as_an_attribute_or_a_move():
    assert str(tag("text", 1.5, x=1.5)) == '<text x="1.5" data-float="1.5">1,5</text>'
    choices = parts.choices([0.5])
    assert (texts(choices), attribute(choices, "data-move")) == ({"0,5"}, "0.5")


def test_a_slider_words_its_values_and_sends_them_plainly():
    slider = parts.slider("x", [0.5, 1.125], 0.5)
    assert json.loads(attribute(slider, "data-wording")) == ["0,5", "1,125"]
    assert attribute(slider, "data-values") == "0.5 1.125"


def test_a_long_slider_hands_the_page_its_languages_groups():
    slider = parts.slider("x", range(10**6), 5000, show=lambda n: write_number(n, currency="€"))
    wording = json.loads(attribute(slider, "data-wording"))
    assert "5.000\xa0€" in texts(slider)
    assert (wording["language"]["group"], wording["after"]) == (".", "\xa0€")


def test_a_number_line_puts_a_currency_where_the_language_does():
    assert "2.500\xa0$" in texts(parts.number_line(1, 9000, marker=2500, unit="$"))
    assert "#2.500" in texts(parts.number_line(1, 9000, marker=2500, unit="#"))


def test_a_plots_ticks_formats_and_handles_follow_the_language():
    handle = parts.handle(1.5, label="x", step=0.5)
    plot = parts.plot(handle, x=(1, 2), y=(0, 1), y_format="v1.0 {:.1%}", label="A plot")
    assert texts(plot) >= {"1,2", "v1.0 100,0\xa0%"}
    assert attribute(plot, "aria-valuetext") == "1,5"


def test_bars_and_a_strategys_scores_keep_their_zeros():
    assert texts(parts.bar_chart([(0.5, 1234.5)], label="Bars")) == {"0,5", "1.234,5"}
    assert [figure(Fraction(each)) for each in ("1000", "2.5", "0")] == ["1.000", "2,5", "0"]


def test_an_explorer_parts_a_list_of_decimals_with_semicolons():
    game = explorer(lambda x: [x, 2 * x], x=[1.25])
    assert game.view(game.start(None, None), None).say == "1,25; 2,5"
    game = explorer(lambda a, b: tag("hr"), a=[0.5], b=[2])
    assert game.view(game.start(None, None), None).say == "a = 0,5; b = 2"


def test_a_games_formula_is_marked_with_its_decimals_joined():
    assert "0{,}5^2" in maths.marked_html("$0,5^2$")
    with using(Locale()):
        assert "0,5^2" in maths.marked_html("$0,5^2$")
