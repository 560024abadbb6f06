"""TeX to MathML at build time, by Temml running in QuickJS."""

import json
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from mkdocs_riddlebook._maths.advice import RUNAWAY, UNREADABLE, advise, unknown_name
from mkdocs_riddlebook._site import runtime

TEMML = runtime.FOLDER / "temml.js"
_LONGEST = 20_000
_SECONDS = 10
_MEMORY = 64 * 2**20
_STACK = 2**19  # Below the smallest that a Python thread gets, so deep nesting cannot crash it.

_thread = threading.local()

# TeX drops the rest of a line after `%`. A real comment ends in a newline and follows no number.
_PERCENT = re.compile(r"\\verb(\W).*?\1|\\.|(?P<sign>(?<=\d)%|%(?!.*\n))|%.*")


class BadTex(ValueError):
    """A formula that cannot be typeset. `offset` is the fault's place in the TeX, or 0."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


class Place(NamedTuple):
    """What a formula's page decides about its numbers, labels and references."""

    first: int = 1
    """The number of its first numbered line."""
    ids: tuple[tuple[str, str], ...] = ()
    """Labels of its own, each with the id that references link to."""
    targets: tuple[tuple[str, str, str], ...] = ()
    """Labels that it refers to, each with its number and id. Any other shows as its name."""
    anchors: bool = True
    """Whether a labelled line also has the label itself as an id."""


class Formula(NamedTuple):
    html: str
    """Phrasing content only, so that even display maths can stand in a paragraph."""
    text: str
    """One readable line, such as `x² + 1/2`, for titles, the table of contents and search."""
    numbers: int
    """How many of the page's equation numbers it takes."""
    labels: list[list[str]]
    """Each label, and its line's number or tag. That is empty for a line with neither."""
    references: list[str]


NOWHERE = Place()


def request(tex: str, display: bool, place: Place = NOWHERE) -> str:
    """What Temml is sent. The formula depends on nothing else."""
    return json.dumps([tex, display, place._asdict()])


def typeset_sound(formulas: list[tuple[str, bool]]) -> dict[str, Formula]:
    """Many in one call, by their requests. Any that is faulty is left out."""
    with suppress(BadTex):
        requests = [request(*each) for each in formulas if _is_worth_trying(each[0])]
        replies = zip(requests, _ask_temml(*requests), strict=True)
        return {asked: Formula(**reply) for asked, reply in replies if "html" in reply}
    return {}


def _is_worth_trying(tex: str) -> bool:
    with suppress(BadTex):
        _check(tex)
        return True
    return False


def typeset(tex: str, display: bool, place: Place = NOWHERE) -> Formula:
    """The formula that `tex` describes. Its macros do not outlive it."""
    _check(tex)
    (reply,) = _ask_temml(request(tex, display, place))
    if "runaway" in reply:
        raise BadTex(RUNAWAY if reply["runaway"] else UNREADABLE)
    if "error" in reply:
        advice = advise(reply["error"], reply["names"], partial(_works, tex, display))
        raise BadTex(advice, _offset(tex, reply["position"]))
    return Formula(**reply)


def _works(tex: str, display: bool, wrong: str, instead: str) -> bool:
    """Whether a name that we would suggest is of any use in this formula."""
    mended = re.sub(rf"{re.escape(wrong)}(?![a-zA-Z])", lambda _: instead, tex)
    (reply,) = _ask_temml(request(mended, display))
    # A second unknown name is a slip of its own.
    return "html" in reply or unknown_name(reply.get("error", "")) not in (None, instead)


def _check(tex: str) -> None:
    if not tex.strip():
        raise BadTex("this formula is empty; fill it in or remove it")
    if len(tex) > _LONGEST:
        raise BadTex(f"this formula is over {_LONGEST:,} characters long; split it into several")
    if "%" in tex:
        for match in _PERCENT.finditer(tex):
            if match["sign"]:
                raise BadTex(
                    r"`%` hides the rest of its line in a formula; write `\%` for a percent sign",
                    match.start(),
                )


def _ask_temml(*requests: str) -> list[dict[str, Any]]:
    from quickjs import JSException  # type: ignore[import-untyped]

    # QuickJS must stay on one thread, and `mkdocs serve` rebuilds on another. An engine for each
    # is faster than handing every formula to a thread of its own.
    if not hasattr(_thread, "temml"):
        _thread.temml = _start_temml()
    try:
        replies: list[dict[str, Any]] = json.loads(_thread.temml(f"[{','.join(requests)}]"))
    except JSException as limit:
        raise BadTex(RUNAWAY) from limit
    return replies


def _start_temml() -> Callable[[str], str]:
    from quickjs import Context  # A site without maths never pays for it.

    engine = Context()
    engine.eval(TEMML.read_text(encoding="utf-8"))
    engine.set_time_limit(_SECONDS)
    engine.set_memory_limit(_MEMORY)
    engine.set_max_stack_size(_STACK)
    temml: Callable[[str], str] = engine.get("typeset")
    return temml


def _offset(tex: str, position: int) -> int:
    """JavaScript counts an emoji as two characters, and Python as one."""
    before = tex.encode("utf-16-le", "surrogatepass")[: 2 * position]
    return len(before.decode("utf-16-le", "replace"))
