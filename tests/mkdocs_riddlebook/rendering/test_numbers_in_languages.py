"""Readers see numbers in the site's language, while keys and browsers get them in English."""

import re
from html import unescape

import pytest

NUMBERS = """
    from fractions import Fraction
    from matplotlib.figure import Figure
    import sympy

    big, small, loss, share = 1234.5, 1.375, -2.5, Fraction(1, 8)
    tiny, halves, words = 6.626e-34, [1.5, 2.5], ["x", "y"]
    version, pairs = "v1.5", {0.5: "half", 0.25: "quarter"}
    line = 1.5 * sympy.Symbol("x")

    def drawn(width):
        assert width == 1.375
        return Figure().subplots().figure
"""


@pytest.fixture
def site(render):
    def site(markdown, language, **config):
        files = {"index.md": markdown, "build_scripts/a.py": NUMBERS}
        return render(files, theme={"name": "material", "language": language}, **config)

    return site


def shown(site, language, values):
    """With `_` for a no-break space, and `'` for a narrow one."""
    article = site("\n\n".join(f"{{{{ a.{each} }}}}" for each in values), language).article()
    marked = unescape(article).replace("\xa0", "_").replace("\u202f", "'")
    return dict(zip(values, re.findall("<p>(.*?)</p>", marked), strict=True))


WRITTEN = {
    "big": ("1234.5", "1234,5", "1234,5"),
    "big | commas": ("1,234.5", "1'234,5", "1.234,5"),
    "small | round(2)": ("1.38", "1,38", "1,38"),
    "share | percent": ("12.5%", "12,5_%", "12,5_%"),
    "small | fraction": ("11/8", "11/8", "11/8"),
    "tiny": ("6.626 × 10⁻³⁴", "6,626 × 10⁻³⁴", "6,626 × 10⁻³⁴"),
    "halves": ("1.5, 2.5", "1,5'; 2,5", "1,5; 2,5"),
    "words": ("x, y", "x, y", "x, y"),
    "version": ("v1.5", "v1.5", "v1.5"),
    "line": ("1.5x", "1,5x", "1,5x"),
    "loss | brackets": ("(-2.5)", "(-2,5)", "(-2,5)"),
    "loss | term(x)": ("- 2.5x", "- 2,5x", "- 2,5x"),
    "big | money": ("$1,234.50", "1'234,50_$", "1.234,50_$"),
    "big | money(GBP)": ("£1,234.50", "1'234,50_£", "1.234,50_£"),
    'big | money("£")': ("£1,234.50", "1'234,50_£", "1.234,50_£"),
    "big | money(€, 0)": ("€1,235", "1'235_€", "1.235_€"),
    "big | money(1, “eur”)": ("€1,234.5", "1'234,5_€", "1.234,5_€"),
    "big | money(places=0, currency='kr')": ("kr_1,235", "1'235_kr", "1.235_kr"),
    "big | money(JPY)": ("¥1,235", "1'235_¥", "1.235_¥"),
    "big | money(¥)": ("¥1,235", "1'235_¥", "1.235_¥"),
    "loss | money(CHF)": ("-CHF_2.50", "-2,50_CHF", "-2,50_CHF"),
}


@pytest.mark.parametrize(("at", "language"), list(enumerate(["en", "fr", "de"])))
def test_values_and_filters_follow_the_language(site, at, language):
    assert shown(site, language, WRITTEN) == {value: each[at] for value, each in WRITTEN.items()}


def test_a_sign_that_means_another_currency_there_is_not_used_bare(site):
    written = shown(site, "fr-CA", ["small | money(USD)", "small | money(CAD)"])
    assert list(written.values()) == ["1,38_$_US", "1,38_$"]


def test_a_faulty_currency_is_named_with_its_fix(site):
    fixes = {
        "GPB": "there is no currency `GPB`; did you mean `GBP`?",
        "euros": "there is no currency `euros`; did you mean `EUR`?",
        "doubloons": "there is no currency `doubloons`; give its code or its symbol",
        "EUR, GBP": "cannot read the filter `money(EUR, GBP)`; give a currency",
        "EUR, -1": "cannot read the filter `money(EUR, -1)`",
        "places=EUR": "cannot read the filter `money(places=EUR)`",
        "EUR, 999": "too many places",
    }
    log = site("\n\n".join(f"{{{{ a.big | money({each}) }}}}" for each in fixes), "en").log
    assert [fix for fix in fixes.values() if fix not in log] == []


def test_a_sign_beside_a_filter_that_brings_one_gets_a_note(site):
    log = site("{{ a.big | money }} € and {{ a.share | percent }} %", "fr").log
    assert "would show `$€`" in log
    assert "would show `%%`" in log


