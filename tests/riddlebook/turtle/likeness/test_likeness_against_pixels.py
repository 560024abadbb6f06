"""Random drawings, marked by us and by Pillow."""

import random

import pytest

from riddlebook._turtle.likeness import compare
from support import scenes
from support.scenes import moved, painted, pixels_apart, sketch_of


def same(one, other, **options):
    """Checks on the way that it does not matter which of them is the solution."""
    one, other = sketch_of(one), sketch_of(other)
    verdict = compare(one, other, **options)
    assert verdict.same == compare(other, one, **options).same
    assert verdict.same == (not verdict.say) == (not verdict.picture)
    return verdict.same


@pytest.mark.parametrize("seed", [*range(16), 142, 292, 409, 454])
def test_a_picture_made_another_way_is_right(seed):
    marks = scenes.random_scene(chance := random.Random(seed))
    assert same(marks, again := scenes.redrawn(marks, chance))
    assert compare(sketch_of(again), sketch_of(marks), ignore="colour").same
    assert same(marks, moved(marks, lambda p: complex(round(p.real), round(p.imag))))
    assert same(marks, moved(marks, lambda p: p + chance.gauss(0, 1e-9)))


@pytest.mark.parametrize("seed", range(30))
def test_a_change_is_wrong_if_pillow_sees_it_and_right_if_not(seed):
    marks = scenes.random_scene(chance := random.Random(seed))
    before = painted(marks)
    changed = scenes.mutated(marks, chance)
    after = painted(changed)
    if before == after:
        assert same(marks, changed)
    elif pixels_apart(before, after, 3) + pixels_apart(after, before, 3) > 10:
        assert not same(marks, changed)


@pytest.mark.parametrize("seed", range(6))
def test_a_moved_picture_is_right_only_where_that_is_ignored(seed):
    marks = scenes.random_scene(chance := random.Random(seed))
    again, turn = scenes.redrawn(marks, chance), scenes.turn(chance.uniform(10, 170))
    for trait, place in {
        "place": lambda p: p + 31.4 - 15j,
        "turn": lambda p: p * turn + 9,
        "mirror": lambda p: p.conjugate() + 40j,
        "turn mirror": lambda p: p.conjugate() * turn,
    }.items():
        assert same(marks, moved(again, place), ignore=trait), trait
        assert not compare(sketch_of(moved(again, place)), sketch_of(marks)).same, trait
