"""Tries an author's `mark` function, with just what the page will give it."""

import dataclasses
import inspect
import math
from collections.abc import Callable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Rational
from types import SimpleNamespace
from typing import Any

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._site.names import IT
from mkdocs_riddlebook._workshop.guard import authors_frames, clock, explain, overran
from mkdocs_riddlebook._workshop.references import Reference, describe, function_of, resolve
from riddlebook._inner import TimedOut, marker, suggest

ANSWER = "answer"
# None is large, since a test for primes may be slow, and none would do harm if it were run.
_ODD = ("zqxj", "0", "1", "-7.5", "?", "Two odd words", "1/0", "[", "é ½")
# No reader's typing is to blame for these.
_OWN_FAULTS = (NameError, ImportError, OSError)

Typed = tuple[int, str]  # An answer or a slip, after its line.


class _Unsendable(Exception):
    pass


def try_out(
    reference: Reference, it: Reference | None, right: Sequence[Typed], slips: Sequence[Typed]
) -> marker.Call:
    arguments, left_out = _arguments(reference, it, right[0][1])
    call = marker.Call(reference.module, reference.name.partition(".")[2], arguments)
    name, answer = reference.name, right[0][1]
    try:
        marker.find(call)
    except AttributeError:
        raise Mistake(f"the page could not find `{name}`; name a function of its module") from None
    for line, typed in right:
        marked = _marked(name, call, typed, marker.mark_authors)
        if marked.result != "right":
            raise Mistake(_refusal(name, typed, marked, call, left_out), line)
    for line, typed in slips:
        if _marked(name, call, typed).result == "right":
            raise Mistake(f"`{name}` accepts the slip `{typed}`; change one or the other", line)
    if all([_marked(name, call, typed).result == "right" for typed in _ODD]):  # noqa: C419
        odd = f"`{_ODD[0]}`, `{_ODD[1]}` and `{_ODD[4]}`"
        raise Mistake(f"`{name}` accepts anything, even {odd}; return False for a wrong answer")
    if _marked(name, call, answer, marker.mark_authors).result != "right":
        cause = f"`{name}` accepts `{answer}` at first, but not a second time"
        raise Mistake(f"{cause}; use no chance, and keep nothing from one call to the next")
    return call


def accepts(reference: Reference, call: marker.Call, typed: str) -> bool:
    """Whether a reader who typed this would be right."""
    return _marked(reference.name, call, typed, marker.mark_readers).result == "right"


def _marked(
    name: str,
    call: marker.Call,
    typed: str,
    mark: Callable[[marker.Call, str], marker.Marked] = marker.mark,
) -> marker.Marked:
    what = f"given `{typed}`, `{name}`"
    try:
        marked = mark(call, typed)
    except TimedOut as error:
        raise overran(what, clock.seconds, authors_frames(error)) from None
    if isinstance(marked.error, marker.NoVerdict):
        fix = 'return True or False, or a pair such as `False, "Too big."`'
        raise Mistake(f"{what} returned {describe(marked.error.args[0])}; {fix}")
    if isinstance(marked.error, _OWN_FAULTS):
        raise explain(what, marked.error)
    return marked


def _refusal(
    name: str, typed: str, marked: marker.Marked, call: marker.Call, left_out: Sequence[str]
) -> str:
    notes = ""
    if f"{ANSWER!r}:" in call.arguments:
        notes += f"\n    Its `{ANSWER}` is text, as what is typed is."
    if marked.error and left_out:
        notes += f"\n    The page's `{IT}` has only plain data, so it lacks {', '.join(left_out)}."
    if marked.error:
        return f"{explain(f'given the answer `{typed}`, `{name}`', marked.error)}{notes}"
    said = f" (it says “{marked.words}”)" if marked.words else ""
    return f"`{name}` does not accept the answer `{typed}`{said}; mend one or the other{notes}"


