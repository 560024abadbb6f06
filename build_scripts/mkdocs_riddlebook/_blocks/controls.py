"""What a terminal makes of the control codes in text, as the host's code/controls.ts does."""

import re

CLEARS = re.compile(r"\x1b(?:c|\[2J|\[H\x1b\[J)")
_OTHERS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def obeyed(printed: str) -> str:
    """Colours are left out, and so is all before the screen was last cleared."""
    lines = _OTHERS.sub("", CLEARS.split(printed)[-1]).split("\n")
    return "\n".join(map(_overwritten, lines))


def _overwritten(line: str) -> str:
    """After a carriage return, text is written over the start of its line."""
    cells: list[str] = []
    for part in line.split("\r"):
        cells[: len(part)] = part
    return "".join(cells)
