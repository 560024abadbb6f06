import random

import pytest

from mkdocs_riddlebook._reading.spans import find_spans
from mkdocs_riddlebook._reading.structure import Line, split


def found(text):
    spans = find_spans(text, lambda module: module == "a")
    return [(span.kind, span.tex or text[span.start : span.end]) for span in spans]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A pen is $5-$10, and $2^3$ cost $40.", [("inline", "2^3")]),
        ("| Price ($) | Tax ($) |", []),
        ("|$5|$x$|", [("inline", "x")]),
        (r"$HOME/bin:$PATH, ${AB}:${CD}, see \[1\] and \[#12\]", []),
        (r"\[x\]", [("display", "x")]),
        (
            r"so \[a/b\], \[speed = distance/time\]",
            [("display", "a/b"), ("display", "speed = distance/time")],
        ),
        (r"\(ABC\), \(sin x\), \(speed\)", [("inline", t) for t in ("ABC", "sin x", "speed")]),
        (
            "the $n$th, $ABC$s, $x=$5, $-$x, $my_dir$file",
            [("inline", t) for t in ("n", "ABC", "-")],
        ),
        ("from $1 to $1,000", []),
        ("$5 ($x$ is tax)", [("inline", "x")]),
        (
            '$5/$n$, $6 ("$-y$") and $2^*$, $3$-fold',
            [("inline", t) for t in ("n", "-y", "2^*", "3")],
        ),
        ("so $$x = 1.$$ Then", [("display", "x = 1.")]),
        ("so\n\\begin{align}\na\n\\end{align}", [("display", "\\begin{align}\na\n\\end{align}")]),
        (r"\(a\) \[b \\[2pt] c\]", [("inline", "a"), ("display", r"b \\[2pt] c")]),
        ("$a_1 * b_2 * c$, $a<b$", [("inline", "a_1 * b_2 * c"), ("inline", "a<b")]),
        (r"$\$5$ and \$x$", [("inline", r"\$5")]),
        (
            "CO$_2$, f$(x)$, $|x|$, $a|b$, $[0, 1)$",
            [("inline", t) for t in ("_2", "(x)", "|x|", "a|b", "[0, 1)")],
        ),
        ("设$x + y$为, $10 metres$", [("inline", "x + y"), ("inline", "10 metres")]),
        ("$a +\nb$", [("inline", "a +\nb")]),
        ("- costs $5\n- in US$", []),
        ("pay $5, then `$x` and ``a ` $y$``", []),
        ('[l](http://x/$a$b) <img alt="$a$"> <code>$a$</code> <!-- $a$ -->', []),
        ("${{ a.b }}-${{ a.c }}", [("value", "{{ a.b }}"), ("value", "{{ a.c }}")]),
        (
            r"{{a.b|money}} {{ a.b \| round(2) }}",
            [("value", "{{a.b|money}}"), ("value", r"{{ a.b \| round(2) }}")],
        ),
        (r"\{{ a.b }} {{ page.title }} {{ a }} `{{ a.b }}`", []),
        ("{{ a.f(3) }}", [("malformed", "{{ a.f(3) }}")]),
        ("$$\nx", [("unclosed", "$$")]),
        ("cheap ($$) food", []),
    ],
)
def test_prices_formulas_and_values_are_told_apart(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize("tex", ["1000/25", "1500-25", "12/4/3", "P(red ball)", "Na+", "<a,b>"])
def test_a_sum_in_escaped_brackets_is_no_date_and_no_prose(tex):
    assert found(rf"\({tex}\) \[ mass / volume \]") == [
        ("inline", tex),
        ("display", " mass / volume "),
    ]


def test_text_without_maths_or_values_has_no_spans():
    rng = random.Random(4)
    words = ["$5", "$1,000.50", "$5-$10", "($3)", "{", "}", "{{", "}}", "{{2}}", "{{ page.title }}"]
    words += ["`$x$`", "`{{ a.b }}`", r"\$", r"\{{ a.b }}", "word", "*", "<", "\n", "é", "|"]
    for _ in range(2000):
        text = " ".join(rng.choices(words, k=rng.randint(1, 12)))
        assert found(text) == [], text


def test_formulas_planted_among_prices_are_all_found():
    rng = random.Random(5)
    for _ in range(500):
        words = rng.choices(["$5", "$2-$3,", "and", "$x_1$", "$2^n$,", r"$\$4$"], k=10)
        planted = [word.rstrip(",")[1:-1] for word in words if word.rstrip(",").endswith("$")]
        assert found(" ".join(words)) == [("inline", tex) for tex in planted]


def test_spans_of_any_text_are_in_order_and_do_not_overlap():
    rng = random.Random(6)
    bits = ["$", "$$", "\\", "(", ")", "[", "]", "{{", "}}", "a.b", "`", " ", "\n", "<a", ">", "x"]
    for _ in range(3000):
        text = "".join(rng.choices(bits, k=rng.randint(0, 25)))
        edges = [edge for span in find_spans(text, bool) for edge in (span.start, span.end)]
        assert edges == sorted(edges)
        assert all(edge <= len(text) for edge in edges)


def test_splitting_any_lines_loses_none():
    rng = random.Random(7)
    bits = ["", "text", "- item", "```", "```widget", "~~~", "///", "////", "/// hint", "//// tab"]
    bits += ["> quote", "<!--", "-->", "!!! note"]
    for _ in range(2000):
        texts = [" " * rng.choice([0, 0, 2, 4, 8]) + bit for bit in rng.choices(bits, k=14)]
        pieces = split([Line(number, text) for number, text in enumerate(texts)])
        lines = [line for p in pieces for line in (p.lines[0], *p.inner, *p.lines[1:])]
        assert [line.number for line in lines] == list(range(14))
