"""A lesson printed without solutions, read back from its PDF."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from support.editing import run, write
from support.finishing import finish
from support.foot import set_name
from support.paper import has, lay_out_handout, printed, tick
from support.play import after, answer, guess, ready, wait_for_instant_navigation
from support.practice import THEME

# Each lesson's keys and results, in the forms in which its text or its games give them.
KEYS = {
    "hot-and-cold": ["1023", "1,023", "what is left is 75", "(low + high) // 2", "takes just 3"],
    "trench-coat": [
        *("745", "$490", "380.69", "380.70", "873", "222.6", "1,023"),
        *("lose the cheap ones", "2**guesses_left", "wins 511"),
    ],
    "larger-number": ["11/12", "1/12", "91.7", "0.917", "75%", "50 bins", "1/(2K)", "len(said)"],
}
GAP_ANSWERS = "block => [...block.querySelectorAll('.rb-filled > b')].map((b) => b.textContent)"
# Prose that is hidden on screen until it is asked for, apart from what sets a task.
WITHHELD = """() => [...document.querySelectorAll(
    ":is(.rb-hidden:not([data-handout]), .rb-feedback, .rb-slip, .rb-spoiler) > p"
  )].map((p) => p.textContent).filter((words) => words.length > 30)"""


def solve(block):
    match block.get_attribute("data-ask"):
        case "quiz":
            block.locator("[data-right] > label > input").check()
        case "gaps":
            boxes = block.get_by_role("textbox").all()
            for box, words in zip(boxes, block.evaluate(GAP_ANSWERS), strict=True):
                box.fill(words)
        case "order":
            block.scroll_into_view_if_needed()
            expect(block.locator("[data-ready]")).to_be_attached()
            for words in block.locator(".rb-answer li").all_text_contents():
                block.locator(".rb-chip").filter(has_text=re.compile(rf"^{words}$")).press("Enter")
                for key in ("End", "Enter"):
                    block.page.keyboard.press(key)
        case _:
            said = block.locator("> .rb-answer > p").first.text_content()
            block.get_by_role("textbox").fill(said.removeprefix("Answer: "))
    block.get_by_role("button", name="Check").click()
    expect(block).to_have_attribute("data-result", "right")


def complete(page):
    folds = page.locator("details:is(.rb-solution, .rb-hint, .aside)")
    folds.evaluate_all("all => all.forEach((each) => { each.open = true })")
    for game in page.locator("[data-widget][data-outcome]").all():
        if ready(game).get_attribute("data-widget") == "larger-number":
            after(game, game.locator(".rb-controls .rb-button:not(.rb-quiet)").first.click)
        finish(game)
        expect(game).to_have_attribute("data-outcome", re.compile("won|lost"))
    for slider in page.locator("[data-widget]:not([data-outcome]) [type=range]").all():
        slider.press("End")
    for block in page.locator("[data-ask]").all():
        solve(block)
    strategy = page.locator("[data-code=strategy]")
    run(strategy, strategy.locator(".rb-solution code").text_content() + "# Priya wrote this")
    expect(strategy).to_have_attribute("data-result", "right")
    set_name(page, "Priya")


@pytest.mark.parametrize("name", KEYS)
def test_a_completed_lesson_prints_every_task_and_no_key(page, lessons, name):
    page.goto(f"{lessons.url}lessons/{name}/")
    tick(page).uncheck()
    untouched = printed(page)
    complete(page)
    handout = printed(page)
    # Where a page breaks decides the order in which a PDF holds its text.
    assert Counter(handout.replace(" ", "")) == Counter(untouched.replace(" ", ""))
    secrets = [*KEYS[name], *page.evaluate(WITHHELD), "Priya"]
    without_port = handout.replace(" ", "").replace(lessons.url, "")
    assert [words for words in secrets if has(without_port, words)] == []

    course = json.loads((lessons.site / "assets/riddlebook/course.json").read_bytes())
    (tasks,) = (each["tasks"] for each in course["lessons"] if name in each["path"])
    named = ":is(.rb-title, .rb-listing)"  # An exercise has no title.
    titles = [page.locator(f"#{task['id']} {named}").first.text_content() for task in tasks]
    assert len(titles) >= 10
    assert [title for title in titles if not has(handout, title)] == []

    # The same reading does find keys where there are some.
    tick(page).check()
    with_solutions = printed(page)
    assert has(with_solutions, "Priya wrote this")
    assert sum(has(with_solutions, key) for key in KEYS[name]) >= 4


LESSON = """
    # Sums

    The total is <spoiler>**forty-two**</spoiler> in all.
    <spoiler>It is even.</spoiler> Go on.[^kept]

    ```widget
    id: game
    name: hot-cold
    title: Find it
    ```

    ```widget
    id: explorer
    name: coat-explorer
    title: Look around
    ```

    /// quiz | Which is a colour?
        id: pick
        shuffle: true

    - [x] Green
    - [ ] Chair

        SECRET feedback

    - [ ] Table
    - [ ] Spoon
    - [ ] Plate

    SECRET explanation

    //// question | Follow-up in an explanation?
        answer: 5
    ////
    ///

    /// question | Six sevens?
        id: typed
        answer: 42
        slips:
          13: SECRET slip
    ///

    /// gaps | Fill it in.
    A cat has <spoiler>SECRET [[4]]</spoiler> legs.
    ///

    ```python exercise id=code
    total = ...
    # solution
    total = 42  # SECRET
    # checks
    assert total == 42
    ```

    /// hint | Start small
    SECRET hint

    //// solution
    ///// question | Two folds deep?
        answer: 2
    /////
    ////
    ///

    /// solution | For the keen
        handout: true

    Read this first.

    //// spoiler
    SECRET within
    ////
    ///

    <details name="one" markdown><summary>Aside</summary>

    /// question | In a plain fold?
        answer: 3
    ///

    </details>

    <details name="one" markdown open><summary>Another</summary>Open already.</details>

    === "Near"

        In the first tab.

    === "Far"

        /// question | In a far tab?
            answer: 4
        ///

    ??? note "Emptied fold"

        /// spoiler
        SECRET folded
        ///

    ## The solution

    ### In brief

    /// solution
    SECRET solution
    ///

    /// spoiler
    ### SECRET heading

    SECRET passage.[^secret]

    //// question | In a spoiler?
        answer: 6
    ////
    ///

    ## Emptied section

    ### Emptied part

    - <spoiler>SECRET item.</spoiler>

    ## Why is it even?

    /// solution
    SECRET reason
    ///

    ## Last words

    /// spoiler
    SECRET ending
    ///

    [^secret]: SECRET note
    [^kept]: A harmless note.
