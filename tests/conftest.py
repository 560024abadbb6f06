from itertools import count

import pytest

from support.rendering import render_files
from support.sites import build_site, write_site

pytest_plugins = ["support.browsing"]


@pytest.fixture
def build(tmp_path):
    """Builds a site from a page's Markdown, or from a dict of files. See `write_site`."""
    numbers = count()

    def build(files, plugin=None, **config):
        files = files if isinstance(files, dict) else {"index.md": files}
        return build_site(write_site(tmp_path / f"site{next(numbers)}", files, plugin, **config))

    return build


@pytest.fixture
def render(tmp_path):
    """As `build`, for a test that needs only the pages' content, the mistakes or the notes."""
    numbers = count()

    def render(files, plugin=None, **config):
        files = files if isinstance(files, dict) else {"index.md": files}
        return render_files(tmp_path / f"pages{next(numbers)}", files, plugin, **config)

    return render
