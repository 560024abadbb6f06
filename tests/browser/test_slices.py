"""Games on their slice, and their way to the whole runtime when it misses."""

import json
import re
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from support import editing
from support.fidelity import compare
from support.foot import export_progress
from support.play import guess, halve, press, ready, status
from support.sites import SLICED
from support.slices import (
    ANSWER,
    MISSED_MARK,
    RARE,
    RETURNING,
    SAVING_DATA,
    SITE,
    SLICE,
    SLICE_WORKER,
    SLICED_MARK,
    WHOLE,
    WHOLE_IS_KEPT,
)
from support.waiting import eventually

REST_OF_PYTHON = rf"{WHOLE}|/(core|riddlebook|worker|code)\."
INSTANT = {"name": "material", "font": False, "features": ["navigation.instant"]}
LONG_AFTER = 60_000
STORED = """async () => (await (await caches.open("riddlebook:/:runtime")).keys())
    .map(({ url }) => url.split("/").pop().split(".")[0])"""
IN_COPY = "async (url) => Boolean(await caches.match(url)) && !!navigator.serviceWorker.controller"
# The host fetches ahead only after it has looked in its cache, which answers in order.
CACHE_HAS_ANSWERED = """async () => {
    for (let turn = 0; turn < 5; turn++) await caches.match("nothing");
    await fetch(location.href);
}"""
# Saves a round in play, with these moves.
SAVE = """(game, moves) => {
  const { key, edition } = game.dataset;
  const now = { deal: "7", moves, opening: 0, outcome: "playing" };
  const entry = { kind: "game", edition, complete: false, done: [], now };
  localStorage.setItem(`riddlebook:/:1:${key}`, JSON.stringify(entry));
}"""


@pytest.fixture
def host(shared_site, host_site):
    host = host_site(shared_site(SITE, SLICED, limits={"stall": 300}).site)
    host.headers["Cache-Control"] = "no-store"  # So that only our own caches can help.
    yield host
    host.released.set()


@pytest.fixture
def offline_page(new_page):
    return new_page(errors=True, service_workers="allow")


def visit(page, host, path=""):
    page.goto(host.url + path)
    return ready(page.locator("[data-widget]").first)


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)


def send(game, typed):
    """Types a move, and does not wait for the reply."""
    game.get_by_label("Your guess").fill(typed)
    game.get_by_label("Your guess").press("Enter")


def button(game, name):
    return game.get_by_role("button", name=name, exact=True)


def saved(game):
    key = game.get_attribute("data-key")
    return json.loads(export_progress(game.page))["blocks"][key]


def heard(game, *moves):
    """The game has had just these moves, and so says its record. None is still waiting."""
    said = " ".join(["Heard", *(ANSWER if move == RARE else move for move in moves)])
    expect(status(game)).to_have_text(said, timeout=60_000)
    expect(game).to_have_attribute("data-state", "ready")
    assert saved(game)["now"]["moves"] == list(moves)
    assert game.page.evaluate("Object.keys(sessionStorage).filter((n) => n.includes('kept'))") == []


def waits_for_the_whole_runtime(game):
    expect(game.get_by_role("progressbar")).to_be_visible()
    assert game.page.evaluate(MISSED_MARK) == 1


def keep_everything(page):
    eventually(lambda: page.evaluate(WHOLE_IS_KEPT) and "code" in page.evaluate(STORED))
    eventually(lambda: page.evaluate(IN_COPY, page.url))


def test_a_round_is_won_before_the_whole_runtime_is_asked_for(page, host):
    stop_the_clock(page)
    game = visit(page, host, "guess/")
    assert len(halve(game)) <= 7
    expect(game).to_have_attribute("data-outcome", "won")
    assert (host.count(SLICE), host.count(REST_OF_PYTHON)) == (1, 0)


@pytest.mark.parametrize("before", [(), ("1", "2")], ids=["first move", "mid-round"])
def test_a_miss_carries_the_round_to_the_whole_runtime(page, host, before):
    game = visit(page, host)
    press(game, "Stop")
    press(game, "Play again")
    for move in before:
        press(game, move)
    earlier = saved(game)
    assert page.evaluate(MISSED_MARK) == 0
    send(game, RARE)
    heard(game, *before, RARE)
    press(game, "Stop")
    now = {**earlier["now"], "moves": [*before, RARE, "Stop"], "outcome": "won"}
    assert saved(game) == {**earlier, "now": now, "attempts": 2, "at": ANY}
    assert (page.evaluate(MISSED_MARK), host.count(WHOLE)) == (1, 1)


