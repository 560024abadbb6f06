"""The foot of a lesson, and its card: what is solved, what is left, and what comes next."""

import json

import pytest
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.editing import editor, run
from support.foot import export_progress, open_tools, reset, set_name
from support.hosts import hosting
from support.play import (
    answer,
    guess,
    halve,
    press,
    ready,
    scrolls_sideways,
    tab_to,
    wait_for_instant_navigation,
)
from support.practice import FAR, SUMS, THEME, number_in
from support.waiting import eventually

PHONE = {"width": 360, "height": 640}
SCRIPT = r"/foot\.\w+\.js"
LONG_TITLE = "Is `<b>` a tag, in this title that is far too long for one line of a phone?"
IS_KEPT = "async () => Boolean(navigator.serviceWorker.controller && await caches.match(location))"
BOXES = """() => [...document.querySelectorAll(".rb-end > *, .md-footer")].map((part) => {
  const { top, height } = part.getBoundingClientRect();
  return [Math.round(top + scrollY), Math.round(height)];
})"""


def question(name, title, key):
    return f"/// question | {title}\n    id: {name}\n    answer: {key}\n///\n\n"


def lesson(title, order, body, more=""):
    return f"---\nsummary: All about {title}.\norder: {order}\n{more}---\n# {title}\n\n{body}"


DAYS = f"""
{question("week", "Days in a week?", 7)}
{question("long", LONG_TITLE, 1)}
/// question | What is twice {{{{ it.n }}}}?
    id: twice
    variants: sums.double
    answer: it.twice
///

//// hint
{question("hidden", "So it is 366 less what?", 1)}
////
{FAR}"""
PLAY = f"""
```widget
id: round
name: hot-cold
title: Find it
high: 1000
guesses: 10
```

```python exercise id=code
x = 0
# solution
x = 1
# checks
assert x == 1
```

```strategy
id: plan
name: hot-cold
starter: |
  def guess(low, high):
      return low
```
{FAR}"""
SITE = {
    "build_scripts/sums.py": SUMS,
    "docs/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"/>',
    "index.md": "# Home\n\n```lessons\n```",
    "days.md": lesson("Days", 1, DAYS),
    "play.md": lesson("Play", 2, PLAY, "picture: dot.svg\n"),
    "coda.md": lesson("Coda", 3, question("one", "One?", 1) + question("two", "Two?", 2)),
}


@pytest.fixture
def site(shared_site):
    return shared_site(SITE, limits={"stall": 600}, theme=THEME)


@pytest.fixture
def host(site):
    with hosting(site.site) as host:
        host.headers["Cache-Control"] = "no-store"
        yield host
        host.released.set()


def summary(page):
    return page.get_by_role("region", name="How you did")


def expect_summary(page, cheer, count, lines):
    expect(summary(page).locator("p")).to_have_text([cheer, count])
    expect(summary(page).get_by_role("link")).to_have_text(lines)


def card_says(page, title):
    return page.locator(".rb-card", has_text=title).locator(":is(.rb-progress, .rb-left):visible")


