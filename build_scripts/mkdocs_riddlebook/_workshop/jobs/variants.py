"""Draws a block's variants, and writes out their values."""

import inspect
import itertools
import random
import reprlib
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake, Reported
from mkdocs_riddlebook._site.names import IT
from mkdocs_riddlebook._workshop import chance
from mkdocs_riddlebook._workshop.guard import clock, explain
from mkdocs_riddlebook._workshop.jobs import symbolic, values
from mkdocs_riddlebook._workshop.jobs.values import Written
from mkdocs_riddlebook._workshop.references import (
    Reference,
    Variant,
    at_hand,
    describe,
    function_of,
    unrepeatable,
    value_of,
)
from riddlebook._inner import Locale

# In place of a filter. With its braces, it is none that an author could write.
AS_CODE = "{code}"
_DRAWN_TWICE = 8  # So many variants show whether the function repeats itself.
_MOST_VALUES_NAMED = 8


class Drawn(NamedTuple):
    variant: Variant
    name: str  # For messages: its number and its values.
    fields: frozenset[str]


class Symbolic(Written):
    """A value that is a formula, and so is typeset in a sentence too."""

    __slots__ = ()


def draw(reference: Reference, seed: str, count: int, used: Sequence[str]) -> list[Drawn]:
    """Up to `count` variants, of which no two are alike in all the names that are `used`."""
    function = _taking_chance(reference)
    kept: dict[str, Drawn] = {}
    repeats = 0
    for attempt in itertools.count():
        # By then, a variant that has yet to come up is most unlikely to exist.
        if len(kept) == count or repeats > 100 + 10 * len(kept):
            break
        number, own_seed = len(kept) + 1, f"{seed} {attempt}"
        made, fields = _made(function, reference.name, own_seed, number)
        variant = Variant(reference.name, reference.module, own_seed, chance.fingerprint(made))
        at_hand[variant] = made
        looks = _looks(variant, used)
        if attempt < _DRAWN_TWICE:
            at_hand[variant], _ = _made(function, reference.name, own_seed, number)
            is_alike = chance.fingerprint(at_hand[variant]) == variant.fingerprint
            # A property that draws would show one number, and make a key of another.
            if not (is_alike and looks == _looks(variant, used) == _looks(variant, used)):
                raise unrepeatable(reference.name)
        repeats += 1
        if looks not in kept:
            names = frozenset(each for each in [*fields, *_properties(made)] if each.isidentifier())
            kept[looks], repeats = Drawn(variant, _name(reference.name, number, fields), names), 0
            clock.restart()
        else:
            del at_hand[variant]
    drawn = [each.variant for each in kept.values()]
    # The function may fill in one dict or list again and again.
    if any(chance.fingerprint(at_hand[each]) != each.fingerprint for each in drawn):
        for each in drawn:
            del at_hand[each]
    return list(kept.values())


def for_each(
    job: Callable[..., object], name: str, batch: Sequence[Variant], arguments: tuple[object, ...]
) -> list[object]:
    """What `job` makes of `name` in each variant, up to the first later one in which it fails."""
    results = [job(batch[0].reference(name), *arguments)]
    with suppress(BaseException):  # That one is asked again in its turn, and is then named.
        for variant in batch[1:]:
            random.seed(0)  # As for a job of its own.
            clock.restart()
            results.append(job(variant.reference(name), *arguments))
    return results


def _taking_chance(reference: Reference) -> Callable[[random.Random], object]:
    function: Callable[[random.Random], object] = function_of(reference)
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        name = reference.name.rpartition(".")[2]
        raise Mistake(
            f"`{reference.name}` must take one argument, a `random.Random`; "
            f"write `def {name}(rng):`, and draw with `rng.randint(1, 9)` or the like"
        ) from None
    except ValueError:
        pass  # Some built-in functions have no signature to check.
    return function