def test_a_saved_round_that_the_slice_cannot_replay_opens_whole(page, host):
    visit(page, host).evaluate(SAVE, ["1", RARE])
    game = visit(page, host)
    assert page.evaluate(MISSED_MARK) == 1
    press(game, "2")
    heard(game, "1", RARE, "2")
    assert saved(game)["now"]["deal"] == "7"


@pytest.mark.parametrize("then", ["stay", "reload", "leave and come back"])
def test_moves_made_in_the_wait_after_a_miss_count_once_and_in_order(page, host, then):
    host.faults[WHOLE] = "held"
    game = visit(page, host)
    press(game, "1")
    send(game, RARE)
    page.keyboard.press("Enter")
    waits_for_the_whole_runtime(game)
    button(game, "2").dblclick()
    send(game, "4")
    if then == "reload":
        page.reload()
    elif then != "stay":
        page.goto(f"{host.url}words/")
        page.go_back()
    expect(status(game)).to_contain_text("Your 3 moves will be played")
    # Until the slice has missed again, the bar is the slice's own.
    eventually(lambda: game.get_by_role("progressbar").evaluate("bar => bar.position") < 0.5)
    assert saved(game)["now"]["moves"] == ["1"]
    host.released.set()
    heard(game, "1", RARE, "2", "4")


@pytest.mark.parametrize("fault", ["held", "hang_up"])
def test_the_wait_after_a_miss_does_not_cover_the_box_that_is_typed_in(new_page, host, fault):
    host.faults[WHOLE] = fault
    game = visit(new_page(errors=True, viewport={"width": 360, "height": 300}), host)
    box, wait = game.get_by_label("Your guess"), game.locator(".rb-wait")
    box.fill(RARE)
    box.evaluate("box => scrollBy(0, box.getBoundingClientRect().bottom - innerHeight + 10)")
    game.page.keyboard.press("Enter")
    expect(game).to_have_attribute("data-state", "waiting" if fault == "held" else "failed")
    assert box.bounding_box()["y"] + box.bounding_box()["height"] <= wait.bounding_box()["y"]


def test_moves_made_before_the_slice_arrives_may_miss_it(page, host):
    host.faults[SLICE] = "held"
    page.goto(host.url)
    game = page.locator("[data-widget]")
    expect(game.get_by_role("progressbar")).to_be_visible()
    for move in ("1", RARE, "2"):
        send(game, move)
    expect(status(game)).to_contain_text("Your 3 moves will be played")
    host.released.set()
    heard(game, "1", RARE, "2")
    assert page.evaluate(MISSED_MARK) == 1


def test_a_timer_rests_in_the_wait_after_a_miss_and_then_runs_on(page, host):
    host.faults[WHOLE] = "held"
    stop_the_clock(page)
    game = visit(page, host, "ticking/")
    ticks = game.locator(".rb-picture")
    page.clock.run_for(1_000)
    expect(ticks).to_have_text("1")
    send(game, RARE)
    eventually(lambda: page.evaluate("sessionStorage.length"))  # The move has been kept.
    page.clock.run_for(4_000)
    host.released.set()
    expect(status(game)).to_have_text(f"Heard {ANSWER}", timeout=60_000)
    page.clock.run_for(1_000)
    expect(ticks).to_have_text("2")
    assert saved(game)["now"]["moves"] == ["tick", RARE, "tick"]


def test_a_game_plays_on_while_its_neighbour_waits_after_a_miss(page, host):
    host.faults[WHOLE] = "held"
    first = visit(page, host, "two/")
    second = ready(page.locator("[data-widget]").last)
    press(second, "1")
    send(first, RARE)
    waits_for_the_whole_runtime(first)
    press(second, "2")
    expect(status(second)).to_have_text("Heard 1 2")
    host.released.set()
    heard(first, RARE)
    send(second, RARE)
    heard(second, "1", "2", RARE)
    assert host.count(SLICE) == host.count(WHOLE) == 1


@pytest.mark.parametrize(("move", "told"), [("spin for ever", "stuck"), ("break down", "as asked")])
def test_a_game_that_hangs_or_raises_on_its_slice_fails_alone(page, host, move, told):
    def has_failed():
        if told == "stuck" and first.get_attribute("data-state") == "ready":
            page.clock.run_for(5_000)
        return first.get_attribute("data-state") == "failed"

    page.clock.install()
    first = visit(page, host, "two/")
    second = ready(page.locator("[data-widget]").last)
    for game in (first, second):
        press(game, "1")
    send(first, move)
    eventually(has_failed)
    expect(status(first)).to_contain_text(told)
    press(second, "2")
    heard(second, "1", "2")
    button(first, "Try again").click()
    heard(first, "1")


