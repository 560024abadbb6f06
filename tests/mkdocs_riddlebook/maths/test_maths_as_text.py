"""Formulas in titles, the contents and search, where there can be no MathML."""

import json
import random
import re

import pytest

from mkdocs_riddlebook._maths.typesetter import typeset


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"x^2 + \frac12", "x² + 1/2"),
        (r"a_1 - 2^{n-1}", "a₁ − 2ⁿ⁻¹"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"2\frac12", "2 1/2"),
        (r"\frac12 x \div \frac34", "(1/2)x ÷ (3/4)"),
        (r"\left(\frac12\right)^k", "(1/2)^k"),
        (r"x = -3", "x = −3"),
        (r"\sqrt{x+1} \ne 2\sqrt[3]{8}", "√(x + 1) ≠ 2∛8"),
        (r"\sqrt2 x + \sqrt{x^2} + \sqrt[n]{x}", "√2 x + √(x²) + root[n](x)"),
        (r"\$1{,}000 \times 5\%", "$1,000 × 5%"),
        (r"\log_2 n \bmod 7", "log₂ n mod 7"),
        (r"f'(x, y)", "f′(x, y)"),
        (r"90^\circ", "90°"),
        (r"\binom{n}{k} + {n \brace k}", "(n choose k) + {n atop k}"),
        (r"\boxed{\mathbf{v} \textbf{ wins}}", "𝐯 wins"),
        (r"\mathbb{E}[X] \in \mathbb{R}", "𝔼[X] ∈ ℝ"),
        (r"3 + \boxed{\phantom{0}} = \underline{\quad}", "3 + □ = ___"),
        (r"\overline{A} \cup \overline{B \cap C}", "A\u0305 ∪ overline(B ∩ C)"),
        (r"0.1\overline{45} = 0.1\dot4\dot5", "0.14\u03055\u0305 = 0.14\u03075\u0307"),
        (r"\vec v = \overrightarrow{AB}", "v\u20d7 = vec(AB)"),
        (r"\cancel{2}x \not\in \cancelto{0}{y}", "cancel(2)x ∉ cancel(y → 0)"),
        (r"x^{2^3} \ne {x^2}^3", "x^(2³) ≠ (x²)³"),
        (r"\sum_{k=1}^n k = \lim_{x \to 0} y", "∑_(k=1)^n k = lim_(x→0) y"),
        (r"2{}^3C_2", "2 ³C₂"),
        (r"\underbrace{a+b}_{k}", "underbrace(a + b)_k"),
        (r"\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix}", "(1, −2; 3, 4)"),
        (r"\matrix{1 & 2 \cr 3 & 4}", "matrix(1, 2; 3, 4)"),
        (r"\begin{cases} x, & x > 0 \\ 0 & \text{else} \end{cases}", "{x, x > 0; 0, else}"),
        (r"\ce{SO4^2- + ^{14}_{6}C ->[heat] H2O}", "SO₄²⁻ + ₆¹⁴C →^heat H₂O"),
        (r"\ce{A <=>> B <=> C}", "A <=>> B ⇌ C"),
        (r"\pu{9.8 m/s^2}", "9.8 m/s²"),
    ],
)
def test_plain_text_is_readable(tex, text):
    assert typeset(tex, False).text == text


def test_a_numbered_equation_reads_as_a_line():
    assert typeset(r"\begin{equation} a = b \end{equation}", True).text == "a = b (1)"


LETTERS = r"a b n A \mathbb{A} \mathcal{A} \mathbf{A} \mathfrak{A} \alpha a' a''"
SHAPES = r"""
    \overline{#} \underline{#} \bar{#} \hat{#} \tilde{#} \dot{#} \ddot{#} \check{#} \vec{#}
    \overleftarrow{#} \overleftrightarrow{#} \underrightarrow{#} \overparen{#} \overbrace{#}
    \underbrace{#} \cancel{#} \cancelto{#}{#} \longdiv{#} \sqrt{#} \sqrt[3]{#} \sqrt[{#+1}]{#}
    \frac{#}{#} \binom{#}{#} {{#}\brace{#}} x^{#} x_{#} x_{#}^{#} [#]^{#} \overset{#}{x}
    \underset{#}{x} \sum_{#}^{#} \prescript{#}{#}{y} \begin{bmatrix}#&#\end{bmatrix}
    \begin{bmatrix}#\\{#}\end{bmatrix} \begin{vmatrix}#&#\end{vmatrix} \begin{cases}#&#\end{cases}
"""
JOINS = [" ", " ", "+", "-", "=", r"\not=", r"\div ", r"\xrightarrow{z}", r"\xrightarrow[z]{}"]


