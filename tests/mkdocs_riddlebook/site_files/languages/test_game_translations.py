import gzip
import io
import json
import re
import zipfile

import pytest

from mkdocs_riddlebook._site.games.translating import in_language
from mkdocs_riddlebook._site.sources import Sources
from support.languages import TRANSLATED, theme
from support.sites import write_site
from support.toys import AS_FILE, AS_FOLDER, widget

PAGE = {"index.md": widget("lamp")}
FRENCH_FILE = "widgets/lamp/strings.fr.json"


def in_one_file(translations):
    return {"widgets/lamp.py": f"GAME_TRANSLATIONS = {translations}\n{AS_FILE['widgets/lamp.py']}"}


def published(site):
    """The text of the host and of all that lies in our archives of Python."""
    assets = site / "assets/riddlebook"
    texts = [next(assets.glob("host.*.js")).read_text("utf-8")]
    for name in ("riddlebook", "code", "sandbox", "turtle"):
        for file in assets.glob(f"{name}.*.zip*"):
            packed = (
                gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
            )
            with zipfile.ZipFile(io.BytesIO(packed)) as zipped:
                names = [
                    each for each in zipped.namelist() if each.endswith(".json") or name == "code"
                ]
                texts += [zipped.read(each).decode() for each in names]
    return texts


@pytest.mark.parametrize("kind", TRANSLATED)
def test_a_site_publishes_its_own_language_alone(build, kind):
    french, english = (build(PAGE | TRANSLATED[kind], theme=theme(tag)) for tag in ("fr", "en"))
    assert ("0 bascule<" in french.article(), "0 flicks<" in english.article()) == (True, True)
    assert french.notes == english.notes == []
    words = "Basculer|Proposer|Umschalten|Raten|Flick|Play again"
    host, *python = published(french.site)
    assert set(re.findall(words, "".join(python))) == {"Basculer", "Proposer"}
    assert '"overrides":{}' in host
    assert set(re.findall(words, "".join(published(english.site)[1:]))) == {"Flick", "Play again"}
    editions = (re.search(r'data-edition="\w+"', each.article())[0] for each in (french, english))
    assert len(set(editions)) == 1


@pytest.mark.parametrize(
    ("start", "encoding", "ending"),
    [("", "utf-8", "\n"), ("", "utf-8-sig", "\r\n"), ("# coding: latin-1\n", "latin-1", "\n")],
)
def test_a_translated_file_keeps_its_other_code_and_its_lines(tmp_path, start, encoding, ending):
    code = (
        f"{start}É = 'é'; GAME_STRINGS: dict = {{'a': 'À',\n'b': 'B'\n}}; OWN = 'ü'\n"
        "GAME_TRANSLATIONS = ({\n'de': {'a': 'Ä'}})\ndef last(): ...\n"
    )
    saved = code.replace("\n", ending).encode(encoding)
    sources = Sources(write_site(tmp_path, {"widgets/toy.py": saved}))
    exec(in_language(sources, "widgets/toy.py", {"widgets.toy": {"b": "Ж'\n"}}), names := {})
    assert (names["GAME_STRINGS"], names["GAME_TRANSLATIONS"]) == ({"a": "À", "b": "Ж'\n"}, {})
    assert (names["É"], names["OWN"]) == ("é", "ü")
    assert names["last"].__code__.co_firstlineno == code.count("\n")


def test_a_missing_string_falls_back_with_a_note(render):
    rendered = render(PAGE | AS_FOLDER | {FRENCH_FILE: '{"flick": "Clic"}'}, theme=theme("fr-CA"))
    assert "Clic" in rendered.article()
    assert "0 flicks" in rendered.article()
    (note,) = rendered.notes
    assert note.startswith(f"{FRENCH_FILE}:1: `fr-CA` lacks 1 string of the game (`flicks`)")


@pytest.mark.parametrize("name", ["strings_fr.json", "fr.json", "strings.fr.json.txt"])
def test_a_misnamed_file_gets_a_note(render, name):
    (note,) = render(PAGE | AS_FOLDER | {f"widgets/lamp/{name}": "{}"}, theme=theme("fr")).notes
    assert note == f"widgets/lamp/{name}:1: nothing reads this file; rename it to strings.fr.json"


def test_a_file_that_the_game_reads_for_itself_is_left_alone(render):
    files = {FRENCH_FILE: "[1]", "widgets/lamp/own.py": "WORDS = 'strings.fr.json'"}
    rendered = render(PAGE | AS_FOLDER | files, theme=theme("fr"))
    assert (rendered.ok, rendered.notes) == (True, [])


@pytest.mark.parametrize(
    ("files", "start"),
    [
        (AS_FOLDER | {FRENCH_FILE: "{\n,}"}, f"{FRENCH_FILE}:2: this is not JSON"),
        (
            AS_FOLDER | {FRENCH_FILE: '{\n"flik": "A"}'},
            f"{FRENCH_FILE}:2: there is no string `flik`",
        ),
        (
            in_one_file("{'de': {'flick': 'A'},\n'fr': {\n'flick': '{n}'}}"),
            "widgets/lamp.py:3: `flick` has no field {n}",
        ),
        (in_one_file("{'flick': 'A'}"), "widgets/lamp.py:1: `GAME_TRANSLATIONS` does not give"),
        (in_one_file("dict(fr={})"), "widgets/lamp.py:1: `GAME_TRANSLATIONS` is read without"),
    ],
)
def test_a_faulty_translation_is_named_at_its_line(render, files, start):
    (mistake,) = render(PAGE | files, theme=theme("fr")).mistakes
    assert mistake.startswith(start)


def test_a_string_is_translated_while_the_game_is_imported(render):
    code = TRANSLATED["file"]["widgets/lamp.py"] + "NAME = text('flick') + '!'"
    assert "Basculer!" in render(PAGE | {"widgets/lamp.py": code}, theme=theme("fr")).article()


@pytest.mark.parametrize(("tag", "has_maths"), [("fr", True), ("de", False)])
def test_maths_in_one_translation_brings_the_typesetter_to_that_language(render, tag, has_maths):
    late = {"one": "{n} bascule", "other": "$2^{{{n}}}$ bascules"}
    files = in_one_file(json.dumps({"fr": {"flicks": late}}))
    article = render(PAGE | files, theme=theme(tag)).article()
    assert ("&quot;maths&quot;" in article) == has_maths
