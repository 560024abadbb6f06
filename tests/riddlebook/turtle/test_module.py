import json
import sys

import pytest
from matplotlib.colors import CSS4_COLORS

from mkdocs_riddlebook._site.languages.cldr import language_of
from riddlebook._console import Console, Overstep, sitting_at
from riddlebook._sandbox.program import FAULTS, Program
from riddlebook._sandbox.typist import OutOfLines, Typist
from riddlebook._turtle import limits, module
from riddlebook._turtle.colours import paint
from riddlebook._turtle.wiping import wipe
from riddlebook._words.locale import Locale, using
from support.sites import ROOT

IMPORTS = "import turtle; from turtle import *\n"


@pytest.fixture(autouse=True)
def _our_turtle(monkeypatch):
    monkeypatch.setitem(sys.modules, "turtle", module)


class Run:
    def __init__(self, source, names=None, typed=()):
        self.names, self.news, self.error = {} if names is None else names, [], None
        program = Program(IMPORTS * (not self.names) + source)
        with sitting_at(Console(Typist(typed), self.news.append)) as console:
            try:
                program.run(self.names)
            except FAULTS as error:
                self.error, self.report = error, program.explain(error)
        self.sketch = console.sketch
        self.steps = [each["drawn"] for each in self.news if "drawn" in each]

    def __getitem__(self, field):
        assert self.error is None
        return [mark[field] for mark in self.sketch.marks]


def answer(source, typed=()):
    """The value of the last line."""
    *before, last = source.split("\n")
    run = Run("\n".join([*before, f"answer = {last}"]), typed=typed)
    assert run.error is None
    return run.names["answer"]


def test_importing_draws_nothing():
    assert Run("").sketch is None


def test_the_steps_are_json_and_say_how_fast():
    run = Run("speed(6); fd(10); lt(90); circle(-5, 90, 1); tracer(0); bk(1); update(); update()")
    assert json.loads(json.dumps(run.steps, allow_nan=False)) == run.steps
    told = [(each["do"], each.get("speed")) for each in run.steps]
    assert told[:5] == [("paper", None), ("turtle", None), ("move", 6), ("turn", 6), ("move", 6)]
    assert told[5:] == [("pace", None), ("move", 0), ("update", None)]
    assert (run.steps[4]["path"], run.steps[4]["sweep"]) == ([10, 0, 15, 5], -90)


def test_a_huge_turn_is_shown_as_a_short_one():
    run = Run("left(360 * 10**6 + 90)")
    assert (run.steps[-1]["by"], run.sketch.turtles[1]["heading"]) == (450, 90)


def test_with_blocks_fill_trace_and_hurry():
    source = """
with no_animation(), fill(), poly():
    quiet = tracer()
    fd(10); lt(90); fd(10)
quiet, tracer(), filling(), str(get_poly())"""
    assert answer(source) == (0, 1, False, "((0.00,0.00), (10.00,0.00), (10.00,10.00))")
    assert Run(source)["kind"] == ["fill", "stroke", "stroke"]


def test_teleport_draws_no_line_and_splits_a_fill():
    run = Run("begin_fill(); circle(9); teleport(50); circle(9); end_fill(); teleport(y=7)")
    assert run["kind"] == ["fill", "stroke"] * 2
    assert [run.sketch.turtles[1][axis] for axis in "xy"] == [50, 7]


def test_a_subclass_may_use_any_name_and_its_clone_is_its_own():
    run = Run("""
class Racer(Turtle):
    def __init__(self):
        super().__init__(shape="turtle")
        self.speed, self.at, self.laps = 5, "home", []
    def forward(self, distance):
        Turtle.forward(self, distance * self.speed)
a = Racer(); a.color("red"); a.forward(2)
b = a.clone(); b.laps.append(1); b.left(90); b.forward(1)
seen = a.laps, b.shape(), a.distance(b), a.towards(b), turtles() == [a, b], b.screen is Screen()
a.clear()
""")
    assert run.names["seen"] == ([], "turtle", 5, 90, True, True)
    assert (run["points"], run["colour"]) == ([[10, 0, 10, 5]], ["#ff0000"])


def test_a_cleared_stamp_is_not_undone_again():
    run = Run("fd(5); a = stamp(); stamp(); clearstamp(a); clearstamp(a); undo(); undo(); undo()")
    assert (run["kind"], run.sketch.turtles[1]["x"]) == ([], 0)


