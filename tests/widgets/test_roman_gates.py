from random import Random

import pytest

import roman_gates
from riddlebook import Refused
from riddlebook.testing import play_through


def at_the_gate(number):
    options = roman_gates.Options(gates=1, high=3999)
    return roman_gates.update(roman_gates.start(options, [number]), "start")


def test_the_gates_survive_careless_play():
    play_through(roman_gates, {"gates": 2, "high": 20}, win_within=11, rounds=5)


def test_every_number_can_be_carved_letter_by_letter():
    for number in range(1, 4000):
        state = at_the_gate(number)
        for letter in roman_gates.numeral(number):
            assert state.opened == 0
            state = roman_gates.update(state, letter)
        assert state.opened == 1


def test_every_letter_that_a_range_needs_is_on_offer():
    needed = set()
    for high in range(1, 4000):
        needed |= set(roman_gates.numeral(high))
        assert set(roman_gates.start(roman_gates.Options(1, high), [high]).letters) == needed


def test_the_gates_get_harder_and_stay_in_range():
    rng = Random(0)
    for _ in range(200):
        gates = rng.randint(1, 8)
        options = roman_gates.Options(gates, rng.choice([gates, gates + 1, 100, 3999]))
        numbers = roman_gates.deal(options, rng)
        assert numbers == sorted(set(numbers))
        assert len(roman_gates.start(options, numbers).numbers) == gates


def test_four_letters_in_a_row_are_turned_down_kindly():
    state = at_the_gate(4)
    for _ in range(3):
        state = roman_gates.update(state, "I")
    assert "rub a letter out" in roman_gates.view(state, None).say
    with pytest.raises(Refused, match="Four is IV"):
        roman_gates.update(state, "I")
