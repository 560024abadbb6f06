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
from riddlebook._words.locale import ENGLISH, current, text

LONGEST_FEEDBACK = 1000
# What the build's jobs/markers.py may name when it writes out a value.
_KINDS = (Decimal, Fraction, SimpleNamespace, complex, float, frozenset, range, set)
_TWO_WAYS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")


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
    result, words, _ = mark_readers(call, request["typed"], for_another="forAnother" in request)
    return {"result": result, "words": words}


def mark_readers(call: Call, typed: str, *, for_another: bool = False) -> Marked:
    """As `mark`, for what was typed in the site's language."""
    use = partial(mark, call, for_another=for_another)
    if current().language.is_english:
        return use(typed)
    from riddlebook._words.rewording import in_english

    marked = in_english(use, typed)
    if marked.error:
        return _in_pythons_way(use, typed) or marked
    if current().language.has_decimal_comma and _TWO_WAYS.fullmatch(typed.strip()):
        return _of_two_readings(use, typed.strip(), marked)
    return marked


def mark_authors(call: Call, written: str) -> Marked:
    """As `mark`, for a right answer, which its author may write as the language does."""
    marked = mark(call, written)
    if marked.result == "right" or current().language.is_english:
        return marked
    return local if (local := mark_readers(call, written)).result == "right" else marked


def _in_pythons_way(use: Callable[[str], Marked], typed: str) -> Marked | None:
    """`float` and `int` know no other way to write a number."""
    numeral = current().read(typed)
    if not numeral or numeral.places is None or numeral.scaled:
        return None
    return use(ENGLISH.decimal(numeral.value, numeral.places))


def _of_two_readings(use: Callable[[str], Marked], typed: str, marked: Marked) -> Marked:
    """`float` takes `1.500` for one and a half without a murmur, whatever the reader meant."""
    whole = use(digits := typed.replace(".", ""))
    if current().language.group != ".":
        own, is_in_doubt = marked, marked.result != "right" and whole.result == "right"
    elif marked.result == "right" and whole.result != "right":
        # A function that minds one more 0 reads the text as it stands, and not as a number.
        own, is_in_doubt = marked, use(f"{typed}0").result == "right"
    else:
        own, is_in_doubt = marked if whole.error else whole, False
    if not is_in_doubt:
        return own
    readings = {"whole": digits, "decimal": typed.replace(".", ",")}
    return Marked("unmarked", text("marking.two_readings", number=typed, **readings))


def _understood(returned: Any) -> Marked:
    is_pair = isinstance(returned, tuple) and len(returned) == 2 and isinstance(returned[1], str)
    verdict, words = returned if is_pair else (returned, "")
    # `re.fullmatch` and numpy answer yes or no in their own ways. But "Too big" must not be a yes.
    is_yes_or_no = isinstance(verdict, re.Match) or type(verdict).__name__ in ("bool", "bool_")
    if not (is_yes_or_no or verdict is None):
        raise NoVerdict(returned)
    return Marked("right" if verdict else "wrong", words[:LONGEST_FEEDBACK])
