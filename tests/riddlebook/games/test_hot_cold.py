import pytest

from riddlebook import Refused
from riddlebook._engine.game import Game
from riddlebook._engine.round import Round
from riddlebook.games import hot_cold
from riddlebook.testing import play_through


def start(secret, moves=(), **options):
    game = Game(hot_cold)
    return Round(game, game.options(options), str(secret), moves)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Type a number"),
        ("abc", "only read digits"),
        ("3.5", "Whole numbers"),
        ("0", "outside"),
        ("101", "outside"),
        ("50", "already"),
    ],
)
def test_a_bad_guess_gets_a_reason_and_costs_nothing(typed, reason):
    played = start(65, ["50"], guesses=2)
    before = played.frame()
    with pytest.raises(Refused, match=reason):
        played.play(typed)
    assert played.frame() == before


@pytest.mark.parametrize(
    ("typed", "secret"), [(" 50 ", 50), ("050", 50), ("$745", 745), ("1,000", 1000)]
)
def test_a_number_is_read_however_it_is_spelt(typed, secret):
    assert start(secret, [typed], high=1000).view().outcome == "won"


@pytest.mark.parametrize(
    ("moves", "words"),
    [(["50", "70"], "Hotter"), (["50", "90"], "Colder"), (["50", "80"], "Just as far")],
)
def test_warmth_compares_the_last_two_guesses(moves, words):
    assert words in start(65, moves).view().say
    assert words not in start(65, moves, warmth=False).view().say


def test_a_miss_names_one_direction_even_when_it_loses():
    for guess, word, other in (("10", "higher", "lower"), ("90", "lower", "higher")):
        for budget in (1, 2):
            say = start(65, [guess], guesses=budget).view().say
            assert word in say
            assert other not in say


def test_the_review_sets_the_readers_guesses_beside_halving():
    notes = start(65, ["10", "65"]).frame()["notes"]
    assert "<b>10</b>: 10 gone, 90 left" in notes
    assert "<b>75</b>: 26 gone, 24 left" in notes


def test_a_first_taste_does_not_give_halving_away():
    notes = start(7, ["2", "7"], high=10).frame()["notes"]
    assert "<b>7</b> found it!" in notes
    assert "middle" not in notes


@pytest.mark.parametrize(("guesses", "advice"), [(4, "aim for the middle"), (3, "not always")])
def test_a_loss_advises_halving_only_if_that_always_wins(guesses, advice):
    assert advice in start(9, "1234"[:guesses], high=10, guesses=guesses).view().say


def test_a_million_numbers_cost_no_more_to_draw_than_a_thousand():
    sizes = [len(start(7, ["500"], high=high).frame()["picture"]) for high in (10**3, 10**6)]
    assert sizes[1] < sizes[0] + 50


@pytest.mark.parametrize(
    ("options", "budget"),
    [({"guesses": 7}, 7), ({"low": -5, "high": 5}, 4), ({"high": 1}, 1), ({"high": 10**6}, 20)],
)
def test_careless_play_never_breaks_it_and_halving_always_wins(options, budget, monkeypatch):
    monkeypatch.setattr("riddlebook.testing._MOST_DEALS", 100)  # Of a million, 25 are drawn.
    play_through(hot_cold, options, win_within=budget, rounds=8)
