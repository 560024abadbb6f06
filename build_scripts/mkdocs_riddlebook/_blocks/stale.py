"""Holds an `output` block to what its code gives."""

import re
from itertools import zip_longest

from mkdocs_riddlebook._blocks.code import as_typed
from mkdocs_riddlebook._blocks.controls import obeyed
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.structure import Line, Piece
from mkdocs_riddlebook._workshop.jobs.code import Ran

_TRACEBACK = re.compile(r'Traceback \(most recent call last\):|\s*File ".*", line \d+')


def compare(ran: Ran, output: Piece) -> None:
    """It may give the text as it was printed, or as a terminal shows it."""
    margin = output.lines[0].indent
    written = _trimmed([_tidy(line.dedented(margin)) for line in output.inner])
    error = ""
    if ran.raised:
        written = _without_traceback(written)
        error = _as_written(ran.raised.last_line, written[-1].text if written else "")
    if not _difference(written, ran.transcript, error):
        return
    if differing := _difference(written, obeyed(ran.transcript), error):
        says, prints = (repr(each.text) if each else "nothing" for each in differing)
        how = " (it shows each prompt with its answer)" * bool(ran.typed)
        end = written[-1].number + 1 if written else output.line + 1
        raise Mistake(
            f"the output is stale: it says {says} where the code prints {prints}; "
            f"update it{how}, or remove the `output` block",
            differing[0].number if differing[0] else end,
        )


def _as_written(error: str, written: str) -> str:
    """An author may give only its name, or paste it with the hint that her Python added."""
    is_same = written == error.partition(":")[0] or written.startswith(f"{error}. Did you ")
    return written if is_same else error


def _difference(
    written: list[Line], printed: str, error: str
) -> tuple[Line | None, Line | None] | None:
    given = printed.removesuffix("\n") + f"\n{error}"
    lines = _trimmed([_tidy(Line(0, text)) for text in given.splitlines()])
    pairs = zip_longest(written, lines)
    return next(
        ((old, new) for old, new in pairs if not (old and new and old.text == new.text)), None
    )


def _tidy(line: Line) -> Line:
    return Line(line.number, as_typed(line.text).expandtabs(4))


def _trimmed(lines: list[Line]) -> list[Line]:
    filled = [at for at, line in enumerate(lines) if line.text]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _without_traceback(lines: list[Line]) -> list[Line]:
    """An author may paste it from a terminal, with that machine's paths."""
    start = next((at for at, line in enumerate(lines) if _TRACEBACK.match(line.text)), len(lines))
    end = next((at for at in range(start + 1, len(lines)) if not lines[at].indent), len(lines))
    return lines[:start] + lines[end:]
