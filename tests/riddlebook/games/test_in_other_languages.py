import html
import re
from importlib import import_module

import pytest

from mkdocs_riddlebook._publishing.strings import locale_of
from mkdocs_riddlebook._site.sources import Sources
from riddlebook import guessing_game
from riddlebook._engine.game import Game
from riddlebook._engine.round import Round
from riddlebook._words.locale import using

TALK = {"strategy": "step", "ending": "olivia"}
# A game, its options, deal and moves, and some of what its last frame then shows in German.
ROUNDS = [
    ("hot_cold", {"high": 50000}, "12345", ["25000"], ["25.000 ↓ kleiner", "1 bis 24.999"]),
    ("hot_cold", {"high": 50000}, "12345", ["25000", "12345"], ["25.001 weg, 24.999 übrig"]),
    ("trench_coat", {"high": 50000}, "12345", ["12345"], ["Ja, 12.345 $!", "12.345,00 $ pro"]),
    ("coat_explorer", {}, "null", [], ["+49,2 %", "380,70 $", "490 $ bis 1.000 $"]),
    ("slide_cut", {}, "[3, 3, 3]", ["15"], ["1 Stein ist weg", "Noch 5 Schnitte"]),
    ("larger_number", TALK, "[0.3122, 0.9779]", ["start"], ["0,3122", "0, 0 10011…", "0,75"]),
    ("larger_number", {}, "[0.3122, 0.9779]", ["start", "yours"], ["0,9779", "(100 %)"]),
    ("larger_simulation", {}, "1", ["run"], ["91,67 % (11/12)", "10.000", "95 %", "0,25"]),
]


@pytest.fixture
def shown(tmp_path):
    """The words of a round's last frame, with those for screen readers, and plain spaces."""

    def shown(language, module, options, deal, moves):
        game = Game(module)
        with using(locale_of(language, {}, Sources(tmp_path))):
            frame = Round(game, game.options(options), deal, moves).frame()
        markup = " ".join(frame[part] for part in ("say", "picture", "controls", "notes"))
        spoken = re.findall(r'aria-(?:label|valuetext)="([^"]*)"', markup)
        return " ".join(html.unescape(" ".join([re.sub("<[^>]+>", " ", markup), *spoken])).split())

    return shown


@pytest.mark.parametrize(("name", "options", "deal", "moves", "german"), ROUNDS)
def test_a_game_writes_its_numbers_as_each_language_does(shown, name, options, deal, moves, german):
    played = import_module(f"riddlebook.games.{name}"), options, deal, moves
    english = shown("en", *played)
    in_german = shown("de", *played)
    assert [each for each in german if each not in in_german] == []
    # French has no use for a point within a number, nor for a sign that touches one.
    assert re.findall(r"\d\.\d|\$\d|\d%|\d,\d{3}\b", shown("fr", *played)) == []
    assert re.findall(r"\$\d|\d%", shown("es", *played)) == []
    assert shown("en", *played) == english


def test_a_guessing_games_history_follows_the_language(shown):
    game = guessing_game(lambda secret, guess: "non", high=50000)
    assert "25 000 : non" in shown("fr", game, {}, "7", ["25000"])
