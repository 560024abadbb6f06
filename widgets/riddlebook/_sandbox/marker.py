"""Calls an author's `mark` function, in the same way in the build and in the page."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from decimal import Decimal
from fractions import Fraction
from functools import partial, reduce
from importlib import import_module
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

from riddlebook._model import Refused
from riddlebook._sandbox.program import FAULTS, Output, printing_to
from riddlebook._sandbox.withholding import no_new_code
from riddlebook._words.locale import ENGLISH, current

LONGEST_FEEDBACK = 1000
# What the build's jobs/markers.py may name when it writes out a value.
_KINDS = (Decimal, Fraction, SimpleNamespace, complex, float, frozenset, range, set)


class Call(NamedTuple):
    module: str
    name: str
    arguments: str  # Those beside the typed text, as the source of a dict. The build wrote it.


class Marked(NamedTuple):
    result: Literal["right", "wrong", "unmarked", "withheld"]
    words: str = ""
    error: BaseException | None = None


class NoVerdict(Exception):
    """The function returned its argument, which is neither right nor wrong."""


def find(call: Call) -> Callable[..., object]:
    found: Any = reduce(getattr, call.name.split("."), import_module(call.module))
    return found  # type: ignore[no-any-return]


def mark(call: Call, typed: str, *, for_another: bool = False) -> Marked:
    """`typed` is in English. For another's answer, a function may not run what was typed."""
    function = find(call)
    # Made afresh, since the function may sort a list that it is given.
    arguments = eval(call.arguments, {kind.__name__: kind for kind in _KINDS})
    with no_new_code() if for_another else nullcontext() as watch:
        marked = _marked(lambda: function(typed.strip(), **arguments))
    return Marked("withheld") if watch and watch.has_stopped else marked


def _marked(call: Callable[[], object]) -> Marked:
    try:
        with printing_to(Output()):
            return _understood(call())
    except Refused as refusal:
        return Marked("unmarked", str(refusal)[:LONGEST_FEEDBACK])
    except FAULTS as error:
        return Marked("unmarked", error=error)


def answer(request: dict[str, Any]) -> dict[str, str]:
    """For the host's own-marker.ts. With nothing typed, it only gets ready."""
    call = Call(*request["call"])
    if "typed" not in request:
        find(call)
        return {}
    use = partial(mark, call, for_another="forAnother" in request)
    typed = request["typed"]
    result, words, _ = use(typed) if current().language.tag == "en" else _in_locale(use, typed)
    return {"result": result, "words": words}


def _in_locale(use: Callable[[str], Marked], typed: str) -> Marked:
    from riddlebook._words.rewording import in_english

    marked = in_english(use, typed)
    numeral = current().read(typed) if marked.error else None
    if numeral and numeral.places is not None and not numeral.scaled:
        # `float` and `int` know only Python's way to write a number.
        return use(ENGLISH.decimal(numeral.value, numeral.places))
    return marked


def _understood(returned: Any) -> Marked:
    is_pair = isinstance(returned, tuple) and len(returned) == 2 and isinstance(returned[1], str)
    verdict, words = returned if is_pair else (returned, "")
    # `re.fullmatch` and numpy answer yes or no in their own ways. But "Too big" must not be a yes.
    is_yes_or_no = isinstance(verdict, re.Match) or type(verdict).__name__ in ("bool", "bool_")
    if not (is_yes_or_no or verdict is None):
        raise NoVerdict(returned)
    return Marked("right" if verdict else "wrong", words[:LONGEST_FEEDBACK])
