"""Files that a cached job only adds to.

Such a log is no reason to do the job again. What a skipped job would have added is owed to the
file, and is written only if other code in the build looks there.
"""

import os
from contextlib import suppress
from pathlib import Path

# By real path: where each addition belongs, and its bytes as Latin-1, which JSON can hold.
Owed = dict[str, list[tuple[int, str]]]


def size(path: str) -> int:
    with suppress(OSError):
        return Path(path).stat().st_size
    return 0


def added_since(path: str, start: int) -> str:
    with suppress(OSError), Path(path).open("rb") as file:
        file.seek(start)
        return file.read().decode("latin-1")
    return ""


def owe(owed: Owed, added: dict[str, str]) -> None:
    for path, text in added.items():
        owed.setdefault(path, []).append((size(path), text))


def due(owed: Owed, aspect: str, path: str) -> list[str]:
    """The logs that would show in this aspect of `path`. See `facts.ASPECTS`."""
    if not owed or aspect in ("installed", "module"):
        return []
    real, listed = Path(os.path.realpath(path)), aspect in ("listing", "entries")
    files = map(Path, owed)
    return [str(file) for file in files if file == real or (listed and file.parent == real)]


def settle(owed: Owed, aspect: str, path: str) -> None:
    for log in due(owed, aspect, path):
        if aspect == "listing" and Path(log).exists():
            continue
        content = added_since(log, 0)
        for at, text in reversed(owed.pop(log)):
            content = content[:at] + text + content[at:]
        with suppress(OSError):
            Path(log).write_bytes(content.encode("latin-1"))
