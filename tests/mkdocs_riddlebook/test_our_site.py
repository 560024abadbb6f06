"""This repository's own lessons, which use everything that the generator does."""

import filecmp

import pytest

from support.sites import build_site, copy_our_site, run_build


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return build_site(copy_our_site(tmp_path_factory.mktemp("first")))


def test_two_builds_give_the_same_bytes(first, tmp_path):
    assert first.ok, first.log
    elsewhere = run_build(copy_our_site(tmp_path / "second place"))
    assert elsewhere.ok, elsewhere.log
    assert build_site(first.root, site_dir=str(tmp_path / "cached")).ok
    names = [path.relative_to(first.site) for path in first.site.rglob("*.*")]
    for other in (elsewhere.site, tmp_path / "cached"):
        assert len(list(other.rglob("*.*"))) == len(names)
        assert filecmp.cmpfiles(first.site, other, names, shallow=False)[1:] == ([], [])


def test_there_are_no_notes_and_only_a_quiz_about_an_argument_is_unchecked(first, tmp_path):
    assert first.ok, first.log
    assert first.notes == []
    lessons = build_site(first.root, site_dir=str(tmp_path), exclude_docs="authors.md")
    assert "; 1 unchecked key" in lessons.log
