import sys
from types import ModuleType

import pytest

from riddlebook import strings_of
from riddlebook._words.locale import Locale, using


@pytest.fixture
def text(monkeypatch):
    """For a part of the game `toy`, whose strings come after the call."""
    monkeypatch.setitem(sys.modules, "widgets.toy", toy := ModuleType("widgets.toy"))
    text = strings_of("widgets.toy.view")
    toy.GAME_STRINGS = {"hello": "Hello, {name}.", "stones": ("{n} stone", "{n} stones")}
    return text


def test_fields_are_filled_and_n_chooses_the_plural(text):
    assert text("hello", name="{Ada}") == "Hello, {Ada}."
    assert [text("stones", n=n) for n in (1, 2000)] == ["1 stone", "2,000 stones"]


def test_a_site_overrides_a_string_by_its_games_name(text):
    with using(Locale({"toy.hello": "Salut, {name}.", "other.stones": "No"})):
        assert (text("hello", name="Ada"), text("stones", n=1)) == ("Salut, Ada.", "1 stone")


def test_a_dotted_key_is_one_of_riddlebooks_own(text):
    assert text("parts.again") == "Play again"


def test_a_missing_string_or_field_is_named(text):
    with pytest.raises(LookupError, match="toy has no string `helo`; did you mean `hello`"):
        text("helo")
    with pytest.raises(LookupError, match=r"no string `toy.hello`; did you mean `hello`"):
        text("toy.hello")
    with pytest.raises(LookupError, match=r"`parts.agian`; did you mean `parts.again`"):
        text("parts.agian")
    with pytest.raises(TypeError, match=r"`toy.hello` needs \{name\}; pass `name=`"):
        text("hello")


def test_a_game_with_a_stock_games_name_keeps_to_its_own_strings(monkeypatch):
    from riddlebook.games import hot_cold

    monkeypatch.setitem(sys.modules, "widgets.hot_cold", own := ModuleType("widgets.hot_cold"))
    own.GAME_STRINGS = {"hit": "Bingo"}
    assert (strings_of("widgets.hot_cold")("hit"), hot_cold.text("hit")) == ("Bingo", "found it!")


def test_a_folders_strings_are_read_once_for_all_of_its_modules(monkeypatch):
    monkeypatch.setitem(sys.modules, "widgets.toy", toy := ModuleType("widgets.toy"))
    toy.__path__, reads = [], []
    monkeypatch.setattr("pkgutil.get_data", lambda *file: reads.append(file) or b'{"hi": "Hi"}')
    assert [strings_of(f"widgets.toy.{part}")("hi") for part in ("view", "rules")] == ["Hi", "Hi"]
    assert reads == [("widgets.toy", "strings.json")]
