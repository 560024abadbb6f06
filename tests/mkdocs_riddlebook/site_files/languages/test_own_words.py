"""A site's `strings` and its catalogue, with plural forms."""

import json

import pytest

from mkdocs_riddlebook._mistakes import Findings
from mkdocs_riddlebook._publishing.config import RiddlebookConfig, start_build
from mkdocs_riddlebook._publishing.strings import locale_of
from mkdocs_riddlebook._site.sources import Sources
from support.languages import TRANSLATED, theme
from support.rendering import render_site
from support.sites import build_site, write_site
from support.toys import AS_FILE, widget

LEFT = "parts.guesses_left"
POLISH = {"one": "{n} próba", "few": "{n} próby", "many": "{n} prób", "other": "{n} próby"}
ARABIC = {form: f"{form} {{n}}" for form in ("zero", "one", "two", "few", "many", "other")}


@pytest.fixture
def worded(tmp_path):
    """The locale of a site, with its mistakes and its notes."""

    def worded(tag, files=(), overrides=()):
        files = {
            k: json.dumps(v, indent=1) if type(v) is dict else v for k, v in dict(files).items()
        }
        sources, found = Sources(write_site(tmp_path, files)), Findings()
        locale = locale_of(tag, dict(overrides), sources, found)
        return locale, [*map(str, found.mistakes)], [*map(str, found.notes)]

    return worded


def counts(locale, *numbers, key=LEFT):
    return [locale.text(key, n=n) for n in numbers]


def test_polish_and_arabic_need_only_a_catalogue(worded):
    files = {"languages/pl.json": {LEFT: POLISH}, "languages/ar.json": {LEFT: ARABIC}}
    polish, arabic = worded("pl", files)[0], worded("ar", files)[0]
    assert counts(polish, 1, 2, 5, 12, 22) == [
        "1 próba",
        "2 próby",
        "5 prób",
        "12 prób",
        "22 próby",
    ]
    forms = ["zero 0", "one 1", "two 2", "few 3", "many 11", "other 100"]
    assert counts(arabic, 0, 1, 2, 3, 11, 100) == forms


@pytest.mark.parametrize(
    ("tag", "pair", "said"),
    [
        ("fr", ["{n} essai", "{n} essais"], ["0 essai", "1 essai", "21 essais"]),
        ("fr", ["le dernier", "{n} essais"], ["0 essais", "le dernier", "21 essais"]),
        ("ru", ["{n} ход", "{n} ходов"], ["0 ходов", "1 ход", "21 ход"]),
        ("ja", ["{n} a", "{n} b"], ["0 b", "1 a", "21 b"]),
        ("en", ["{n} go", "{n} goes"], ["0 goes", "1 go", "21 goes"]),
        ("en", {"one": "{n} go", "other": "{n} goes"}, ["0 goes", "1 go", "21 goes"]),
    ],
)
def test_a_pair_follows_the_languages_rule(worded, tag, pair, said):
    assert counts(worded(tag, overrides={LEFT: pair})[0], 0, 1, 21) == said
    assert counts(worded(tag, {f"languages/{tag}.json": {LEFT: pair}})[0], 0, 1, 21) == said


def test_english_that_stands_in_keeps_its_own_plurals(worded):
    assert counts(worded("ru")[0], 1, 21) == ["1 guess left", "21 guesses left"]


def test_strings_come_first_then_a_region_its_language_and_ours(worded):
    keys = ["page.check", "page.right", "parts.again", "parts.guess"]
    files = {
        "languages/fr.json": dict.fromkeys(keys[:3], "language"),
        "languages/fr_ca.json": dict.fromkeys(keys[:2], "region"),
        "languages/de.json": "not read",
    }
    locale, mistakes, notes = worded("fr-CA", files, {keys[0]: "setting"})
    assert [*map(locale.text, keys)] == ["setting", "region", "language", "Proposer"]
    assert mistakes == notes == []


def test_a_catalogue_comes_before_a_games_translation(worded):
    locale, *_ = worded("fr", TRANSLATED["file"] | {"languages/fr.json": {"lamp.flick": "Clic"}})
    assert locale.of_game("widgets.lamp", "flick", "Flick") == "Clic"
    assert locale.of_game("widgets.lamp", "flicks", "")["one"] == "{n} bascule"


