"""The values at which a slider stops, and how each is written."""

import json
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any

from riddlebook._words.locale import current

MOST_LISTED = 2000
_MOST_IN_A_RANGE = 10**9
# Up to here it is cheap to send the page every value's words with each frame.
_FEW = 100

Show = Callable[[Any], object]


def is_number(value: object) -> bool:
    kind = type(value)
    if kind is int or kind is float or kind is Fraction:
        return True
    return kind is not bool and hasattr(value, "__float__") and not isinstance(value, str)


def plainly(number: object) -> str:
    """With a true minus sign, and without the noise in `0.1 * 3`."""
    written = f"{number + 0:.12g}" if isinstance(number, float) else str(number)
    written = written.replace(".", current().language.point)
    return "−" + written[1:] if written[0] == "-" else written


def stops_of(label: str, values: Iterable[Any]) -> Sequence[Any]:
    """`values` as a rising range or a list, if a slider can have them."""
    name = f"the slider `{label}`"
    if isinstance(values, range) and values.step > 0 and values:
        if max(-values[0], values[-1]) > _MOST_IN_A_RANGE:
            raise ValueError(f"{name} may reach {_MOST_IN_A_RANGE:,}; list a few values instead")
        return values
    if isinstance(values, (str, set, frozenset)) or not isinstance(values, Iterable):
        raise TypeError(f"{name} was given {values!r}; give it a range or a list of numbers")
    stops = list(islice(values, MOST_LISTED + 1))
    if not stops:
        raise ValueError(f"{name} has no values; give it at least one")
    if len(stops) > MOST_LISTED:
        raise ValueError(f"{name} may list {MOST_LISTED:,} values; use fewer, or a rising range")
    for stop in stops:
        if not is_number(stop) or stop != stop:
            raise TypeError(f"{name} has the value {stop!r}; give it only numbers")
    return stops


def place_of(label: str, stops: Sequence[Any], value: Any) -> int:
    if not is_number(value):
        fix = "a move is text, so read it with `int`, `float` or `Fraction`"
        raise TypeError(f"the slider `{label}` is set to {value!r}, which is no number; {fix}")
    if isinstance(stops, range):
        # Given anything but an int, a range would look through all its numbers.
        if stops[0] <= value <= stops[-1] and value == int(value) and int(value) in stops:
            return stops.index(int(value))
    elif value in stops:
        return stops.index(value)
    else:
        for place, stop in enumerate(stops):
            if abs(float(stop) - float(value)) <= 1e-12 * abs(float(value)):
                return place
    some = stops if len(stops) < 7 else [*stops[:3], "…", stops[-1]]
    raise ValueError(
        f"the slider `{label}` cannot be set to {value}; use one of {', '.join(map(str, some))}"
    )


def wording(label: str, stops: Sequence[Any], show: Show) -> str:
    """What lets the page write any value without Python. The host's gestures/slider.ts reads it."""
    if isinstance(stops, range) and show is plainly:
        return _json({"minus": "−"})
    if isinstance(stops, range) and len(stops) > _FEW:
        if pattern := _pattern(stops, show):
            return _json(pattern)
        if len(stops) > MOST_LISTED:
            raise ValueError(
                f"the slider `{label}` has over {MOST_LISTED:,} values, so its `show` may only put "
                "the same words around each number; simplify it, or use fewer values"
            )
    return _json([str(show(stop)) for stop in stops])


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _pattern(stops: range, show: Show) -> dict[str, object] | None:
    """How `show` dresses a number, if it does the same all along the range."""
    probes = [*stops[:3], *stops[3 :: len(stops) // 13], stops[-1]]
    shown = [str(show(probe)) for probe in probes]
    language = current().language
    ways: list[tuple[Callable[[int], str], dict[str, object]]] = [
        (str, {"comma": ""}),
        ("{:,}".format, {"comma": ","}),
        (current().whole, {"language": language._replace(plurals={})._asdict()}),
    ]
    for minus in "−-":
        for write, way in ways:
            numerals = [write(n).replace("-", minus) for n in probes]
            before, _, after = shown[-1].partition(numerals[-1])
            if shown == [before + numeral + after for numeral in numerals]:
                return {"before": before, "after": after, **way, "minus": minus}
    return None
