"""What a visit downloads, and what it does not until it must."""

import gzip

import pytest

from support.hosts import hosting
from support.play import guess, ready
from support.waiting import eventually

LIBRARY = r"/library\."
KEPT = "async () => Boolean(await caches.match(location.href))"
SNAPSHOT = """async () => (await (await caches.open("riddlebook:/:runtime")).keys())
    .find(({ url }) => url.includes("/snapshot-"))?.url"""
# Replies with the value of the expression in each move.
PROBE = """\
    import sys

    from riddlebook import View, tag

    def start(options, deal):
        return "ready"

    def update(state, move):
        if sys.platform != "emscripten":
            return state  # The build tries moves of its own.
        names = {}
        *statements, value = move.split(" | ")
        exec("\\n".join(statements), names)
        return str(eval(value, names))

    def view(state, draft):
        box = tag("label", "Your guess", tag("input", type="text"))
        return View(state, controls=tag("form", box, data_move=""), outcome=None)
"""


def sent_gzipped(site, path):
    file = site / path.partition("?")[0].lstrip("/")
    body = (file / "index.html" if file.is_dir() else file).read_bytes()
    return len(body if file.suffix in (".gz", ".woff2") else gzip.compress(body, 6))


def test_a_first_visit_to_the_lesson_fetches_at_most_5_3_megabytes(lessons, new_page):
    page = new_page(service_workers="allow")
    with hosting(lessons.site) as host:
        host.headers["Cache-Control"] = "max-age=600"
        page.goto(f"{host.url}lessons/hot-and-cold/")
        for game in page.locator("[data-widget]").all():
            ready(game)
        game = page.locator("[data-widget=hot-cold]:visible", has_text="Your guess").first
        assert "50" in guess(game, 50)
        # The offline copy is part of the visit. What it only asks about again counts in full.
        eventually(lambda: page.evaluate(KEPT))
    assert host.count(r"\.wasm") == 1
    assert sum(sent_gzipped(lessons.site, path) for path in host.asked) <= 5_300_000


def test_no_lessons_games_need_the_rest_of_the_library_to_start(lessons, page):
    with hosting(lessons.site) as host:
        for lesson in (lessons.site / "lessons").iterdir():
            page.goto(f"{host.url}lessons/{lesson.name}/")
            assert [ready(game) for game in page.locator("[data-widget]").all()]
    assert host.count(LIBRARY) == 0
    assert host.count(r"\.wasm") == 1


def test_a_page_without_a_game_fetches_no_runtime(lessons, new_page):
    page = new_page(service_workers="allow")
    with hosting(lessons.site) as host:
        page.goto(host.url)
        eventually(lambda: page.evaluate(KEPT))
    assert host.count(r"\.(gz|zip)$|/worker\.") == 0


@pytest.fixture
def probe(shared_site):
    built = shared_site({"index.md": "```widget\nname: probe\n```", "widgets/probe.py": PROBE})
    with hosting(built.site) as host:
        yield host


def run(page, *lines):
    return guess(ready(page.locator("[data-widget]")), " | ".join(lines))


def snapshot_is_kept(page):
    return eventually(lambda: page.evaluate(SNAPSHOT))


def was_restored(page):
    ready(page.locator("[data-widget]"))
    (worker,) = (worker for worker in page.workers if "/riddlebook/" in worker.url)
    return worker.evaluate("performance.getEntriesByName('riddlebook:restored').length > 0")


def test_later_visits_start_from_a_snapshot_with_their_own_chance(probe, page):
    draws = set()
    for visit in range(3):
        page.goto(probe.url)
        assert was_restored(page) == (visit > 0)
        draws.add(run(page, "import random", "random.random()"))
        assert snapshot_is_kept(page)
    assert len(draws) == 3


def test_a_damaged_snapshot_only_means_an_ordinary_start(probe, page):
    page.goto(probe.url)
    assert snapshot_is_kept(page)
    page.evaluate(
        """async (url) => {
            const cache = await caches.open("riddlebook:/:runtime");
            await cache.put(url, new Response(new Uint8Array(64), await cache.match(url)));
        }""",
        page.evaluate(SNAPSHOT),
    )
    page.reload()
    assert not was_restored(page)
    assert run(page, "6 * 7") == "42"


@pytest.mark.parametrize("restored", [False, True])
def test_the_library_is_fetched_on_demand_and_works(probe, page, restored):
    page.goto(probe.url)
    if restored:
        assert snapshot_is_kept(page)
        page.reload()
    assert was_restored(page) == restored
    common = "import datetime, decimal, fractions, heapq, statistics, string, sys"
    assert (
        run(page, common, "statistics.median([1, 3, 9]), 'asyncio' in sys.modules") == "(3, False)"
    )
    assert run(page, "import sys", "sys.flags.hash_randomization") == "0"
    assert run(page, "import traceback", "traceback.extract_stack()[-2].name") == "update"
    assert probe.count(LIBRARY) == 0

    deferred = "asyncio, ssl, subprocess, logging, shutil, tempfile, lzma, sqlite3, zipfile"
    parts = "importlib.resources, pyodide._package_loader as loader"
    facts = "type(asyncio.get_running_loop()).__name__, loader.SITE_PACKAGES.is_dir()"
    assert run(page, f"import {deferred}, {parts}", facts) == "('WebLoop', True)"
    assert run(page, "'é'.encode('cp1252')") == r"b'\xe9'"
    assert run(page, "import zipfile", "zipfile.is_zipfile('/lib/riddlebook.zip')") == "True"
    assert probe.count(LIBRARY) == 1
