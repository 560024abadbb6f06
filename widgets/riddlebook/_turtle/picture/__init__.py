"""A sketch as a still picture, in SVG.

The host's code/drawing/ has a twin of each file here, since it must draw while Python is busy or
gone. tests/host/test_drawing.py holds the two to the same picture.
"""

from riddlebook._markup import Element, tag
from riddlebook._turtle.picture.description import describe
from riddlebook._turtle.picture.frame import Frame, frame_of
from riddlebook._turtle.picture.shapes import shapes, stamp_of
from riddlebook._turtle.sketch import Mark, Sketch
from riddlebook._words.locale import text

__all__ = ["Frame", "TooLarge", "frame_of", "picture", "shapes"]

MOST_KILOBYTES = 500


class TooLarge(ValueError):
    """The picture would make its page slow to fetch."""


def picture(sketch: Sketch, alt: str | None = None) -> Element:
    turtles = [stamp_of(figure) for figure in sketch.turtles.values() if figure["visible"]]
    marks: list[Mark] = [*sketch.marks, *turtles]
    frame = frame_of(marks, sketch.paper)
    drawn = tag(
        "svg",
        frame.ground(sketch.paper["background"]),
        shapes(marks, frame),
        class_="rb-turtle",
        role="img",
        aria_label=alt or describe(sketch),
        width=frame.width,
        height=frame.height,
        viewBox=frame.view_box,
    )
    if (size := len(str(drawn).encode())) > MOST_KILOBYTES * 1000:
        raise TooLarge(text("drawing.too_large", size=-(-size // 1000), most=MOST_KILOBYTES))
    return drawn
