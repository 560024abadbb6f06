from riddlebook.testing import play_through
from widgets import take_away


def test_the_game_survives_careless_play_and_its_hint_wins():
    play_through(take_away, {"stones": 14, "most": 3}, win_within=4)


def test_the_computer_wins_if_the_reader_starts_in_a_trap():
    for move in ["1", "2", "3"]:
        state = take_away.start(take_away.Options(stones=4, most=3), None)
        state = take_away.update(state, move)
        assert take_away.view(state, None).outcome == "lost"
