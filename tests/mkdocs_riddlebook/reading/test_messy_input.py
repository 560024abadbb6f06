"""A lesson as editors really save it gives the same page as the clean one."""

import re
import unicodedata

import pytest

from support.rendering import render_site
from support.sites import ROOT, copy_our_site

CLEAN = (ROOT / "site_src/lessons/hot-and-cold.md").read_text("utf-8")
SETTING = r"(?m)^( *(?:- )?\w+:) "
MESSES = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": "\ufeff" + CLEAN,
    "utf-16": CLEAN.encode("utf-16"),
    "blank first line": "\n" + CLEAN,
    "no last newline": CLEAN.rstrip(),
    "tabs": CLEAN.replace("\n    ", "\n\t"),
    "tab after colon": re.sub(SETTING, "\\1\t", CLEAN),
    "trailing spaces": CLEAN.replace("\n", " \n"),
    "trailing no-break spaces": re.sub(r"(?m)^(```.*|///.*|---|\w+:.*|)$", "\\1\xa0", CLEAN),
    "no-break space after colon": re.sub(SETTING, "\\1\xa0", CLEAN),
    "no-break indentation": CLEAN.replace("\n    ", "\n\xa0\xa0\xa0\xa0"),
    "no-break space in syntax": re.sub(r"(///|\{\{|- \[|\]) ", "\\1\xa0", CLEAN),
    "star and capital": CLEAN.replace("- [x]", "* [X]").replace("- [ ]", "* [ ]"),
    "empty box": CLEAN.replace("- [ ]", "- []"),
    "no space after slashes": CLEAN.replace("/// ", "///"),
    "capital names": CLEAN.replace("/// quiz", "/// Quiz").replace("```widget", "```Widget"),
    "no blank line before the list": CLEAN.replace("\n\n- [", "\n- ["),
    "no blank line before feedback": re.sub(r"(- \[.*\n)\n", r"\1", CLEAN),
    "no blank line around blocks": re.sub(r"\n\n(```w|///)", r"\n\1", CLEAN),
    "unindented settings": re.sub(r"    (id|check):", r"\1:", CLEAN),
    "tildes": CLEAN.replace("```", "~~~"),
    "tight braces": CLEAN.replace("{{ ", "{{").replace(" }}", "}}"),
    "quoted number": CLEAN.replace("size: 100,", 'size: "100",'),
    "leading zero": CLEAN.replace("size: 50,", "size: 050,"),
}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    root = copy_our_site(tmp_path_factory.mktemp("messy"))
    for page in (root / "site_src").rglob("*.md"):
        page.unlink()
    (root / "mkdocs.yml").write_text(
        "site_name: T\ndocs_dir: site_src\ntheme: {name: material}\n"
        "plugins: [riddlebook: {slices: false}]"
    )
    for name, text in {"clean": CLEAN, **MESSES}.items():
        data = text if isinstance(text, bytes) else text.encode()
        (root / f"site_src/lessons/{name}.md").write_bytes(data)
    rendered = render_site(root)

    def page(name):
        html = rendered.article(f"lessons/{name}/index.html").replace(f"lessons/{name}.md", "")
        html = re.sub(
            r'<div class="rb-onward".*?</div>', "", html
        )  # Each copy leads on to another.
        # Python is taken as it was written, with any spaces at the ends of its lines.
        html = html.replace(re.search(r'data-code="exercise".*?data-edition="(\w+)"', html)[1], "")
        return re.sub(r"\s+(?=<|\\n)", "", " ".join(html.split()))

    return page


@pytest.mark.parametrize("mess", MESSES)
def test_a_messy_copy_gives_the_same_page(pages, mess):
    assert MESSES[mess] != CLEAN
    assert pages(mess) == pages("clean")


def test_saved_work_does_not_depend_on_how_an_accent_is_stored(render):
    pages = [render(f"/// quiz | {e}\n- [x] {e}\n- [ ] a\n///").article() for e in ("é", "e\u0301")]
    assert unicodedata.normalize("NFC", pages[1]) == pages[0]


def test_thousands_may_be_grouped_in_an_option(render):
    pages = [
        render(f"```widget\nname: hot-cold\nhigh: {n}\n```").article() for n in ("1,000", 1000)
    ]
    assert pages[0] == pages[1]
