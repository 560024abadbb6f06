"""What a visit downloads, and what it does not until it must."""

import gzip
import re

import pytest

from support import editing
from support.hosts import hosting
from support.play import guess, ready
from support.slices import MISSED_MARK, SLICE, SLICED_MARK, WHOLE, WHOLE_IS_KEPT
from support.waiting import eventually

LIBRARY = r"/library\."
KEPT = "async () => Boolean(await caches.match(location.href))"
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
        eventually(lambda: page.evaluate(WHOLE_IS_KEPT))
    assert host.count(SLICE) == host.count(WHOLE) == 1
    assert sum(sent_gzipped(lessons.site, path) for path in host.asked) <= 5_300_000


def test_each_lessons_games_start_on_one_slice(lessons, page):
    for lesson in (lessons.site / "lessons").iterdir():
        page.goto(f"{lessons.url}lessons/{lesson.name}/")
        assert [ready(game) for game in page.locator("[data-widget]").all()]
        assert (page.evaluate(SLICED_MARK), page.evaluate(MISSED_MARK)) == (1, 0), lesson.name


def test_no_lessons_games_need_the_rest_of_the_library_to_start(lessons, new_page):
    page = new_page(errors=True)
    with hosting(lessons.site) as host:
        host.faults[SLICE] = "missing"
        for lesson in (lessons.site / "lessons").iterdir():
            page.goto(f"{host.url}lessons/{lesson.name}/")
            assert [ready(game) for game in page.locator("[data-widget]").all()]
    assert host.count(LIBRARY) == 0
    assert host.count(WHOLE) == 1


def test_a_page_without_a_game_fetches_no_runtime(lessons, new_page):
    page = new_page(service_workers="allow")
    with hosting(lessons.site) as host:
        page.goto(host.url)
        eventually(lambda: page.evaluate(KEPT))
    assert host.count(r"\.(gz|zip)$|/(worker|slice)\.") == 0


@pytest.fixture
def probe(shared_site):
    built = shared_site({"index.md": "```widget\nname: probe\n```", "widgets/probe.py": PROBE})
    with hosting(built.site) as host:
        yield host


def run(page, *lines):
    return guess(ready(page.locator("[data-widget]")), " | ".join(lines))


def test_the_library_is_fetched_on_demand_and_works(probe, page):
    page.goto(probe.url)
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


EXTRAS = r"/(sandbox|rerun|turtle|likeness)\.\w+\.zip$|/(editor|terminal|drawing|showing)\.\w+\.js$"
ASKS, DRAWS = "input('Ready? ')", "import turtle\nturtle.forward(9)"
SHOWS = "from riddlebook import show\nshow('This')"


def extras(host):
    return {found[1] or found[2] for path in host.asked if (found := re.search(EXTRAS, path))}


def test_a_lesson_that_is_only_played_fetches_nothing_for_code(lessons, new_page):
    page = new_page(service_workers="allow")
    with hosting(lessons.site) as host:
        page.goto(f"{host.url}lessons/hot-and-cold/")
        ready(page.locator("#first-round"))
        eventually(lambda: page.evaluate(KEPT) and page.evaluate(WHOLE_IS_KEPT))
    assert extras(host) == set()


def test_code_fetches_only_what_it_uses(shared_site, page):
    built = shared_site("```python run\nprint(1)\n```", limits={"run": 100})
    with hosting(built.site) as host:
        page.goto(host.url)
        block, fetched = page.locator("[data-code]"), set()
        for source, more in (
            ("print(2)", {"editor", "sandbox"}),
            (DRAWS, {"turtle", "drawing"}),
            (SHOWS, {"showing"}),
        ):
            assert editing.run(block, source).startswith("Finished")
            eventually(lambda more=more: more <= extras(host))
            assert extras(host) == (fetched := fetched | more)
        editing.start(block, ASKS)
        editing.answer(block, "Ready?", "yes")
        assert editing.verdict(block).startswith("Finished")
        assert extras(host) == fetched | {"terminal"}
