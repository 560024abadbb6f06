import json
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mkdocs_riddlebook._maths import typesetter as _maths
from mkdocs_riddlebook._maths.advice import _OTHER_WAYS
from mkdocs_riddlebook._maths.formulary import Formulary
from mkdocs_riddlebook._maths.typesetter import BadTex, typeset
from mkdocs_riddlebook._site.cache import Cache

RUNTIME = Path(_maths.__file__).parents[1] / "_runtime"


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


@pytest.mark.parametrize(("name", "numbers"), [("align", ["(1)", "(2)"]), ("align*", [])])
def test_align_numbers_its_lines_unless_starred(name, numbers):
    span = tree(rf"\begin{{{name}}} a &= 1 \\ b &= 2 \end{{{name}}}", True)
    assert len(span.findall(".//mtr")) == 2
    assert re.findall(r"\(\d\)", "".join(span.itertext())) == numbers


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
        (r"\pmatirx{1}", r"did you mean `\pmatrix`?", 0),
        (r"\cases{1 & \oops}", r"`\oops` is not", 11),
        (r"\ce{H\bond{?}H}", "chemistry cannot be read", 0),
        (r"\SI{1}{m}", r"\pu", 0),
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
    for _ in range(350):
        tex = " ".join(rng.choices(pieces.split(), k=rng.randint(1, 6)))
        try:
            tags.append(tree(tex, rng.random() < 0.5)[0].tag)
        except BadTex:
            tags.append("refused")
    assert set(tags) == {"math", "refused"}


def kept_in(root, tex, display=False):
    formulary = Formulary(Cache(root))
    formula = formulary.typeset(tex, display)
    formulary.close()
    return formula


def test_a_saved_formula_needs_no_engine(tmp_path):
    formula = kept_in(tmp_path, r"\sqrt{é^2}", True)
    script = r"""
import json, pathlib, sys
from mkdocs_riddlebook._maths.formulary import Formulary
from mkdocs_riddlebook._site.cache import Cache
formula = Formulary(Cache(pathlib.Path(sys.argv[1]))).typeset("\\sqrt{\xe9^2}", True)
print(json.dumps([*formula, "quickjs" in sys.modules]))
"""
    command = [sys.executable, "-c", script, tmp_path]
    assert json.loads(subprocess.check_output(command)) == [*formula, False]


def damaged(saved):
    """Files that keep their checksum, with each part in turn of another type, shape or value."""
    checksum, _, content = saved.partition("\n")
    formulas = json.loads(content)
    yield from ("", "[]", "[1,{}]", "null", "[" * 100_000, saved[:-9])
    yield saved.replace("<mn>9<", "<mn>8<")
    for wrong in (None, 7, "stale", [], {}, ["stale", "stale"]):
        yield f"{checksum}\n{json.dumps(wrong)}"
        yield f"{checksum}\n{json.dumps(dict.fromkeys(formulas, wrong))}"
        for at in range(len(_maths.Formula._fields)):
            changed = {key: [*each[:at], wrong, *each[at + 1 :]] for key, each in formulas.items()}
            yield f"{checksum}\n{json.dumps(changed)}"


def test_damaged_saved_formulas_are_ignored(tmp_path):
    formula = kept_in(tmp_path, "z^9")
    (path,) = Cache(tmp_path).folder.glob("formulas*")
    for text in damaged(path.read_text()):
        path.write_text(text, encoding="utf-8")
        assert kept_in(tmp_path, "z^9") == formula


@pytest.mark.parametrize(
    ("short", "long"),
    [
        (r"\pmatrix{1 & 0 \cr 0 & 1}", r"\begin{pmatrix}1 & 0 \\ 0 & 1\end{pmatrix}"),
        (
            r"\pmatrix{1 \\ \pmatrix{2}}",
            r"\begin{pmatrix}1 \\ \begin{pmatrix}2\end{pmatrix}\end{pmatrix}",
        ),
        (r"\eqalign{a &= b \cr c &= d}", r"\begin{aligned}a &= b \\ c &= d\end{aligned}"),
        (r"\displaylines{a \\ b}", r"\begin{gathered}a \\ b\end{gathered}"),
        (
            r"\cases{1 &if $x>0$\cr 0 & x \le 0}",
            r"\begin{cases}1 &\text{if $x>0$}\\ 0 & x \le 0\end{cases}",
        ),
        (r"\root n+1 \of x", r"\sqrt[{n+1}]x"),
        (r"a \buildrel d \over = b", r"a \stackrel{d}= b"),
        (r"\DeclareMathOperator{\f}{sinc} \f x", r"\operatorname{sinc} x"),
        (r"\require{cancel} \enclose{updiagonalstrike}{x}", r"\cancel{x}"),
        (r"\bbox[5px, border: 1px solid]{x}", r"\boxed{x}"),
        (r"\mbox{if } x \in \R", r"\text{if } x \in \mathbb{R}"),
        (r"a \not\implies b", r"a \not\Longrightarrow b"),
        (r"\unicode{x2603}", r'{\char"2603}'),
        (r"\begin{flalign}a &= b\end{flalign}", r"\begin{align}a &= b\end{align}"),
    ],
)
def test_commands_from_mathjax_match_their_long_forms(short, long):
    assert typeset(short, True) == typeset(long, True)


