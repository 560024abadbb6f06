"""WCAG 2.2 AA, narrow screens and paper."""

import pytest
from playwright.sync_api import expect

from support.play import guess, halve, ready, scrolls_sideways
from support.sites import ROOT

PAGES = ["", "lessons/hot-and-cold/", "lessons/trench-coat/", "lessons/larger-number/", "authors/"]
AXE = ROOT / "widgets/host/node_modules/axe-core/axe.min.js"
SMALL_TARGETS = """() => [...document.querySelectorAll(
    ".rb-block :is(button, select, summary, input:not([type=radio], [type=checkbox]), .rb-choice)"
  )].filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.5;
  }).map((control) => control.outerHTML.slice(0, 120))"""


def violations(page):
    if not page.evaluate("!!window.axe"):
        page.add_script_tag(path=AXE)
    page.wait_for_function("window.document$")
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_function(
        """document.getAnimations().every(
          (each) => each.playState !== "running" || each.timeline !== document.timeline)"""
    )
    found = page.evaluate("axe.run({ rules: { 'target-size': { enabled: true } } })")["violations"]
    return [
        (v["id"], [(n["html"][:150], n["failureSummary"]) for n in v["nodes"][:3]]) for v in found
    ]


def play_a_little(page):
    for summary in page.locator(".rb-solution > summary, .rb-hint > summary").all():
        summary.evaluate("summary => { summary.parentElement.open = true }")
    for widget in page.locator("[data-widget]").all():
        ready(widget)
        if widget.get_by_label("Your guess").count():
            guess(widget, 2)
        elif (buttons := widget.locator(":is(.rb-picture, .rb-controls) button:visible")).count():
            buttons.first.click()
    for block in page.locator("[data-quiz], [data-question]").all():
        field = block.locator("input").first
        field.fill("123456") if field.get_attribute("type") == "text" else field.check()
        block.get_by_role("button", name="Check").first.click()


def play_to_the_end(page):
    for widget in page.locator("[data-widget][data-outcome]").all():
        if widget.get_by_label("Your guess").count():
            for number in range(3, 13):
                if widget.get_attribute("data-outcome") == "playing":
                    guess(widget, number)
        for _ in range(12):
            if widget.get_attribute("data-outcome") == "playing":
                widget.evaluate(
                    """root => {
                      root.dispatchEvent(new Event("input"));
                      root.querySelector(".rb-button:not(.rb-quiet)")?.click();
                    }"""
                )
                page.wait_for_timeout(40)
    for block in page.locator("[data-quiz]").all():
        for right in block.locator("[data-right] > label > input").all():
            right.check()
        block.get_by_role("button", name="Check").first.click()


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing_before_during_or_after_play(new_page, lessons, path, scheme, width):
    size = {"width": width, "height": 800}
    page = new_page(color_scheme=scheme, viewport=size, reduced_motion="reduce")
    page.goto(lessons.url + path)
    for stage in (lambda page: None, play_a_little, play_to_the_end):
        stage(page)
        assert violations(page) == []
        assert page.evaluate(SMALL_TARGETS) == []
        assert not scrolls_sideways(page)


@pytest.mark.parametrize(("scheme", "width"), [("dark", 320), ("light", 1280)])
@pytest.mark.parametrize("path", ["lessons/hot-and-cold/", "404.html"])
def test_axe_finds_nothing_in_the_themes_other_layouts(new_page, lessons, path, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto(lessons.url + path)
    assert violations(page) == []


def test_reduced_motion_is_respected(new_page, lessons):
    page = new_page(reduced_motion="reduce")
    page.goto(lessons.url + PAGES[1])
    game = ready(page.locator("#big-round"))
    halve(game)
    assert game.evaluate("root => root.getAnimations({ subtree: true }).length") == 0


@pytest.mark.parametrize("path", PAGES[1:4])
def test_a_lesson_prints_as_a_handout_with_or_without_solutions(new_page, lessons, path):
    page = new_page(color_scheme="dark")
    page.goto(lessons.url + path)
    article = page.locator("article")
    page.emulate_media(media="print")
    expect(article.locator("button:visible:not(.rb-tiles *), select:visible")).to_have_count(0)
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

    page.emulate_media(media="screen")
    page.get_by_label("Print with solutions").uncheck()
    page.emulate_media(media="print")
    expect(article.locator(":is(.rb-hidden, .rb-feedback):visible")).to_have_count(0)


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