def test_offline_a_miss_is_survived_once_the_whole_runtime_is_stored(offline_page, host):
    press(visit(offline_page, host), "1")
    keep_everything(offline_page)
    host.unplug()
    game = visit(offline_page, host)
    press(game, "2")
    assert offline_page.evaluate(MISSED_MARK) == 0
    send(game, RARE)
    heard(game, "1", "2", RARE)


def test_offline_the_whole_runtime_stands_in_for_a_slice_that_is_gone(offline_page, host):
    press(visit(offline_page, host), "1")
    keep_everything(offline_page)
    offline_page.evaluate(
        """async () => {
          const cache = await caches.open("riddlebook:/:runtime");
          for (const key of await cache.keys()) if (key.url.includes("/slice.")) cache.delete(key);
        }"""
    )
    host.unplug()
    game = visit(offline_page, host)
    press(game, "2")
    heard(game, "1", "2")
    assert offline_page.evaluate(SLICED_MARK) == 0


@pytest.mark.parametrize("way", ["Try again", "reload"])
def test_offline_without_the_whole_runtime_a_miss_says_so_and_loses_no_move(
    offline_page, host, way
):
    host.faults[WHOLE] = "hang_up"
    visit(offline_page, host)
    eventually(lambda: offline_page.evaluate(IN_COPY, host.url))
    host.unplug()
    game = visit(offline_page, host)
    assert press(game, "1") == "Heard 1"
    send(game, RARE)
    expect(game).to_have_attribute("data-state", "failed")
    expect(game.locator(".rb-wait")).to_contain_text("Check your connection")
    assert saved(game)["now"]["moves"] == ["1"]
    host.faults.clear()
    offline_page.reload() if way == "reload" else button(game, way).click()
    heard(game, "1", RARE)


@pytest.mark.parametrize(("moves", "after_ms"), [((), 5_000), (("1", "2"), 500)])
def test_the_whole_runtime_is_fetched_once_when_the_reader_idles_or_plays(
    page, host, moves, after_ms
):
    page.add_init_script(RETURNING)
    stop_the_clock(page)
    game = visit(page, host)
    for move in moves:
        press(game, move)
    page.clock.run_for(after_ms - 1)
    page.evaluate(CACHE_HAS_ANSWERED)
    assert host.count(REST_OF_PYTHON) == 0
    page.clock.run_for(1)
    eventually(lambda: {"python", "core", "riddlebook", "code"} <= {*page.evaluate(STORED)})
    assert [worker.url for worker in page.workers if "/worker." in worker.url] == []

    press(visit(page, host, "two/"), "3")
    page.clock.run_for(LONG_AFTER)
    send(game, RARE)
    heard(game, "3", RARE)
    assert [host.count(file) for file in (SLICE, WHOLE, r"/core\.", r"/code\.")] == [1] * 4


def test_a_whole_runtime_that_is_broken_is_not_fetched_again_at_each_move(new_page, host):
    host.faults[WHOLE] = "missing"
    page = new_page(errors=True)
    stop_the_clock(page)
    game = visit(page, host)
    for move in "123":
        press(game, move)
        page.clock.run_for(500)
        eventually(lambda: host.count(WHOLE))
        page.evaluate(CACHE_HAS_ANSWERED)
    assert host.count(WHOLE) == 1
    host.faults.clear()
    page.clock.run_for(LONG_AFTER)
    press(game, "1")
    page.clock.run_for(500)
    eventually(lambda: "python" in page.evaluate(STORED))


def test_under_save_data_the_whole_runtime_waits_for_a_miss(page, host):
    page.add_init_script(SAVING_DATA)
    page.clock.install()
    page.goto(host.url)
    game = page.locator("[data-widget]")
    expect(game.locator(".rb-wait")).to_have_text(re.compile(r"Touch the game.*\(0\.\d MB\)"))
    assert host.count(f"{SLICE}|{SLICE_WORKER}") == 0
    button(game, "1").click()
    heard(game, "1")
    page.clock.run_for(LONG_AFTER)
    page.evaluate(CACHE_HAS_ANSWERED)
    assert host.count(REST_OF_PYTHON) == 0
    send(game, RARE)
    heard(game, "1", RARE)


def test_a_page_without_a_game_fetches_no_python(offline_page, host):
    offline_page.clock.install()
    offline_page.goto(f"{host.url}words/")
    eventually(lambda: offline_page.evaluate(IN_COPY, offline_page.url))
    offline_page.clock.run_for(LONG_AFTER)
    offline_page.evaluate(CACHE_HAS_ANSWERED)
    assert host.count(f"{SLICE}|{SLICE_WORKER}|{REST_OF_PYTHON}") == 0


