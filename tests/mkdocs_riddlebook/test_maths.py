import json
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mkdocs_riddlebook import _maths
from mkdocs_riddlebook._maths import BadTex, load_formulas, save_formulas, typeset

RUNTIME = Path(_maths.__file__).parent / "_runtime"


def tree(tex, display=False):
    return ElementTree.fromstring(typeset(tex, display).html)


def classes(tex, display=False):
    return set(tree(tex, display).get("class").split())


def refusal(tex, display=True):
    with pytest.raises(BadTex) as caught:
        typeset(tex, display)
    return caught.value


def test_a_fraction_becomes_mathml():
    assert [part.text for part in tree(r"\frac{11}{12}").find("math/mfrac")] == ["11", "12"]


def test_display_maths_is_phrasing_content():
    span = tree(r"\begin{align} a &= 1 \\ b &= 2 \end{align}", True)
    assert span.get("class") == "rb-math rb-display"
    assert span.find("math").get("display") == "block"
    assert all(part.tag == "span" or part.tag.startswith("m") for part in span.iter())


@pytest.mark.parametrize(("name", "numbers"), [("align", 2), ("align*", 0)])
def test_align_numbers_its_lines_unless_starred(name, numbers):
    span = tree(rf"\begin{{{name}}} a &= 1 \\ b &= 2 \end{{{name}}}", True)
    assert len(span.findall(".//mtr")) == 2
    assert len(span.findall(".//*[@class='tml-eqn']")) == numbers


def test_a_bare_line_break_in_display_maths_starts_a_line():
    rows = tree(r"a = 1 \\ b = 2", True).findall(".//mtr")
    assert ["".join(row.itertext()) for row in rows] == ["a=1", "b=2"]


def test_only_formulas_that_must_fit_a_phone_are_kept_whole():
    assert "rb-short" in classes(r"\frac{11}{12}")
    assert "rb-short" not in classes("a+b+c+d+e+f+g+h+i+j")
    assert "rb-short" not in classes(r"a\hspace{40em}b")


def test_only_rare_characters_ask_for_the_whole_font():
    common = r"\sum_{k=1}^n \left\lceil \frac{\pi k}{2} \right\rceil \le \sqrt{x'} \dots \text{ é}"
    assert "rb-rare" not in classes(common)
    assert "rb-rare" in classes(r"\oint \mathfrak{g}")


def test_markup_in_a_formula_stays_text():
    assert "".join(tree(r"a<b \text{<script>\&}").itertext()) == "a<b<script>&"


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"x^2 + \frac12", "x² + 1/2"),
        (r"a_1 - 2^{n-1}", "a₁ − 2ⁿ⁻¹"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"2\frac12", "2 1/2"),
        (r"\left(\frac12\right)^k", "(1/2)^k"),
        (r"x = -3", "x = −3"),
        (r"\sqrt{x+1} \ne \sqrt[3]{8}", "√(x + 1) ≠ ³√8"),
        (r"\$1{,}000 \times 5\%", "$1,000 × 5%"),
        (r"\log_2 n", "log₂ n"),
        (r"f'(x, y)", "f′(x, y)"),
        (r"90^\circ", "90°"),
        (r"\binom{n}{k}", "(n choose k)"),
        (r"\boxed{\mathbf{v} \text{ wins}}", "v wins"),
        (r"\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix}", "(1 −2; 3 4)"),
    ],
)
def test_plain_text_is_readable(tex, text):
    assert typeset(tex, False).text == text


@pytest.mark.parametrize(
    ("tex", "advice", "offset"),
    [
        (r"1 + \frca12", r"did you mean `\frac`?", 4),
        (r"\pii", r"did you mean `\pi`?", 0),
        (r"\Pii", r"did you mean `\Pi`?", 0),
        ("\\text{😀}\n\\alpah", r"did you mean `\alpha`?", 9),
        (r"\begin{aling}x\end{aling}", "did you mean `align`?", 6),
        (r"\frac{1", "never closed", 7),
        ("x}", "closes nothing", 1),
        ("x^", "has its argument", 0),
        ("a^b^c", "two superscripts", 3),
        (r"\left(x", r"has no `\right`", 7),
        ("a & b", r"write `\&`", 2),
        (r"\text{a_b}", r"write `\_`", 7),
        (r"\begin{align}x", "never ended", 14),
        (r"\begin{align}x\end{cases}", "the same name", 14),
        (r"a \\ \oops", r"`\oops` is not", 5),
        ("p = 50% + x", r"write `\%`", 6),
        ("p = 50%\n+ x", r"write `\%`", 6),
        (r"\eqref{a}", r"\tag", 0),
        (" ", "empty", 0),
        pytest.param("x" * 20_001, "split it", 0, id="too long"),
    ],
)
def test_bad_tex_gives_the_cause_the_fix_and_the_place(tex, advice, offset):
    error = refusal(tex)
    assert advice in str(error)
    assert "; " in str(error)
    assert error.offset == offset


