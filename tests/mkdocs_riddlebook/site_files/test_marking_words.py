"""The markers' lists of words on a site that is not in English."""

from mkdocs_riddlebook._publishing.strings import locale_of
from mkdocs_riddlebook._site.sources import Sources


def words(tmp_path, tag, name, own=None):
    key = f"marking.words_{name}"
    return set(locale_of(tag, {key: own} if own else {}, Sources(tmp_path)).entry(key).split(", "))


def test_a_translation_knows_the_english_words_too(tmp_path):
    assert {"million", "millier", "thousand"} <= words(tmp_path, "fr", "scales")
    assert {"und", "and"} <= words(tmp_path, "de", "joining")
    assert words(tmp_path, "es", "language") == {"es"}


def test_an_override_never_drops_a_word_that_changes_a_number(tmp_path):
    assert {"brique", "millier", "thousand"} <= words(tmp_path, "fr", "scales", "brique")
    assert {"tys", "thousand"} <= words(tmp_path, "pl", "scales", "tys")


def test_any_other_override_replaces_the_list(tmp_path):
    assert words(tmp_path, "fr", "joining", "puis") == {"puis"}
    assert words(tmp_path, "en", "scales", "myriad") == {"myriad"}
