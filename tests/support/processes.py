"""Workshops and `mkdocs` commands start as forks of a warm Python, unless a test is `cold`."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from mkdocs_riddlebook._workshop import client, lifetime
from riddlebook._inner import ENGLISH
from support.sites import Built
from support.warm import WarmPython

_PARTS = ["effort", "forks", "imports", "lifetime"]
_PARTS += [f"jobs.{name}" for name in ("code", "exercises", "games", "strategies", "values")]
_WORKSHOP = [f"mkdocs_riddlebook._workshop.{name}" for name in _PARTS]
_DRAWING = [
    "mkdocs_riddlebook._workshop.jobs.data_colours",
    "matplotlib.figure",
    "matplotlib.backends.backend_svg",
]
_MKDOCS = ["click", "material.plugins.search.plugin", "mkdocs_riddlebook._plugin"]
_MKDOCS += ["support.themes", "support.polling"]
_environment = client.Site(Path(), 1, [], ENGLISH).environment
_plain = WarmPython(_WORKSHOP, _environment)
_drawing = WarmPython(_WORKSHOP + _DRAWING, _environment)
_mkdocs = WarmPython(_MKDOCS, os.environ)


@contextmanager
def running_mkdocs(root, *arguments):
    """The command's process, which leads a group of its own and prints to `root/mkdocs.log`."""
    with (root / "mkdocs.log").open("w") as log:
        process = _mkdocs.popen(
            [sys.executable, "-P", "-m", "mkdocs", *arguments],
            cwd=root,
            stdout=log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def mkdocs_build(root, *flags):
    """The command, with its flags, its start-up and its shutdown."""
    with running_mkdocs(root, "build", *flags) as process:
        return Built(root, process.wait() == 0, (root / "mkdocs.log").read_text("utf-8"))


def _start_workshop(command, *, cwd, **options):
    draws = any(b"matplotlib" in path.read_bytes() for path in cwd.glob("build_scripts/*.py"))
    return (_drawing if draws else _plain).popen(command, cwd=cwd, **options)


@pytest.fixture(scope="session", autouse=True)
def _warm():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lifetime, "subprocess", SimpleNamespace(Popen=_start_workshop))
        yield
    for python in (_plain, _drawing, _mkdocs):
        python.close()


@pytest.fixture
def cold(monkeypatch):
    """Each workshop is a new Python, which does all its imports under the build's watch."""
    monkeypatch.setattr(lifetime, "subprocess", subprocess)
