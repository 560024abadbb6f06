"""The still picture of a turtle's drawing."""

import re
from itertools import accumulate
from xml.etree.ElementTree import fromstring

import pytest

from riddlebook._turtle.picture import TooLarge, frame_of, picture
from riddlebook._words.locale import Locale, using
from support.sketches import doodle, sketch_of

SQUARE = "hideturtle()\nfor _ in range(4):\n    forward({0})\n    left(90)\n"


def drawn(source, *alt):
    return fromstring(str(picture(sketch_of(source), *alt)))


def size(svg):
    return int(svg.get("width")), int(svg.get("height"))


def corners(path):
    """In pixels of the page."""
    places = []
    for line in path.get("d").split("M")[1:]:
        numbers = [int(each) / 5 for each in re.findall(r"-?\d+", line)]
        places += zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)
    return places


def span(svg):
    xs = [x for x, _ in corners(svg.find("g/path"))]
    return round(max(xs) - min(xs))


@pytest.mark.parametrize(
    ("source", "box", "side"),
    [
        (SQUARE.format(100), (320, 242), 200),
        (SQUARE.format(5), (320, 120), 10),
        (SQUARE.format(400), (449, 449), 400),
        (SQUARE.format(10**8), (560, 560), 500),
        ("penup(); goto(9e8, 9e8); pendown()\n" + SQUARE.format(100), (320, 242), 200),
        ("hideturtle(); forward(600)", (673, 120), 600),
        ("setup(800, 600)\n" + SQUARE.format(100), (320, 240), 100),
        ("setup(500, 300); hideturtle(); forward(240)", (500, 300), 240),
        ("setup(400, 200); hideturtle(); forward(300)", (501, 200), 300),
    ],
)
def test_a_drawing_is_framed_at_a_good_size(source, box, side):
    svg = drawn(source)
    assert (size(svg), span(svg)) == (box, side)


def test_no_line_is_cut_off_or_too_fine_for_a_phone():
    for seed in range(100):
        svg = fromstring(str(picture(doodle(seed)[0])))
        width, height = size(svg)
        assert width <= 720
        assert height <= 560
        for path in svg.iterfind("g/path"):
            if path.get("stroke") or path.get("fill"):
                assert all(-1 <= x <= width + 1 and -1 <= y <= height + 1 for x, y in corners(path))
            if path.get("stroke"):
                assert int(path.get("stroke-width")) / 5 * 320 / width > 0.5


def test_a_thousand_small_steps_are_one_true_line():
    svg = drawn("hideturtle()\nfor _ in range(1000): forward(0.03); left(0.001)")
    sketch = sketch_of("hideturtle(); forward(30)")
    frame = frame_of(sketch.marks, sketch.paper)
    assert corners(svg.findall("g/path")[-1])[-1][0] == pytest.approx(frame.x(30) / 5, abs=0.3)
    assert [path.get("d").count("M") for path in svg.iterfind("g/path")] == [1] * 5


def test_a_fill_lies_under_its_outline_and_the_turtle_over_both():
    svg = drawn("color('red', 'blue'); begin_fill(); circle(50); end_fill(); color('lime')")
    paints = [(path.get("stroke"), path.get("fill")) for path in svg.iterfind("g/path")]
    assert paints == [(None, "#0000ff"), ("#ff0000", None), ("#00ff00", "#00ff00")]


def test_text_and_fonts_stay_text():
    words, font = '</text><a href="x">&amp;\x02', "x' onload=\"y"
    svg = drawn(f"hideturtle(); write({words!r}, font=({font!r}, 12))", '"><b>')
    assert [each.tag for each in svg.iter()] == ["svg", "rect", "g", "text"]
    assert svg.find("g/text").text == words[:-1]
    assert svg.find("g/text").get("font-family") == "'x onload=y',Arial,sans-serif"
    assert (svg.get("role"), svg.get("aria-label")) == ("img", '"><b>')


def test_without_an_alt_it_says_what_was_drawn():
    source = SQUARE.format(50) + (
        "bgcolor('navy'); color('gold', 'saddlebrown'); begin_fill(); circle(9); end_fill()\n"
        "dot(5, 'pink'); dot(5, 'gray'); write('Well\\ndone')"
    )
    assert drawn(source).get("aria-label") == (
        "A turtle drawing. It has 4 straight lines, in black. It has a curve, in yellow. It has a "
        "filled shape, in brown. It has 2 dots, in pink, grey. It says “Well done”. "
        "The background is blue."
    )
    with using(Locale({"drawing.empty": "Rien."})):
        assert drawn("hideturtle()").get("aria-label") == "A turtle drawing. Rien."


def test_a_picture_too_large_for_a_page_is_refused():
    source = "for n in range(9000): pencolor(n % 2, 0, 0); forward(n); left(91)"
    with pytest.raises(TooLarge, match=r"add \d+ kB to the page, and the most is 500 kB"):
        drawn(source)
