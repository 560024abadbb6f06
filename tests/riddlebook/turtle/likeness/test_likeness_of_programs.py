"""What a pupil might write, and what she is told."""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from riddlebook._turtle.likeness import compare
from riddlebook._words.locale import text
from support.scenes import drawn_by


def polygon(sides=4, side=100, turn=None):
    return f"for _ in range({sides}): fd({side}); lt({turn or 360 / sides})\n"


def jump(x, y):
    return f"pu(); goto({x}, {y}); pd()\n"


def filled(colour, outline):
    return f"fillcolor({colour!r}); begin_fill()\n{outline}end_fill()\n"


def path(*points):
    return jump(*points[0]) + "".join(f"goto{point}\n" for point in points[1:])


def face(tilt):
    """Its circles start at other points as it tilts, so only their centres line up."""
    eyes = (f"pu(); home(); lt({tilt}); fd({x}); lt(90); fd(109)\n" for x in (-30, 30))
    ring = "seth(0); fd(9); lt(90); pd(); circle(9)\n"
    return f"lt({tilt}); circle(80)\n" + "".join(eye + ring for eye in eyes)


SQUARE, STAR = polygon(), polygon(5, 150, 144)
FLAG = "fd(100); lt(90); fd(60); lt(90); fd(30)\n"
RED, BLUE = "color('red')\n", "color('blue')\n"
ACROSS, UP = path((-50, 0), (50, 0)), path((0, -50), (0, 50))
RED_BOX = RED + jump(0, 0) + filled("red", SQUARE)
BLUE_BOX = BLUE + jump(50, 50) + filled("blue", SQUARE)
WINDOW = jump(30, 30) + "pu()\n" + filled("yellow", polygon(4, 20))
SPIRAL = "for side in range({}): fd(side); lt(59)"
DASHED = "for _ in range(10): pd(); fd(5); pu(); fd(5)\npd(); fd(1)"
RINGS = [
    f"color({c!r})\n{jump(50 * i, 0)}circle(40)\n" for i, c in enumerate(["red", "blue", "gold"])
]

SAME = {
    "the other way round": (SQUARE, "lt(90)\n" + polygon(turn=-90)),
    "from another corner": (SQUARE, jump(100, 100) + "lt(180)\n" + SQUARE),
    "from the middle of a side": (
        SQUARE,
        jump(50, 0) + "fd(50); lt(90)\n" + polygon(3, 100, 90) + "fd(50)",
    ),
    "twice": (SQUARE, polygon(8, 100, 90)),
    "overlapping": ("fd(100)", "fd(70); bk(40); fd(70)"),
    "by two turtles": (
        FLAG,
        "fd(100); t = Turtle(); t.pu(); t.goto(70, 60); t.pd(); t.fd(30); t.sety(0)",
    ),
    "then wandering": (SQUARE, "speed(0)\n" + SQUARE + "pu(); goto(999, 9); pd(); fd(0); ht()"),
    "after clearing": (SQUARE, "circle(30); clear()\n" + SQUARE + "bk(50); undo()"),
    "a colour's numbers": (RED + SQUARE, "color(1, 0, 0)\n" + SQUARE),
    "a colour's numbers, rounded": ("color('orange'); fd(9)", "color(1, 0.65, 0); fd(9)"),
    "rounded corners": (polygon(3), path((0, 0), (100, 0), (50, 87), (0, 0))),
    "a circle from its top": ("circle(50)", jump(0, 100) + "circle(-50)"),
    "a circle from its side": ("circle(90)", jump(90, 90) + "lt(90); circle(90)"),
    "a circle in arcs": ("circle(70)", "circle(70, 100); circle(70, 7); circle(70, 253)"),
    "a huge circle": ("circle(5000)", "pu(); circle(5000, 33); pd(); circle(5000)"),
    **{
        f"360 steps of radius {r}": (f"circle({r})", polygon(360, 2 * 3.14159 * r / 360))
        for r in (10, 57, 100, 250)
    },
    "360 steps, filled": (filled("red", "circle(115)\n"), filled("red", polygon(360, 2.007))),
    "two triangles": (
        RED_BOX,
        RED
        + filled("red", "goto(100, 0); goto(100, 100); home()\n")
        + filled("red", "goto(0, 100); goto(100, 100); home()\n"),
    ),
    "a dot for a disc": (RED + filled("red", "circle(40)\n"), jump(0, 40) + "dot(80, 'red')"),
    "coloured in with a pen": (
        RED_BOX,
        RED + "".join(path((0, y), (100, y)) for y in range(101)),
    ),
    "under a fill": (RED_BOX, path((20, 20), (80, 70)) + RED_BOX),
    "on a fill of its colour": (RED_BOX, RED_BOX + path((20, 20), (80, 70))),
    "in the background's colour": (
        SQUARE,
        "color('white')\n" + UP + jump(0, 0) + "color('black')\n" + SQUARE,
    ),
    "rubbed out": ("fd(50)", "fd(100); color('white'); bk(50)"),
    "gone over in another colour": (BLUE + SQUARE, RED + SQUARE + BLUE + SQUARE),
    "gone over with a thicker pen": ("width(3)\n" + SQUARE, SQUARE + "width(3)\n" + SQUARE),
    "crossing": (
        "width(20)\n" + RED + ACROSS + BLUE + UP,
        "width(20)\n" + BLUE + UP + RED + ACROSS,
    ),
    "end to end": (
        "width(20); color('red'); fd(50); color('blue'); fd(50)",
        "width(20); color('blue')\n" + jump(100, 0) + "bk(50); color('red'); bk(50)",
    ),
    "rings": ("width(9)\n" + "".join(RINGS), "width(9)\n" + "".join(RINGS[::-1])),
    "touching circles": (
        RED + "circle(50)\n" + BLUE + "circle(60)",
        BLUE + "circle(60)\n" + RED + "circle(50)",
    ),
    "words first": (SQUARE + "write('Hi')", "write('Hi')\n" + SQUARE),
    "words under a fill": (RED_BOX, jump(40, 40) + "write('Hi')\n" + RED_BOX),
    "words rubbed out": (
        "fd(9)",
        "write('Hi'); color('white'); write('Hi'); color('black'); fd(9)",
    ),
    "stamps": ("pu(); stamp(); fd(50); stamp()", "pu(); fd(50); stamp(); home(); stamp(); stamp()"),
    "a long way": ("fd(10**8)", "fd(10**7); fd(9 * 10**7); bk(5)"),
}