def test_clearscreen_starts_afresh_and_an_old_turtle_can_come_back():
    run = Run("t = Turtle(); t.fd(9); fd(5); bgcolor('red'); clearscreen(); n = len(turtles())")
    assert (run["kind"], run.sketch.turtles, run.names["n"]) == ([], {}, 0)
    assert run.sketch.paper["background"] == "#ffffff"
    assert Run("t = Turtle(); t.fd(9); clearscreen(); t.fd(1)")["points"] == [[9, 0, 10, 0]]


def test_the_window_and_its_coordinates():
    assert answer("window_width(), window_height(), screensize()") == (800, 600, (400, 300))
    run = Run("setup(220, 120); title('Hi'); screensize(bg='navy'); done(); bye()")
    paper = {"background": "#000080", "width": 220, "height": 120, "sized": True, "title": "Hi"}
    assert run.sketch.paper == paper
    assert not Run("setup(1.0, 1.0)").sketch.paper["sized"]
    world = "setup(220, 120); setworldcoordinates(0, 0, 10, 10); goto(10, 5)\n"
    assert Run(world)["points"] == [[-100, -50, 100, 0]]
    assert Run(world + "setworldcoordinates(0, 20, 20, 0)")["points"] == [[-100, 50, 0, 25]]


@pytest.mark.parametrize(
    ("font", "read"),
    [
        (("Arial", 12, "normal"), ("Arial", 16, [])),
        (["Courier", "9", "italic bold"], ("Courier", 12, ["bold", "italic"])),
        (("Times", -20, "bold", "underline"), ("Times", 20, ["bold", "underline"])),
        ("{Comic Sans MS} 18 bold", ("Comic Sans MS", 24, ["bold"])),
        (("Arial",), ("Arial", 13.33, [])),
    ],
)
def test_fonts_are_read_as_tk_reads_them(font, read):
    run = Run(f"write('Hi', font={font!r})")
    assert (run["family"][0], run["size"][0], run["styles"][0]) == read


def test_writing_may_move_the_turtle_and_one_undo_takes_both_back():
    source = "write('Hello World', True, {!r}, ('Arial', -100))\n"
    ends = [answer(source.format(align) + "xcor()") for align in ("left", "center", "right")]
    assert ends == pytest.approx([517, 258, 0], abs=5)  # As Tk measures it.
    assert Run(source.format("left") + "undo()")["kind"] == []


def test_colours_have_tks_values():
    assert {name: paint(name) for name in CSS4_COLORS} == {
        name: value.lower() for name, value in CSS4_COLORS.items()
    }
    names = "Light Sky Blue", "DarkOrange3", "grey50", "green1", "#F80", "#ffff88880000"
    values = "#87cefa", "#cd6600", "#7f7f7f", "#00ff00", "#ff8800", "#ff8800"
    assert tuple(map(paint, names)) == values
    assert answer("colormode(255); color((255, 128, 0), 'Red')\ncolor()") == ((255, 128, 0), "Red")


def test_questions_are_asked_as_input_asks():
    assert answer("textinput('Hi', 'Name?')", ["Ada"]) == "Ada"
    assert answer("textinput('Hi', 'Name?'), numinput('', 'Age?')", [None, None]) == (None, None)
    run = Run("n = numinput('Hi', 'Sides?', 4, 3, 9)", typed=["six", "nan", "2", "10", " "])
    assert repr(run.names["n"]) == "4.0"
    before = "", *["Please type a number. "] * 2, "The least is 3. ", "The most is 9. "
    asked = [each["asked"] for each in run.news if "asked" in each]
    assert asked == [f"{each}Sides? [4] " for each in before]
    assert isinstance(Run("textinput('Hi', 'Name?')").error, OutOfLines)


