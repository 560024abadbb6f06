import pytest

from riddlebook import Refused
from riddlebook._engine.game import Game
from riddlebook._engine.round import Round
from riddlebook.games import slide_cut
from riddlebook.testing import play_through


def start(deal, moves=(), **options):
    game = Game(slide_cut)
    return Round(game, game.options(options), str(deal), moves)


def test_a_draft_shows_both_counts():
    picture = start([3, 3, 3]).frame("5")["picture"]
    assert "<b>5 tiles</b>" in picture
    assert "<b>11 tiles</b>" in picture


def test_the_part_without_the_secret_falls_away():
    frame = start([3, 3, 3], ["5"]).frame()
    assert frame["picture"].count("rb-out") == 11
    assert "That leaves 5, from 1 to 5" in frame["say"]


def test_a_loss_names_the_cut_that_let_a_sure_win_slip():
    played = start([1, 1, 100], ["level 3", "36", "40", "41", "42", "43", "44", "45"])
    assert played.view().outcome == "lost"
    assert "at cut 2, after tile 40. A cut after tile 68 would" in played.frame()["notes"]


def test_a_level_that_needs_luck_blames_no_cut():
    played = start(16, ["8"], levels=[{"size": 16, "guesses": 1}])
    assert "takes some luck" in played.frame()["notes"]
    assert '<i class="rb-secret">16</i>' in played.frame()["picture"]


def test_cleared_levels_come_from_finished_rounds():
    won = start([1, 1, 1], ["level 2", "1"]).state
    notes = start([1, 1, 1]).frame(None, [won])["notes"]
    assert notes.count("✓") == 1
    assert "Level 2 ✓" in notes


@pytest.mark.parametrize("move", ["0", "8", "level 2", "x"])
def test_a_cut_must_fall_between_tiles_that_are_left(move):
    with pytest.raises(Refused):
        start([3, 3, 3], ["8"]).play(move)


@pytest.mark.parametrize(("size", "cuts"), [(2, 1), (16, 4), (50, 6), (100, 7)])
def test_careless_play_never_breaks_it_and_halving_always_wins(size, cuts):
    play_through(
        slide_cut, {"levels": [{"size": size, "guesses": cuts}]}, win_within=cuts, rounds=5
    )