def some_formula(rng, depth):
    """Each has one way to be written, so two that are written differently mean different things."""

    def factor():
        if not depth or rng.random() < 0.4:
            return rng.choice(LETTERS.split()[: rng.choice([2, 2, None])])
        return re.sub("#", lambda _: some_formula(rng, depth - 1), rng.choice(SHAPES.split()))

    if rng.random() < 0.15:
        return rng.choice(["2", "3", "23"])
    tex = rng.choice(["", "", "", "2"]) + factor()
    while rng.random() < 0.3:
        tex += rng.choice(JOINS) + factor()
    return tex


def test_different_formulas_have_different_text():
    rng = random.Random(1)
    formulas = {some_formula(rng, rng.choice([1, 1, 2])) for _ in range(1300)}
    # Chance seldom makes two that differ only in where a shape ends, so add those.
    for shape in SHAPES.split():
        for outer in SHAPES.split():
            formulas.add(outer.replace("#", shape.replace("#", "a"), 1).replace("#", "a"))
        for join in JOINS:
            formulas.add(shape.replace("#", "a") + join + "b")
            formulas.add("b" + join + shape.replace("#", "a"))
            formulas.add(shape.replace("#", "a") + join + shape.replace("#", "b"))
            formulas.add(shape.replace("#", f"a{join}b", 1).replace("#", "a"))
            formulas.add(shape.replace("#", "a", shape.count("#") - 1).replace("#", f"a{join}b"))
    read = {}
    for tex in sorted(formulas):
        assert read.setdefault(typeset(tex, False).text, tex) == tex
    assert len(read) > 3000


THEME = {"name": "material", "font": False, "features": ["navigation.footer"]}


def titled(build, heading, **files):
    built = build(
        {
            "index.md": "# Home\n\n```lessons\n```",
            "lesson.md": f"---\nsummary: A lesson.\n---\n# {heading}\n\n## On {heading}",
            **files,
        },
        theme=THEME,
    )
    home, lesson = built.html(), built.html("lesson/index.html")
    entries = json.loads(built.html("search/search_index.json"))["docs"]

    def first(pattern, html):
        return re.search(pattern + r"\s*(.*?)\s*</", html, re.DOTALL)[1]

    shown = r'.*?class="md-ellipsis">'
    return first("<title>", lesson), {
        "navigation": first('<a href="lesson/" class="md-nav__link"' + shown, home),
        "footer": first("md-footer__link--next" + shown, home),
        "card": first('class="rb-title"[^>]*>', home),
        "topic": first('data-md-component="header-topic"' + shown, lesson),
        "contents": first('<a href="#on-' + shown, lesson).removeprefix("On "),
        "search": next(each["title"] for each in entries if each["location"] == "lesson/"),
    }


def test_a_title_keeps_the_meaning_of_its_maths(build):
    tab, places = titled(build, r"Roots of $x^2 - 10^3 < \overline{AB}$")
    assert tab == "Roots of x² − 10³ < overline(AB) - Test"
    assert places == dict.fromkeys(places, "Roots of x² − 10³ &lt; overline(AB)")


def test_a_value_in_a_title_stays_text(build):
    files = {"build_scripts/shop.py": "name = '</title><img src=x>'"}
    tab, places = titled(build, "{{ shop.name }}", **files)
    assert tab == "<\u2060/title><img src=x> - Test"
    for shown in places.values():
        assert shown.replace("\u2060", "") == "&lt;/title&gt;&lt;img src=x&gt;"


def test_the_contents_keep_code_and_drop_footnotes_beside_maths(build):
    built = build("# T\n\n## `a<b` $x^2$[^n]\n\n[^n]: Note.", markdown_extensions=["footnotes"])
    assert re.search(r'md-ellipsis">\s*a&lt;b x²\s*<', built.html())


def test_anchors_come_from_the_typeset_characters_so_that_published_links_hold(build):
    headings = [r"$x^2 - 10^3$", "$A$", r"$\overline{A}$", r"$\overrightarrow{AB} \frac12$"]
    article = build("".join(f"# Of {heading}\n\n" for heading in headings)).article()
    assert re.findall('<h1 id="(.*?)"', article) == ["of-x2103", "of-a", "of-a_1", "of-ab12"]
