"""Sketches: of a program, and seeded ones with every sort of step."""

from itertools import count
from random import Random

from riddlebook._console import Console, sitting_at
from riddlebook._turtle import module
from riddlebook._turtle.sketch import BLANK, Sketch

# What a picture in a page holds, for `evaluate`.
LOOK = """(svg) => [...svg.querySelectorAll("*")].map((each) =>
  [each.textContent, ...[...each.attributes].map((it) => `${it.name}=${it.value}`).sort()])"""
TEXTS = ["Hi", " two  spaces ", "a\nlonger line\n", "<b>&amp;", "\t\x02é李🐢", "W" * 120, "", "7"]
FAMILIES = ["Arial", "Courier New", "times", "Verdana", "a'b\"\\\n", ""]
STYLES = ["bold", "italic", "underline", "overstrike"]


def doodle(seed):
    """A sketch, and the steps that it told."""
    chance, steps, ids = Random(seed), [], count(1)
    sketch = Sketch(steps.append)
    scale, middle = chance.choice([(1, 0), (60, 0), (300, 0), (300, 0), (5000, 0), (40, 1e7)])
    palette = ["", *(f"#{chance.randrange(2**24):06x}" for _ in range(chance.choice([1, 3, 20])))]

    def points(n):
        return [middle + round(chance.uniform(-scale, scale), 2) for _ in range(2 * n)]

    def mark(kind, **fields):
        return {"kind": kind, "id": next(ids), "layer": chance.randrange(3), **fields}

    def spot():
        return dict(zip("xy", points(1), strict=True))

    def ink():
        return chance.choice(palette)

    def patches(corners):
        return [{"points": corners, "fill": ink(), "outline": ink(), "width": chance.randrange(4)}]

    def appear(who):
        shape = patches([0, 0, -9, 5, -7, 0, -9, -5]) * chance.randrange(3)
        look = {"shape": "any", "patches": shape, "visible": chance.random() < 0.7}
        sketch.place(who, {**spot(), "heading": chance.uniform(0, 360), **look})

    def move(who):
        here = [sketch.turtles[who]["x"], sketch.turtles[who]["y"]]
        path = here + (points(chance.choice([0, 1, 1, 1, 5])) or here)
        stroke = mark("stroke", points=path, colour=ink(), width=chance.choice([0, 1, 1, 1, 12.5]))
        sweep, is_down = chance.choice([0, 0, -130]), chance.random() < 0.8
        sketch.move(who, path, chance.randrange(11), sweep, stroke if is_down else None)

    def write(who):
        words, size = chance.choice(TEXTS), chance.choice([11, 40])
        font = {"family": chance.choice(FAMILIES), "styles": chance.sample(STYLES, 2), "size": size}
        place = {"align": chance.choice(["left", "center", "right"]), **spot()}
        sketch.add(mark("text", text=words, colour=ink(), width=len(words) * size, **font, **place))

    def paper(who):
        sketch.set_paper(BLANK | {"background": ink() or "#ffffff", "sized": chance.random() < 0.3})

    acts = [
        *[move] * 8,
        appear,
        write,
        paper,
        lambda who: sketch.turn(who, chance.uniform(-400, 400), chance.randrange(11)),
        lambda who: sketch.add(mark("dot", **spot(), size=chance.choice([1, 30]), colour=ink())),
        lambda who: sketch.add(mark("fill", points=points(5), colour=ink())),
        lambda who: sketch.add(mark("stamp", patches=patches(points(4)))),
        lambda who: sketch.remove(chance.sample(range(60), 4), [who] * chance.randrange(2)),
        lambda who: sketch.set_pace(chance.choice([0, 1, 1, 5]), 10),
        lambda who: sketch.update(),
        lambda who: sketch.pause(0.05),
    ]
    for _ in range(chance.choice([0, 1, 3, 10, 80, 400])):
        who = chance.randrange(3)
        (chance.choice(acts) if who in sketch.turtles else appear)(who)
    return sketch, steps


def sketch_of(source):
    """What a program draws, with all of the turtle's names imported."""
    with sitting_at(Console()) as console:
        exec(source, {name: getattr(module, name) for name in module.__all__})
    return console.sketch
