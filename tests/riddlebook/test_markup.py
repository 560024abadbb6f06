from fractions import Fraction

import pytest

from riddlebook import parts, tag


def test_text_and_attributes_are_escaped():
    element = tag("p", "<script>&", title='"><b>')
    assert str(element) == '<p title="&quot;&gt;&lt;b&gt;">&lt;script&gt;&amp;</p>'
    assert "<b>" not in str(parts.choices(["<b>"], label="<b>"))


def test_children_may_be_nested_lists_numbers_or_nothing():
    assert str(tag("p", [1, [None, False, Fraction(1, 2)]], tag("br"))) == "<p>11/2<br></p>"


@pytest.mark.parametrize("make", [lambda: tag("script"), lambda: tag("p", onclick="x")])
def test_a_view_cannot_hold_script(make):
    with pytest.raises(ValueError, match="a view cannot"):
        make()