# The solution, the pupil's program, and what she is told.
DIFFERENT = {
    "no turtle": (SQUARE, "", "nothing"),
    "pen up": (SQUARE, "pu()\n" + SQUARE, "nothing"),
    "white on white": (SQUARE, "color('white')\n" + SQUARE, "nothing"),
    "three sides": (SQUARE, polygon(3, 100, 90), "missing"),
    "not quite closed": (SQUARE, polygon(3, 100, 90) + "fd(95)", "missing"),
    "a spiral one side short": (SPIRAL.format(60), SPIRAL.format(59), "missing"),
    "another spiral": (SPIRAL.format(150), SPIRAL.format(150).replace("59", "71"), "both_unmarked"),
    "a stub": (SQUARE, SQUARE + "bk(2)", "extra"),
    "a speck": (SQUARE, SQUARE + jump(50, 50) + "fd(0.5)", "extra"),
    "a tiny dot": (SQUARE, SQUARE + jump(50, 50) + "dot(1)", "extra"),
    "a line to the start": (jump(20, 20) + SQUARE, "goto(20, 20)\n" + SQUARE, "extra"),
    "far away": (SQUARE, SQUARE + "bk(10**9)", "extra"),
    "95 for 100": (SQUARE, polygon(side=95), "small"),
    "twice as big": (STAR, polygon(5, 300, 144), "large"),
    "89 for 90": (SQUARE, polygon(turn=89), "both"),
    "dashed": ("fd(101)", DASHED, "missing"),
    "dashed by rubbing out": (
        "fd(100)",
        "fd(100)\nfor c in ['', 'white'] * 9: pencolor(c); bk(5)",
        "missing",
    ),
    "an octagon": ("circle(25)", "circle(25, steps=8)", "both"),
    "a 12-gon": ("circle(50)", "circle(50, steps=12)", "both"),
    "not filled": (filled("red", SQUARE), SQUARE, "unfilled"),
    "a thick outline, not filled": (
        "width(2)\n" + RED_BOX,
        "width(2)\n" + RED + SQUARE,
        "unfilled",
    ),
    "filled": (STAR, filled("gold", STAR), "filled"),
    "no outline": (filled("red", SQUARE), "pu()\n" + filled("red", SQUARE), "colour"),
    "no window": (RED_BOX + WINDOW, RED_BOX + jump(0, 0), "unfilled"),
    "the pen's colour": (RED + SQUARE, BLUE + SQUARE, "colour"),
    "the fill's colour": (filled("red", SQUARE), filled("pink", SQUARE), "colour"),
    "which fill is on top": (RED_BOX + BLUE_BOX, BLUE_BOX + RED_BOX, "order"),
    "which square is on top": (RED + SQUARE + BLUE + SQUARE, BLUE + SQUARE + RED + SQUARE, "order"),
    "a line under a fill": (
        RED_BOX + BLUE + UP + ACROSS + path((9, 9), (90, 90)),
        BLUE + path((9, 9), (90, 90)) + RED_BOX + BLUE + UP + ACROSS,
        "order",
    ),
    "2 for 1": (SQUARE, "width(2)\n" + SQUARE, "width"),
    "9 for 10": ("width(10); circle(50)", "width(9); circle(50)", "width"),
    "both of the pen's": (SQUARE, "width(5)\n" + RED + SQUARE, "pen"),
    "a bigger dot": ("dot(10)", "dot(20)", "large"),
    "the background": ("bgcolor('pink')\n" + SQUARE, SQUARE, "background"),
    "right for left": (SQUARE, polygon(turn=-90), "left_right"),
    "a circle to the right": ("circle(50)", "circle(-50)", "left_right"),
    "mirrored": (FLAG, "bk(100); lt(90); fd(60); rt(90); fd(30)", "mirror"),
    "elsewhere": (STAR, jump(3, 0) + STAR, "place"),
    "turned": (FLAG, "lt(37)\n" + FLAG, "turn"),
}