def test_overset_puts_one_thing_over_another():
    assert [part.text for part in tree(r"\overset{a}{x}").find(".//mover")] == ["x", "a"]


def test_eqnarray_has_three_columns_and_numbers():
    formula = typeset(r"\begin{eqnarray}a &=& b \nonumber \\ &<& c\end{eqnarray}", True)
    assert (formula.text, formula.numbers) == ("a = b; < c (1)", 1)


@pytest.mark.parametrize("name", ["ce", "pmatrix", "R", "lcm"])
def test_an_author_may_still_define_a_name_that_we_supply(name):
    assert typeset(rf"\{name}{{x}}", False).text != "7x"
    assert typeset(rf"\newcommand{{\{name}}}{{7}}\{name}{{x}}", False).text == "7x"


def test_chemistry_leaves_nothing_behind_for_later_formulas():
    assert typeset(r"\ce{A\bond{~}B}", False).text.startswith("A")
    assert "is not a TeX command" in str(refusal(r"\tripleDash"))


def test_the_licence_of_the_chemistry_is_carried():
    licences = (RUNTIME / "LICENSES.txt").read_text(encoding="utf-8")
    assert "Apache License" in licences.partition("Martin Hensel")[2][:300]


def test_a_suggested_name_always_works():
    rng = random.Random(2)
    names = r"\frac \class \style \textdegree \hline \right \middle \matrix \limits \end \tag \ce"
    suggested = 0
    for name in names.split():
        for _ in range(4):
            at = rng.randint(2, len(name))
            slip = name[:at] + rng.choice("qjz") + name[at:]
            advice = str(refusal(slip + "{a}{b}", display=False))
            if meant := re.search("did you mean `(.*)`", advice):
                suggested += bool(typeset(meant[1] + "{a}{b}", False).html)
    assert suggested >= 12


def test_the_advice_for_a_command_that_we_lack_is_tex_that_works():
    examples = []
    for names in _OTHER_WAYS:
        for name in names.split():
            advice = str(refusal(name if name[0] == "\\" else rf"\begin{{{name}}}"))
            examples += re.findall("(?:write|or) `(.*?)`", advice)
    assert len(examples) > 20
    assert all(typeset(example, True).html for example in examples)


def test_the_styles_name_only_bundled_fonts_and_leave_other_maths_alone():
    css = (RUNTIME / "maths.css").read_text(encoding="utf-8")
    fonts = set(re.findall(r"url\(([^)]*woff2)\)", css))
    assert fonts == {"fonts/maths.woff2", "fonts/maths-whole.woff2"}
    assert all((RUNTIME / font).read_bytes().startswith(b"wOF2") for font in fonts)
    assert not re.search(r"(^|[{},])(math|mtd|mtable|menclose)\b[^;}]*{", css)


def test_formulas_that_are_read_ahead_come_out_the_same(tmp_path, monkeypatch):
    sound = [(r"\frac{1}{7}", False), (r"\gdef\mine{1}\mine", True), (r"\ce{H2O}", False)]
    faulty = {r"\mine": r"`\\mine` is not", "5% x": "percent sign", "{" * 5000: "never finish"}
    expected = [typeset(*each) for each in sound]
    with closing(Formulary(Cache(tmp_path))) as formulary:
        formulary.read_ahead(
            [[*sound, (r"\mine", False)], [("5% x", False)], [("{" * 5000, False)]]
        )
        for tex, why in faulty.items():
            with pytest.raises(BadTex, match=why):
                formulary.typeset(tex, False)
        monkeypatch.setattr(_maths, "_ask_temml", None)  # The sound ones are ready by now.
        assert [formulary.typeset(*each) for each in sound] == expected
