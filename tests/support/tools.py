"""Slow things that the packaging tests need, fetched once and kept in .cache/tools."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from mkdocs_riddlebook._publishing.packages.browser import Browser
from mkdocs_riddlebook._site.runtime import Runtime
from support.sites import ROOT

BROWSER = Browser.of(Runtime())
TOOLS = ROOT / ".cache" / "tools"
PIP = [sys.executable, "-m", "pip"]


def run(*command, **options):
    """Run a command that must succeed. Returns all that it printed."""
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False, **options
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}"
    return done.stdout


def program(venv, name):
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


def kept(name, make):
    """The folder `name`, which `make` fills the first time."""
    TOOLS.mkdir(parents=True, exist_ok=True)
    folder, done = TOOLS / name, TOOLS / f"{name}.done"
    # Test workers take turns. SQLite's lock works on every system, and dies with its process.
    with closing(sqlite3.connect(TOOLS / f"{name}.lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not done.exists() or done.read_text() != str(folder):  # A venv cannot be moved.
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            done.write_text(str(folder))
    return folder


def browsers_python():
    """A native Python of the version that the browser runs."""
    name = f"python{BROWSER.python}"
    found = shutil.which(name)
    # A version manager's shim may be on PATH with nothing behind it.
    if found and subprocess.run([found, "-V"], capture_output=True, check=False).returncode == 0:
        return Path(found)

    def fetch(folder):
        if shutil.which("micromamba"):
            channel = ["--override-channels", "-c", "conda-forge"]
            run("micromamba", "create", "-y", "-p", folder, *channel, f"python={BROWSER.python}")
        else:
            run(sys.executable, "-m", "venv", folder / "uv")
            run(program(folder / "uv", "python"), "-m", "pip", "install", "uv")
            uv = program(folder / "uv", "uv")
            run(uv, "python", "install", "--no-bin", "--install-dir", folder, BROWSER.python)

    folder = kept(name, fetch)
    places = [f"bin/{name}", "python.exe", f"cpython*/bin/{name}", "cpython*/python.exe"]
    return next(path for place in places for path in folder.glob(place))


def precompiling_venv():
    """A venv with the `precompile` extra. Its riddlebook may be old: see `OUR_SOURCE`."""
    from mkdocs_riddlebook._command.requirement import same_riddlebook

    def install(folder):
        run(browsers_python(), "-m", "venv", folder)
        requirement, files = same_riddlebook()
        (folder / "wheels").mkdir()
        (folder / requirement).write_bytes(*files.values())
        pip = [program(folder, "python"), "-m", "pip", "install", "--no-compile"]
        wanted = [f"{requirement}[precompile]", "roman-numerals"]
        run(*pip, "--constraint", ROOT / "constraints.txt", *wanted, cwd=folder)

    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return kept(f"precompile-{hashlib.sha256(pins).hexdigest()[:8]}", install)


# As PYTHONPATH, it makes another Python run this checkout's riddlebook.
OUR_SOURCE = os.pathsep.join(str(ROOT / name) for name in ("widgets", "build_scripts"))


def pyodide_wheel(requirement):
    """A real wheel from PyPI, built for the browser's ABI."""

    def download(folder):
        target = ["--platform", BROWSER.platform, "--python-version", BROWSER.python]
        run(*PIP, "download", requirement, "--no-deps", "--dest", folder, *target)

    return next(kept(f"{requirement}-{BROWSER.abi}", download).glob("*.whl"))


def native_package(requirement):
    """A folder with the package installed for this machine, to put on the import path."""

    def install(folder):
        run(*PIP, "install", "--no-deps", "--target", folder, requirement)

    return kept(f"{requirement}-{sys.implementation.cache_tag}", install)