def test_a_number_may_be_given_with_the_languages_decimal_comma():
    asking = "numinput('', 'Length?')"
    assert answer(asking, ["2,5", "3"]) == 3
    with using(Locale(language=language_of("fr"))):
        assert [answer(asking, [typed]) for typed in ("2,5", "2.5")] == [2.5, 2.5]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("forward('100')", "TypeError: forward() needs a number, but got the text '100'. Take"),
        ("left(None)", "left() needs a number, but got None."),
        ("setx(xcor)", "the function xcor. Call it"),
        ("goto(5)", "goto() needs an x and a y"),
        ("fd()", "Use it like this: fd(distance)."),
        ("Turtle().penup(1)", "Use it like this: penup()."),
        ("t = turtle.Turtle; t.forward(100)", "Turtle needs brackets"),
        ("t = turtle.Turtle; t.penup()", "Turtle needs brackets"),
        ("s = turtle.Screen; s.bgcolor('red')", "Screen needs brackets"),
        ("turtle.turtle()", "Did you mean Turtle?"),
        ("turtle.foward(9)", "AttributeError: The turtle module has nothing called foward. Did"),
        ("Turtle().colour('red')", "Did you mean color?"),
        ("Turtle().penUp()", "Did you mean penup?"),
        ("Turtle().bgcolor('red')", "belongs to the screen"),
        ("Screen().forward(9)", "belongs to a turtle"),
        ("Turtle().Screen()", "belongs to the module"),
        ("type('Car', (Turtle,), {'__init__': lambda self: None})().fd(1)", "super().__init__()"),
        (
            "color('purpel')",
            'turtle.TurtleGraphicsError: bad color string: purpel. Did you mean "pu',
        ),
        ("color('ff8800')", "A code is # and then six"),
        ("color(255, 0, 0)", "call colormode(255) first"),
        ("color('red', 'green', 'blue')", "bad color arguments"),
        ("colormode(255); color(0.5, 0, 0)", "needs whole numbers"),
        ("colormode(255); bgcolor(256, 0, 0)", "from 0 to 255"),
        ("shape('Turtle')", 'Did you mean "turtle"?'),
        ("Turtle('dog')", "arrow, blank, circle"),
        ("speed('quick')", "fastest, fast, normal"),
        ("write('a', align='centre')", "left, center, right"),
        ("write('a', font=('Arial', 'bold'))", "cannot read the font"),
        ("pensize(-1)", "0 or more"),
        ("circle(9, steps=0)", "1 step or more"),
        ("circle(9, steps=2.5)", "a whole number"),
        ("shapesize(0)", "hideturtle()"),
        ("setworldcoordinates(0, 0, 0, 9)", "Left must differ"),
        ("register_shape('x', 5)", "a shape's corners"),
        ("fd(10**12)", "more than 1,000,000,000 pixels"),
        ("onkey(print, 'Up')", "onkey() is not supported here, because this turtle cannot hear"),
        ("Screen().listen()", "listen() is not supported"),
        ("Turtle().ondrag(print)", "ondrag() is not supported"),
        ("onscreenclick(print)", "onscreenclick() is not supported"),
        ("ontimer(print, 9)", "Use a loop"),
        ("addshape('cat.gif')", "register_shape('cat.gif') is not supported"),
        ("bgpic('sky.gif')", "bgpic() is not supported"),
        ("getcanvas()", "getcanvas() is not supported"),
        ("Screen().cv", "cv is not supported"),
        ("save('a.ps')", "save() is not supported"),
    ],
)
def test_a_slip_or_an_unsupported_call_is_explained_at_the_readers_line(source, words):
    report = Run(source).report
    assert (words in report.say, report.line) == (True, 2), report.say
    assert report.say.count("Did you mean") <= 1


@pytest.mark.parametrize("number", ["float('nan')", "-float('inf')", "1e300", "10**5000"])
def test_no_wild_number_reaches_the_picture(number):
    calls = """fd(X) lt(X) goto(0,X) teleport(X) seth(X) circle(X) circle(9,X) circle(9,9,X) dot(X)
    pensize(X) color(X,0,0) shapesize(X) tilt(X) shearfactor(X) shapetransform(X) setup(X) speed(X)
    write(1,font=('a',X)) degrees(X) tracer(X) delay(X) setworldcoordinates(0,0,X,1) pen(tilt=X)
    register_shape('a',((X,0),))"""
    for call in calls.split():
        error = Run(call.replace("X", number)).error
        assert isinstance(error, ValueError), call
        assert "ordinary number" in str(error) or "takes numbers from" in str(error)


def test_nothing_leaks_from_one_run_to_the_next():
    first = Run("""
mode("logo"); colormode(255); bgcolor("red"); tracer(0); setup(99, 99); radians()
register_shape("x", ((0, 0), (1, 1), (2, 0))); shape("x"); color("blue"); begin_fill(); fd(9)
""")
    source = "fd(10); lt(90); stamp(); seen = getshapes(), colormode(), filling(), len(turtles())"
    again, fresh = Run(source, first.names), Run(source)
    assert (again.steps, again.names["seen"]) == (fresh.steps, fresh.names["seen"])
    assert again.sketch.paper["background"] == "#ffffff"


