from random import Random

import pytest

from riddlebook import Timer, View, gestures, parts, tag
from riddlebook._engine.controls import asks_for_words, numbers_asked_for, offered_moves
from riddlebook._gesture import BAD_INPUT, Field


def sampled(controls, **view):
    rng, shown = Random(0), View("", controls=controls, **view)
    return {move for _ in range(600) for move in offered_moves(shown, rng)}


SLIDER = tag("input", type="range", min=1, max=3)


@pytest.mark.parametrize(
    ("part", "moves"),
    [
        (parts.button("Roll", 6), {"6"}),
        (parts.choices({"l": "Left", "r": "Right"}), {"l", "r"}),
        (parts.select("Size", {"size 1": "One", "size 2": "Two"}, "size 1"), {"size 1", "size 2"}),
        (parts.number_entry(1, 3), {"1", "2", "3", *BAD_INPUT}),
        (parts.form(SLIDER, submit="Go", prefix="at "), {"at 1", "at 2", "at 3"}),
        (parts.new_round("Again", "level 2"), set()),
        (tag("i", gesture=gestures.Press("tile")), {"tile"}),
        (tag("div", tag("i", 7), gesture=gestures.Fill()), set()),
        (
            tag("form", SLIDER, tag("button", gesture=gestures.Nudge(1)), gesture=gestures.Send()),
            {"1", "2", "3"},
        ),
    ],
)
def test_a_part_offers_the_moves_that_its_gesture_makes(part, moves):
    assert sampled(part) == moves


def test_a_timer_offers_its_move():
    assert sampled(None, timer=Timer("tick")) == {"tick"}


def test_a_new_gesture_is_sampled_by_what_it_declares_alone():
    class Point(Field):
        move = "at "

        def sample(self, rng):
            return rng.choice(["0 0", "1 1"])

    plot = tag("svg", gesture=Point())
    assert str(plot) == "<svg></svg>"
    assert sampled(plot) == {"at 0 0", "at 1 1"}


@pytest.mark.parametrize(
    ("written", "moves"),
    [
        (tag("td", data_move=4), {"4"}),
        (tag("select", [tag("option", value=v) for v in "ab"], data_move="to "), {"to a", "to b"}),
        (tag("input", type="range", min=1, max=2, data_move="x"), {"x1", "x2"}),
        (tag("form", tag("input", value="red"), data_move=""), {"red", *BAD_INPUT}),
        (tag("form", tag("input", data_low=7, data_high=7), data_move=""), {"7", *BAD_INPUT}),
    ],
)
def test_a_control_written_by_hand_offers_its_moves_too(written, moves):
    assert sampled(written) == moves


def test_a_form_sends_one_radio_button_of_a_set_and_only_ticked_boxes():
    radios = [tag("input", type="radio", name="side", value=side) for side in "LR"]
    form = parts.form(radios, tag("input", type="checkbox"), submit="Go")
    assert sampled(form) == {"L", "R", "L\non", "R\non"}


def test_a_lone_box_asks_for_its_numbers_or_for_words():
    numbers = View("", controls=parts.number_entry(2, 4))
    words = View("", controls=parts.form(tag("input"), submit="Say", prefix="say "))
    assert (list(numbers_asked_for(numbers)), asks_for_words(numbers)) == (["2", "3", "4"], None)
    assert (list(numbers_asked_for(words)), asks_for_words(words)) == ([], "say ")
