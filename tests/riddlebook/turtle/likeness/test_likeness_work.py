"""The work of marking, in lines of Python."""

import random

import pytest

from riddlebook._turtle.likeness import compare, survey
from riddlebook._words.locale import text
from support.scenes import COLOURS, drawn_by, fill, moved, sketch_of, stroke, turn
from support.work import counting

OURS = ("riddlebook._turtle.likeness",)


def marked(drawn, wanted, **options):
    """Whether they are the same, and the work of that, the advice and the picture."""
    drawn, wanted = sketch_of(drawn), sketch_of(wanted)
    with counting(OURS) as work:
        verdict = compare(drawn, wanted, **options)
        assert verdict.same or (verdict.say and verdict.picture)
    return verdict.same, work.lines


def web(count):
    """Long lines, each of which crosses a third of the others."""
    chance = random.Random(1)
    return [stroke([300 * turn(chance.uniform(0, 360)) for _ in "ab"]) for _ in range(count)]


def halved(marks):
    ends = [mark["points"] for mark in marks]
    return [stroke([pair[end], sum(pair) / 2]) for end in (0, 1) for pair in ends]


def rounded(marks):
    return moved(marks, lambda point: complex(round(point.real), round(point.imag)))


def painted(marks):
    return [
        fill([*mark["points"], 0], COLOURS[n % 4]) if n % 2 else mark | {"colour": COLOURS[n % 3]}
        for n, mark in enumerate(marks)
    ]


PAIRS = {
    "halved": lambda marks: (halved(marks), marks),
    "rounded": lambda marks: (rounded(marks), marks),
    "filled": lambda marks: (rounded(painted(marks)), painted(marks)),
    "turned": lambda marks: (moved(marks, lambda point: point * 1j + 9), marks),
    "all in one place": lambda marks: (moved(marks, lambda point: point / 200), marks[:9]),
}


@pytest.mark.parametrize("pair", PAIRS.values(), ids=PAIRS)
def test_work_grows_no_faster_than_the_number_of_strokes(pair, monkeypatch):
    monkeypatch.setattr(survey, "WORK", 5000)  # So that the fixed allowance hides no growth.
    (_, few), (_, many) = (marked(*pair(web(count))) for count in (100, 400))
    assert many < 5 * few


@pytest.mark.parametrize("sides", [3, 4])
def test_work_does_not_grow_with_the_length_of_strokes(sides):
    def work(size):
        corners = [size * 1j**k for k in range(5)]
        drawn = [fill(corners, "#ff0000"), stroke(corners[sides::-1])]
        same, lines = marked(drawn, [fill(corners, "#ff0000"), stroke(corners)])
        assert same == (sides == 4)
        return lines

    assert work(1e9) < 1.2 * work(1e3)


@pytest.mark.parametrize("redraw", [halved, rounded])
def test_one_stroke_among_thousands_is_missed(redraw):
    marks, stub = web(5000), stroke([290 + 290j, 293 + 290j])
    drawn = sketch_of(redraw(marks))
    assert compare(drawn, sketch_of(marks)).same
    assert not compare(drawn, sketch_of([*marks[:4000], stub, *marks[4000:]])).same


RINGS = "for i in range(100): pu(); goto(i % 10 * 60, i // 10 * 60); pd(); circle(25, {})\n"
TARGETS = """
for i in range(400)[::{}]:
    pu(); goto(i % 20 * 40, i // 20 * 40)
    for size, colour in [(36, "red"), (16, "blue")][:: -1 if i == {} else 1]: dot(size, colour)
"""
BOARD = """
for i in range(900):
    pu(); goto(i % 30 * 20, i // 30 * 20); pd(); seth({0})
    fillcolor("red" if (i + i // 30) % 2 or i == {1} else "blue"); begin_fill()
    for _ in range(4): fd(20); lt(90 - 2 * {0})
    end_fill()
"""
LARGE = {
    "curves": [RINGS.format(it) for it in (360, "360, 100", "300 if i == 99 else 360, 100")],
    "dots": [TARGETS.format(*it) for it in ((1, None), (-1, None), (-1, 200))],
    "fills": [BOARD.format(*it) for it in ((0, None), (90, None), (90, 899))],
}


@pytest.mark.parametrize("programs", LARGE.values(), ids=LARGE)
def test_a_large_drawing_made_in_another_way_is_checked_to_its_end(programs):
    wanted, right, wrong = map(drawn_by, programs)
    assert compare(right, wanted).same
    verdict = compare(wrong, wanted)
    assert verdict.say not in ("", text("likeness.unsure"))


def test_a_fault_that_is_found_late_is_marked():
    wanted, right, _ = LARGE["curves"]
    assert compare(drawn_by(right + "rt(90); fd(20)"), drawn_by(wanted)).say == text(
        "likeness.extra"
    )


@pytest.mark.parametrize("ignore", ["", "turn"])
def test_a_drawing_that_could_not_all_be_checked_does_not_pass(ignore, monkeypatch):
    drawn, wanted = drawn_by("circle(100, steps=90)"), drawn_by("circle(100)")
    assert compare(drawn, wanted, ignore=ignore).same
    monkeypatch.setattr(survey, "WORK", 10)
    verdict = compare(drawn, wanted, ignore=ignore)
    assert (verdict.same, verdict.say) == (False, text("likeness.unsure"))
