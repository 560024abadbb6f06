"""Writes the starter site, whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from mkdocs_riddlebook._command.requirement import same_riddlebook
from mkdocs_riddlebook._mistakes import Mistake

STARTER = Path(__file__).parent / "starter"
# Stands for a leading dot, so that git and packaging tools take these files as plain data.
DOT = "dot-"


def write_starter(folder: Path) -> None:
    files = {folder / name: content for name, content in sorted(_starter_files().items())}
    folders = sorted({parent for path in files for parent in path.parents})
    made: list[Path] = []
    try:
        in_the_way = [path for path in folders if os.path.lexists(path) and not path.is_dir()]
        in_the_way += filter(os.path.lexists, files)
        if in_the_way:
            raise Mistake(_refusal(in_the_way))
        for path in folders:
            if not path.is_dir():
                path.mkdir()
                made.append(path)
        for path, content in files.items():
            with path.open("xb") as file:
                made.append(path)
                file.write(content)
    except OSError as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise Mistake(
            f"cannot write {error.filename or folder} ({error.strerror}), so nothing was "
            "written; choose another folder"
        ) from None


def _starter_files() -> dict[str, bytes]:
    files = {}
    for path in STARTER.rglob("*"):
        parts = path.relative_to(STARTER).parts
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
            files["/".join(parts).replace(DOT, ".")] = path.read_bytes()
    requirement, extra_files = same_riddlebook()
    files["requirements.txt"] = files["requirements.txt"].replace(
        b"{riddlebook}", requirement.encode()
    )
    return files | extra_files


def _refusal(in_the_way: list[Path]) -> str:
    named = ", ".join(map(str, in_the_way[:3]))
    if len(in_the_way) > 3:
        named += f" and {len(in_the_way) - 3} more"
    verb, them = ("exists", "it") if len(in_the_way) == 1 else ("exist", "them")
    return f"{named} already {verb}, so nothing was written; choose a new folder, or move {them}"
