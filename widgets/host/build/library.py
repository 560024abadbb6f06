"""Runs inside Pyodide. Splits the standard library in two, and compiles riddlebook.

`core.zip.gz` is what every game waits for: bytecode, since compiling source is most of stock
Pyodide's start. `library.zip` is the rest, as source, fetched only if something imports it.
"""

import gzip
import hashlib
import importlib
import importlib.util
import io
import json
import marshal
import sys
import sysconfig
import zipfile
from pathlib import Path

import pyodide_js

# What games commonly use, beyond what Pyodide and riddlebook import for themselves.
COMMON = ["datetime", "decimal", "fractions", "statistics", "string", "encodings.cp437"]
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
    """What is kept or left out together: a top-level module or package, or one encoding."""
    return (path if path.startswith("encodings/") else path.split("/")[0]).removesuffix(".py")


def main() -> str:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(WIDGETS))
    for module in [*COMMON, "riddlebook._bridge"]:
        importlib.import_module(module)
    stock = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
    used = {
        unit(file.removeprefix(f"{stock}/"))
        for loaded in list(sys.modules.values())
        if (file := getattr(loaded, "__file__", None) or "").startswith(stock)
    } - {"gzip", "hashlib", "sysconfig"}
    core, rest = {}, {}
    with zipfile.ZipFile(stock) as library:
        for path in library.namelist():
            if unit(path) in used and path.endswith(".py"):
                core[f"{path}c"] = bytecode(library.read(path), path)
            elif not path.endswith("/") and not path.startswith("site-packages"):
                rest[path] = library.read(path)
    # One gzip stream over a stored zip is smaller than a zip that packs each file alone.
    (OUT / "core.zip.gz").write_bytes(gzip.compress(archive(core, zipfile.ZIP_STORED), 9, mtime=0))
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


main()