def test_the_summary_and_the_card_follow_a_reader_through_a_lesson(new_page, site):
    page = new_page(viewport=PHONE)
    home = page.context.new_page()
    home.goto(site.url)
    page.goto(site.url + "days/")
    expect_summary(page, "Ready to play?", "3 stars to win", ["Days in a week? Not started"])
    expect(card_says(home, "Days")).to_have_count(0)
    height = summary(page).bounding_box()["height"]

    answer(page.locator("#week"), "8")
    tried = ["Days in a week? Tried. Have another go!"]
    expect_summary(page, "Good start!", "3 stars to win", tried)
    expect(card_says(home, "Days")).to_have_text(["0 of 3 done", "1 tried · 2 not started"])

    answer(page.locator("#week"), "7")
    answer(page.locator("#long"), "1")
    answer(page.locator("#long"), "2")  # What has been solved stays so.
    n = number_in(page.locator("#twice"))
    expect_summary(page, "Just one to go!", "2 of 3 solved", [f"What is twice {n}? Not started"])
    expect(card_says(home, "Days")).to_have_text(["2 of 3 done", "1 not started"])

    answer(page.locator("#twice"), str(2 * n))
    expect_summary(page, "You did it!", "3 of 3 solved", ["Hidden extra 1 Not started"])
    expect(card_says(home, "Days")).to_have_text(["3 of 3 done", "All solved!"])
    assert violations_in_both_schemes(page, ".rb-end") == []

    summary(page).get_by_role("link").click()
    expect(page.locator("#hidden")).to_be_in_viewport()
    expect(page.locator("#hidden")).to_be_focused()
    answer(page.locator("#hidden"), "1")
    expect_summary(page, "You did it!", "3 of 3 solved + 1 extra", [])
    expect(card_says(home, "Days")).to_have_text(["3 of 3 done", "All solved! · 1 extra solved"])
    assert summary(page).bounding_box()["height"] == height
    assert violations_in_both_schemes(home, ".rb-cards") == []

    page.reload()
    page.locator("#twice").get_by_role("button", name="Another like this").click()
    another = number_in(page.locator("#twice"))
    summary(page).get_by_role("button", name="See them all").click()
    lines = [
        "Days in a week? Solved",
        f"{LONG_TITLE.replace('`', '')} Solved first time",
        f"What is twice {another}? Solved first time",
        "Extra: So it is 366 less what? Solved first time",
    ]
    expect_summary(page, "You did it!", "3 of 3 solved + 1 extra", lines)
    assert not scrolls_sideways(page)

    reset(home)
    expect(card_says(home, "Days")).to_have_count(0)
    expect(summary(page).locator("p")).to_have_text(["Ready to play?", "3 stars to win"])
    expect(summary(page)).not_to_contain_text("366")


def test_a_game_or_code_counts_only_once_it_is_solved_and_then_stays_so(page, site):
    home = page.context.new_page()
    home.goto(site.url)
    page.goto(site.url + "play/")
    game, code, plan = ready(page.locator("#round")), page.locator("#code"), page.locator("#plan")
    for number in range(1, 11):
        guess(game, number)
    expect(game).to_have_attribute("data-outcome", "lost")
    run(code, "x = 2")
    run(plan)
    expect(card_says(home, "Play")).to_have_text(["0 of 3 done", "3 tried"])

    press(game, "Play again")
    halve(game, high=1000)
    press(game, "Play again")
    run(code, "x = 1")
    editor(code).press("Space")
    editor(code).press("Backspace")
    run(plan, "def guess(low, high): return (low + high) // 2")
    lines = ["Find it Solved", "Code: Play Solved", "Strategy: Play Solved"]
    expect_summary(page, "You did it!", "3 of 3 solved", lines)
    expect(card_says(home, "Play")).to_have_text(["3 of 3 done", "All solved!"])


