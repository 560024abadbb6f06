"""Writes and builds real sites."""

import gzip
import logging
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from textwrap import dedent

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from support import themes  # noqa: F401

ROOT = Path(__file__).parents[2]
SLICED = {"slices": True}
os.environ["NO_MKDOCS_2_WARNING"] = "1"


@dataclass
class Logged:
    root: Path
    ok: bool
    log: str

    @property
    def mistakes(self):
        """Each `file:line: message`, without its traceback."""
        return re.findall(r"(?m)^\S[^\n:]*:\d+: .*", self.log)

    @property
    def notes(self):
        return re.findall(r"riddlebook note: (.*)", self.log)


@dataclass
class Built(Logged):
    @property
    def site(self):
        return self.root / "site"

    def html(self, page="index.html"):
        assert self.ok, self.log
        return (self.site / page).read_text("utf-8")

    def article(self, page="index.html"):
        return re.search(r"(?s)<article[^>]*>(.*)</article>", self.html(page))[1]


def write_site(root, files, plugin=None, **config):
    """`files` maps paths to text or bytes. Markdown goes in docs/; `config` joins mkdocs.yml.

    A slice takes seconds to cut, so the site has none unless `plugin` is, or includes, `SLICED`.
    """
    settings = {
        "site_name": "Test",
        "theme": {"name": "material", "font": False},
        "plugins": ["search", {"riddlebook": {"slices": False, **(plugin or {})}}],
        **config,
    }
    for name, content in {"mkdocs.yml": yaml.safe_dump(settings), **files}.items():
        path = root / (f"docs/{name}" if name.endswith(".md") else name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return root


def contents(folder):
    """Each file's bytes, and `False` for each folder, by its path."""
    paths = sorted(folder.rglob("*"))
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in paths}


def digests(site):
    """One for each file, by its path, and the same whichever day the site was built on."""
    files = filter(Path.is_file, site.rglob("*"))
    return {path.relative_to(site): sha256(_undated(path)).hexdigest() for path in files}


def _undated(path):
    """MkDocs dates each page in the sitemap, and the header of its gzipped copy."""
    content = path.read_bytes()
    if path.name not in ("sitemap.xml", "sitemap.xml.gz"):
        return content
    sitemap = gzip.decompress(content) if path.suffix == ".gz" else content
    return re.sub(rb"<lastmod>[\d-]+</lastmod>", b"", sitemap)


def copy_our_site(root, slices=True):
    """This repository's lessons as an author's site, to build or to edit."""
    shutil.copytree(ROOT / "site_src", root / "site_src")
    settings, plugin = (ROOT / "mkdocs.yml").read_text("utf-8"), "  - riddlebook:\n"
    off = "" if slices else "      slices: false\n"
    (root / "mkdocs.yml").write_text(settings.replace(plugin, plugin + off), "utf-8")
    for folder in ("widgets", "build_scripts"):
        (root / folder).mkdir()
        for file in (ROOT / folder).glob("*.*"):
            shutil.copy(file, root / folder)
    for game in (ROOT / "widgets").glob("*/__init__.py"):
        if game.parent.name != "riddlebook":
            shutil.copytree(game.parent, root / "widgets" / game.parent.name)
    return root


@contextmanager
def logged():
    """The lines that MkDocs and its plugins log meanwhile."""
    lines = []
    handler = logging.Handler()
    handler.emit = lambda record: lines.append(record.getMessage())
    logger = logging.getLogger("mkdocs")
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield lines
    finally:
        logger.removeHandler(handler)


def build_site(root, **overrides):
    """`mkdocs build`, in this process because that is quicker."""
    with logged() as lines:
        try:
            build(load_config(str(root / "mkdocs.yml"), **overrides))
            ok = True
        except Abort:
            ok = False
    return Built(root, ok, "\n".join(lines))


def run_build(root, *arguments, program="mkdocs"):
    """`mkdocs build` as an author runs it, in a new Python. `mkdocs_build` is quicker."""
    command = [sys.executable, "-P", "-m", program, "build", *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    return Built(root, done.returncode == 0, done.stdout + done.stderr)
