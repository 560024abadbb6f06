"""Holds an `output` block to what its code gives."""

import re
from itertools import zip_longest

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.structure import Line, Piece
from mkdocs_riddlebook._workshop.jobs.code import Ran

_TRACEBACK = re.compile(r'Traceback \(most recent call last\):|\s*File ".*", line \d+')


def compare(ran: Ran, output: Piece) -> None:
    """Of an error it need give only the last line, or only the error's name."""
    margin = output.lines[0].indent
    written = _trimmed([_tidy(line.dedented(margin)) for line in output.inner])
    given = ran.transcript
    if ran.raised:
        written = _without_traceback(written)
        name = ran.raised.last_line.partition(":")[0]
        last = name if written and written[-1].text == name else ran.raised.last_line
        given = given.removesuffix("\n") + f"\n{last}"
    lines = _trimmed([_tidy(Line(0, text)) for text in given.splitlines()])
    for old, new in zip_longest(written, lines):
        if not (old and new and old.text == new.text):
            says, prints = (repr(each.text) if each else "nothing" for each in (old, new))
            end = written[-1].number + 1 if written else output.line + 1
            raise Mistake(
                f"the output is stale: it says {says} where the code prints {prints}; "
                "update it, or remove the `output` block",
                old.number if old else end,
            )


def _tidy(line: Line) -> Line:
    return Line(line.number, line.text.expandtabs(4).replace("\xa0", " ").rstrip())


def _trimmed(lines: list[Line]) -> list[Line]:
    filled = [at for at, line in enumerate(lines) if line.text]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _without_traceback(lines: list[Line]) -> list[Line]:
    """An author may paste it from a terminal, with that machine's paths."""
    start = next((at for at, line in enumerate(lines) if _TRACEBACK.match(line.text)), len(lines))
    end = next((at for at in range(start + 1, len(lines)) if not lines[at].indent), len(lines))
    return lines[:start] + lines[end:]
