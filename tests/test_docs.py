"""The manual's examples build, its links lead somewhere, and the gallery shows what it runs."""

import inspect
import re
import subprocess
import sys

import pytest
from markdown.extensions.toc import slugify

import riddlebook
from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._blocks import GRAMMAR
from mkdocs_riddlebook._command.cli import main
from mkdocs_riddlebook._publishing.config import RiddlebookConfig
from support.manual import EXAMPLE, PAGES, build_examples, examples
from support.play import guess, ready
from support.server import serving
from support.sites import ROOT, build_site

GALLERY = "".join(
    (ROOT / f"site_src/{name}.md").read_text("utf-8") for name in ("authors", "questions", "python")
)
SHOWN_IN_GALLERY = "widgets/how_far.py", "build_scripts/asking.py"


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)
def test_the_examples_build(tmp_path, page):
    built = build_examples(tmp_path, page)
    assert built.ok, built.log
    if (tmp_path / "tests").exists():
        subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, check=True)


def test_the_tutorials_game_plays(tmp_path, page):
    root = tmp_path / "my-lessons"
    assert main(["new", str(root)]) == 0
    files = examples(ROOT / "docs/tutorial.md")
    files["lessons/how-far.md"] += files.pop("index.md")
    for name, source in files.items():
        (root / (f"site_src/{name}" if name.endswith(".md") else name)).write_text(source, "utf-8")
    built = build_site(root, strict=True)
    assert built.ok, built.log
    with serving(built.site) as url:
        page.goto(url)
        page.locator(".rb-card").get_by_role("link", name="How far?").click()
        game = ready(page.locator("[data-widget=how-far]"))
        if away := re.search(r"(\d+) away", guess(game, 1)):
            guess(game, 1 + int(away[1]))
        assert game.get_attribute("data-outcome") == "won"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = EXAMPLE.sub("", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [slugify(heading, "-") for heading in headings]


def test_the_manual_names_everything_public():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    settings = [name for name, _ in RiddlebookConfig._schema]
    for name in [*riddlebook.__all__, *settings]:
        assert re.search(rf"[` ]{name}[`(,]", manual), name
    for name in riddlebook.parts.__all__:
        listed = re.search(rf"`{name}\((.*?)\)`", manual)[1]
        parameters = inspect.signature(getattr(riddlebook.parts, name)).parameters
        assert re.findall(r"\w+", listed) == list(parameters)


def test_the_manual_shows_each_part_with_its_source_and_a_picture():
    pictured = ""
    for page in PAGES:
        for name in re.findall(r"\(pictures/([\w-]+)\.png\)", page.read_text("utf-8")):
            pictured += examples(page)[f"widgets/{name.replace('-', '_')}.py"]
    assert [name for name in riddlebook.parts.__all__ if f"parts.{name}(" not in pictured] == []


def test_the_manual_gives_the_browsers_time_limits():
    limits = _limits.IN_BROWSER
    assert limits == {"move": 5, "open": 30, "start": 60, "stall": 20, "run": 10, "trial": 300}
    manual = " ".join(" ".join(page.read_text("utf-8") for page in PAGES).split())
    assert "takes over five seconds" in manual
    for words in (
        "silent for {stall} seconds",
        "{run} seconds; for a strategy, {run} a round and {trial} in all",
    ):
        assert words.format(**limits) in manual


def test_the_gallery_has_every_block_beside_its_own_source():
    sources = [source for _, kind, _, source in EXAMPLE.findall(GALLERY) if kind == "markdown"]
    for source in sources:
        assert f"{source}````\n\n<div markdown>\n\n{source}\n</div>" in GALLERY
    fences = [f"```{name}" for name in GRAMMAR.fenced]
    for opener in [*fences, *(f"/// {name}" for name in GRAMMAR.slashed)]:
        assert opener in "".join(sources)
    for _, kind, title, source in EXAMPLE.findall(GALLERY):
        if kind == "python" and not title.strip():
            assert any(source in (ROOT / file).read_text("utf-8") for file in SHOWN_IN_GALLERY)
