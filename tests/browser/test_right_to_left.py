"""Right-to-left pages, judged by where things are drawn."""

import re

import pytest
from playwright.sync_api import expect

from support.drivers import ENTER

NUMBERS = ["-3", "1–100", "3 / 5", "$745", "50%", "2 × (3 + 4)"]
WIDE = "+".join("abcdefghijklmnopqrstuvwxyz")
LESSON = f"""# درس

{"".join(f"<p class='number'>العدد {each} هنا</p>" for each in NUMBERS)}

القيمة {{{{ cold.LOWEST }}}} هنا `f(x)` ثم $a - b$

<p id="english">3 guesses are left.</p>
<p id="named"><b>Python</b> لغة برمجة!</p>

$${WIDE}$$

```walkthrough
name: hot-cold
high: 15
deal: 3
steps:
  - move: 8
  - move: 4
```

```python run
from riddlebook import parts, show

print("الناتج -3 هنا!")
show(parts.number_line(-50, 50, (-50, -49)))
```

/// question | كم؟
    answer: -3
///

/// question | ماذا؟
    kind: text
    answer: مربع
///

/// match | صل

- واحد -> أول
- اثنان -> ثان
///
"""
GAME = """
from riddlebook import guessing_game

game = guessing_game(lambda secret, guess: "الفرق -3 هنا!", high=1000)
"""
FILES = {
    "index.md": LESSON,
    "game.md": "```widget\nname: far\n```\n",
    "build_scripts/cold.py": "LOWEST = -40",
    "widgets/far.py": GAME,
}
ARABIC = {"name": "material", "font": False, "language": "ar"}
# An element's characters as they are drawn, from left to right. It must fit on one line.
DRAWN = """(element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), seen = [];
    for (let node; (node = walker.nextNode()); ) {
        for (let at = 0; at < node.length; at++) {
            const range = new Range();
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            const box = [...range.getClientRects()].find(({ width }) => width > 1);
            if (box && !/\\p{Cf}/u.test(node.data[at])) seen.push([box.left, node.data[at]]);
        }
    }
    return seen.sort(([a], [b]) => a - b).map(([, each]) => each).join("");
}"""


@pytest.fixture
def site(shared_site):
    return shared_site(FILES, theme=ARABIC)


def drawn(driver, selector):
    """Each Arabic word is a W."""
    lines = driver.evaluate(f"[...document.querySelectorAll({selector!r})].map({DRAWN})")
    return [re.sub("[\u0621-\u064a]+", "W", line).strip() for line in lines]


def left(locator):
    return locator.bounding_box()["x"]


def test_numbers_code_and_sentences_keep_their_order(driver, site):
    driver.go(site.url)
    assert drawn(driver, ".number") == [f"W {each} W" for each in NUMBERS]
    assert re.fullmatch("𝑎?a?−𝑏?b? W f\\(x\\) W [-−]40 W", drawn(driver, "p:has(> code)")[0])
    assert drawn(driver, "#english, #named") == ["3 guesses are left.", "!W W Python"]
    assert drawn(driver, ".rb-output")[0] == "!W -3 W"
    driver.type(".rb-ask input", f"4{ENTER}")
    said = driver.wait("document.querySelector('.rb-verdict').textContent")
    assert drawn(driver, ".rb-verdict")[0] == said.strip()


def test_an_authors_game_keeps_its_numbers_in_order(page, site):
    page.goto(f"{site.url}game/")
    for guess in ("1", "2"):
        page.locator("[data-widget] input").fill(guess)
        page.keyboard.press("Enter")
        expect(page.locator(".rb-history > li")).to_have_count(int(guess))
        assert re.match(r"!\w+ -3 \w", page.locator(".rb-say").evaluate(DRAWN))


def test_controls_follow_the_page_and_pictures_do_not(page, site):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto(site.url)
    back, on = page.locator(".rb-stepper > button").all()
    assert left(on) < left(back)
    on.press("ArrowLeft")
    expect(page.locator(".rb-stepper > span")).to_contain_text("Step 2")
    one, two = page.locator(".rb-current .rb-tiles").get_by_text(re.compile("^[12]$")).all()
    assert left(one) < left(two)
    assert re.fullmatch("[-−]50 to [-−]49", page.locator(".rb-line").evaluate(DRAWN))
    assert left(page.locator(".rb-line text").first) >= left(page.locator(".rb-line")) - 1

    row = page.locator(".rb-pairs > li").first
    assert left(row.locator(".rb-slot")) < left(row.locator("> span"))
    first, second = page.locator(".rb-bank > .rb-chip").all()
    first.scroll_into_view_if_needed()
    page.locator("[data-ready] > .rb-bank").wait_for()
    first.press("ArrowLeft")
    expect(second).to_be_focused()
    assert left(second) < left(first)

    assert 0 <= left(page.locator(".rb-display mi").first) < 40
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    ("box", "typed", "starts_left"), [(0, "-3", True), (1, "مربع", False), (1, "square", True)]
)
def test_a_box_starts_on_the_side_of_what_is_typed(page, site, box, typed, starts_left):
    page.goto(site.url)
    field = page.locator(".rb-ask input[type=text]").nth(box)
    field.fill(typed)
    field.click(position={"x": 6, "y": 24})
    assert field.evaluate("box => box.selectionStart") == (0 if starts_left else len(typed))


def test_only_a_right_to_left_page_pays(build):
    assert "data-contrary" not in build("# A").html()
    assert "data-contrary" in build("# A", theme={"name": "material", "direction": "rtl"}).html()
