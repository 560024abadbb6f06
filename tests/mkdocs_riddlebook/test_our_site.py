"""This repository's own lessons, which use everything that the generator does."""

import pytest

from support.sites import build_site, copy_our_site, digests


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return build_site(copy_our_site(tmp_path_factory.mktemp("first"), slices=False))


def test_a_cached_build_gives_the_same_bytes(first, tmp_path):
    """tests/install has another Python build it afresh, in another place."""
    assert first.ok, first.log
    assert build_site(first.root, site_dir=str(tmp_path)).ok
    assert digests(tmp_path) == digests(first.site)


def test_there_are_no_notes_and_only_a_quiz_about_an_argument_is_unchecked(first, tmp_path):
    assert first.ok, first.log
    assert first.notes == []
    lessons = build_site(
        first.root, site_dir=str(tmp_path), exclude_docs="authors.md\nquestions.md"
    )
    assert "; 1 unchecked key" in lessons.log
