"""TeX to MathML at build time, by Temml running in QuickJS."""

import hashlib
import json
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs_riddlebook._tex_advice import RUNAWAY, UNREADABLE, advise

__all__ = ["BadTex", "Formula", "load_formulas", "save_formulas", "typeset"]

_TYPESETTER = Path(__file__).parent / "_runtime" / "temml.js"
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


class Formula(NamedTuple):
    html: str
    """Phrasing content only, so that even display maths can stand in a paragraph."""
    text: str
    """One readable line, such as `x² + 1/2`, for the table of contents and search."""


_loaded: dict[tuple[str, bool], Formula] = {}
_used: dict[tuple[str, bool], Formula] = {}


def typeset(tex: str, display: bool) -> Formula:
    """The formula that `tex` describes. Its macros do not outlive it."""
    key = tex, display
    if key not in _used:
        _used[key] = _loaded.get(key) or _typeset(tex, display)
    return _used[key]


def load_formulas(path: Path) -> None:
    """Reuses what an earlier build saved, unless it is damaged or from another typesetter."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        saved = json.loads(path.read_bytes())[_fingerprint()]
        _loaded.update({(tex, display): Formula(*formula) for tex, display, *formula in saved})


def save_formulas(path: Path) -> None:
    """Keeps the formulas in use for the next build. A folder that cannot be written is no fault."""
    if _used.keys() <= _loaded.keys():
        return
    saved = [[*key, *formula] for key, formula in _used.items()]
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({_fingerprint(): saved}), encoding="ascii")


def _fingerprint() -> str:
    return hashlib.sha256(_TYPESETTER.read_bytes() + Path(__file__).read_bytes()).hexdigest()


def _typeset(tex: str, display: bool) -> Formula:
    _check(tex)
    reply = _ask_temml(tex, display)
    if "runaway" in reply:
        raise BadTex(RUNAWAY if reply["runaway"] else UNREADABLE)
    if "error" in reply:
        raise BadTex(advise(reply["error"], reply["names"]), _offset(tex, reply["position"]))
    return Formula(reply["html"], reply["text"])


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


def _ask_temml(tex: str, display: bool) -> dict[str, Any]:
    from quickjs import JSException  # type: ignore[import-untyped]

    # QuickJS must stay on one thread, and `mkdocs serve` rebuilds on another. An engine for each
    # is faster than handing every formula to a thread of its own.
    if not hasattr(_thread, "temml"):
        _thread.temml = _start_temml()
    try:
        reply: dict[str, Any] = json.loads(_thread.temml(json.dumps([tex, display])))
    except JSException as limit:
        raise BadTex(RUNAWAY) from limit
    return reply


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