@pytest.mark.parametrize("key", ["hot_cold.hit", "parts.guess", "gaps.none_filled"])
def test_a_game_with_one_of_our_names_gets_none_of_our_translations(worded, key):
    game, _, name = key.partition(".")
    locale, *_ = worded("fr", {f"widgets/{game}.py": f"GAME_STRINGS = {{'{name}': 'Mine'}}"})
    assert locale.of_game(f"widgets.{game}", name, "Mine") == "Mine"


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"one": "a", "ohter": "b"}, "unknown plural form `ohter`; did you mean `other`?"),
        ({"one": "a"}, "has no form `other`"),
        ({"two": "a", "other": "b"}, "`two`, which `pl` lacks; use only `one`, `few`, `many`"),
        ({"one": 1, "other": "b"}, "is not text"),
        (["a", "b", "c"], "is not text"),
        (POLISH | {"few": "{m} próby"}, "has no field {m}"),
        ("{n próby", "has a stray brace"),
    ],
)
def test_a_faulty_string_is_named_at_its_line_and_the_rest_are_kept(worded, entry, words):
    given = {"page.check": 'Sprawdź "to": ', LEFT: entry}
    locale, (mistake,), _ = worded("pl", {"languages/pl.json": given})
    assert mistake.startswith(f"languages/pl.json:3: `{LEFT}` ")
    assert words in mistake
    assert [locale.text("page.check"), *counts(locale, 2)] == ['Sprawdź "to": ', "2 guesses left"]
    assert words in worded("pl", {"languages/pl.json": {}}, given)[1][0]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ('{\n"page.check": "A"\n"page.right": "B"}', "3: this is not JSON"),
        ("[]", "1: the strings have no keys"),
        ('{\n"page.chek": "A"}', "2: there is no string `page.chek`; did you mean `page.check`?"),
        ('{"page.check": "A",\n"page.check": "B"}', "1: `page.check` is on line 2 too"),
        ('{\n"page.check": "Sprawdź"}'.encode("cp1250"), "2: the file is not UTF-8"),
    ],
)
def test_a_faulty_catalogue_is_named_at_its_line(worded, text, start):
    (mistake,) = worded("pl", {"languages/pl.json": text})[1]
    assert mistake.startswith(f"languages/pl.json:{start}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_catalogue_may_be_saved_as_windows_does(worded, encoding):
    saved = '{\r\n"page.check": "Sprawdź"\r\n}\r\n'.encode(encoding)
    assert worded("pl", {"languages/pl.json": saved})[0].text("page.check") == "Sprawdź"


@pytest.mark.parametrize(
    ("tag", "files", "words"),
    [
        ("pl", {"pl.json": {LEFT: ["a", "b"]}}, "no form `few` (2, 3, 4 …) or `many` (0, 5, 6 …)"),
        ("ru", {"ru.json": {LEFT: POLISH | {"one": "ход"}}}, "`one` for 1, 21, 31 …; put {n} in"),
        ("pl", {"pl.json": {"page.check": {"other": "A"}}}, "no count {n} to choose one"),
        ("pl", {"pl.json": {"page.check": "A"}}, "pl.json:1: the catalogue lacks "),
        ("pl", {"pl.json.txt": ""}, "languages/pl.json.txt:1: nothing reads this file"),
        ("en", {"en.json": {"title": "A"}}, "none of its keys names a section"),
    ],
)
def test_what_may_be_a_slip_gets_a_note(worded, tag, files, words):
    _, mistakes, notes = worded(tag, {f"languages/{name}": each for name, each in files.items()})
    assert mistakes == []
    assert sum(words in note for note in notes) == 1


def test_a_faulty_setting_leaves_the_language_and_the_sound_strings(tmp_path):
    settings = RiddlebookConfig()
    settings.load_dict({"time_limit": 0, "strings": {"page.chek": "A", "page.right": "Oui"}})
    settings.validate()
    build = start_build(write_site(tmp_path, {}) / "mkdocs.yml", settings, "fr")
    build.close()
    assert len(build.findings.mistakes) == 2
    assert [*map(build.options.locale.text, ["page.right", "parts.guess"])] == ["Oui", "Proposer"]


def test_an_edit_to_a_catalogue_is_watched_and_outdates_the_cache(render):
    files = AS_FILE | {"index.md": widget("lamp"), "languages/pl.json": '{"lamp.flick": "Pstryk"}'}
    first = render(files, theme=theme("pl"))
    assert "Pstryk" in first.article()
    (first.root / "languages/pl.json").write_text('{"lamp.flick": "Klik"}')
    assert "Klik" in render_site(first.root).article()
    assert first.root / "languages" in Sources(first.root).watched


def test_an_edit_to_a_catalogue_changes_the_stamp_of_the_offline_copy(build):
    files = AS_FILE | {"index.md": "Hi", "languages/pl.json": '{"lamp.flick": "Pstryk"}'}
    built = build(files, theme=theme("pl"))
    before = built.html()
    (built.root / "languages/pl.json").write_text('{"lamp.flick": "Klik"}')
    stamps = {
        html.split('"riddlebook" content=')[1][:18]
        for html in (before, build_site(built.root).html())
    }
    assert len(stamps) == 2
