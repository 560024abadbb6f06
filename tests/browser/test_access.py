"""WCAG 2.2 AA, narrow screens and paper."""

import re

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.finishing import carry, finish
from support.play import after, guess, halve, press, ready, scrolls_sideways

PAGES = ["lessons/hot-and-cold/", "lessons/trench-coat/", "lessons/larger-number/"]
PAGES += ["authors/", "questions/", "python/", "games/"]
LESSONS = [path for path in PAGES if path.startswith("lessons/")]
SMALL_TARGETS = """() => [...document.querySelectorAll(
    ".rb-block :is(button, select, summary, input:not([type=radio], [type=checkbox]), .rb-choice)"
  )].filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.5;
  }).map((control) => control.outerHTML.slice(0, 120))"""


def audit(page):
    page.wait_for_function("window.document$")
    expect(page.locator(":not([data-ready]) > .rb-how:visible")).to_have_count(0)
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert not scrolls_sideways(page)


def play_a_little(page):
    hidden = page.locator("details:is(.rb-solution, .rb-hint, .aside)")
    hidden.evaluate_all("all => all.forEach((each) => { each.open = true })")
    for widget in page.locator("[data-widget]").all():
        ready(widget)
        if widget.get_by_label("Your guess").count():
            guess(widget, 2)
        elif (slider := widget.get_by_role("slider").first).count():
            for key in ("Home", "PageUp"):
                slider.press(key)
        elif widget.get_attribute("data-widget") == "hanoi":
            carry(widget, 1, "C")
        else:
            after(widget, widget.locator(".rb-button:not(.rb-quiet), .rb-cell").first.click)
    for block in page.locator("[data-ask]").all():
        for box in block.get_by_role("textbox").all():
            box.fill("123456")
        if (option := block.locator(".rb-choice > input").first).count():
            option.check()
        block.get_by_role("button", name="Check").first.click()
        expect(block).to_have_attribute("data-result", re.compile("right|wrong|unmarked"))


def play_to_the_end(page):
    games = page.locator("[data-widget][data-outcome]").all()
    assert games or page.url.endswith(("questions/", "python/"))
    for game in games:
        finish(game)
        expect(game).to_have_attribute("data-outcome", re.compile("won|lost"))
        expect(game.locator("[data-again]").first).to_be_visible()
    for quiz in page.locator("[data-quiz]").all():
        for wrong in quiz.locator(":not([data-right]) > label > [type=checkbox]").all():
            wrong.uncheck()
        for right in quiz.locator("[data-right] > label > input").all():
            right.check()
        quiz.get_by_role("button", name="Check").first.click()
        expect(quiz).to_have_attribute("data-result", "right")


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing_before_during_or_after_play(new_page, lessons, path, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto(lessons.url + path)
    audit(page)
    play_a_little(page)
    audit(page)
    play_to_the_end(page)
    audit(page)


@pytest.mark.parametrize(
    ("path", "scheme", "width"),
    [
        ("", "light", 320),
        ("", "dark", 1280),
        *((path, "dark", 320) for path in (LESSONS[0], "404.html")),
        *((path, "light", 1280) for path in (LESSONS[0], "404.html")),
    ],
)
def test_axe_finds_nothing_in_the_themes_other_layouts(new_page, lessons, path, scheme, width):
    size = {"width": width, "height": 800}
    page = new_page(color_scheme=scheme, viewport=size, reduced_motion="no-preference")
    page.goto(lessons.url + path)
    audit(page)


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_axe_finds_nothing_on_the_page_for_teachers(new_page, lessons, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto(lessons.url + "teachers/")
    expect(page.locator("[data-marks]").get_by_role("button", name="Download CSV")).to_be_visible()
    audit(page)


@pytest.mark.parametrize("path", PAGES)
def test_code_needs_no_sideways_scrolling(new_page, lessons, path):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(lessons.url + path)
    page.locator("details").evaluate_all("all => all.forEach((each) => { each.open = true })")
    listings = page.locator("pre:visible, pre > code:visible")
    overflow = listings.evaluate_all("all => all.map((pre) => pre.scrollWidth - pre.clientWidth)")
    assert max(overflow) <= 0


def test_reduced_motion_is_respected(new_page, lessons):
    page = new_page(reduced_motion="reduce")
    page.goto(lessons.url + LESSONS[0])
    game = ready(page.locator("#big-round"))
    game.evaluate("""root => {
      window.motions = 0;
      for (const type of ["animationstart", "transitionrun"]) {
        root.addEventListener(type, () => motions++);
      }
    }""")
    halve(game)
    assert game.evaluate("root => root.getAnimations({ subtree: true }).length") == 0
    assert page.evaluate("new Promise(requestAnimationFrame).then(() => motions)") == 0

    page.emulate_media(reduced_motion="no-preference")
    press(game, "Play again")
    guess(game, 50)
    page.wait_for_function("motions > 0")


@pytest.mark.parametrize("path", LESSONS)
def test_a_lesson_prints_whole_with_its_solutions(new_page, lessons, path):
    page = new_page(color_scheme="dark")
    page.goto(lessons.url + path)
    article = page.locator("article")
    page.emulate_media(media="print")
    controls = "button:visible:not(.rb-tiles *, .rb-chip), select:visible"
    expect(article.locator(controls)).to_have_count(0)
    for selector in (
        ".rb-steps > li",
        ".rb-figure > svg",
        ".rb-solution > p",
        ".rb-game > .rb-say",
        "math",
    ):
        assert article.locator(f"{selector}:visible").count() == article.locator(selector).count()
    assert article.locator(".rb-solution > p:visible").count() > 0
    ink = page.locator(".rb-game").first.evaluate("game => getComputedStyle(game).color")
    assert ink == "rgb(30, 27, 58)"


def test_wide_maths_scrolls_by_keyboard_and_the_page_does_not(new_page, publish):
    page = new_page(viewport={"width": 320, "height": 600})
    wide = "+".join(rf"\frac{{a_{{{n}}}}}{{b}}" for n in range(30))
    page.goto(publish(rf"$$\boxed{{{wide}}}$$" + "\n\nShort: $x$."))
    formula = page.locator(".rb-math[tabindex]")
    expect(formula).to_have_count(1)
    formula.press("ArrowRight")
    page.wait_for_function("math => math.scrollLeft > 0", arg=formula.element_handle())
    assert not scrolls_sideways(page)


def test_a_wide_table_beside_a_game_can_be_reached_by_keyboard(new_page, publish):
    page = new_page(viewport={"width": 320, "height": 600})
    table = "\n".join(cell * 12 + "|" for cell in ("|Heading", "|-", "|1"))
    page.goto(publish(f"```widget\nname: hot-cold\n```\n\n{table}"))
    expect(page.locator(".md-typeset__scrollwrap")).to_have_attribute("tabindex", "0")
