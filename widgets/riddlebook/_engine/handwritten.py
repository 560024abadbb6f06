"""The gestures of controls that an author wrote with `tag`, and that declare none."""

import json
from collections.abc import Iterator, Mapping
from random import Random

from riddlebook._gesture import BAD_INPUT, Field, Gesture, Number
from riddlebook._markup import Element, elements
from riddlebook.gestures import Again, Pick, Press


class _Input(Field):
    """Any `input` that does not ask for a number."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.kind, self.name = given.get("type", "text"), given.get("name")
        self.takes_words = self.is_typed = self.kind == "text"
        self._value = given.get("value")

    def sample(self, rng: Random) -> str:
        if self.kind in ("radio", "checkbox", "hidden"):
            return "on" if self._value is None else self._value
        return self._value if self._value and rng.random() < 0.5 else rng.choice(BAD_INPUT)


def gesture_of(element: Element) -> Gesture | None:
    given = element.attributes
    if element.name in ("input", "select") and not isinstance(element.gesture, Field):
        field = _field(element)
        field.move = given.get("data-move")
        return field
    if element.gesture:
        return element.gesture
    if "data-move" in given:
        return Press(given["data-move"])
    return Again(json.loads(given["data-again"] or "[]")) if "data-again" in given else None


def filled_in(fields: list[Field], rng: Random) -> Iterator[Field]:
    """As the page sends a form: one of each set of radio buttons, and only ticked boxes."""
    radios = [field for field in fields if isinstance(field, _Input) and field.kind == "radio"]
    chosen = {each.name: each for each in rng.sample(radios, len(radios))}
    for field in fields:
        unticked = isinstance(field, _Input) and field.kind == "checkbox" and rng.random() < 0.5
        if not unticked and (field not in radios or field in chosen.values()):
            yield field


def _field(element: Element) -> Field:
    if element.name == "select":
        return Pick(option.attributes.get("value", "") for option in elements(element.children))
    given = element.attributes
    low, high = given.get("data-low", given.get("min")), given.get("data-high", given.get("max"))
    if low is None or high is None:
        return _Input(given)
    return Number(float(low), float(high), typed=given.get("type") != "range")
