"""The moves that a reader could make with a view's controls, as their gestures declare them."""

from collections.abc import Iterator
from random import Random

from riddlebook._engine.handwritten import filled_in, gesture_of
from riddlebook._gesture import Field, Gesture
from riddlebook._markup import Content, elements
from riddlebook._model import View


def shown_in(view: View) -> Content:
    return [view.picture, view.controls, view.notes]


def gestures_in(content: Content) -> Iterator[Gesture]:
    return filter(None, map(gesture_of, elements(content)))


def controls(view: View) -> list[tuple[str, list[Field]]]:
    """How each control's move starts, and the fields whose values follow."""
    return [
        (gesture.move, [each for each in gestures_in(control) if isinstance(each, Field)])
        for control in elements(shown_in(view))
        if (gesture := gesture_of(control)) and gesture.move is not None
    ]


def offered_moves(view: View, rng: Random) -> Iterator[str]:
    """A move for each of the view's controls."""
    if view.timer:
        yield view.timer.move
    for move, fields in controls(view):
        yield move + "\n".join(field.sample(rng) for field in filled_in(fields, rng))


def numbers_asked_for(view: View) -> Iterator[str]:
    for move, fields in controls(view):
        if len(fields) == 1 and (ends := fields[0].ends):
            yield from (f"{move}{number}" for number in range(ends[0], ends[1] + 1))


def asks_for_words(view: View) -> str | None:
    """How the move starts, if the view's only control is a box for free text."""
    match controls(view):
        case [(move, [box])] if box.takes_words:
            return move
    return None
