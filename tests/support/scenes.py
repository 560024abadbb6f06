"""Random drawings, changes to them, and a second opinion on two of them from Pillow's pixels."""

import math
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from riddlebook._console import Console, sitting_at
from riddlebook._turtle import module
from riddlebook._turtle.sketch import Sketch

COLOURS = "#000000", "#ff0000", "#0000ff", "#00aa00", "#ffffff"
ZOOM, REACH = 3, 150  # Pillow's pixels to one of the paper, and how far from the middle it looks.


def drawn_by(program):
    with sitting_at(Console()) as console:
        exec(program, {name: getattr(module, name) for name in module.__all__})
    return console.sketch


def stroke(points, colour="#000000", width=1):
    return {"kind": "stroke", "points": list(points), "colour": colour, "width": width}


def fill(points, colour):
    return {"kind": "fill", "points": list(points), "colour": colour}


def sketch_of(marks):
    """In these marks a point is a complex number."""
    sketch = Sketch()
    for number, mark in enumerate(marks):
        flat = [round(part, 2) for point in mark["points"] for part in (point.real, point.imag)]
        place = {"x": flat[0], "y": flat[1]} if mark["kind"] == "dot" else {}
        sketch.add({**mark, **place, "points": flat, "id": number, "layer": 0})
    return sketch


def ring(centre, radius, phase):
    """The polygon that `circle` draws."""
    sides = 1 + int(min(11 + radius / 6, 59))
    return [centre + radius * turn(phase + 360 * k / sides) for k in range(sides + 1)]


def turn(degrees):
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def random_mark(chance):
    def point(reach=100):
        return complex(chance.uniform(-reach, reach), chance.uniform(-reach, reach))

    colour, width = chance.choice(COLOURS), chance.choice([1, 1, 1, 2, 3, 8, 20])
    match chance.choice(["line", "line", "path", "stub", "ring", "fill", "box", "dot"]):
        case "line" | "path" as kind:
            return stroke([point() for _ in range(2 if kind == "line" else 4)], colour, width)
        case "stub":
            return stroke([start := point(), start + 7 * turn(chance.uniform(0, 360))], colour)
        case "ring":
            centre, radius = point(50), chance.uniform(8, 60)
            return stroke(ring(centre, radius, 0), colour, width) | {"ring": (centre, radius)}
        case "fill":
            return fill([point() for _ in range(chance.choice([3, 5]))], colour)
        case "box":
            at, side = point(60), chance.uniform(10, 40) * turn(chance.choice([0, 0, 30]))
            return fill([at + side * 1j**k for k in range(4)], colour) | {"box": True}
    return {"kind": "dot", "points": [point()], "size": chance.choice([3, 8, 40]), "colour": colour}


def random_scene(chance):
    """It ends with a black line, so something shows."""
    marks = [random_mark(chance) for _ in range(chance.randint(1, 7))]
    return [*marks, stroke([-120 - 130j, -90 - 125j])]


def redrawn(marks, chance):
    """The same picture, made another way."""
    done, lines = [], []
    for mark in [*marks, None]:
        if mark and mark["kind"] == "stroke" and mark["colour"] != "#ffffff":
            lines += _pieces(mark, chance)
            continue
        chance.shuffle(lines)
        done, lines = done + lines + (_pieces(mark, chance) if mark else []), []
    return done


def _pieces(mark, chance):
    points = mark["points"]
    if mark["kind"] == "dot":
        disc = fill(ring(points[0], mark["size"] / 2, 0), mark["colour"])
        return [chance.choice([mark, disc])]
    if "box" in mark:
        return [fill(points[:3], mark["colour"]), fill(points[2:] + points[:1], mark["colour"])]
    if mark["kind"] == "fill":
        return [mark | {"points": (points[1:] + points[:1])[::-1]}]
    if "ring" in mark:
        return [mark | {"points": ring(*mark["ring"], chance.uniform(0, 360))[::-1]}]
    pieces = []
    for a, b in pairwise(points):
        near, far = (a + (b - a) * share for share in sorted([chance.random(), chance.random()]))
        ways = [(b, a)], [(a, near), (b, near)], [(a, far), (near, b)], [(a, b), (b, a), (a, a)]
        pieces += [mark | {"points": list(ends)} for ends in chance.choice(ways)]
    return pieces


def moved(marks, place):
    return [mark | {"points": [place(point) for point in mark["points"]]} for mark in marks]


def mutated(marks, chance):
    """One mark is changed, which may or may not show."""
    marks, at = list(marks), chance.randrange(len(marks) - 1)
    mark, shift = marks[at], chance.uniform(5, 12) * turn(chance.uniform(0, 360))
    marks[at : at + 1] = chance.choice(
        [
            [],
            [mark, random_mark(chance)],
            [mark | {"colour": chance.choice(COLOURS)}],
            moved([mark], lambda point: point + shift),
            [mark | {"points": [*mark["points"][:-1], mark["points"][-1] + shift]}],
        ]
    )
    return marks


def painted(marks):
    image = Image.new("P", (2 * REACH * ZOOM,) * 2, COLOURS.index("#ffffff"))
    pen = ImageDraw.Draw(image)

    def polygon(points, colour):
        pen.polygon([((p.real + REACH) * ZOOM, (p.imag + REACH) * ZOOM) for p in points], colour)

    for mark in marks:
        colour, half = COLOURS.index(mark["colour"]), mark.get("size", mark.get("width", 0)) / 2
        if mark["kind"] == "fill":
            polygon(mark["points"], colour)
            continue
        for point in mark["points"]:
            polygon([point + half * turn(angle) for angle in range(0, 360, 10)], colour)
        for a, b in pairwise(mark["points"]):
            if side := a != b and (b - a) / abs(b - a) * 1j * half:
                polygon([a + side, b + side, b - side, a - side], colour)
    return Image.frombytes("L", image.size, image.tobytes())


def pixels_apart(one, other, reach):
    """How many of one picture's pixels have none of their colour within `reach` in the other."""
    count = 0
    for colour in range(len(COLOURS)):
        table = [255 * (value == colour) for value in range(256)]
        near = other.point(table)
        for box in ((reach * ZOOM, 0), (0, reach * ZOOM)):
            near = near.filter(ImageFilter.BoxBlur(box)).point([0] + [255] * 255)
        count += ImageChops.subtract(one.point(table), near).histogram()[255]
    return count