@pytest.mark.parametrize(
    ("language", "formulas"),
    [
        (
            "fr",
            {
                "{{ a.small }}^2": ["1,375", "2"],
                "{{ a.big | money(EUR) }}": ["1\u2008234,50"],
                "{{ a.tiny }}": ["6,626", "10", "34"],
                "{{ a.halves }}": ["1,5", "2,5"],
                "{{ a.line }}": ["1,5"],
                "3,14 + 0,5^2": ["3,14", "0,5", "2"],
                r"0,\overline{3}": ["0,", "3"],
                "f(1, 2) = 3.14": ["1", "2", "3.14"],
            },
        ),
        ("de", {"{{ a.big | commas }}": ["1.234,5"], "{{ a.share | percent }}": ["12,5"]}),
        ("en", {"{{ a.big | money(GBP) }}": ["1,234.50"], "1,2^n": ["1", "2"]}),
    ],
)
def test_a_number_in_a_formula_is_typeset_as_one(site, language, formulas):
    article = site("\n\n".join(f"$x = {each}$" for each in formulas), language).article()
    typeset = re.findall("<math.*?</math>", article)
    numbers = [re.findall("<mn[^>]*>(.*?)</mn>", each) for each in typeset]
    assert numbers == list(formulas.values())
    assert "rb-rare" not in article  # That would fetch the whole font.


def test_what_a_browser_reads_stays_english_and_what_a_reader_hears_does_not(site):
    markdown = """\
        ---
        title: "Un {{ a.small }} et ${{ a.big | commas }}^2$"
        ---
        [{{ a.small }}](https://example.org/?x={{ a.small }}&y={{ a.big | commas }})
        ![{{ a.small }}](https://example.org/a.png){ width="{{ a.small }}" }

        <div style="width: {{ a.share | percent }}" title="{{ a.small }}">{{ a.loss }}</div>

        ```figure
        draw: a.drawn
        width: {{ a.small | round(3) }}
        alt: Large de {{ a.small }}
        ```
    """
    built = site(markdown, "fr", markdown_extensions=["attr_list"])
    expected = [
        'x=1.375&amp;y=1,234.5">1,375</a>',
        'alt="1,375"',
        'width="1.375"',
        'style="width: 12.5%" title="1,375">-2,5</div>',
        'aria-label="Large de 1,375"',
    ]
    assert [each for each in expected if each not in built.article()] == []
    assert built.pages["index.html"].title == "Un 1,375 et 1 234,5²"


BLOCKS = """
    ## At {{ a.share | percent }} of {{ a.big | money }}

    /// quiz | Is {{ a.small }} or ${{ a.big | commas }}$ the larger?
    - [ ] {{ a.small }}
    - [x] {{ a.big | money(EUR) }}
    ///

    /// order | Smallest first
        answer: a.halves
    ///

    /// match | Name each
        answer: a.pairs
    ///

    /// question | Round {{ a.small }}
        answer: {{ a.small | round(3) }}
        within: {{ a.share | round(3) }}
    ///

    /// question | Which line is ${{ a.line }}$?
        kind: expression
        answer: {{ a.small | coefficient }}x
    ///

    ```widget
    name: hot-cold
    title: Up to {{ a.big | commas(0) }}
    high: {{ a.big | commas(0) }}
    ```
"""


def test_keys_editions_and_anchors_are_the_same_in_every_language(site):
    english, *others = (site(BLOCKS, language) for language in ("en", "fr", "de"))
    stored = r' (?:id|data-key|data-edition|data-chip|value)="[^"]*"'
    for each in others:
        assert re.findall(stored, each.article()) == re.findall(stored, english.article())
        assert "<span>2,5</span>" in each.article()
        assert "<span>0,25</span>" in each.article()
    assert [each.title for each in others[1].pages["index.html"].toc] == ["At 12,5 % of 1.234,50 $"]


@pytest.mark.parametrize("others", [[], [{"pymdownx.arithmatex": {"generic": True}}]])
def test_a_heading_with_a_formula_has_the_same_anchor_in_every_language(site, others):
    filters = ["big | commas", "share | percent", "big | money(CHF)", "halves", "line", "tiny"]
    formulas = [*(f"{{{{ a.{each} }}}}" for each in filters), r"1\,000", "0,5^2"]
    markdown = "\n\n".join(f"## At $x = {each}$ now" for each in formulas)
    english, french = (site(markdown, tag, markdown_extensions=others) for tag in ("en", "fr"))
    anchors = r'<h2 id="([^"]*)"'
    assert re.findall(anchors, french.article()) == re.findall(anchors, english.article())
    assert re.search(r"12\{?,\}?5", french.article())
