"""Our own translations, held to the English strings."""

import json

import pytest

from mkdocs_riddlebook._mistakes import Findings
from mkdocs_riddlebook._site.games.files import read_file
from mkdocs_riddlebook._site.games.strings import fields_of
from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english, shipped
from mkdocs_riddlebook._site.languages.checker import Checker
from riddlebook._inner import section
from support.sites import ROOT

pytestmark = pytest.mark.parametrize("tag", ["fr", "es", "de"])
ENGLISH = english(*SECTIONS)


def test_a_catalogue_has_every_string_and_no_other(tag):
    assert sorted(ENGLISH.keys() - shipped(tag).keys()) == []
    assert sorted(shipped(tag).keys() - ENGLISH.keys()) == []


def test_each_string_has_the_fields_of_the_english(tag):
    both = {key: entry for key, entry in shipped(tag).items() if key in ENGLISH}
    differences = {key: fields_of(entry) ^ fields_of(ENGLISH[key]) for key, entry in both.items()}
    assert {key: fields for key, fields in differences.items() if fields} == {}


def test_the_files_pass_the_checks_that_an_authors_must(tag):
    ours = (ROOT / "build_scripts/mkdocs_riddlebook/_site/languages" / tag).glob("*.json")
    games = ROOT.glob(f"widgets/riddlebook/games/*/strings.{tag}.json")
    files = {file.stem: file for file in ours} | {file.parent.name: file for file in games}
    checker = Checker(tag, findings := Findings())
    for name, file in files.items():
        sound = checker.sound(read_file(f"{name}.json", file), section(name))
        assert (findings.mistakes, findings.notes) == ([], [])
        assert sound == json.loads(file.read_bytes())
    assert files.keys() == set(SECTIONS)
