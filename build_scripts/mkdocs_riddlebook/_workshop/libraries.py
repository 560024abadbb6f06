"""Tells installed code from an author's, and which of it keeps to what `witness` can see."""

import os
import re
import sys
from pathlib import Path

import riddlebook

_OURS = (Path(riddlebook.__file__).parent, Path(__file__).parents[1])
_STANDARD = (Path(os.__file__).parent, Path(sys.base_exec_prefix, "DLLs"))
_FOLDERS = tuple(f"{folder}{os.sep}" for folder in (*_OURS, *_STANDARD))
_INSTALLED = re.compile(r"[\\/](?:site|dist)-packages[\\/](\w*)")

# These open files through Python, and give the date only when they are asked for it by name.
_FAMILIAR = {
    *("riddlebook", "mkdocs_riddlebook", "yaml", "markupsafe", "numpy"),
    *("matplotlib", "mpl_toolkits", "contourpy", "cycler", "dateutil", "fontTools"),
    *("kiwisolver", "packaging", "PIL", "pyparsing", "six"),
    *("scipy", "pandas", "seaborn", "networkx", "sympy", "mpmath", "charset_normalizer"),
}
# The parts of familiar code that open files, or start processes, with no audit event.
_OPAQUE = ("_dbm", "_gdbm", "_tkinter", "PIL._imagingft", "scipy.io", "multiprocessing.popen_")


def is_installed(path: str) -> bool:
    path += os.sep
    return path.startswith(_FOLDERS) or bool(_INSTALLED.search(path))


def is_familiar(file: str) -> bool:
    if package := _INSTALLED.search(file):
        return package[1] in _FAMILIAR
    return file.startswith(("<frozen ", *_FOLDERS))


def is_opaque(module: str) -> bool:
    return module.startswith(_OPAQUE)
