"""A turtle's picture in the built page, and a reader's run, animated."""

from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.editing import BOTH_THEMES, button, prompt, run, start, verdict
from support.play import scrolls_sideways
from support.sketches import LOOK

LESSON = """
# Turtle

```python run id=house
from turtle import *
bgcolor("skyblue")
color("black", "yellow")
begin_fill()
for side in range(4):
    forward(100)
    left(90)
end_fill()
for family, align in (("Verdana", "left"), ("Times", "right"), ("Courier", "center")):
    write("WIDE  words\\nand more" * 2, align=align, font=(family, 20, "bold"))
    write("Mummy & me <3" * 2, align=align, font=(family, 20, "bold", "italic"))
```
"""
SKIP, WATCH = "Skip to the end", "Watch it being drawn"
# The page's frames come only when a test asks for them, each 20 ms after the last.
STEPPED_FRAMES = """() => {
  let now = performance.now(), last = 0;
  const waiting = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (call) => (waiting.set(++last, call), last);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.pass = (frames) => {
    for (; frames > 0; frames--) {
      now += 20;
      for (const [id, call] of [...waiting]) waiting.delete(id) && call(now);
    }
  };
}"""
IS_WHOLE = """(svg) => {
  const [drawn, view] = [svg.querySelector("g").getBBox(), svg.viewBox.baseVal];
  return drawn.x >= view.x && drawn.x + drawn.width <= view.x + view.width
    && drawn.y >= view.y && drawn.y + drawn.height <= view.y + view.height;
}"""
PLACES = """(row) => [...row.children].map((each) =>
  each.offsetParent && [each.offsetLeft, each.offsetTop - row.offsetTop])"""
SEEN_AFTER_SCROLL = """(svg, isWanted) => new Promise((done) => {
  isWanted ? svg.scrollIntoView() : scrollTo(0, 0);
  new IntersectionObserver((changes) =>
    changes.at(-1).isIntersecting === isWanted && setTimeout(done)).observe(svg.parentNode);
})"""
# The green band is far up the pile, and only the blue one is at its top.
CROWDED = """\
from turtle import *
bgcolor("yellow"); hideturtle(); penup(); setx(-500); dot(1, "yellow"); setx(500); dot(1, "yellow")
for x, ink, dots in ((-200, "red", 9000), (0, "#0f0", 300), (200, "blue", 200)):
    setx(x); [dot(220 + n % 2, ink) for n in range(dots)]"""
PHONE = {"width": 360, "height": 2000}


@pytest.fixture
def site(shared_site):
    return shared_site(LESSON, limits={"run": 100}, theme=BOTH_THEMES)


def opened(site, page):
    page.goto(site.url)
    block = page.locator("#house")
    return block, block.locator("svg.rb-turtle:visible")


def frames(svg, count):
    svg.page.evaluate(f"pass({count})")
    return svg.evaluate(LOOK)


def test_the_built_picture_needs_no_script_and_cuts_nothing_off(site, new_page):
    page = new_page(java_script_enabled=False, color_scheme="dark", viewport=PHONE)
    block, svg = opened(site, page)
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(block.get_by_role("img", name="a filled shape, in yellow")).to_be_visible()
        expect(svg.locator("rect")).to_have_css("fill", "rgb(135, 206, 235)")
        assert svg.evaluate(IS_WHOLE)
        assert not scrolls_sideways(page)


def test_a_run_is_drawn_bit_by_bit_in_one_box_and_ends_as_the_built_picture(site, new_page):
    page = new_page(reduced_motion="no-preference", viewport=PHONE)
    block, svg = opened(site, page)
    built, label = svg.evaluate(LOOK), svg.get_attribute("aria-label")
    page.evaluate(STEPPED_FRAMES)
    run(block)
    expect(button(block, SKIP)).to_be_visible()
    box, fill = svg.bounding_box(), svg.locator("path[fill='#ffff00']:not([stroke])")
    assert frames(svg, 10) != frames(svg, 1)
    assert (fill.count(), svg.get_attribute("aria-label")) == (0, label)
    assert frames(svg, 100) == built
    assert (fill.count(), svg.bounding_box()) == (1, box)

    def print_it():
        page.evaluate("dispatchEvent(new Event('beforeprint'))")

    def hide_it():
        page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    for finish in (lambda: button(block, SKIP).dispatch_event("click"), print_it, hide_it):
        button(block, WATCH).press("Enter")
        assert frames(svg, 10) != built
        finish()
        assert frames(svg, 0) == built
        expect(button(block, WATCH)).to_be_focused()


