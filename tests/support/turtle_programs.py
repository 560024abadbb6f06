"""Random turtle programs, and a comparison of our turtle with the standard library's."""

import math
import random
from itertools import pairwise

from riddlebook._console import Console, sitting_at
from riddlebook._turtle import module as ours
from riddlebook._turtle.colours import paint

COLOURS = "red", "blue", "light green", "#FF8800", "#1a2b3c", (0.2, 0.5, 1), ""
SHAPES = "arrow", "circle", "classic", "square", "triangle", "turtle", "kite", "flag", "blank"
QUESTIONS = """position xcor ycor heading isdown isvisible filling color pensize speed shape
shapesize tiltangle shearfactor shapetransform resizemode get_shapepoly pen""".split()  # noqa: SIM905


def _commands(chance):
    """Each with its weight, and a maker of its arguments."""
    pick = chance.choice

    def length():
        return pick([chance.randint(-150, 150), chance.uniform(-150, 150), 0, 100])

    def angle():
        return pick([chance.randint(-400, 400), chance.uniform(-900, 900), 90, 120])

    def colour():
        return pick(COLOURS)

    def none():
        return ()

    return [
        (14, "forward fd back bk backward setx sety", lambda: (length(),)),
        (10, "left lt right rt setheading seth", lambda: (angle(),)),
        (3, "goto setpos setposition", lambda: pick([(length(), length()), ((length(), 7),)])),
        (2, "distance towards", lambda: pick([(length(), length()), ((3.5, length()),)])),
        (4, "circle", lambda: (length() * 2, pick([None, angle() / 50, 2]), pick([None, None, 5]))),
        (4, "penup up pu pendown down pd pendown home", none),
        (5, "begin_fill end_fill", none),
        (1, "begin_poly end_poly get_poly", none),
        (3, "color", lambda: pick([(colour(),), (colour(), colour()), (1, 0.3, 0)])),
        (2, "pencolor fillcolor", lambda: (colour(),)),
        (2, "pensize width", lambda: (pick([1, 2, 5, 12.5]),)),
        (2, "dot", lambda: pick([(), (5,), (20, colour()), ("red",), (None, 0, 1, 0)])),
        (2, "write", lambda: (pick(["Hi", 42]), False, pick(["left", "Center", "right"]))),
        (3, "stamp stamp hideturtle showturtle ht st", none),
        (0.5, "clearstamps", lambda: (pick([None, 0, 1, -1, 2]),)),
        (1, "speed", lambda: (pick([0, 7.6, 10, 11, "fast", "fastest", 0.3]),)),
        (2, "shape", lambda: (pick(SHAPES),)),
        (1, "shapesize turtlesize", lambda: pick([(2,), (1, 3), (None, 2), (0.5, 2, 4)])),
        (1, "tilt tiltangle", lambda: (chance.uniform(1, 300),)),
        (0.3, "shearfactor", lambda: (chance.uniform(-1, 1),)),
        (0.3, "shapetransform", lambda: tuple(chance.uniform(-2, 2) for _ in range(4))),
        (0.4, "resizemode", lambda: (pick(["auto", "user", "noresize"]),)),
        (
            0.4,
            "pen",
            lambda: ({"pensize": 3, "fillcolor": "gold", "pendown": pick([True, False])},),
        ),
        (0.3, "clear reset", none),
    ]


def random_program(seed, theirs, length=60):
    """The screen's first calls, and then calls to its turtles, as (which, name, arguments)."""
    chance = random.Random(seed)
    opening = chance.choice(
        [[], [], [], [("mode", ("logo",))], [("tracer", (0,))], [("setworldcoordinates", WORLD)]]
    )
    commands = _commands(chance)
    if opening != [("setworldcoordinates", WORLD)]:  # Where these two turn theirs by a quarter.
        commands.append((0.4, "radians degrees", tuple))
        commands.append((0.2, "degrees", lambda: (400,)))
    if undoes := seed % 3 == 0:
        commands.append((8, "undo undo undobufferentries", tuple))
    elif hasattr(theirs, "teleport"):  # Their `undo` loses its way after one.
        commands.append(
            (1, "teleport", lambda: (chance.randint(-99, 99), chance.choice([None, 5])))
        )
    if undoes:  # It does not take these back either, or not wholly.
        commands = [
            each for each in commands if not {"shapetransform", "begin_poly"} & {*each[1].split()}
        ]
    turtles, calls = chance.choice([1, 1, 2, 3]), []
    for _ in range(length):
        [(_, names, arguments)] = chance.choices(commands, [each[0] for each in commands])
        calls.append((chance.randrange(turtles), chance.choice(names.split()), arguments()))
    return opening, calls


WORLD = -300, -100, 500, 200


