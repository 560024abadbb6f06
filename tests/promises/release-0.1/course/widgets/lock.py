"""A game with hand-written controls, a helper, a data file and an installed package."""

from fractions import Fraction

from roman_numerals import RomanNumeral

from riddlebook import Content, Element, Refused, View, parts, read_number, tag
from widgets import helper


def start(options, deal):
    return ()


def update(tries, move):
    if move == "knock":
        return (*tries, "knock")
    word, *fields = move.removeprefix("try ").split("\n")
    if word not in helper.words() or len(fields) < 2:
        raise Refused("Choose a word.")
    turns = read_number(move=fields[0], low=1, high=9, tried=[8])
    dial = RomanNumeral(read_number(fields[1], 1, 20))
    return (*tries, " ".join([word, str(turns), str(dial), *fields[2:]]))


def hint(tries):
    return "try sesame\n3\n14\nhard"


def door() -> Element:
    knocker = tag("circle", cx=20, cy=Fraction(40, 2), r=18.5, class_="door", stroke_width=2)
    return tag("svg", tag("g", knocker, data_move="knock"), width=40, height=40, aria_hidden=True)


def fields() -> Content:
    for word in helper.words():
        radio = tag("input", type="radio", name="word", value=word, checked=word == "open")
        yield tag("label", radio, word)
    yield parts.number_field(label="Turns", low=1, high=9, value=1)
    yield tag("input", type="range", min=1, max=20, value=1, data_draft=True, aria_label="Dial")
    yield tag("label", tag("input", type="checkbox", value="hard"), "Push hard")


def view(tries, draft):
    considered = draft and tag("p", "Considering: ", " ".join(draft.split()))
    if "sesame 3 XIV hard" in tries:
        return View(f"It opens after {len(tries)} tries.", outcome="won")
    return View(
        f"Shut after {len(tries)} tries <so far>.",
        picture=[door(), considered, None, 7],
        controls=parts.form(fields(), submit="Try", prefix="try "),
        notes=parts.history(tries),
    )
