"""A released course that is in another language keeps the keys that it has in English."""

import re
import shutil

import pytest

from promises.release import RELEASE, pages_of, recorded
from support.sites import build_site


@pytest.mark.parametrize("language", ["fr", "de"])
def test_it_builds_strictly_with_the_same_keys_editions_and_links(language, tmp_path):
    root = shutil.copytree(RELEASE / "course", tmp_path / "course")
    settings = (root / "mkdocs.yml").read_text("utf-8")
    settings = settings.replace("name: material", f"name: material, language: {language}")
    settings = re.sub(r"(?m)^( +)- riddlebook:$", r"\g<0>\n\1    slices: false", settings)
    (root / "mkdocs.yml").write_text(settings, "utf-8")
    built = build_site(root, strict=True)
    assert built.ok, built.log
    assert f'<html lang="{language}"' in built.html()
    pages = pages_of(built)
    for address, page in recorded("pages")["course"].items():
        for kind in ("blocks", "links"):
            assert pages[address][kind] == page[kind], address
