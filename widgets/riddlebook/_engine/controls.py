"""The moves that a reader could make with a view's controls."""

from collections.abc import Iterator
from random import Random

from riddlebook._markup import Element, elements
from riddlebook._model import View

BAD_INPUT = ["", " ", "abc", "3.5", "0", "-1", "1,000", "9" * 30, "1/0", "<script>", "²"]


def shown_in(view: View) -> Iterator[Element]:
    return elements([view.picture, view.controls, view.notes])


def controls(view: View) -> list[tuple[str, list[Element]]]:
    """How each control's move starts, and the fields whose values follow."""
    return [
        (move, [e for e in elements(control) if e.name in ("input", "select")])
        for control in shown_in(view)
        if (move := control.attributes.get("data-move")) is not None
    ]


def offered_moves(view: View, rng: Random) -> Iterator[str]:
    """A move for each of the view's controls."""
    if view.timer:
        yield view.timer.move
    for move, fields in controls(view):
        yield move + "\n".join(_entry(field, rng) for field in _filled_in(fields, rng))


def numbers_asked_for(view: View) -> Iterator[str]:
    for move, fields in controls(view):
        if len(fields) == 1 and (ends := ends_of(fields[0])):
            yield from (f"{move}{number}" for number in range(ends[0], ends[1] + 1))


def asks_for_words(view: View) -> str | None:
    """How the move starts, if the view's only control is a box for free text."""
    match controls(view):
        case [(move, [box])] if box.attributes.get("type", "text") == "text":
            return move if box.name == "input" and not ends_of(box) else None
    return None


def ends_of(field: Element) -> tuple[int, int] | None:
    given = field.attributes
    low, high = given.get("data-low", given.get("min")), given.get("data-high", given.get("max"))
    if field.name != "input" or low is None or high is None:
        return None
    return int(float(low)), int(float(high))


def _filled_in(fields: list[Element], rng: Random) -> Iterator[Element]:
    """As the page sends a form: one of each set of radio buttons, and only ticked boxes."""
    radios = [field for field in fields if field.attributes.get("type") == "radio"]
    chosen = {each.attributes.get("name"): each for each in rng.sample(radios, len(radios))}
    for field in fields:
        unticked = field.attributes.get("type") == "checkbox" and rng.random() < 0.5
        if not unticked and (field not in radios or field in chosen.values()):
            yield field


def _entry(field: Element, rng: Random) -> str:
    if field.name == "select":
        values = [e.attributes.get("value", "") for e in elements(field.children)]
        return rng.choice(values or [""])
    given = field.attributes
    if given.get("type") in ("radio", "checkbox", "hidden"):
        return given.get("value", "on")
    ends = ends_of(field)
    if not ends and given.get("value") and rng.random() < 0.5:
        return given["value"]
    if not ends or (given.get("type") != "range" and rng.random() < 0.15):
        return rng.choice(BAD_INPUT)
    return str(rng.choice(ends) if rng.random() < 0.15 else rng.randint(*ends))
