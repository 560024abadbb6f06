"""A build that fails, or is stopped, leaves the last good site whole."""

import os
import shutil
import signal

import pytest

from support.processes import mkdocs_build, running_mkdocs
from support.sites import build_site, contents, write_site
from support.waiting import eventually

GOOD = {"index.md": "{{ b.x }}", "old.md": "# Old", "build_scripts/b.py": "x = 1"}
HOOK = """
    from pathlib import Path
    def on_post_build(config):
        assert Path(config.site_dir, "index.html").exists()
        assert not Path(config.docs_dir, "break.txt").exists()
"""
STUCK = "import signal\ndef x():\n    open('began', 'w').close()\n    signal.pause()"


@pytest.fixture
def good(tmp_path):
    write_site(tmp_path, {**GOOD, "hook.py": HOOK, "site/.git/HEAD": "kept"}, hooks=["hook.py"])
    assert build_site(tmp_path).ok
    return contents(tmp_path / "site")


@pytest.mark.parametrize(
    ("change", "flags"),
    [
        ({"index.md": "{{ b.y }}"}, []),
        ({"build_scripts/b.py": "y = 1"}, ["--dirty"]),
        ({"new.md": "[Broken](gone.md)"}, ["--strict"]),
        ({"new.md": "# New", "docs/break.txt": ""}, []),
    ],
    ids=["a mistake", "dirty", "a warning", "a hook's error"],
)
def test_a_failed_build_changes_nothing(tmp_path, good, change, flags):
    write_site(tmp_path, change, hooks=["hook.py"])
    assert not mkdocs_build(tmp_path, *flags).ok
    assert contents(tmp_path / "site") == good
    assert not list(tmp_path.glob(".cache/riddlebook/site-*"))


def test_a_good_build_drops_old_pages_and_keeps_hidden_files(tmp_path, good):
    (tmp_path / "docs/old.md").unlink()
    assert mkdocs_build(tmp_path, "--strict").ok
    assert not (tmp_path / "site/old").exists()
    assert (tmp_path / "site/.git/HEAD").read_text() == "kept"
    assert not list(tmp_path.glob(".cache/riddlebook/site-*"))


def test_the_site_survives_with_no_cache_to_keep_it_in(tmp_path, good):
    shutil.rmtree(tmp_path / ".cache")
    write_site(tmp_path, {"index.md": "{{ b.y }}", ".cache": "a file"})
    assert not build_site(tmp_path).ok
    assert contents(tmp_path / "site") == good


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_build_loses_nothing(tmp_path, good, name):
    write_site(tmp_path, {"build_scripts/b.py": STUCK})
    with running_mkdocs(tmp_path, "build") as process:
        eventually((tmp_path / "began").exists)
        assert contents(tmp_path / "site") != good
        os.kill(process.pid, getattr(signal, name))
        assert process.wait() != 0
    if name == "SIGKILL":  # It had no chance to tidy up, so the next build does.
        assert not build_site(write_site(tmp_path, {"build_scripts/b.py": ""})).ok
    assert contents(tmp_path / "site") == good


def test_a_dirty_build_follows_an_edit_to_the_code(tmp_path, good):
    write_site(tmp_path, {"build_scripts/b.py": "x = 22"}, hooks=["hook.py"])
    dirty = mkdocs_build(tmp_path, "--dirty")
    assert "22" in dirty.article()
    pages = {name: data for name, data in contents(dirty.site).items() if name.endswith(".html")}
    assert build_site(tmp_path).ok
    assert pages.items() <= contents(tmp_path / "site").items()


def test_the_cache_may_be_deleted_during_a_build(tmp_path, good):
    hook = "import shutil\ndef on_env(env, **_):\n    shutil.rmtree('.cache')"
    assert mkdocs_build(write_site(tmp_path, {"hook.py": hook}, hooks=["hook.py"])).ok
