"""The same 1 to 100 round, as each contestant would publish it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

import yaml

from bench.browser import script

HERE = Path(__file__).parent
PEERS = HERE / "node_modules"
PYODIDE = HERE.parent / "widgets" / "host" / "node_modules" / "pyodide"

OURS, STOCK, CONTROL = "riddlebook", "Stock Pyodide", "Material, one JavaScript button"
PROSE = "I have a secret number. Guess it, and I will say which way to go."
ROUND = "```widget\nname: hot-cold\nhigh: 100\n```"
CUT = "```widget\nname: slide-cut\nlevels:\n  - {size: 100, guesses: 7}\n```"


def write(root: Path, pages: dict[str, str], *, ours: bool, **config: object) -> Path:
    """A Material site's source, with or without the plugin."""
    settings = {
        "site_name": "Benchmark",
        "theme": {"name": "material", "font": False, "features": config.pop("features", [])},
        "plugins": ["search", "riddlebook"] if ours else ["search"],
        **config,
    }
    (root / "docs").mkdir(parents=True)
    (root / "mkdocs.yml").write_text(yaml.safe_dump(settings), "utf-8")
    for name, content in pages.items():
        (root / "docs" / name).parent.mkdir(exist_ok=True)
        (root / "docs" / name).write_text(content, "utf-8")
    return root


def build(root: Path, site: Path) -> None:
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", str(site)]
    subprocess.run(command, cwd=root, env={**os.environ, "NO_MKDOCS_2_WARNING": "1"}, check=True)


def publish_ours(scratch: Path, site: Path, url: str) -> None:
    pages = {
        "index.md": f"# Guess\n\n{PROSE}\n\n{ROUND}\n",
        "cut.md": f"# Cut\n\nSlide the cut.\n\n{CUT}\n",
    }
    features = ["navigation.instant"]
    build(write(scratch / site.name, pages, ours=True, site_url=url, features=features), site)


def publish_all(scratch: Path, served: Path, url: str) -> dict[str, str]:
    """Fill `served`, which is at `url`. Returns each contestant's address."""
    _install_peers()
    form = script("form.html")
    publish_ours(scratch, served / "ours", f"{url}ours/")
    pages = {
        "index.md": f"# Guess\n\n{PROSE}\n\n<div>{form}</div>\n",
        "cut.md": "# Cut\n\nSlide the cut.\n",
        "round.js": script("round.js"),
    }
    control = write(
        scratch / "control",
        pages,
        ours=False,
        site_url=f"{url}control/",
        features=["navigation.instant"],
        extra_javascript=["round.js"],
    )
    build(control, served / "control")

    bare = served / "bare"
    shutil.copytree(PYODIDE, bare / "pyodide")
    shutil.copytree(PEERS / "@pyscript" / "core" / "dist", bare / "pyscript")
    shutil.copytree(PEERS / "@micropython" / "micropython-webassembly-pyscript", bare / "micro")
    pyscript = Template(script("pyscript.html")).substitute
    for name, code in {
        "pyodide": script("pyodide.html"),
        "py": pyscript(type="py", interpreter=f"{url}bare/pyodide/pyodide.mjs"),
        "mpy": pyscript(type="mpy", interpreter=f"{url}bare/micro/micropython.mjs"),
    }.items():
        page = f"<!doctype html><meta charset=utf-8><h1>Guess</h1><p>{PROSE}</p>{form}{code}"
        (bare / f"{name}.html").write_text(page, "utf-8")
    return {
        OURS: f"{url}ours/",
        STOCK: f"{url}bare/pyodide.html",
        "PyScript on Pyodide": f"{url}bare/py.html",
        "PyScript on MicroPython": f"{url}bare/mpy.html",
        CONTROL: f"{url}control/",
    }


def _install_peers() -> None:
    lock, installed = (HERE / "package-lock.json").read_bytes(), PEERS / ".installed-lock"
    if installed.exists() and installed.read_bytes() == lock:
        return
    npm = shutil.which("npm")
    if not npm:
        raise SystemExit("The benchmark's peers come from npm; install Node, or use `make bench`.")
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(command, cwd=HERE, stdout=sys.stderr, check=True)
    installed.write_bytes(lock)
