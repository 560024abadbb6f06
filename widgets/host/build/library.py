"""Runs inside Pyodide. Splits the standard library in two, and compiles riddlebook.

`core.zip` is what every game waits for: bytecode, since compiling source is most of stock
Pyodide's start. `library.zip` is the rest, as source, fetched only if something imports it.
"""

import hashlib
import importlib.util
import io
import json
import marshal
import sys
import sysconfig
import zipfile
from pathlib import Path

import pyodide_js

from riddlebook._engine.library import SPLIT_PACKAGES

# Importing either module imports the other, and then installs Pyodide's event loop.
ENDINGS = {
    "asyncio/__init__.py": b"\nimport pyodide.webloop\ndel pyodide\n",
    "pyodide/webloop.py": b"\n_initialize_event_loop()\n",
}
# Recursion through C spends the browser's small stack, and running out of that ends Python. So
# unbounded caches, which recursive solvers use, get the library's own Python version.
CACHE_IN_C = b"    from _functools import _lru_cache_wrapper\n"
CACHE_BY_SIZE = b"""\
    from _functools import _lru_cache_wrapper as _in_c
    def _lru_cache_wrapper(function, maxsize, *rest, _in_python=_lru_cache_wrapper):
        return (_in_python if maxsize is None else _in_c)(function, maxsize, *rest)
"""
OUT, WIDGETS = Path("/out"), Path("/widgets")


def bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def archive(files: dict[str, bytes], compression: int) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as written:
        for name in sorted(files):
            written.writestr(zipfile.ZipInfo(name), files[name], compression, 9)
    return packed.getvalue()


def unit(path: str) -> str:
    """What is kept or left out together: a module or package, or one part of a split package."""
    parts = path.removesuffix(".py").split("/")
    return "/".join(parts[: 2 if parts[0] in SPLIT_PACKAGES else 1])


def split(imported: str) -> str:
    """`imported` has a line for the file of each module that belongs in the core."""
    stock = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
    used = {unit(file.removeprefix(f"{stock}/")) for file in imported.splitlines()}
    customize = (WIDGETS / "host" / "build" / "sitecustomize.py").read_bytes()
    core, rest = {"sitecustomize.pyc": bytecode(customize, "sitecustomize.py")}, {}
    with zipfile.ZipFile(stock) as library:
        for path in library.namelist():
            if unit(path) in used and path.endswith(".py"):
                core[f"{path}c"] = bytecode(library.read(path), path)
            elif not path.endswith("/") and not path.startswith("site-packages"):
                rest[path] = library.read(path)
        functools = library.read("functools.py")
    if functools.count(CACHE_IN_C) != 1:
        raise ValueError("functools.py has changed; update CACHE_IN_C to match it")
    core["functools.pyc"] = bytecode(functools.replace(CACHE_IN_C, CACHE_BY_SIZE), "functools.py")
    for path, ending in ENDINGS.items():
        rest[path] += ending
    # One gzip stream over a stored zip is smaller than a zip that packs each file alone.
    (OUT / "core.zip").write_bytes(archive(core, zipfile.ZIP_STORED))
    (OUT / "library.zip").write_bytes(archive(rest, zipfile.ZIP_DEFLATED))

    # Named by their source, so that a site never pairs edited source with old bytecode.
    compiled = {}
    for file_path in WIDGETS.glob("riddlebook/**/*.py"):
        source = file_path.read_bytes()
        name = str(file_path.relative_to(WIDGETS))
        compiled[hashlib.sha256(name.encode() + source).hexdigest()] = bytecode(source, name)
    (OUT / "bytecode.zip").write_bytes(archive(compiled, zipfile.ZIP_STORED))

    def top_level(paths: dict[str, bytes]) -> set[str]:
        return {path.split("/")[0].split(".")[0] for path in paths}

    return json.dumps(
        {
            "pyodide": pyodide_js.version,
            "python": list(sys.version_info[:3]),
            "abi": sysconfig.get_config_var("PYEMSCRIPTEN_PLATFORM_VERSION")
            or sysconfig.get_config_var("PYODIDE_ABI_VERSION"),
            "core": sorted(top_level(core) | set(sys.builtin_module_names)),
            "library": sorted(top_level(rest)),
        }
    )