def _made(
    function: Callable[[random.Random], object], name: str, seed: str, number: int
) -> tuple[object, dict[str, object]]:
    try:
        made = chance.drawn(function, seed)
    except Reported:
        raise
    except BaseException as error:
        mistake = explain(f"`{name}`", error, clock.seconds)
        raise mistake.within(_name(name, number, _locals(function, error))) from None
    if not (fields := chance.fields_of(made)):
        what = "an empty dict" if isinstance(made, Mapping) else describe(made)
        mistake = Mistake(
            f"`{name}` returned {what}; return a dict, such as `{{'a': a}}`, or a dataclass"
        )
        raise mistake.within(_name(name, number, {}))
    return made, fields


def _locals(function: object, error: BaseException) -> dict[str, object]:
    """What the function had drawn by the time that it raised."""
    code = getattr(inspect.unwrap(function), "__code__", None)  # type: ignore[arg-type]
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    return next((dict(frame.f_locals) for frame in frames if frame.f_code is code), {})


def _looks(variant: Variant, used: Sequence[str]) -> str:
    try:
        return chance.fingerprint([value_of(variant.reference(name)) for name in used])
    except Exception:
        return variant.fingerprint  # It is kept, so the fault is named where the value is used.


def _properties(made: object) -> list[str]:
    if isinstance(made, Mapping):
        return []
    return [name for name in vars(type(made)) if not name.startswith("_")]


def _name(function: str, number: int, fields: Mapping[str, object]) -> str:
    told = [(name, each) for name, each in fields.items() if not isinstance(each, random.Random)]
    listed = [f"{name} = {_briefly(value)}" for name, value in told[:_MOST_VALUES_NAMED]]
    where = ", ".join(listed + ["…"] * (len(told) > len(listed)))
    return f"variant {number} of `{function}`" + f", where {where}" * bool(where)


def _briefly(value: object) -> str:
    try:
        shown = str(value) if isinstance(value, Fraction) else reprlib.repr(value)
    except ValueError:
        return "…"  # Python refuses to write an integer of thousands of digits.
    return " ".join(chance.ADDRESS.sub("", shown).split())[:60]


def write(reference: Reference, filter_: str) -> Written:
    """As `values.write`, for a value of a variant's."""
    value = value_of(reference)
    if filter_ == AS_CODE:
        return _as_code(value, reference.name)
    if filter_ == "tex":
        if not isinstance(value, str):
            raise Mistake(f"`{reference.name}` is {describe(value)}, not text; drop `| tex`")
        # Braces would make an operator into a symbol, with no space around it.
        return Symbolic(values.write(reference, "").text, f" {value} ")
    written = values.write(reference, filter_)
    items = value if isinstance(value, (list, tuple)) else [value]
    if filter_ or not any(chance.is_symbolic(each) and not values.exact(each) for each in items):
        return written

    def in_language(locale: Locale) -> Written:
        text = values.write_in(value, reference, "", locale).text
        return Symbolic(text, symbolic.as_latex(items, locale, " "))

    return values.in_both(in_language)


def _as_code(value: Any, name: str) -> Written:
    """As Python prints it, since `2.0` and `2` are different programs."""
    try:
        text = str(value)
    except ValueError:
        text = None
    if text is None or len(text) > _limits.VALUE_CHARACTERS:
        raise Mistake(f"`{name}` is too long to show; show less of it")
    if not isinstance(value, str) and chance.ADDRESS.search(text):
        raise Mistake(f"`{name}` is {describe(value)}, which cannot be shown; name a part of it")
    return Written(text, "")


def wanted_by(reference: Reference, given: Sequence[str], fields: Sequence[str]) -> dict[str, str]:
    """The parameters of a function that a variant can fill, each with the name of its value."""
    parameters = inspect.signature(function_of(reference)).parameters
    return {
        name: IT if name == IT else f"{IT}.{name}"
        for name, each in parameters.items()
        if name not in given and (name == IT or (name in fields and each.default is each.empty))
    }
