"""Whether a reader's drawing is the solution's."""

from typing import NamedTuple

from riddlebook._turtle.likeness.options import read_ignored
from riddlebook._turtle.sketch import Sketch
from riddlebook._words.locale import text


class Verdict(NamedTuple):
    same: bool
    say: str = ""
    picture: str = ""


def compare(
    drawn: Sketch | None, wanted: Sketch | None, /, *arguments: object, **options: object
) -> Verdict:
    read_ignored(arguments, options)
    if not wanted or not wanted.marks:
        raise ValueError("the solution draws nothing, so `same_drawing` has nothing to compare")
    if not drawn or not drawn.marks:
        return Verdict(False, text("likeness.nothing"))
    same = _corners(drawn) == _corners(wanted)
    return Verdict(same, "" if same else text("likeness.both"))


def _corners(sketch: Sketch) -> set[tuple[int, int]]:
    paths = [mark["points"] for mark in sketch.marks if mark["kind"] == "stroke"]
    return {(round(p[i]), round(p[i + 1])) for p in paths for i in range(0, len(p), 2)}