def test_work_on_a_task_that_has_since_changed_counts_for_nothing(page, site):
    page.goto(site.url + "coda/")
    answer(page.locator("#one"), "1")
    answer(page.locator("#two"), "2")
    page.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => key.endsWith("#two"));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), edition: "older" });
    }""")
    page.reload()
    lines = ["One? Solved first time", "Two? Not started"]
    expect_summary(page, "Just one to go!", "1 of 2 solved", lines)
    page.goto(site.url)
    expect(card_says(page, "Coda")).to_have_text(["1 of 2 done", "1 not started"])


def test_the_tools_are_folded_and_the_name_is_text_beside_export(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(site.url + "coda/")
    expect(summary(page)).to_be_visible()
    expect(page.locator(".rb-end").get_by_role("button")).to_have_count(0)
    before = page.evaluate(BOXES)
    tab_to(page.locator("summary", has_text="Your work"))
    assert page.evaluate(BOXES) == before  # The theme gives a class to each link on the way.
    for key in ("Enter", "Tab"):
        page.keyboard.press(key)
    name = page.get_by_label("Your name")
    expect(name).to_be_focused()
    page.keyboard.type("<i>nps/ë")  # The theme has its own uses for these keys.
    box, button = name.bounding_box(), page.get_by_text("Export progress").bounding_box()
    assert box["x"] + box["width"] < button["x"]
    assert box["y"] < button["y"] + button["height"] / 2 < box["y"] + box["height"]
    assert violations_in_both_schemes(page, ".rb-end") == []

    page.reload()
    answer(page.locator("#one"), "1")
    answer(page.locator("#two"), "2")
    expect(summary(page)).to_contain_text("You did it, <i>nps/ë!")
    expect(page.locator(".rb-whose")).to_have_text("Name: <i>nps/ë")

    height = summary(page).bounding_box()["height"]
    for wide in ("W" * 12, "王" * 12, "W" * 80):
        set_name(page, wide)
        assert summary(page).bounding_box()["height"] == height
        assert not scrolls_sideways(page)
    reset(page)
    expect(name).to_have_value("")
    expect(page.locator(".rb-whose")).to_be_hidden()


@pytest.mark.usefixtures("no_python")
def test_each_lesson_leads_on_to_the_next_under_instant_navigation(page, site):
    page.goto(site.url + "days/")
    wait_for_instant_navigation(page)
    page.evaluate("window.isSameLoad = true")
    set_name(page, "Ada")
    for words, path in [
        ("Next lesson Play All about Play.", "play/"),
        ("Next lesson Coda All about Coda.", "coda/"),
        ("That was the last lesson See all the lessons", ""),
    ]:
        expect(page.locator(".rb-end")).to_have_count(1)
        expect(summary(page)).to_have_css("border-top-width", "2px")
        page.get_by_role("link", name=words).click()
        expect(page).to_have_url(site.url + path)
        expect(page.get_by_role("link", name=words)).to_have_count(0)
        expect(open_tools(page).get_by_label("Your name")).to_have_value("Ada")
    expect(page.locator(".rb-summary, .rb-onward")).to_have_count(0)
    page.go_back()
    expect_summary(
        page, "Ready to play?", "2 stars to win", ["One? Not started", "Two? Not started"]
    )
    assert page.evaluate("window.isSameLoad")


@pytest.mark.parametrize("width", [320, 1280])
def test_nothing_moves_when_the_foot_comes(new_page, host, width):
    page = new_page(viewport={"width": width, "height": 640})
    host.faults[SCRIPT] = "held"
    for path in ("days/", "coda/"):
        host.released.clear()
        page.goto(host.url + path)
        expect(page.locator(".rb-tools > div")).to_have_text("One moment…")
        before = page.evaluate(BOXES)
        host.released.set()
        expect(summary(page)).to_be_visible()
        assert page.evaluate(BOXES) == before


@pytest.mark.usefixtures("no_python")
def test_it_waits_for_a_starting_game_unless_the_reader_comes_looking(page, host):
    page.clock.install()
    page.goto(host.url + "play/")
    expect(page.locator(".rb-tools")).to_be_visible()
    page.clock.run_for(3000)
    expect(page.locator(".rb-tools > div")).to_be_empty()
    assert host.count(SCRIPT) == 0
    page.locator(".rb-tools").scroll_into_view_if_needed()
    expect(summary(page)).to_be_visible()


def test_a_failed_download_says_so_and_can_be_tried_again(new_page, host):
    page = new_page(errors=True)
    host.faults[SCRIPT] = "broken"
    page.goto(host.url + "coda/")
    answer(page.locator("#one"), "1")
    # Unfolding tries again, a moment after the click. That try must fail too.
    fold = page.locator(".rb-tools")
    fold.evaluate("fold => fold.addEventListener('toggle', () => { fold.dataset.heard = '' })")
    page.locator("summary", has_text="Your work").click()
    expect(fold).to_have_attribute("data-heard", "")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect(summary(page)).to_contain_text("1 of 2 solved")
    assert len(json.loads(export_progress(page))["blocks"]) == 1


def test_it_works_offline_after_one_visit(new_page, host):
    page = new_page(errors=True, service_workers="allow")
    host.faults["dot.svg"] = "missing"  # As if the reader had not come as far as the picture.
    page.goto(host.url + "days/")
    eventually(lambda: page.evaluate(IS_KEPT))
    host.unplug()
    page.reload()
    answer(page.locator("#week"), "7")
    expect(summary(page)).to_contain_text("1 of 3 solved")
    assert len(json.loads(export_progress(page))["blocks"]) == 1
    page.locator(".rb-onward").scroll_into_view_if_needed()
    expect(page.locator(".rb-onward")).to_contain_text("Next lesson Play")
    expect(page.locator(".rb-onward img")).to_have_count(0)
