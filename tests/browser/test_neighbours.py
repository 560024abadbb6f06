"""Lessons beside other plugins, the real ones, listed before riddlebook and after it."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.play import answer, guess, ready

PLUGINS = {
    "minify": {"minify": {"minify_html": True, "htmlmin_opts": {"remove_comments": True}}},
    "macros": "macros",
    "glightbox": "glightbox",
    "blog": "blog",
}
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle r="60"/></svg>'
LESSON = """
    # A die has {{ nums.six }} faces

    So $p = \\frac{1}{{ nums.six }}$, and \\{{ nums.six }} is how to say it.

    ![Large](a.svg)

    ```widget
    name: hot-cold
    high: {{ nums.six }}
    ```

    /// quiz | Which is first?

    - [x] ![first](a.svg)
    - [ ] ![second](a.svg)

    Zebrafish.
    ///

    /// question | How many faces?
        answer: nums.six
    ///
"""
FILES = {"build_scripts/nums.py": "six = 6", "docs/a.svg": PICTURE}
POST = """\
---
date: 2026-01-0{day}
---
# Post {day}

/// quiz | Which is {kind}?
    id: pick

- [x] {right}
- [ ] {wrong}
///

```widget
name: hot-cold
high: {right}
```
"""
POSTS = {
    "index.md": "# Home",
    "blog/index.md": "# Blog",
    "blog/posts/one.md": POST.format(day=1, kind="even", right=4, wrong=3),
    "blog/posts/two.md": POST.format(day=2, kind="odd", right=5, wrong=6),
}
ORDERS = pytest.mark.parametrize("order", [1, -1], ids=["ours last", "ours first"])


def listed(*others, order=1):
    return ["search", *[*others, "riddlebook"][::order]]


def choose(quiz, target):
    target.click()
    quiz.get_by_role("button", name="Check").click()
    return quiz.get_attribute("data-result")


@ORDERS
@pytest.mark.parametrize(
    "others", [*([name] for name in PLUGINS if name != "blog"), PLUGINS], ids="+".join
)
def test_a_lesson_plays(publish, page, others, order):
    plugins = listed(*(PLUGINS[name] for name in others), order=order)
    url = publish({"index.md": LESSON, **FILES}, plugins=plugins)
    page.goto(url)
    expect(page.locator("h1")).to_have_text("A die has 6 faces")
    expect(page.locator("mfrac")).to_have_text("16")
    expect(page.get_by_text("{{ nums.six }} is how")).to_be_visible()
    quiz = page.locator("[data-quiz]")
    assert choose(quiz, quiz.locator("label").get_by_alt_text("first")) == "right"
    assert answer(page.locator("[data-question]"), "6") == "right"
    assert re.search(r"\b3\b", guess(ready(page.locator("[data-widget]")), 3))
    assert "Zebrafish" not in page.request.get(f"{url}search/search_index.json").text()
    if "glightbox" in others:
        page.get_by_alt_text("Large").click()
        expect(page.locator(".glightbox-container")).to_be_visible()


@ORDERS
@pytest.mark.usefixtures("no_python")
def test_a_blogs_index_marks_each_post_and_shares_its_saved_work(publish, page, order):
    url = publish(POSTS, plugins=listed("blog", order=order))
    page.goto(f"{url}blog/")
    ids = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
    assert len(ids) == len(set(ids))
    for kind, right in (("odd", "5"), ("even", "4")):
        quiz = page.locator("[data-quiz]", has_text=kind)
        assert choose(quiz, quiz.get_by_label(right, exact=True)) == "right"
    page.get_by_role("link", name="Post 1").last.click()
    expect(page.locator("[data-quiz]")).to_have_count(1)
    expect(page.locator("[data-quiz]")).to_have_attribute("data-result", "right")


@pytest.mark.usefixtures("no_python")
def test_work_that_a_blogs_index_saved_without_its_posts_path_still_opens(publish, page):
    page.goto(publish(POSTS, plugins=listed("blog")) + "blog/")
    quiz = page.locator("[data-quiz]", has_text="even")
    entry = {
        "kind": "quiz",
        "edition": quiz.get_attribute("data-edition"),
        "complete": True,
        "chosen": [quiz.get_by_label("4", exact=True).get_attribute("value")],
        "checked": True,
    }
    page.evaluate("entry => localStorage.setItem('riddlebook:/:1:#pick', entry)", json.dumps(entry))
    page.reload()
    expect(quiz).to_have_attribute("data-result", "right")
    assert page.locator("[data-quiz]", has_text="odd").get_attribute("data-result") is None


def test_a_lesson_plays_in_a_template_that_leaves_extra_css_out(publish, page):
    bare = (
        '<html><head><link rel="icon" href="data:,"></head><body>{{ page.content }}</body></html>'
    )
    lesson = "---\ntemplate: bare.html\n---\n/// question | Q\n    answer: 6\n///"
    theme = {"name": "material", "font": False, "custom_dir": "own"}
    page.goto(publish({"a/b.md": lesson, "own/bare.html": bare}, theme=theme) + "a/b/")
    assert answer(page.locator("[data-question]"), "6") == "right"
