import json
import re
from dataclasses import astuple
from html import unescape

import pytest

from support.work import counting

NUMBERS = """
    from decimal import Decimal
    from fractions import Fraction
    b = Fraction(380695, 1000)
    rate = Fraction(11, 12)
    big = 1234.5
    third = 1 / 3
    sum = 0.1 + 0.2
    loss = Decimal("-2.345")
    ten = 10
    text = "<b>*a_b*</b> | 5%"
    table = {"first": (4, 5)}
    def twice(): return 2 * ten
"""


@pytest.fixture
def article(render):
    def article(markdown, **config):
        return render({"index.md": markdown, "build_scripts/a.py": NUMBERS}, **config).article()

    return article


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def test_values_are_written_exactly(article):
    cases = {
        "a.b": "380.695",
        "a.b | money": "$380.70",
        "a.big | money": "$1,234.50",
        "a.big | money(0)": "$1,235",
        "a.big | commas": "1,234.5",
        "a.loss | money": "-$2.35",
        "a.loss | round(2)": "-2.35",
        "a.rate": "11/12",
        "a.rate | percent": "91.7%",
        "a.rate | percent(2)": "91.67%",
        "a.third | fraction": "1/3",
        "a.sum": "0.3",
        "a.twice": "20",
        "a.table.first": "4, 5",
        "a.table.first.1": "5",
        "a.text": "<b>*a_b*</b> | 5%",
    }
    html = article("\n\n".join(f"{{{{ {name} }}}}" for name in cases))
    assert [unescape(text) for text in re.findall("<p>(.*?)</p>", html)] == list(cases.values())
    assert "<b>" not in html


def test_prices_and_a_formula_share_a_sentence(article):
    html = article("A pen is $5-$10, and $2^3$ cost $40.")
    assert html.count("<math") == 1
    assert "A pen is $5-$10, and " in html
    assert " cost $40." in html


def test_display_maths_may_stand_in_a_paragraph(article):
    html = article("so $$x = 1.$$ Then\n\\begin{align}\na &= b \\\\\n+ c &= d\n\\end{align}\nend")
    assert html.count('display="block"') == 2
    assert "$" not in html
    assert "<li>" not in html


def test_markdown_leaves_the_inside_of_maths_alone(article):
    html = article(r"$a_1 * b_2 * c$, $a<b$, $\$5$")
    assert html.count("<msub>") == 2
    assert "<em>" not in html
    assert words(html).endswith("a<b, $5")


def test_filtered_values_keep_tex_valid_and_tables_whole(article):
    html = article(
        "| x | y |\n|---|---|\n| {{ a.rate | percent }} | ${{ a.b | money }} + |z|$ |\n\n"
        r"$\boxed{{{ a.b }}}$ $x^{{ a.ten }}$ $x^{{2}}$ ${{ a.rate | percent }} + {{ a.text }}$"
    )
    cells = [words(cell) for cell in re.findall("<td>(.*?)</td>", html)]
    assert cells == ["91.7%", "$380.70+|z|"]
    assert "380.695" in html
    assert re.search(r"<msup><mi>x</mi><mn[^>]*>10</mn></msup>", html)


def test_maths_in_a_heading_reads_well_in_the_contents_and_in_search(build):
    markdown = "# T\n\n## Why $x^2 < {{ a.ten }}$ holds\n\nSee $a_1$."
    built = build({"index.md": markdown, "build_scripts/a.py": NUMBERS})
    assert "Why x² &lt; 10 holds" in built.html().partition("<article")[0]
    entry = json.loads(built.html("search/search_index.json"))["docs"][-1]
    assert unescape(entry["title"]) == "Why x² < 10 holds"
    assert "See a₁." in entry["text"]


def test_code_is_untouched(article):
    code = "$x$ {{ a.missing }}"
    html = article(
        f"`{code}`\n\n```\n{code}\n```\n\n    {code}\n\n- item\n\n        {code}\n\n"
        f"> ~~~\n> {code}\n> ~~~\n\n<pre>\n\n{code}\n</pre>"
    )
    assert words(html).count(code) == 6


def test_indented_content_of_lists_quotes_and_admonitions_is_prose(article):
    html = article(
        "- item\n\n    $x$ {{ a.ten }}\n\n    - inner\n\n        $y$\n\n"
        "!!! note\n\n    $z$\n\n> $w$",
        markdown_extensions=["admonition"],
    )
    assert html.count("<math") == 4
    assert "{{" not in html


def test_other_braces_and_escapes_are_left_as_text(article):
    text = words(article(r"{{ page.title }} \{{ a.b }} \$x\$ {{ unrelated.name }}"))
    assert text.endswith("{{ page.title }} {{ a.b }} $x$ {{ unrelated.name }}")


def test_values_work_in_attributes(article):
    assert 'alt="10 and x²"' in article("![{{ a.ten }} and $x^2$](https://example.com/a.png)")


def test_maths_can_be_turned_off(render):
    assert "$x$ [1]" in render(r"$x$ \[1\]", {"maths": False}).article()


UNITS = ["$", "$ ", "$1", "{", "{{ a.", "${", "$a$ ", "\\( ", "\\(a ", "<kbd>", "`{{ a.ten }}` "]


@pytest.mark.parametrize("unit", UNITS)
def test_a_page_of_dollars_or_braces_takes_work_in_step_with_its_length(render, unit):
    def work_on(times):
        # Its brace has the text scanned, and it is longer than the scanner ever looks back.
        page = "A { " + "so " * 200 + unit * times
        with counting() as work:
            rendered = render({"index.md": page, "build_scripts/a.py": NUMBERS})
        assert rendered.ok or rendered.mistakes[0].startswith("index.md:1: ")
        assert work.lines > 0
        assert work.characters > len(page)
        return astuple(work)

    render(unit * 2)  # Some work is done only once in a process.
    # The second step adds twice the text of the first: four times the work, if it is quadratic.
    for short, middle, long in zip(work_on(50), work_on(100), work_on(200), strict=True):
        assert long - middle <= 2.2 * max(middle - short, 100)


def test_a_formula_of_braces_is_refused(render):
    (mistake,) = render("$" + "{" * 100_000 + "$").mistakes
    assert mistake.startswith("index.md:1: bad TeX")
