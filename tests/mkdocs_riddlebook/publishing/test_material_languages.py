import pytest

from support.i18n import in_languages
from support.languages import theme


@pytest.mark.parametrize(
    ("written", "root", "direction", "skip"),
    [
        ("fr-CA", "fr-CA", "ltr", "Aller au contenu"),
        ("pt_BR", "pt-BR", "ltr", "Pular para conteúdo"),
        ("en-GB", "en-GB", "ltr", "Skip to content"),
        ("ps", "ps", "rtl", "Skip to content"),
    ],
)
def test_a_language_that_material_lacks_gets_the_nearest_menus(
    build, written, root, direction, skip
):
    built = build({"index.md": "# Hello"}, theme=theme(written), strict=True)
    assert built.ok, built.log
    html = (built.site / "index.html").read_text("utf-8")
    assert f'<html lang="{root}"' in html
    assert f'<body dir="{direction}"' in html
    assert skip in html


def test_a_region_among_several_languages_has_its_own_numbers(build):
    lesson = "# Preis\n\n{{ n.PRICE }}"
    files = {"index.md": lesson, "index.de-CH.md": lesson, "build_scripts/n.py": "PRICE = 2.5"}
    built = build(files, plugins=in_languages("fr", "de-CH"))
    assert built.ok, built.log
    assert "2,5" in built.article()
    assert "2.5" in built.article("de-CH/index.html")
    assert "Zum Inhalt" in (built.site / "de-CH/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("written", "fault"),
    [("french", "`french` is no language's tag; give one such as `fr`"), (False, "write `nb`")],
)
def test_what_is_no_tag_is_refused_with_its_line(build, written, fault):
    built = build({"index.md": "# Hello"}, theme=theme(written))
    lines = (built.root / "mkdocs.yml").read_text("utf-8").split("\n")
    line = next(n for n, text in enumerate(lines, 1) if "language:" in text)
    assert not built.ok
    assert f"mkdocs.yml:{line}: " in built.log
    assert fault in built.log
