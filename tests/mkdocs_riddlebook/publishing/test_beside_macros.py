"""Lessons beside the real macros plugin, which reads `{{ }}` too."""

import pytest

FILES = {"build_scripts/nums.py": "six = 6"}
ORDERS = pytest.mark.parametrize(
    "plugins",
    [["search", "macros", "riddlebook"], ["search", "riddlebook", "macros"]],
    ids=["ours last", "ours first"],
)


@ORDERS
def test_macros_keeps_its_own_names_and_ours_work_in_what_it_includes(build, plugins):
    page = """
        {{ nums.six | money }} {{ shop.name }} {{ unit }}
        {% for items in [{"n": 1}] %}{{ items.n }}{% endfor %} {% include "part.txt" %}
    """
    files = {"index.md": page, "docs/part.txt": "{{ nums.six }}!", **FILES}
    files |= {"build_scripts/shop.py": "name = 'ours'", "build_scripts/items.py": ""}
    extra = {"shop": {"name": "theirs"}, "unit": "cm"}
    built = build(files, plugins=plugins, extra=extra)
    assert "$6.00 theirs cm\n1 6!" in built.article()


@ORDERS
def test_a_lesson_that_macros_would_replace_with_an_error_stops_the_build(build, plugins):
    files = {"index.md": "# T\n\n{{ nums.six }}\n\n{% oops %}", "plain.md": "{% oops %}", **FILES}
    (mistake,) = build(files, plugins=plugins).mistakes
    assert mistake.startswith("index.md:5: the macros plugin has put an error")
    assert "oops" in mistake
