"""Turns a package's source into bytecode with `pyodide py-compile`, where that can be had."""

import io
import logging
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._publishing.packages.browser import Browser
from mkdocs_riddlebook._publishing.packages.package import Package
from mkdocs_riddlebook._site.runtime import archive
from mkdocs_riddlebook._site.sources import digest

log = logging.getLogger("mkdocs.plugins.riddlebook")
_SECONDS = 600


class NotCompiled(Exception):
    """The package must ship as source, for the reason given."""


def find_compiler(browser: Browser) -> list[str] | None:
    if sys.version_info[:2] == browser.version[:2] and find_spec("pyodide_build"):
        return [sys.executable, "-m", "pyodide_cli"]
    command = shutil.which("pyodide")
    return [os.path.abspath(command)] if command else None  # noqa: PTH100 (keeps a venv's link)


def precompiled(build: Build, package: Package, compiler: list[str]) -> dict[str, bytes]:
    """The package's files, with bytecode in place of each module's source."""
    sources = {path: data for path, data in package.files.items() if path.endswith(".py")}
    if not sources:
        return package.files
    magic = next(iter(_unzip(build.runtime.read("bytecode.zip")).values()))[:4]
    name = f"bytecode-{digest(package.digest, magic, *compiler)}"
    if kept := build.cache.read(name):
        bytecode = _unzip(kept)
    else:
        log.info("riddlebook: precompiling %s", package.name)
        bytecode = _compile(sources, compiler)
        if not all(bytecode.get(f"{path}c", b"").startswith(magic) for path in sources):
            python = Browser.of(build.runtime).python
            raise NotCompiled(f"the `pyodide` command does not run on Python {python}")
        build.cache.write(name, archive(bytecode, packed=False))
    return {path: data for path, data in package.files.items() if path not in sources} | bytecode


def _compile(sources: dict[str, bytes], compiler: list[str]) -> dict[str, bytes]:
    # With SOURCE_DATE_EPOCH set, bytecode holds its source's hash instead of the time.
    fixed = {"SOURCE_DATE_EPOCH": "315532800", "PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": ""}
    with TemporaryDirectory() as folder:
        zipped = Path(folder, "package.zip")
        zipped.write_bytes(archive(sources, packed=False))
        try:
            subprocess.run(
                [*compiler, "py-compile", "--silent", "--compression-level=0", zipped.name],
                cwd=folder,
                env={**os.environ, **fixed},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS,
                check=True,
            )
            return _unzip(zipped.read_bytes())
        except subprocess.CalledProcessError as error:
            said = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise NotCompiled(f"`pyodide py-compile` failed: {said}") from None
        except (OSError, subprocess.TimeoutExpired, zipfile.BadZipFile) as error:
            raise NotCompiled(f"`pyodide py-compile` failed: {error}") from None


def _unzip(zipped: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(zipped)) as files:
        return {name: files.read(name) for name in files.namelist()}