def test_align_is_refused_inline():
    assert "between `$$`" in str(refusal(r"\begin{align}x\end{align}", display=False))


def test_a_real_comment_is_dropped():
    assert typeset("a % 5% or so\n+ b", False).text == "a + b"


@pytest.mark.parametrize(
    "tex", [r"\href{a}{b}", r"\style{top:0}{b}", r"\class{a}{b}", r"\includegraphics{a.png}"]
)
def test_commands_that_reach_into_the_page_are_off(tex):
    assert "turned off" in str(refusal(tex))


@pytest.mark.parametrize(
    "tex",
    [r"\def\a{\a}\a", r"\def\a#1{\a{#1#1}}\a x", "{" * 5000 + "}" * 5000],
    ids=["endless", "doubling", "deep"],
)
def test_a_runaway_is_refused_and_the_next_formula_works(tex):
    assert "never finish" in str(refusal(tex))
    assert typeset(f"{len(tex)}^2", False).text == f"{len(tex)}²"


def test_honest_formulas_fit_the_limits():
    assert len(tree(r"\frac{1}{1+" * 15 + "x" + "}" * 15).findall(".//mfrac")) == 15
    lines = r"\\".join(rf"a_{{{n}}} &= 1 + \dots + {n}\,x" for n in range(100))
    assert len(tree(rf"\begin{{align}}{lines}\end{{align}}", True).findall(".//mtr")) == 100


def test_macros_do_not_outlive_their_formula():
    assert typeset(r"\gdef\mine{7}\global\let\beta=\alpha \mine\beta", False).text == "7α"
    assert r"`\mine` is not" in str(refusal(r"\mine"))
    assert typeset(r"8\beta", False).text == "8β"


def test_any_thread_can_typeset():
    for first in (100, 200):
        numbers = range(first, first + 20)
        with ThreadPoolExecutor(2) as pool:
            texts = list(pool.map(lambda n: typeset(f"{n}+y", False).text, numbers))
            assert "never finish" in str(pool.submit(refusal, "{" * 5000).result())
        assert texts == [f"{n} + y" for n in numbers]


def test_any_jumble_is_well_formed_or_refused():
    pieces = r"x 1 + - ^ _ { } { } & \\ ' < ( ) \frac \sqrt \left( \right) \text \hat \not \sum"
    pieces += r" \begin{cases} \end{cases} \boxed \tag \color{red} \overbrace \, \mathbf"
    rng = random.Random(1)
    tags = []
    for _ in range(1000):
        tex = " ".join(rng.choices(pieces.split(), k=rng.randint(1, 6)))
        try:
            tags.append(tree(tex, rng.random() < 0.5)[0].tag)
        except BadTex:
            tags.append("refused")
    assert set(tags) == {"math", "refused"}


def test_a_saved_formula_needs_no_engine(tmp_path):
    formula = typeset(r"\sqrt{é^2}", True)
    save_formulas(tmp_path / "cache" / "formulas.json")
    script = r"""
import json, pathlib, sys
from mkdocs_riddlebook._maths import load_formulas, typeset
load_formulas(pathlib.Path(sys.argv[1]))
print(json.dumps([*typeset("\\sqrt{\xe9^2}", True), "quickjs" in sys.modules]))
"""
    command = [sys.executable, "-c", script, tmp_path / "cache" / "formulas.json"]
    assert json.loads(subprocess.check_output(command)) == [*formula, False]


@pytest.mark.parametrize("saved", ["", "[]", '{"older": [["z^9", false, "stale", "stale"]]}'])
def test_damaged_or_stale_saved_formulas_are_ignored(tmp_path, saved):
    (tmp_path / "formulas.json").write_text(saved)
    load_formulas(tmp_path / "formulas.json")
    assert typeset("z^9", False).text == "z⁹"


def test_the_styles_name_only_bundled_fonts_and_leave_other_maths_alone():
    css = (RUNTIME / "maths.css").read_text(encoding="utf-8")
    fonts = set(re.findall(r"url\(([^)]*woff2)\)", css))
    assert fonts == {"fonts/maths.woff2", "fonts/maths-whole.woff2"}
    assert all((RUNTIME / font).read_bytes().startswith(b"wOF2") for font in fonts)
    assert not re.search(r"(^|[{},])(math|mtd|mtable|menclose)\b[^;}]*{", css)
