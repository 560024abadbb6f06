"""Fixtures that serve sites and open them in Chromium."""

from contextlib import ExitStack
from zlib import crc32

import pytest

from support.server import serving
from support.sites import build_site, copy_our_site

# Each profile and each load is dealt its own secrets, but the same ones in every run.
SEEDED_CHANCE = """{
  window.name = Number(window.name) + 1;
  let state = %d + 0x9e3779b9 * window.name;
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}"""


@pytest.fixture
def publish(build):
    """As `build`, but serves the site and returns its address."""
    with ExitStack() as servers:

        def publish(files, plugin=None, **config):
            built = build(files, plugin, **config)
            assert built.ok, built.log
            return servers.enter_context(serving(built.site))

        yield publish


@pytest.fixture(scope="session")
def lessons(tmp_path_factory):
    """Our own site, built and served. Its `url` ends with a slash."""
    root = copy_our_site(tmp_path_factory.mktemp("lessons"))
    with serving(root / "site") as url:
        built = build_site(root, site_url=url, strict=True)
        assert built.ok, built.log
        built.url = url
        yield built


@pytest.fixture(scope="session")
def browser():
    # Imported here, so that a run without a browser does not pay for Playwright.
    from playwright.sync_api import expect, sync_playwright

    from support import chromium

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser, publish, request):
    """Opens a page in a fresh profile. It takes Playwright's context options.

    The test fails if the page logs an error, unless it was opened with `errors=True`.
    It asks for `publish` so that those servers outlive its pages.
    """
    contexts, logged = [], []

    def new_page(errors=False, **options):
        context = browser.new_context(**{"service_workers": "block", **options})
        contexts.append(context)
        seed = crc32(f"{request.node.name} {len(contexts)}".encode())
        context.add_init_script(SEEDED_CHANCE % seed)
        context.on("weberror", lambda error: logged.append(str(error.error)))
        if not errors:
            context.on("console", lambda note: note.type == "error" and logged.append(note.text))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    # A test that runs its own server ends it while the theme may still be fetching.
    assert [error for error in logged if "ERR_CONNECTION_REFUSED" not in error] == []


@pytest.fixture
def page(new_page):
    return new_page()
