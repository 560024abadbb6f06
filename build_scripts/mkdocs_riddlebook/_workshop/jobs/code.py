"""Runs a lesson's `python run` blocks."""

import os
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import ModuleType

from mkdocs_riddlebook._workshop.guard import explain
from mkdocs_riddlebook._workshop.imports import MAIN_SPEC
from mkdocs_riddlebook._workshop.streams import capture
from riddlebook._inner import block_file, main_module

_namespaces: dict[str, ModuleType] = {}
_folders: dict[str, Path] = {}
_blocks = count(1)


def run_block(page: str, source: str, first_line: int, seconds: float) -> str:
    """What `source` prints. It shares its names and its folder with the page's earlier blocks."""
    if page not in _namespaces:
        _namespaces.clear()
        _namespaces[page] = ModuleType("__main__")
        _namespaces[page].__spec__ = MAIN_SPEC
    with suppress(OSError):
        os.chdir(_folders.get(page, "."))
    name = block_file(next(_blocks))
    try:
        with capture() as printed, main_module(_namespaces[page]) as names:
            exec(compile(source, name, "exec", dont_inherit=True), names)
    except BaseException as error:
        mistake = explain("the code", error, seconds)
        raise type(mistake)(mistake.message, first_line + _line_in(name, error) - 1) from None
    with suppress(OSError):
        _folders[page] = Path.cwd()
    return printed.text


def _line_in(name: str, error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == name:
        return error.lineno or 1
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno or 1 for f in reversed(frames) if f.filename == name), 1)
