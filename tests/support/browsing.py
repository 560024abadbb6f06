"""Fixtures that serve sites and open them in browsers."""

import re
from contextlib import ExitStack, nullcontext
from unittest.mock import patch
from zlib import crc32

import pytest

from mkdocs_riddlebook import _limits
from support.drivers import PlaywrightDriver
from support.hosts import hosting
from support.server import serving
from support.sites import build_site, copy_our_site, write_site
from support.slices import keeping_slices

# Each profile and each load is dealt its own secrets, but the same ones in every run.
SEEDED_CHANCE = """{
  window.name = Number(window.name) + 1;
  let state = %d + 0x9e3779b9 * window.name;
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}"""
# A test that runs its own server ends it while the theme may still be fetching.
SERVER_GONE = re.compile("ERR_(CONNECTION_REFUSED|CONNECTION_RESET|SOCKET_NOT_CONNECTED)")
# Chromium takes a frame's classes away when it is removed, though its script may run a step more.
FRAME_GONE = "Event is not a constructor"
# Each profile compiles Pyodide afresh. Optimising it pays only in a long computation, so V8 is told
# to wait about 150 times as long as it would.
LATE_OPTIMISING = "--js-flags=--wasm-tiering-budget=2000000000"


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
def shared_site(tmp_path_factory):
    """Builds and serves a site once, for all tests that ask for the same one and leave it alone.

    It takes what `build` does, and `limits` to replace some of the browser's. The site that it
    returns has a `url`.
    """
    sites = {}

    def serve(files, plugin, limits, config):
        files = files if isinstance(files, dict) else {"index.md": files}
        root = write_site(tmp_path_factory.mktemp("shared"), files, plugin, **config)
        url = servers.enter_context(serving(root / "site"))
        instant = "navigation.instant" in config.get("theme", {}).get("features", ())
        sliced = keeping_slices(root, files) if (plugin or {}).get("slices") else nullcontext()
        with patch.dict(_limits.IN_BROWSER, limits), sliced:
            built = build_site(root, site_url=url if instant else None)
        assert built.ok, built.log
        built.url = url
        return built

    def shared_site(files, plugin=None, limits=(), **config):
        key = repr((files, plugin, limits, config))
        if key not in sites:
            sites[key] = serve(files, plugin, limits, config)
        return sites[key]

    with ExitStack() as servers:
        yield shared_site


@pytest.fixture(scope="session")
def lessons(tmp_path_factory):
    """Our own site, built and served. Its `url` ends with a slash."""
    root = copy_our_site(tmp_path_factory.mktemp("lessons"))
    with serving(root / "site") as url:
        with keeping_slices(root, "lessons"):
            built = build_site(root, site_url=url, strict=True)
        assert built.ok, built.log
        built.url = url
        yield built


@pytest.fixture(scope="session")
def playwright():
    # Imported here, so that a run without a browser does not pay for Playwright.
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    from support import chromium

    with chromium.launch(playwright, args=[LATE_OPTIMISING]) as browser:
        yield browser


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def _engine(request, playwright):
    from support import firefox, webkit

    if request.param == "chromium":
        with request.getfixturevalue("browser").new_context() as context:
            yield PlaywrightDriver(context.new_page())
    elif request.param == "firefox":
        with firefox.launch() as driver:
            yield driver
    elif webkit.is_skipped():
        pytest.skip(f"{webkit.SETTING} is skip")
    else:
        with webkit.launch(playwright) as driver:
            yield driver


@pytest.fixture
def driver(_engine):
    """A `Driver` for each engine in turn.

    A module's tests share its profile, so each serves its site at a new address, with `host_site`.
    """
    yield _engine
    _engine.go("about:blank")  # This ends the page's workers.


@pytest.fixture
def host_site():
    """Serves a built site's folder at a new address, and returns its `Host`."""
    with ExitStack() as hosts:
        yield lambda folder: hosts.enter_context(hosting(folder))


@pytest.fixture
def new_page(browser, publish, request):
    """Opens a page in a fresh profile. It takes Playwright's context options.

    Service workers are blocked and motion is reduced, unless the options say otherwise.
    The test fails if the page logs an error, unless it was opened with `errors=True`.
    So it does if a script throws one, unless that holds the text `thrown`.
    It asks for `publish` so that those servers outlive its pages.
    """
    contexts, logged = [], []

    def new_page(errors=False, thrown=None, **options):
        options = {"service_workers": "block", "reduced_motion": "reduce", **options}
        context = browser.new_context(**options)
        contexts.append(context)
        seed = crc32(f"{request.node.name} {len(contexts)}".encode())
        context.add_init_script(SEEDED_CHANCE % seed)

        def note_uncaught(uncaught):
            if not (thrown and thrown in str(uncaught.error)):
                logged.append(str(uncaught.error))

        context.on("weberror", note_uncaught)
        if not errors:
            context.on("console", lambda note: note.type == "error" and logged.append(note.text))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert [each for each in logged if each != FRAME_GONE and not SERVER_GONE.search(each)] == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def no_python(page):
    """Keeps `page` waiting for Python, which a test that never uses it would start for nothing."""
    page.context.route("**/*.wasm.gz", lambda route: None)