@pytest.mark.parametrize(("wanted", "drawn"), SAME.values(), ids=SAME)
def test_the_same_picture_is_right(wanted, drawn):
    wanted, drawn = drawn_by(wanted), drawn_by(drawn)
    for ignore in ("", "colour", "place", "colour width turn mirror size"):
        assert compare(drawn, wanted, ignore=ignore).say == "", ignore
        assert compare(wanted, drawn, ignore=ignore).same, ignore


@pytest.mark.parametrize(("wanted", "drawn", "told"), DIFFERENT.values(), ids=DIFFERENT)
def test_another_picture_is_wrong_and_the_pupil_is_told_how(wanted, drawn, told):
    verdict = compare(drawn_by(drawn), drawn_by(wanted))
    assert (verdict.same, verdict.say) == (False, text(f"likeness.{told}"))
    assert 0 < len(verdict.picture) < 30_000
    assert told == "nothing" or not compare(drawn_by(wanted), drawn_by(drawn)).same


@pytest.mark.parametrize(
    ("drawn", "told"),
    [
        ("", "The words “Hello” are missing. You can add them with write()."),
        ("write('hello')", "Your turtle wrote “hello”, but it should write “Hello”."),
        ("write('Hello'); write('<b>')", "The words “<b>” should not be there."),
        ("pu(); fd(5); write('Hello')", "The words “Hello” are in the wrong place."),
        ("write('Hello', align='right')", "The words “Hello” are in the wrong place."),
        ("write('Hello', font=('Arial', 30))", "The words “Hello” are the wrong size."),
        ("color('red'); write('Hello')", "The words “Hello” are the wrong colour."),
    ],
)
def test_words_are_compared(drawn, told):
    verdict = compare(drawn_by(SQUARE + drawn), drawn_by(SQUARE + "write('Hello')"))
    assert verdict.say == told
    assert "<b>" not in verdict.picture


