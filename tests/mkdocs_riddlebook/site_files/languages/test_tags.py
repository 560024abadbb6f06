import json
from pathlib import Path

import material
import pytest

from mkdocs_riddlebook._site.languages.cldr import is_known, language_of
from riddlebook._inner import ENGLISH
from support.i18n import in_languages
from support.languages import theme
from support.toys import widget

OF_MATERIAL = Path(material.__file__).parent / "templates/partials/languages"
GAME = widget("hot-cold")


def test_every_language_of_material_has_its_own_format():
    tags = {file.stem for file in OF_MATERIAL.glob("*.html")} - {"en"}
    assert len(tags) > 60
    assert [tag for tag in tags if language_of(tag) == ENGLISH.language] == []


@pytest.mark.parametrize(
    ("written", "tag", "point"),
    [
        ("pt_br", "pt-BR", ","),
        ("de-CH", "de-CH", "."),
        ("FR", "fr", ","),
        ("fr-x-school", "fr", ","),
        ("sh", "sr-Latn", ","),
        ("zh-Hant", "zh-Hant", "."),
        ("en-ZA", "en", "."),
        ("fj-FJ", "fj", "."),
        *((odd, "en", ".") for odd in ("custom", "root", "", "日本語")),
    ],
)
def test_a_tag_is_read_as_far_as_cldr_knows_it(written, tag, point):
    assert language_of(written)[:2] == (tag, point)


def test_english_is_known_in_any_region_and_nonsense_is_not():
    assert [is_known(tag) for tag in ("en-XX", "pl", "custom")] == [True, True, False]


@pytest.mark.parametrize("chosen", [theme("fr-CA"), {"name": "mkdocs", "locale": "fr_CA"}])
def test_a_region_gets_its_languages_words(render, chosen):
    rendered = render(GAME, theme=chosen)
    assert "Proposer" in rendered.article()
    assert rendered.notes == []


def test_a_custom_language_of_material_is_the_one_that_it_builds_on(render):
    custom = """\
        {% import "partials/languages/de.html" as language %}
        {% macro t(key) %}{{ language.t(key) }}{% endmacro %}
    """
    files = {"index.md": GAME, "overrides/partials/languages/custom.html": custom}
    assert "Raten" in render(files, theme=theme("custom") | {"custom_dir": "overrides"}).article()


def test_another_language_gets_english_words_and_one_note_that_strict_allows(build):
    built = build({"index.md": GAME, "two.md": "Dwa"}, theme=theme("sh"), strict=True)
    assert "Your guess" in built.article()
    (note,) = built.notes
    line = built.root.joinpath("mkdocs.yml").read_text().split("\n").index("  language: sh") + 1
    assert note.startswith(f"mkdocs.yml:{line}: riddlebook has no words in `sh`")
    assert "run `riddlebook strings sh`, and translate languages/sh.json" in note


def test_a_language_that_cldr_lacks_is_told_from_english_beside_it(build):
    lesson = "{{ n.BIG | commas }}\n\n/// question | Two?\n    answer: 2\n///"
    files = {"index.md": lesson, "index.fj.md": lesson, "build_scripts/n.py": "BIG = 1234.5"}
    built = build(files, plugins=in_languages("en", "fj", reconfigure_material=False))
    course = json.loads((built.site / "assets/riddlebook/course.json").read_bytes())
    assert [each["language"] for each in course["lessons"]] == ["en", "fj"]
    assert "1,234.5" in built.article("fj/index.html")


def test_an_english_region_has_no_note(render):
    assert render("Hi", theme={"name": "mkdocs", "locale": "en_GB"}).notes == []
