"""TeX to MathML at build time, by Temml running in QuickJS."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mkdocs_riddlebook._tex_advice import RUNAWAY, UNREADABLE, advise

if TYPE_CHECKING:
    from quickjs import Function

__all__ = ["BadTex", "Formula", "typeset"]

_TYPESETTER = Path(__file__).parent / "_runtime" / "temml.js"
_LONGEST = 20_000
_SECONDS = 10
_MEMORY = 64 * 2**20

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


@lru_cache(maxsize=50_000)
def typeset(tex: str, display: bool) -> Formula:
    """The formula that `tex` describes. Its macros do not outlive it."""
    _check(tex)
    reply = _ask_temml(tex, display)
    if "crash" in reply:
        is_runaway = re.search("memory|stack|too long|null|interrupted", reply["crash"])
        raise BadTex(RUNAWAY if is_runaway and "propert" not in reply["crash"] else UNREADABLE)
    if "error" in reply:
        raise BadTex(advise(reply["error"], reply["names"]), _offset(tex, reply["position"]))
    classes = "rb-math" + " rb-display" * display + " rb-rare" * reply["rare"]
    return Formula(f'<span class="{classes}">{reply["mathml"]}</span>', reply["text"])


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
    from quickjs import JSException

    try:
        # A collection after each formula would cost more than the formula does.
        reply: dict[str, Any] = json.loads(_engine()(json.dumps([tex, display]), run_gc=False))
    except JSException as limit:
        raise BadTex(RUNAWAY) from limit
    return reply


@cache
def _engine() -> "Function":
    """Started by the first formula, so a site without maths never pays for it.

    QuickJS must stay on one thread, and `mkdocs serve` does not. `Function` hands every call to
    a thread of its own.
    """
    from quickjs import Function

    engine = Function("typeset", _TYPESETTER.read_text(encoding="utf-8"))
    engine.set_time_limit(_SECONDS)
    engine.set_memory_limit(_MEMORY)
    return engine


def _offset(tex: str, position: int) -> int:
    """JavaScript counts an emoji as two characters, and Python as one."""
    before = tex.encode("utf-16-le", "surrogatepass")[: 2 * position]
    return len(before.decode("utf-16-le", "replace"))