def test_a_readers_code_runs_on_the_whole_runtime_and_the_game_stays_on_its_slice(page, host):
    game = visit(page, host, "code/")
    press(game, "1")
    block = page.locator("[data-code]")
    assert "Finished" in editing.run(block, "import math; print(f'{math.erf(0.5):.4f}')")
    expect(editing.output(block)).to_have_text(ANSWER)
    press(game, "2")
    heard(game, "1", "2")
    assert (page.evaluate(MISSED_MARK), host.count(WHOLE)) == (0, 1)


def test_only_the_newest_slices_are_kept(page, host):
    page.add_init_script(RETURNING)
    visit(page, host)
    eventually(lambda: "slice" in page.evaluate(STORED))
    page.evaluate(
        """async () => {
          const cache = await caches.open("riddlebook:/:runtime");
          for (let old = 0; old < 30; old++) {
            await cache.put(`/assets/riddlebook/slice.${old}.wasm.gz`, new Response());
          }
        }"""
    )
    visit(page, host, "guess/")
    eventually(lambda: page.evaluate(STORED).count("slice") == 20)
    visit(page, host, "guess/")
    assert host.count(SLICE) == 2


def test_instant_navigation_swaps_slices_and_leaves_one_running(page, shared_site):
    def running():
        return [worker for worker in page.workers if "/slice." in worker.url]

    page.goto(shared_site(SITE, SLICED, theme=INSTANT).url, wait_until="networkidle")
    game = ready(page.locator("[data-widget]").first)
    press(game, "1")
    for link, slices in (("Two", 1), ("Guess", 3)):
        page.locator("article").get_by_role("link", name=link, exact=True).click()
        expect(page.locator("h1")).to_have_text(link)
        assert "50" in guess(ready(game), 50)
        page.go_back()
        expect(page.locator("h1")).to_have_text("Echo")
        press(ready(game), "2")
        assert page.evaluate(SLICED_MARK) == slices
    heard(game, "1", "2", "2")
    assert page.evaluate(MISSED_MARK) == 0
    eventually(lambda: page.evaluate("1") and len(running()) == 1)


def test_instant_navigation_in_the_wait_after_a_miss_loses_no_move(page, shared_site):
    held = []
    page.route(re.compile(WHOLE), lambda route: held.append(route))
    page.goto(shared_site(SITE, SLICED, theme=INSTANT).url)
    page.wait_for_function("window.document$")
    game = ready(page.locator("[data-widget]"))
    send(game, RARE)
    waits_for_the_whole_runtime(game)
    page.locator("article").get_by_role("link", name="Guess", exact=True).click()
    expect(page.locator("h1")).to_have_text("Guess")
    assert "50" in guess(ready(game), 50)
    page.go_back()
    expect(status(game)).to_contain_text("Your move will be played")
    (route,) = held
    route.continue_()
    heard(game, RARE)


def test_the_theme_starts_though_the_slice_never_comes(page, host):
    host.faults[SLICE] = "held"
    page.goto(host.url)
    page.wait_for_function("window.document$")
    expect(page.locator("[data-widget]")).to_have_attribute("data-state", "waiting")


def test_a_first_visit_asks_for_its_slice_once_and_before_the_host_has_come(page, host):
    host.faults = {r"/host\.\w+\.js": "held"}
    page.goto(host.url, wait_until="commit")
    eventually(lambda: host.count(SLICE))
    host.released.set()
    ready(page.locator("[data-widget]").first)
    assert host.count(SLICE) == 1


@pytest.mark.parametrize(("lesson", "visits"), [("hot-and-cold", 40), ("larger-number", 5)])
def test_our_lessons_rarer_paths_are_in_their_slices(lessons, lesson, visits):
    """Among these visits are a lucky guess, the cut game's finale, and a run of waiting times."""
    counts = compare(lessons.site, f"lessons/{lesson}/index.html", visits, 1)
    stock = [count for game, count in counts.items() if game.startswith("riddlebook.")]
    assert [(count["missed"], count["different"]) for count in stock] == [(0, 0), (0, 0)]


def test_a_game_that_is_seldom_finished_reopens_on_its_slice_once_it_has_been(lessons):
    counts = compare(lessons.site, "games/index.html", 20)
    assert (counts["widgets.hanoi"]["missed"], counts["widgets.hanoi"]["different"]) == (0, 0)