def test_an_earlier_blocks_turtle_and_screen_carry_on():
    names = Run("""
s = Screen(); s.bgcolor("black"); s.colormode(255); s.addshape("x", ((0, 0), (1, 1), (2, 0)))
t = Turtle("x"); t.color("white"); t.fd(30); t.lt(90)
""").names
    second = Run(
        "t.fd(5); t.color(255, 0, 0); t.fd(5); t.undo(); t.undo(); t.undo(); t.undo()", names
    )
    assert (second["kind"], second.sketch.paper["background"]) == ([], "#000000")
    third = Run("bgcolor('pink'); t.fd(5); fd(1); s.title('Hi')", names)
    assert third["points"] == [[30, 0, 30, 5], [0, 0, 1, 0]]
    assert third["colour"] == ["#ffffff", "#000000"]
    assert (third.sketch.paper["background"], third.sketch.paper["title"]) == ("#ffc0cb", "Hi")


def test_wiping_keeps_the_pen_and_the_background():
    with sitting_at(Console()) as console:
        wipe()
        exec(IMPORTS + "bgcolor('red'); width(4); begin_fill(); lt(9); fd(9)", {})
        wipe()
        module.forward(5)
        assert not module.filling()
    [mark] = console.sketch.marks
    assert (mark["points"], mark["width"]) == ([0, 0, 5, 0], 4)
    assert console.sketch.paper["background"] == "#ff0000"


@pytest.mark.parametrize(
    ("loop", "words"),
    [
        ("left(1)", "100 commands in a row"),
        ("update()", "100 commands in a row"),
        ("penup(); fd(1); lt(1)", "1,000 commands"),
        ("fd(1)", "500 strokes"),
        ("circle(50); clear()", "500 strokes"),
        ("clearstamp(stamp())", "500 strokes"),
        ("Turtle()", "20 turtles"),
        ("circle(5, steps=10**12)", "1,000 commands"),
        ("write('a' * 10**6)", "500 strokes"),
    ],
)
def test_an_endless_drawing_is_stopped_whatever_it_catches(monkeypatch, loop, words):
    for what, most in limits.MOST.items():
        monkeypatch.setitem(limits.MOST, what, most // 100)
    run = Run(f"while True:\n    try: {loop}\n    except: pass")
    assert isinstance(run.error, Overstep)
    assert (words in run.report.say, run.report.line) == (True, 3), run.report.say
    told = len(run.news)
    with sitting_at(run.sketch.console), pytest.raises(Overstep, match=words):
        module.forward(1)
    assert len(run.news) == told


BIG_PICTURES = {
    "spirograph": "for _ in range(100):\n for _ in range(360): fd(2); lt(1)\n lt(3.6)",
    "spiral of circles": "for n in range(360): color(n / 360, 0, 1); circle(n); lt(5)",
    "snowflake": """
def koch(n):
    if n == 0: return fd(2)
    for turn in 60, -120, 60, 0: koch(n - 1); lt(turn)
for _ in range(3): koch(5); rt(120)""",
    "tree": """
def tree(n):
    if n < 0: return
    width(n); color("brown" if n > 3 else "green"); fd(n)
    lt(20); tree(n - 1); rt(40); tree(n - 1); lt(20); pu(); bk(n); pd()
tree(12)""",
}


@pytest.mark.parametrize("name", BIG_PICTURES)
def test_the_biggest_worksheet_pictures_fit(name):
    assert len(Run(BIG_PICTURES[name])["kind"]) >= 360


def test_the_manual_gives_the_limits_and_names_every_command():
    manual = (ROOT / "docs/turtle.md").read_text("utf-8")
    for most in *limits.MOST.values(), limits.FARTHEST, limits.LARGEST_SIZE:
        assert f"| {most:,}" in manual
    assert [name for name in module.__all__ if f"`{name}`" not in manual] == []


def test_a_command_that_one_run_overwrites_is_back_for_the_next():
    assert isinstance(Run("turtle.speed = 0\nturtle.speed(3)").error, TypeError)
    assert answer("turtle.speed(3)\nturtle.speed()") == 3
