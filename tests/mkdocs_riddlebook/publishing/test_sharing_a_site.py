import filecmp
import re
import shutil

from support.sites import build_site, copy_our_site, run_build

EXTENSIONS = [
    "admonition",
    "attr_list",
    "def_list",
    "footnotes",
    "md_in_html",
    "pymdownx.details",
    "pymdownx.highlight",
    "pymdownx.inlinehilite",
    "pymdownx.tasklist",
    "pymdownx.blocks.admonition",
    "pymdownx.blocks.tab",
    {"pymdownx.arithmatex": {"generic": True}},
    {"pymdownx.tabbed": {"alternate_style": True}},
    {"pymdownx.superfences": {"preserve_tabs": True}},
    {"toc": {"permalink": True}},
]
EXISTING = r"""
# Title with $x^2$

{{ page.title }} costs $5, or \(a_1\) and $b * c * d$.[^1] `#!python print("$x$")`

[^1]: A note.

    More of it.

$$
\weird{1}
$$

\begin{align}
a &= b
\end{align}

=== "One"

    !!! note "In a tab"

        ```python hl_lines="1"
        x = "$a$"  # (1)!
        ```

        1. An annotation.

=== "Two"

    - [x] a task

/// hint | Theirs
    attrs: {class: own}

Text.
///

//// tab | Block tab
/// warning
    attrs: {id: w}
Nested.
///
////

Term
:   Definition

<div class="grid" markdown>

> Quoted $y$
> and {{ config.site_name }}
>
>     code

</div>

```make
all:
	echo $$HOME
```

```output
Just a listing.
```

    /// Rust's doc comment
    ///

/// banana
"""


def test_adding_the_plugin_changes_no_existing_page(build):
    files = {"index.md": EXISTING.encode(), "build_scripts/pages.py": ""}
    before = build(files, markdown_extensions=EXTENSIONS, plugins=["search"])
    after = build(files, markdown_extensions=EXTENSIONS)
    assert "arithmatex" in before.article()
    assert after.article() == before.article()
    assert after.html("search/search_index.json") == before.html("search/search_index.json")


def test_values_are_filled_in_maths_that_stays_with_arithmatex(build):
    files = {"index.md": "$x = {{ m.x | percent }}$", "build_scripts/m.py": "x = 0.5"}
    html = build(files, markdown_extensions=EXTENSIONS).article()
    assert r'<span class="arithmatex">\(x = {50\%}\)</span>' in html


def test_our_blocks_work_inside_theirs(build):
    markdown = "/// hint\n//// solution\n```widget\nname: hot-cold\n```\n////\n///"
    html = build(markdown, markdown_extensions=EXTENSIONS).article()
    assert re.search(
        r'(?s)class="admonition hint">.*<details.*data-widget.*</details>\s*</div>', html
    )


def test_the_plugin_and_the_theme_are_a_complete_set_up(build):
    html = build("- item\n\n    ```python run\n    print(6 * 7)\n    ```").article()
    assert re.search(r'(?s)<li>.*class="highlight".*42.*</li>', html)


def test_the_first_game_is_painted_early_but_never_at_the_cost_of_a_sites_own_script(build):
    game = "```widget\nname: hot-cold\n```"
    alone = build({"index.md": game, "far.md": "word " * 5000 + f"\n\n{game}"})
    assert "data-held-script" in alone.html()
    assert alone.html().count("rb-first-game") == 2
    assert "rb-first-game" not in alone.html("far/index.html")
    inline = "<script>onload = () => document$.subscribe(print)</script>\n\n"
    for shared in (
        build(game, extra_javascript=["own.js"]),
        build(game, extra={"analytics": {"provider": "google", "property": "G-0"}}),
        build(inline + game),
    ):
        assert "data-held-script" not in shared.html()
        assert re.search(r'<script src="assets/javascripts/bundle\.', shared.html())


def test_two_builds_give_the_same_bytes(tmp_path):
    first, second = (copy_our_site(tmp_path / name) for name in ("first", "second place"))
    assert run_build(first).ok
    assert build_site(second).ok
    shutil.move(second / "site", second / "uncached")
    assert build_site(second).ok
    names = [path.relative_to(first / "site") for path in (first / "site").rglob("*.*")]
    for other in (second / "uncached", second / "site"):
        assert len(list(other.rglob("*.*"))) == len(names)
        assert filecmp.cmpfiles(first / "site", other, names, shallow=False)[1:] == ([], [])


def test_our_own_site_has_no_notes(lessons):
    assert lessons.notes == []


def test_only_a_quiz_about_an_argument_is_unchecked_in_our_lessons(tmp_path):
    root = copy_our_site(tmp_path)
    (root / "site_src/authors.md").write_text("# Left out")
    assert "; 1 unchecked key" in build_site(root).log