def test_prompts_stop_and_errors_leave_what_was_drawn(site, new_page):
    page = new_page(viewport=PHONE)
    block, svg = opened(site, page)
    red, blue = (svg.locator(f"path[stroke='{ink}']:not([fill])") for ink in ("#ff0000", "#0000ff"))
    start(block, "from turtle import *\nwhile True: color(input('Ink?')); fd(300); left(99)")
    for ink, line in (("red", red), ("blue", blue)):
        block.get_by_label("Ink?").fill(ink, timeout=120_000)
        page.keyboard.press("Enter")
        expect(line).to_have_count(1, timeout=60_000)
        assert svg.evaluate(IS_WHOLE)
    page.emulate_media(reduced_motion="no-preference")
    button(block, "Stop").click()
    verdict(block)
    assert (red.count(), blue.count()) == (1, 1)
    assert violations_in_both_schemes(page, "#house") == []

    start(
        block, "from turtle import *\nspeed(1); color('red'); fd(9e4); dot(9, 'blue')\nwhile 1: 0"
    )
    expect(button(block, SKIP)).to_be_visible(timeout=120_000)
    button(block, "Stop").click()
    expect(button(block, WATCH)).to_be_visible()
    assert blue.count() == 1

    page.emulate_media(reduced_motion="reduce")
    assert "ZeroDivision" in run(
        block, "from turtle import *\ntracer(0); color('red'); fd(50); 1/0"
    )
    expect(red).to_have_count(1)
    expect(blue).to_have_count(0)


def test_a_drawing_waits_out_of_view_and_no_button_moves_when_its_run_ends(site, new_page):
    page = new_page(reduced_motion="no-preference", viewport={"width": 360, "height": 300})
    block, svg = opened(site, page)
    page.evaluate(STEPPED_FRAMES)
    start(block, "from turtle import *\nspeed(1); fd(900); input('Done?')")
    box = prompt(block, "Done?")
    places = block.locator(":scope > .rb-row").evaluate(PLACES)
    box.press("Enter")
    verdict(block)
    assert block.locator(":scope > .rb-row").evaluate(PLACES) == places
    svg.evaluate(SEEN_AFTER_SCROLL, False)
    assert frames(svg, 5) == frames(svg, 20)
    svg.evaluate(SEEN_AFTER_SCROLL, True)
    assert frames(svg, 5) != frames(svg, 20)


def test_a_crowded_drawing_has_few_elements_and_is_whole_on_paper(site, new_page):
    page = new_page(viewport=PHONE)
    block, svg = opened(site, page)
    page.evaluate(STEPPED_FRAMES)
    run(block, CROWDED)
    assert svg.locator("path").count() < 300
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    picture = Image.open(BytesIO(svg.screenshot())).convert("RGB")
    across = [picture.getpixel((x, picture.height // 2)) for x in range(9, picture.width - 9)]
    bands = [ink for ink, same in groupby(across) if len([*same]) > 5]
    red, green, blue, yellow = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
    assert bands == [yellow, red, green, blue, yellow]


def test_a_drawing_that_never_ends_is_stopped_and_its_code_is_kept(site, page):
    block, svg = opened(site, page)
    source = "from turtle import *\nwhile True:\n    try: circle(50)\n    except: pass"
    assert "stopped after 50,000 strokes" in run(block, source)
    expect(svg).to_be_visible()
    page.reload()
    expect(block.locator(".rb-copy > pre")).to_have_text(source)
