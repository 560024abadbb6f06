"""TeX to MathML at build time, by Temml running in QuickJS."""

import hashlib
import json
import re
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs_riddlebook._maths.advice import RUNAWAY, UNREADABLE, advise, unknown_name

__all__ = ["BadTex", "Formula", "Place", "load_formulas", "read_ahead", "save_formulas", "typeset"]

_TYPESETTER = Path(__file__).parents[1] / "_runtime" / "temml.js"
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


_NOWHERE = Place()
# Both are by the request that Temml was sent.
_loaded: dict[str, Formula] = {}
_used: dict[str, Formula] = {}
_coming: dict[str, Future[dict[str, Formula]]] = {}


def typeset(tex: str, display: bool, place: Place = _NOWHERE) -> Formula:
    """The formula that `tex` describes. Its macros do not outlive it."""
    request = _request(tex, display, place)
    if request not in _used:
        _used[request] = _loaded.get(request) or _typeset(tex, display, request)
    return _used[request]


def read_ahead(pages: Iterable[Iterable[tuple[str, bool]]]) -> Callable[[], None]:
    """With nothing cached, start on the formulas that each page seems to have, on another core.

    Returns a function that drops what is left.
    """
    pool = ThreadPoolExecutor(1)
    for page in () if _loaded or _used else pages:
        requests = {_request(*each) for each in page if len(each[0]) <= _LONGEST} - _coming.keys()
        if requests:  # A page at a time, since each call must wait its turn to run Python again.
            _coming.update(dict.fromkeys(requests, pool.submit(_typeset_all, sorted(requests))))

    def stop() -> None:
        _coming.clear()
        pool.shutdown(cancel_futures=True)

    return stop


def _request(tex: str, display: bool, place: Place = _NOWHERE) -> str:
    return json.dumps([tex, display, place._asdict()])


def _typeset_all(requests: list[str]) -> dict[str, Formula]:
    """Those that are sound. Any other is done again in its turn, for its message."""
    with suppress(BadTex):
        replies = zip(requests, _ask_temml(*requests), strict=True)
        return {request: Formula(**reply) for request, reply in replies if "html" in reply}
    return {}


def load_formulas(path: Path) -> None:
    """Reuses what an earlier build saved, unless it is damaged or from another typesetter."""
    with suppress(OSError):
        seal, _, saved = path.read_bytes().partition(b"\n")
        if seal == _seal(saved):
            formulas = json.loads(saved.removesuffix(b"]"))
            _loaded.update({request: Formula(*each) for request, each in formulas.items()})


def save_formulas(path: Path) -> None:
    """Keeps the formulas in use for the next build. A folder that cannot be written is no fault."""
    if _used.keys() <= _loaded.keys():
        return
    saved = f"{json.dumps(_used)}]".encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"%b\n%b" % (_seal(saved), saved))


def _seal(saved: bytes) -> bytes:
    """The file's first line, which fits only these very bytes from this very typesetter."""
    digest = hashlib.sha256(_TYPESETTER.read_bytes() + Path(__file__).read_bytes() + saved)
    return f'["{digest.hexdigest()}",'.encode()


def _typeset(tex: str, display: bool, request: str) -> Formula:
    _check(tex)
    if request in _coming and (ready := _coming[request].result().get(request)):
        return ready
    (reply,) = _ask_temml(request)
    if "runaway" in reply:
        raise BadTex(RUNAWAY if reply["runaway"] else UNREADABLE)
    if "error" in reply:
        advice = advise(reply["error"], reply["names"], partial(_works, tex, display))
        raise BadTex(advice, _offset(tex, reply["position"]))
    return Formula(**reply)


def _works(tex: str, display: bool, wrong: str, instead: str) -> bool:
    """Whether a name that we would suggest is of any use in this formula."""
    mended = re.sub(rf"{re.escape(wrong)}(?![a-zA-Z])", lambda _: instead, tex)
    (reply,) = _ask_temml(_request(mended, display))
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
    engine.eval(_TYPESETTER.read_text(encoding="utf-8"))
    engine.set_time_limit(_SECONDS)
    engine.set_memory_limit(_MEMORY)
    engine.set_max_stack_size(_STACK)
    temml: Callable[[str], str] = engine.get("typeset")
    return temml


def _offset(tex: str, position: int) -> int:
    """JavaScript counts an emoji as two characters, and Python as one."""
    before = tex.encode("utf-16-le", "surrogatepass")[: 2 * position]
    return len(before.decode("utf-16-le", "replace"))
