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


def settle(owed: Owed, looked_at: str) -> None:
    """Write what is owed to the file `looked_at`, or to missing files in that folder."""
    if not owed:
        return
    real = Path(os.path.realpath(looked_at))
    for path in map(Path, list(owed)):
        if path == real or (path.parent == real and not path.exists()):
            content = added_since(str(path), 0)
            for at, text in reversed(owed.pop(str(path))):
                content = content[:at] + text + content[at:]
            with suppress(OSError):
                path.write_bytes(content.encode("latin-1"))