def _play(module, screen, program):
    """Gives what each call returned, with the answers to all the questions after it."""
    opening, calls = program
    flag = module.Shape("compound")
    flag.addcomponent(((0, 0), (0, 20), (12, 15)), "red", "black")
    flag.addcomponent(((0, 0), (3, -3), (-3, -3)), (0, 0, 1))
    screen.register_shape("flag", flag)
    screen.register_shape("kite", ((0, 12), (6, 0), (0, -20), (-4, 0)))
    for name, arguments in opening:
        getattr(screen, name)(*arguments)
    turtles, answers = {}, []
    for which, name, arguments in calls:
        if which not in turtles:
            turtles[which] = module.RawTurtle(screen)
        turtle = turtles[which]
        if name == "write" and not turtle.pencolor():  # Tk would measure nothing, and fail.
            turtle.pencolor("navy")
        answer = getattr(turtle, name)(*arguments)
        asked = {question: getattr(turtle, question)() for question in QUESTIONS}
        answers.append({"answer": None if name == "stamp" else answer, **asked})
    screen.tracer(1)
    return answers


def _pairs(flat):
    return list(zip(flat[::2], flat[1::2], strict=True))


def _our_picture(sketch):
    for mark in sketch.marks:
        if mark["kind"] == "stroke":
            for side in pairwise(_pairs(mark["points"])):
                yield "side", side, mark["colour"], mark["width"]
        elif mark["kind"] == "dot":
            yield "side", [(mark["x"], mark["y"])] * 2, mark["colour"], mark["size"]
        elif mark["kind"] == "fill":
            yield "polygon", _pairs(mark["points"]), mark["colour"], "", None
        elif mark["kind"] == "text":
            yield "text", (mark["x"], mark["y"]), mark["colour"], mark["text"], mark["align"]
        else:
            yield from _polygons(mark["patches"], _pairs)


def _polygons(patches, place):
    for patch in patches:
        if patch["fill"] or patch["outline"]:
            width = patch["width"] if patch["outline"] else None
            yield "polygon", place(patch["points"]), patch["fill"], patch["outline"], width


def _our_turtles(sketch):
    for figure in sketch.turtles.values():
        turn = complex(math.cos(angle := math.radians(figure["heading"])), math.sin(angle))

        def place(points, turn=turn, at=complex(figure["x"], figure["y"])):
            return [((z := at + turn * complex(*each)).real, z.imag) for each in _pairs(points)]

        if figure["visible"]:
            yield from _polygons(figure["patches"], place)


def _their_items(screen, items):
    canvas, left, top = screen.cv, 0, 0
    if screen.mode() == "world":
        left = (WORLD[0] + WORLD[2]) / 2 * screen.xscale
        top = (WORLD[1] + WORLD[3]) / 2 * screen.yscale
    for item in items:
        if (kind := canvas.type(item)) == "image":
            continue
        points = [(x - left, -y - top) for x, y in _pairs(canvas.coords(item))]
        fill = paint(canvas.itemcget(item, "fill"))
        if kind == "line" and fill:
            for side in pairwise(points):
                yield "side", side, fill, float(canvas.itemcget(item, "width"))
        elif kind == "text" and fill:
            align = {"sw": "left", "s": "center", "se": "right"}[canvas.itemcget(item, "anchor")]
            at = points[0][0] + 1, points[0][1]
            yield "text", at, fill, canvas.itemcget(item, "text"), align
        elif kind == "polygon" and ((outline := paint(canvas.itemcget(item, "outline"))) or fill):
            width = float(canvas.itemcget(item, "width")) if outline else None
            yield "polygon", points, fill, outline, width


def _alike(one, other, within):
    if isinstance(one, dict) and isinstance(other, dict):
        return _alike(list(one.items()), list(other.items()), within)
    if isinstance(one, tuple | list) and isinstance(other, tuple | list):
        same = (_alike(a, b, within) for a, b in zip(one, other, strict=False))
        return len(one) == len(other) and all(same)
    if isinstance(one, int | float) and isinstance(other, int | float):
        return abs(one - other) <= within
    return one == other


def _closed(picture):
    """Tk may or may not give a polygon's first corner again at its end."""
    for kind, points, *rest in picture:
        while kind == "polygon" and len(points) > 1 and _alike(points[0], points[-1], 0.02):
            points = points[:-1]
        yield kind, points, *rest


def compare(theirs, screen, program):
    with sitting_at(Console()) as console:
        our_answers = _play(ours, ours.Screen(), program)
    their_answers = _play(theirs, screen, program)
    exact = all(name != "undo" for _, name, _ in program[1])
    for call, one, other in zip(program[1], our_answers, their_answers, strict=True):
        for key in one:
            assert _alike(one[key], other[key], 1e-7), (call, key, one[key], other[key])
        for key in ("position", "xcor", "ycor", "heading", "color") if exact else ():
            assert repr(one[key]) == repr(other[key]), (call, key, one[key], other[key])
    assert_same_canvas(console.sketch, screen)
    return console.sketch


def assert_same_canvas(sketch, screen):
    bodies = []
    for turtle in screen.turtles():
        bodies += item if isinstance(item := turtle.turtle._item, list) else [item]
    marks = [item for item in screen.cv.find_all() if item not in bodies]
    for drawn, items in (_our_picture(sketch), marks), (_our_turtles(sketch), bodies):
        one, other = list(_closed(drawn)), list(_closed(_their_items(screen, items)))
        for place, pair in enumerate(zip(one, other, strict=False)):
            assert _alike(*pair, 0.02), (place, *pair)
        assert len(one) == len(other), (one[len(other) :], other[len(one) :])
