"""`riddlebook strings`."""

import json

import pytest

from mkdocs_riddlebook._command.cli import main
from mkdocs_riddlebook._mistakes import Findings
from mkdocs_riddlebook._publishing.strings import locale_of
from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english
from mkdocs_riddlebook._site.sources import Sources
from support.languages import TRANSLATED
from support.sites import write_site


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(write_site(tmp_path, TRANSLATED["file"]))
    return tmp_path


def written(site, tag):
    assert main(["strings", tag]) == 0
    return json.loads((site / f"languages/{tag}.json").read_bytes())


def test_it_writes_every_string_with_the_languages_forms(site):
    strings = written(site, "pl")
    assert strings.keys() == {*english(*SECTIONS), "lamp.flick", "lamp.flicks"}
    assert strings["page.check"] == "Check"
    plural = dict.fromkeys(["few", "many", "other"], "{n} flicks")
    assert strings["lamp.flicks"] == {"one": "{n} flick", **plural}
    assert written(site, "ja")["lamp.flicks"] == "{n} flicks"


@pytest.mark.parametrize("tag", ["pl", "ru", "ar", "ja", "custom"])
def test_what_it_writes_builds_as_english_with_one_note(site, tag):
    written(site, tag)
    locale = locale_of(tag, {}, Sources(site), found := Findings())
    assert found.mistakes == []
    assert [note.message.split(" has ")[0] for note in found.notes] == ["the catalogue still"]
    said = [locale.text("parts.guesses_left", n=n) for n in (1, 21)]
    assert said == ["1 guess left", "21 guesses left"]


def test_a_catalogue_that_is_all_translated_has_no_note(site):
    def shouted(entry):
        return f"{entry}!" if type(entry) is str else {form: shouted(entry[form]) for form in entry}

    strings = {key: shouted(entry) for key, entry in written(site, "pl").items()}
    (site / "languages/pl.json").write_text(json.dumps(strings))
    locale_of("pl", {}, Sources(site), found := Findings())
    assert found.mistakes == found.notes == []


def test_it_hides_no_translation_that_there_is(site):
    strings = written(site, "fr")
    assert (strings["parts.guess"], strings["lamp.flick"]) == ("Proposer", "Basculer")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_adds_only_what_is_missing(site, capsys, encoding):
    work = '{\r\n\t"page.check":   "Sprawdź",\r\n\r\n\t"page.gone": "Stare"'
    file = (
        write_site(site, {"languages/pl.json": f"{work}\r\n}}".encode(encoding)})
        / "languages/pl.json"
    )
    assert len(written(site, "pl")) == len(english(*SECTIONS)) + 3
    once = file.read_bytes()
    assert once.startswith(f"{work},\r\n".encode())
    written(site, "pl")
    assert file.read_bytes() == once
    assert capsys.readouterr().out.endswith("languages/pl.json has every string already.\n")


def test_it_leaves_a_faulty_catalogue_alone(site, capsys):
    write_site(site, {"languages/pl.json": '{\n"page.check": "Work",}'})
    assert main(["strings", "pl"]) == 1
    assert "languages/pl.json:2: this is not JSON" in capsys.readouterr().err
    assert (site / "languages/pl.json").read_text() == '{\n"page.check": "Work",}'


def test_it_tells_a_languages_name_from_its_tag(site, capsys):
    written(site, "polish")
    assert "Polish is pl" in capsys.readouterr().out


def test_it_needs_a_tag_and_a_site(site, capsys):
    assert main(["strings", "languages/pl.json"]) == 1
    (site / "mkdocs.yml").unlink()
    assert main(["strings", "pl"]) == 1
    tag, folder = capsys.readouterr().err.splitlines()
    assert "is no language's tag" in tag
    assert "run this in your site's folder" in folder
    assert not (site / "languages").exists()