def _arguments(reference: Reference, it: Reference | None, answer: str) -> tuple[str, list[str]]:
    """As source, with the names of any values that had to be left out of `it`."""
    fields = _fields(variant := resolve(it)) if it else {}
    offered = {**fields, ANSWER: fields.get(ANSWER, answer)}
    written, left_out = {}, []
    for name, is_needed in _parameters(reference):
        if name == IT and it:
            kept = {key: value for key, value in fields.items() if _is_sendable(value)}
            left_out = [f"`{key}`" for key in fields if key not in kept or callable(fields[key])]
            written[name] = _source(
                kept if isinstance(variant, Mapping) else SimpleNamespace(**kept)
            )
        elif name in offered and (is_needed or name == ANSWER):
            if not _is_sendable(offered[name]):
                cause = f"`{IT}.{name}` is {describe(offered[name])}, which the page cannot be sent"
                raise Mistake(f"{cause}; use numbers, text, and lists or dicts of them")
            written[name] = _source(offered[name])
        elif is_needed:
            names = [*map(str, offered), *[IT] * bool(it)]
            fix = "set `variants`" if name == IT else suggest(name, names)
            raise Mistake(f"`{reference.name}` takes `{name}`, which it cannot be given; {fix}")
    source = "{" + ", ".join(f"{name!r}: {value}" for name, value in written.items()) + "}"
    if len(source) > _limits.VALUE_CHARACTERS:
        raise Mistake(
            f"`{reference.name}` takes more than {_limits.VALUE_CHARACTERS:,} characters of "
            "values; name only the values that it needs, and keep large data in its module"
        )
    return source, left_out


def _parameters(reference: Reference) -> list[tuple[str, bool]]:
    """Those after the first, each with whether it has no default."""
    try:
        found = list(inspect.signature(function_of(reference)).parameters.values())
    except ValueError:
        return []  # Some built-in functions have no signature to check.
    if not found or found[0].kind > found[0].VAR_POSITIONAL:
        short = reference.name.rpartition(".")[2]
        raise Mistake(f"`{reference.name}` must take what was typed; write `def {short}(typed):`")
    starred = (found[0].VAR_POSITIONAL, found[0].VAR_KEYWORD)
    return [
        (each.name, each.default is each.empty) for each in found[1:] if each.kind not in starred
    ]


def _fields(value: Any) -> dict[Any, object]:
    """A dict's items, or an object's fields, properties and methods."""
    if isinstance(value, Mapping):
        return dict(value)
    names = [name for name in dir(value) if not name.startswith("_") and not hasattr((), name)]
    return {name: getattr(value, name) for name in sorted({*names, *_declared(value)})}


def _declared(value: Any) -> Sequence[str]:
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value)]
    return [*vars(value)] if isinstance(value, SimpleNamespace) else getattr(value, "_fields", ())


def _is_sendable(value: object) -> bool:
    try:
        _source(value)
    except (_Unsendable, ValueError, RecursionError):
        return False
    return True


def _source(value: Any) -> str:
    """Not JSON, after which a list and a tuple, or `1` and `"1"` as keys, would be the same."""
    if value is None or type(value) in (bool, str, bytes, range, Decimal):
        return ascii(value)
    if isinstance(value, Integral):
        return str(int(value))
    if isinstance(value, Rational):
        return repr(Fraction(int(value.numerator), int(value.denominator)))
    if isinstance(value, float):
        return repr(float(value)) if math.isfinite(value) else f"float('{value}')"
    if isinstance(value, complex):
        return f"complex({_source(value.real)}, {_source(value.imag)})"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_source(k)}: {_source(v)}" for k, v in value.items()) + "}"
    if isinstance(value, Set):
        kind = "frozenset" if isinstance(value, frozenset) else "set"
        return f"{kind}([{', '.join(sorted(map(_source, value)))}])"
    if isinstance(value, (list, tuple)):
        items = "".join(f"{_source(item)}," for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if isinstance(value, SimpleNamespace) or dataclasses.is_dataclass(value):
        fields = {name: getattr(value, name) for name in _declared(value)}
        return f"SimpleNamespace(**{_source(fields)})"
    raise _Unsendable
