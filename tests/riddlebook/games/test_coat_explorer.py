import pytest

from riddlebook import Refused
from riddlebook._engine.game import Game
from riddlebook._engine.options import BadOption
from riddlebook._engine.round import Round

EXPLORER = Game("riddlebook.games.coat_explorer")


def explore(*moves, **options):
    return Round(EXPLORER, EXPLORER.options(options), "null", moves)


def test_it_sets_best_play_beside_halving_to_the_exact_cent():
    frame = explore().frame()
    assert "open with $745. That averages $380.70; plain halving averages $255.18" in frame["say"]
    assert "$490 to $1,000" in frame["picture"]
    assert "Opens with $500. Wins 511 of 1,000" in frame["picture"]


def test_it_has_no_deal_and_never_ends():
    assert not EXPLORER.has_chance
    assert explore("10\n2").view().outcome is None
    with pytest.raises(Refused, match="no secret"):
        Round(EXPLORER, EXPLORER.options({}), "5")


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("100\n5", "open with $85. That averages $26.35"),
        ("$1,000,000\n 9 ", "open with $999,745"),
        ("10\n4", "every envelope can be won. Open with any of $3 to $8 to average $5.50"),
        ("1\n1", "With 1 guess and up to $1, every envelope can be won. Open with $1 "),
        ("1000000000000\n100", "any of $1 to $1,000,000,000,000"),
    ],
)
def test_the_reader_sets_the_range_and_the_guesses(move, said):
    assert said in explore(move).view().say


def test_the_buttons_step_the_guesses_and_the_field_follows():
    frame = explore("fewer", "fewer", "more").frame()
    assert "open with $873" in frame["say"]
    assert 'value="8"' in frame["controls"]


@pytest.mark.parametrize(("guesses", "move"), [(1, "fewer"), (100, "more")])
def test_the_buttons_stop_at_the_limits(guesses, move):
    explored = explore(guesses=guesses)
    assert f'data-move="{move}" aria-disabled="true"' in explored.frame()["controls"]
    with pytest.raises(Refused, match="from 1 to 100"):
        explored.play(move)


@pytest.mark.parametrize(
    ("move", "field"),
    [
        ("", "Largest amount"),
        ("lots\n9", "Largest amount"),
        ("0\n9", "Largest amount"),
        ("1000000000001\n9", "Largest amount"),
        ("50", "Guesses"),
        ("50\n2.5", "Guesses"),
        ("50\n101", "Guesses"),
        ("50\n3\n4", "Guesses"),
    ],
)
def test_a_refusal_names_the_field(move, field):
    with pytest.raises(Refused, match=f"^{field}: "):
        explore(move)


@pytest.mark.parametrize("options", [{"high": 0}, {"guesses": 0}, {"guesses": 101}])
def test_options_that_the_reader_could_not_set_are_refused(options):
    with pytest.raises(BadOption, match=next(iter(options))):
        EXPLORER.options(options)
