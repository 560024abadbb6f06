"""The day of a build shows only in MkDocs's sitemap, so tests may compare across midnight."""

from pathlib import Path

import pytest

from support.sites import build_site, contents, digests, write_site

LESSON = "/// quiz | Pick\n- [ ] red\n- [x] blue\n///\n\n```widget\nname: hot-cold\n```"
SITEMAPS = {Path("sitemap.xml"), Path("sitemap.xml.gz")}


@pytest.fixture
def built_on(tmp_path_factory, monkeypatch):
    def build(day, address="https://school.example/"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", str(day * 24 * 60 * 60))
        root = tmp_path_factory.mktemp("site")
        built = build_site(write_site(root, {"index.md": LESSON}, site_url=address))
        assert built.ok, built.log
        return built.site

    return build


def differing(one, other):
    return {Path(name) for name, _ in contents(one).items() ^ contents(other).items()}


def test_a_fixed_date_gives_the_same_bytes_and_the_next_day_changes_only_the_sitemap(built_on):
    first, again, next_day = built_on(20_000), built_on(20_000), built_on(20_001)
    assert differing(first, again) == set()
    assert differing(first, next_day) == SITEMAPS
    assert digests(first) == digests(next_day)


def test_digests_still_tell_sitemaps_of_other_addresses_apart(built_on):
    ours, theirs = digests(built_on(20_000)), digests(built_on(20_000, "https://club.example/"))
    assert all(ours[name] != theirs[name] for name in SITEMAPS)