"""
SITE = {
    "index.md": LESSON,
    "plain.md": "# Plain\n\nIt comes to <spoiler>SECRET</spoiler> in all.",
}
EXTENSIONS = ["md_in_html", "footnotes", "admonition", "pymdownx.details"]
EXTENSIONS += [{"pymdownx.tabbed": {"alternate_style": True}}]
# The theme and the editor draw parts of their own at any time, so only the lesson's are looked at.
STATE = """() => ({
  parts: [...document.querySelectorAll("article :is(.rb-block, .rb-added, details, li, h2, p)")]
    .map((each) => [each.tagName, each.id, each.open, each.name, each.value, each.dataset.leftOut]),
  boxes: [...document.querySelectorAll("article input")].map((box) => [box.value, box.checked]),
  focus: document.activeElement.closest(".rb-block").id,
  scrollY,
})"""


@pytest.fixture
def site(shared_site):
    return shared_site(SITE, theme=THEME, markdown_extensions=EXTENSIONS)


def test_a_handout_has_every_task_and_nothing_that_answers_one(page, site):
    page.goto(site.url)
    tick(page).uncheck()
    for widget in page.locator("[data-widget]").all():
        ready(widget)
    guess(page.locator("#game"), 37)
    page.get_by_label("Chair").check()
    page.locator("#pick > form").get_by_role("button", name="Check").click()
    expect(page.get_by_text("SECRET feedback")).to_be_visible()
    assert answer(page.locator("#typed"), "13") == "wrong"
    write(page.locator("#code"), "total = 'MINE'")
    page.locator("#typed input").fill("987654")
    page.wait_for_function("window.document$")

    before = page.evaluate(STATE)
    handout = printed(page)
    for part, now in page.evaluate(STATE).items():
        assert now == before[part]
    wanted = [
        *("Name Date", "The total is in all. Go on.", "Find it", f"Play it at {site.url}#game"),
        *(f"Look around Try it at {site.url}#explorer", "Follow-up in an explanation?"),
        *("Six sevens?", "A cat has legs.", "total = ...", "Start small", "Two folds deep?"),
        *("For the keen", "Read this first.", "In a plain fold?", "Open already.", "In a far tab?"),
        *("In a spoiler?", "Why is it even?", "A harmless note."),
        "".join(page.locator("#pick .rb-choice").all_text_contents()),
    ]
    assert [words for words in wanted if not has(handout, words)] == []
    unwanted = ["SECRET", "forty-two", "It is even", "MINE", "987654", "than 37", "Best play"]
    unwanted += ["Emptied", "Last words"]
    assert [words for words in unwanted if has(handout, words)] == []

    lay_out_handout(page)
    expect(page.locator(".rb-blank input:checked")).to_have_count(0)
    expect(page.locator(".rb-withheld:visible")).to_have_count(1)
    expect(page.locator("[data-gap]:visible")).to_have_count(1)
    expect(page.locator("[data-code] > .rb-ruled:visible > *")).to_have_count(8)
    expect(page.locator("#why-is-it-even + .rb-ruled")).to_be_visible()
    page.emulate_media(media="screen")
    expect(page.locator(".rb-added, [data-left-out]")).to_have_count(0)

    tick(page).check()
    whole = printed(page)
    wanted = ["forty-two", "SECRET solution", "SECRET folded", "In a plain fold?", "Open already."]
    assert [words for words in [*wanted, "MINE", "Emptied section"] if not has(whole, words)] == []
    assert not has(whole, "Name Date")


def test_the_tick_lasts_and_the_print_button_obeys_it(page, site):
    page.goto(site.url + "plain/")
    expect(tick(page)).to_be_checked()
    assert has(printed(page), "It comes to SECRET in all.")
    other = page.context.new_page()
    other.goto(site.url + "plain/")
    tick(other).uncheck()
    expect(tick(page)).not_to_be_checked()
    other.close()

    page.reload()
    expect(tick(page)).not_to_be_checked()
    page.evaluate("""addEventListener("beforeprint", () => {
      window.withheld = document.querySelectorAll(".rb-withheld").length;
    })""")
    page.get_by_role("button", name="Print", exact=True).click()
    page.wait_for_function("window.withheld === 1")

    wait_for_instant_navigation(page)
    page.evaluate("window.samePage = true")
    page.locator(".md-footer__link--prev").click()
    expect(page.locator("h1")).to_have_text("Sums")
    expect(tick(page)).not_to_be_checked()
    handout = printed(page)
    assert page.evaluate("window.samePage")
    assert (handout.count("Date"), handout.count("Six sevens"), "SECRET" in handout) == (
        1,
        1,
        False,
    )
    tick(page).check()
    page.reload()
    expect(tick(page)).to_be_checked()


@pytest.mark.usefixtures("no_python")
def test_nothing_leaks_while_the_handouts_script_is_on_its_way(page, site):
    page.goto(site.url)
    tick(page).uncheck()
    page.route("**/foot.*.js", lambda route: None)
    page.reload()
    assert answer(page.locator("#typed"), "987654") == "wrong"
    early = printed(page)
    assert has(early, "Six sevens?")
    assert [words for words in ("SECRET", "987654", "Best play") if has(early, words)] == []


def test_each_engine_makes_a_handout_and_takes_it_back(driver, site, host_site):
    driver.go(host_site(site.site).url)
    driver.type("#typed input", "987654")
    driver.click("#pick .rb-choice")
    driver.click(".rb-tools > summary")
    driver.click(".rb-tick input")
    boxes = "[...document.querySelectorAll('%s input')].map((box) => box.checked || box.value)"
    before = driver.evaluate(boxes % ".rb-ask")
    driver.evaluate("dispatchEvent(new Event('beforeprint'))")
    blank = driver.evaluate(boxes % ".rb-blank")
    assert len(blank) > 10
    assert {True, "987654"} & set(blank) == set()
    assert driver.evaluate("document.querySelector('#last-words').hasAttribute('data-left-out')")
    driver.evaluate("dispatchEvent(new Event('afterprint'))")
    assert driver.evaluate(boxes % ".rb-ask") == before
    assert {True, "987654"} <= set(before)


BOXES = """() => [...document.querySelectorAll("article :is(h2, p, li, td, strong, math)")]
  .filter((each) => !each.closest(".rb-end"))
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""
MARKED = """
    # Marked

    /// spoiler
    ## A heading

    It is 2*3*4, or <spoiler>**$x^2$** and so</spoiler> on.

    - One
    - <spoiler>Two</spoiler>

    | A | B |
    |---|---|
    | <spoiler>1</spoiler> | 2 |
    ///

    The end.
"""


def test_marks_change_nothing_on_screen(page, shared_site):
    bare = re.sub(r"</?spoiler>|///( spoiler)?", "", MARKED)
    site, seen = shared_site({"marked.md": MARKED, "bare.md": bare, "index.md": "Home"}), []
    for name in ("marked", "bare"):
        page.goto(f"{site.url}{name}/")
        page.locator(".md-typeset__table").wait_for()
        page.evaluate("document.fonts.ready")
        boxes = [[round(n) for n in json.loads(box).values()] for box in page.evaluate(BOXES)]
        seen.append([*boxes, page.locator(".md-sidebar--secondary").inner_text()])
    assert seen[0] == seen[1]
    assert "A heading" in seen[0][-1]
