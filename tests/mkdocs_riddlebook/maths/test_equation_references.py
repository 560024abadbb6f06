import re
from collections import Counter
from html import unescape

import pytest

from support.sites import build_site


def equation(label, body="x = 1"):
    return rf"\begin{{equation}} {body} \label{{{label}}} \end{{equation}}" + "\n\n"


def numbers(html):
    return re.findall(r'class="tml-tag\b[^>]*>([^<]*)<', html)


def links(html):
    """What each reference shows, and what the line that it leads to shows."""
    ids = Counter(re.findall(r'<m\w+ id="(.*?)"', html))
    assert set(ids.values()) == {1}
    return [
        (unescape(shown), unescape(numbers(html.partition(f'id="{target}"')[2])[0]))
        for target, shown in re.findall(r'<a class="rb-ref" href="#(.*?)">(.*?)</a>', html)
    ]


def test_references_lead_forwards_and_backwards_to_the_number_that_they_show(render):
    article = render(
        r"""
        See $\eqref{eq:last}$ and $\ref{α}$.

        \begin{align}
        a \label{α} &= 1 \\
        b &= 2 \notag \\
        c &= 3 \tag{A<B} \label{β} \\
        d &= 4 \nonumber \\
        e &= 5 \quad \text{by \eqref{α}} \label{e}
        \end{align}

        $$f \overset{\eqref{e}}{=} 6 \tag*{F} \label{f}$$

        \begin{equation}\begin{split} g &= 7 \label{eq:last} \\ &= 8 \end{split}\end{equation}

        Then $\eqref{β}$ and $x + \eqref{f}$.
        """
    ).article()
    assert numbers(article) == ["(1)", "(A&lt;B)", "(2)", "F", "(3)"]
    assert links(article) == [
        ("(3)", "(3)"),
        ("1", "(1)"),
        ("(1)", "(1)"),
        ("(2)", "(2)"),
        ("(A<B)", "(A<B)"),
        ("(F)", "F"),
    ]


def test_a_tag_can_quote_another(render):
    page = r"$\eqref{c}$ $$z \tag{\ref{b}c}\label{c}$$ $$y \tag{\ref{a}b}\label{b}$$ "
    assert 'href="#' in (article := render(page + equation("a")).article())
    assert re.findall(r'class="rb-ref"[^>]*>(.*?)<', article) == ["(1bc)", "1b", "1"]


def test_a_right_option_that_is_shown_again_keeps_its_number(render):
    quiz = f"/// quiz | Which?\n\n- [x] {equation('a').strip()} $\\eqref{{b}}$\n- [ ] No\n///\n\n"
    article = render(equation("z", "z") + quiz + equation("b", "y") + r"$\eqref{a}$").article()
    assert numbers(article) == ["(1)", "(2)", "(2)", "(3)"]
    assert links(article) == [("(3)", "(3)"), ("(3)", "(3)"), ("(2)", "(2)")]


def test_a_title_and_the_contents_show_the_number(build):
    html = build("# Of $\\eqref{a}$\n\n## Using $\\eqref{a}$\n\n" + equation("a")).html()
    assert re.findall(r'md-ellipsis">\s*(\w+ \(\w\))', html)[:1] == ["Of (1)"]
    assert re.search(r'md-ellipsis">\s*Using \(1\)', html)


def test_each_page_counts_from_one_and_numbers_follow_an_edit(build):
    page = equation("a") + r"$\eqref{a}$"
    built = build({"index.md": page, "other.md": equation("b") + page})
    assert links(built.article()) == [("(1)", "(1)")]
    assert links(built.article("other/index.html")) == [("(2)", "(2)")]
    (built.root / "docs/index.md").write_text(equation("c") + equation("d") + page)
    assert links(build_site(built.root).article()) == [("(3)", "(3)")]


def test_excerpts_on_a_blogs_index_leave_the_labels_as_ids_to_their_posts(build):
    post = "---\ndate: 2024-01-01\n---\n# Post\n\n" + equation("a") + r"$\eqref{a}$"
    built = build(
        {"index.md": "# Home", "blog/index.md": "# Blog", "blog/posts/one.md": post},
        plugins=["blog", "riddlebook"],
    )
    index = built.html("blog/index.html")
    assert links(index) == [("(1)", "(1)")]
    assert '<mtr id="a"' not in index
    assert '<mtr id="a"' in built.html("blog/2024/01/01/post/index.html")


def test_labels_that_nothing_refers_to_need_not_be_sound(render):
    page = equation("eq:a") + equation("eq:a", "y") + r"$x \label{b}$ $$y \label{}$$"
    article = render(page).article()
    assert numbers(article) == ["(1)", "(2)"]
    assert re.findall('<mtr id="(.*?)"', article) == ["eqa"]


@pytest.mark.parametrize(
    ("page", "line", "fix"),
    [
        (equation("euler") + "$$a\n\\eqref{eular}$$", 4, "did you mean `euler`?"),
        ("Text\n\n$\\ref{a}$", 3, r"put `\label{a}` in one"),
        ("$\\eqref{a}$\n\n" + equation("a") + equation("a", "y\n"), 6, "rename one"),
        ("\\begin{align}a\\label{a}\\\\\nb\\label{a}\\end{align} $\\ref{a}$", 2, "rename one"),
        ("$\\eqref{a}$\n\n$$x\n\\label{a}$$", 4, r"give it a `\tag"),
        (equation("a", r"x \notag") + "$\\eqref{a}$", 1, "no number"),
        ("\n$$x \\tag{\\ref{a}b} \\label{a}$$", 2, "write the tag out"),
    ],
)
def test_a_reference_that_would_mislead_stops_the_build(render, page, line, fix):
    (mistake,) = render(page).mistakes
    assert mistake.startswith(f"index.md:{line}: ")
    assert fix in mistake


def test_references_are_left_to_whoever_typesets_the_maths(render):
    rendered = render(r"$\eqref{nowhere}$", markdown_extensions=["pymdownx.arithmatex"])
    assert r"\eqref{nowhere}" in rendered.article()


def test_a_reference_needs_no_dollars(render):
    rendered = render(
        "By \\eqref{a} and \\ref{a}.\n\n\\begin{equation} x \\label{a} \\end{equation}"
    )
    assert re.findall(r'href="#rb-eq-\w+">(.*?)</a>', rendered.article()) == ["(1)", "1"]


def test_a_page_with_no_labels_may_speak_of_a_reference(build):
    built = build("Write `\\label{a}`, and then \\ref{a}.", strict=True)
    assert "and then \\ref{a}." in built.article()
    assert built.notes[0].startswith("index.md:1: `\\ref{a}` shows as it is")
