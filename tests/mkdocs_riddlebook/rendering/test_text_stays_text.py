"""What an author types, or computes, shows as it was meant."""

import re
from html import unescape

import pytest

EVIL = '</title>"><img src=x onerror="window.pwn=1"> &amp;'


def shown(html):
    return unescape(re.sub(r"<[^>]+>", "", html)).strip()


@pytest.mark.parametrize("theme", ["material", "mkdocs"])
def test_a_value_in_front_matter_is_never_markup(build, theme):
    page = '---\ntitle: "A {{ m.x }}"\ndescription: "{{ m.x }}"\nsummary: "{{ m.x }}"\n---\n\ntext'
    built = build(
        {"index.md": "```lessons\n```", "p.md": page, "build_scripts/m.py": f"x = {EVIL!r}"},
        theme={"name": theme, "features": ["navigation.footer", "navigation.tabs"]},
    )
    for name in ("index.html", "p/index.html", "search/search_index.json"):
        assert "<img src=x" not in built.html(name)
    card = re.search(r'(?s)class="rb-title">(.*?)</a><p>(.*?)</p>', built.html())
    assert [unescape(each).replace("\u2060", "") for each in card.groups()] == [f"A {EVIL}", EVIL]


def test_a_formula_in_front_matter_reads_as_text(build):
    page = "---\ntitle: Roots of $x^2 - 10^3$\nsummary: Is $\\frac12 < 1$? It costs $5.\n---\n"
    built = build({"index.md": "```lessons\n```", "p.md": page})
    assert "<title>Roots of x² − 10³ - Test</title>" in built.html("p/index.html")
    assert "Is 1/2 &lt; 1? It costs $5." in built.article()


def test_an_empty_title_gives_way_to_the_heading(build):
    built = build({"index.md": "```lessons\n```", "p.md": "---\ntitle:\nsummary: s\n---\n# Primes"})
    assert 'class="rb-title">Primes</a>' in built.article()
    assert "None" not in built.html()


def test_sums_and_code_in_a_block_are_not_taken_for_markup(render):
    typed = ["x<y and y>z", "<class 'int'>", "2*3*4", "2**3**2", "a*b + c*d", "<p>", "<br>"]
    typed += ["List<String>", "__init__", "(1+2)*3*(4)"]
    options = "".join(f"- [x] {each}\n\n    So {each} it is.\n\n" for each in typed)
    html = render(f"/// quiz | Is a<b and c>d?\n\n{options}///").article()
    assert shown(re.search("<legend.*</legend>", html)[0]) == "Is a<b and c>d?"
    assert [shown(each) for each in re.findall("<label.*?</label>", html)] == typed
    for each in typed[:5]:
        assert f"So {each} it is." in shown(html)


def test_true_markup_in_a_block_still_works(render):
    page = """
        /// quiz | H<sub>2</sub>O<br>or *this*?
        - [x] <kbd>a</kbd> **2** and <img src="a.png" alt="a"> `<b>` <https://example.org>
        - [ ] 5 *is* 2

        <table><tr><td>1<td>2</table>
        ///
    """
    html = render(page).article()
    for markup in ("<sub>2</sub>O<br>", "<em>this</em>", "<kbd>a</kbd> <strong>2</strong>"):
        assert markup in html
    for markup in ('<img src="a.png"', "<code>&lt;b&gt;</code>", "<a href=", "<td>1<td>2"):
        assert markup in html


def test_a_footnote_in_an_option_is_cited_once(render):
    page = "/// quiz | Pick\n- [x] Yes[^a] `[^a]`\n- [ ] No\n///\n\n[^a]: A note."
    html = render(page, markdown_extensions=["footnotes"]).article()
    assert html.count("footnote-backref") == html.count('class="footnote-ref"') == 1
    assert html.count("<code>[^a]</code>") == 2


def test_emphasis_beside_operands_is_still_emphasis(render):
    text = "Let *f*(*n*) be 2*x* + 1, and **Part A**(i) is *a*<sub>1</sub>."
    inside, outside = render(f"/// hint\n{text}\n///\n\n{text}").article().split("</details>")
    assert outside.strip() in inside
    assert "*" not in inside