@pytest.mark.parametrize(
    ("ignore", "wanted", "right", "wrong"),
    [
        ("colour", RED + SQUARE, "bgcolor('black')\n" + BLUE + SQUARE, "width(3)\n" + SQUARE),
        ("Colors", filled("red", SQUARE), filled("black", SQUARE), SQUARE),
        ("colour", RED_BOX + WINDOW, (RED_BOX + WINDOW).replace("yellow", "red"), RED_BOX),
        (
            "colour",
            RED_BOX + BLUE + path((9, 9), (90, 90)),
            RED_BOX + path((9, 9), (90, 90)),
            RED_BOX,
        ),
        (["width"], SQUARE, "width(12)\n" + SQUARE, RED + SQUARE),
        ("place", FLAG, jump(-70, 33) + FLAG, "lt(90)\n" + FLAG),
        ("turn", FLAG, jump(5, 5) + "lt(11)\n" + FLAG, FLAG.replace("lt", "rt")),
        ("turn", face(0), face(77), "circle(80)"),
        ("mirror", FLAG, FLAG.replace("lt", "rt"), "lt(90)\n" + FLAG),
        ("size", SQUARE, polygon(side=7), path((0, 0), (50, 0), (50, 45), (0, 45), (0, 0))),
        ("size", "circle(100)", "circle(12)", "circle(30, steps=8)"),
        ("colour, turn size", STAR, RED + "lt(5)\n" + polygon(5, 40, -144), polygon(5)),
    ],
)
def test_an_option_overlooks_that_and_no_more(ignore, wanted, right, wrong):
    wanted = drawn_by(wanted)
    assert not compare(drawn_by(right), wanted).same
    assert compare(drawn_by(right), wanted, ignore=ignore).say == ""
    assert not compare(drawn_by(wrong), wanted, ignore=ignore).same


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ignore": "colur"}, "cannot ignore `colur`; did you mean `colour`"),
        ({"ignore": "xyz"}, "use one of `colour`, `mirror`, `place`, `size`, `turn`, `width`"),
        ({"ignore": True}, "`ignore` takes words, not `True`"),
        ({"colors": False}, "has no option `colors`; write it like"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        compare(None, drawn_by(SQUARE), **options)


@pytest.mark.parametrize("solution", ["", "pu(); fd(9)", "fd(0)", "color('white'); fd(9)"])
def test_a_solution_must_draw(solution):
    with pytest.raises(ValueError, match="the solution draws nothing that shows"):
        compare(drawn_by(SQUARE), drawn_by(solution))


@pytest.mark.parametrize(("start", "ignore"), [("", ""), (jump(-300, 40), "place")])
def test_the_picture_marks_and_describes_what_is_missing_and_extra(start, ignore):
    drawn = drawn_by(start + polygon(3, 100, 90) + "pu(); fd(50); lt(90); fd(80); pd(); fd(20)")
    page = LexborHTMLParser(compare(drawn, drawn_by(SQUARE), ignore=ignore).picture)
    yours, goal = page.css("svg[role=img]")
    assert yours.attributes["aria-label"].endswith(
        "Something is missing here: left. Something is extra here: right."
    )
    assert yours.css_first(".rb-missing [stroke-dasharray]")
    assert yours.css_first(".rb-extra")
    assert not goal.css(".rb-missing, .rb-extra")
    assert [each.text() for each in page.css(".rb-about span")] == ["Missing", "Extra"]


def test_a_drawing_too_large_to_show_gets_words_that_need_no_picture(monkeypatch):
    monkeypatch.setattr("riddlebook._turtle.likeness._MOST_MARKS", 6)
    verdict = compare(drawn_by(polygon(3, 100, 90)), drawn_by(SQUARE))
    assert (verdict.say, verdict.picture) == (text("likeness.missing_unmarked"), "")


@pytest.mark.parametrize(
    ("wanted", "drawn", "within", "beyond"),
    [
        ("fd(100)", "fd({})", 98.6, 98.4),
        ("fd(100)", "fd(37); pu(); fd({}); pd(); setx(100)", 2.9, 4.6),
        ("fd(6000)", "fd({})", 5991, 5989),
        ("width(3); fd(100)", "width({}); fd(100)", 3.3, 3.5),
        ("circle({})", "circle({}, steps=8)", 19, 23),
        ("circle({})", "circle({}, steps=12)", 42, 50),
        ("dot(40)", "dot({})", 42.8, 43.4),
    ],
)
def test_the_tolerance_is_as_the_manual_says(wanted, drawn, within, beyond):
    for number in (within, beyond):
        verdict = compare(drawn_by(drawn.format(number)), drawn_by(wanted.format(number)))
        assert verdict.same == (number == within)


@pytest.mark.parametrize("stray", ["bk(10**8)", jump(-(10**8), 0) + "home()"])
def test_a_line_that_shoots_far_off_is_crossed_out_where_it_can_be_seen(stray):
    page = LexborHTMLParser(compare(drawn_by(SQUARE + stray), drawn_by(SQUARE)).picture)
    yours, goal = (svg.css_first("path").attributes["d"] for svg in page.css("svg[role=img]"))
    assert yours.startswith(goal)  # So it is as large.
    assert re.search(r"M\d{1,3} \d+l", page.css_first(".rb-extra path").attributes["d"])
