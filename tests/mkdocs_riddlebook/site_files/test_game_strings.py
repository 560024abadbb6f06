import pytest

from mkdocs_riddlebook._site.games.maths import texts_of
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import ENGLISH
from support.toys import AS_FILE, AS_FOLDER, LAMPS, widget

PAGE = {"index.md": widget("lamp")}


@pytest.mark.parametrize("form", LAMPS)
def test_a_game_speaks_its_own_words_unless_the_site_has_others(render, form):
    article = render(PAGE | LAMPS[form], {"strings": {"lamp.flick": "Allume"}}).article()
    assert ">0 flicks<" in article
    assert ">Allume</button>" in article


def test_an_override_is_checked_against_the_games_own_strings(render):
    strings = {"lamp.flik": "a", "lamp.flicks": "{count}", "hot_cold.hit": "Bingo"}
    mistakes = render(PAGE | AS_FILE, {"strings": strings}).mistakes
    assert [each.split(": ", 1)[1] for each in mistakes] == [
        "`lamp.flicks` has no field {count}; use one of `n`",
        "there is no string `lamp.flik`; did you mean `lamp.flick`?",
    ]


def test_a_game_named_as_the_interface_cannot_break_it_by_an_override(render):
    files = {
        "index.md": "",
        "widgets/parts.py": "GAME_STRINGS = {'again': '{who}', 'own': '{who}'}",
    }
    [found] = render(files, {"strings": {"parts.again": "{who}", "parts.own": "{who}!"}}).mistakes
    assert "`parts.again` has no field {who}" in found


@pytest.mark.parametrize(
    ("written", "mistake"),
    [
        ('{\n"a": "A"\n"b": "B"}', "3: this is not JSON"),
        ('["A"]', "1: the strings have no keys"),
        ('{"a": "b",\n"b": 2}', "2: `b` is not text"),
        ('{\n\n"a": ["One", "{n"]}', "3: `a` has a stray brace"),
        ('{"a": "{} left"}', "1: `a` has the field {}; give it a plain name"),
        ('{\n"a.b": "A"}', "2: `a.b` cannot be a key"),
    ],
)
def test_bad_strings_are_reported_at_their_line(render, written, mistake):
    [found] = render(PAGE | AS_FOLDER | {"widgets/lamp/strings.json": written}).mistakes
    assert found.startswith(f"index.md:2: widgets/lamp/strings.json:{mistake}")


def test_an_override_of_bad_strings_points_at_those(render):
    files = {
        "index.md": "",
        "widgets/lamp.py": "\nGAME_STRINGS = {\n    'a': 'A',\n    'b': None,\n}",
    }
    [found] = render(files, {"strings": {"lamp.a": "B"}}).mistakes
    assert "widgets/lamp.py:4: `b` is not text" in found


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_strings_and_a_style_may_be_saved_as_windows_saves_them(build, encoding):
    saved = {
        "widgets/lamp/strings.json": '{\r\n"flick": "Éteins",\r\n"flicks": "{n}"\r\n}',
        "widgets/lamp/style.css": '.lamp {\r\n  content: "é";\r\n}\r\n',
    }
    html = build(PAGE | AS_FOLDER | {n: text.encode(encoding) for n, text in saved.items()}).html()
    assert ">Éteins</button>" in html
    assert '<style data-game-styles>.lamp { content: "é"; }</style>' in html


def test_another_languages_text_is_not_searched_for_maths_even_under_a_type(tmp_path):
    (tmp_path / "widgets").mkdir()
    (tmp_path / "widgets/sums.py").write_text(
        'GAME_STRINGS: dict = {"ask": "Is $x > {n}$?"}\n'
        'GAME_TRANSLATIONS: dict = {"fr": {"ask": "De 1 $ à {n}$"}}\n',
        "utf-8",
    )
    assert [*texts_of(Sources(tmp_path), "widgets.sums", ENGLISH)] == ["Is $x > 1$?"]
