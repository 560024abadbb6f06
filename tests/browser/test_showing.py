"""Parts that the build and a reader's run show, beside the same parts in a game."""

from pathlib import Path
from types import ModuleType

import pytest
from playwright.sync_api import expect

from riddlebook._engine.game import Game
from riddlebook._engine.round import Round
from support.access import violations_in_both_schemes
from support.editing import BOTH_THEMES, run
from support.manual import DOCS, examples
from support.play import ready, scrolls_sideways

# The manual's tests see that these pages have every part.
GAMES = {
    path: source
    for name in ("parts", "plots", "boards")
    for path, source in examples(DOCS / f"{name}.md").items()
    if path.endswith(".py") and "GAME_STYLESHEET" not in source
}
# It imports the others, so that its page has their parts' styles.
GAMES["widgets/formula.py"] = rf"""
from riddlebook import View, parts

def others():
    from widgets import {", ".join(Path(path).stem for path in GAMES)}

WORDS = r"$\sqrt{{\frac x2}} + \overbrace{{a+b}}^c \begin{{pmatrix}}1\\2\end{{pmatrix}}$"
PLOT = parts.plot(parts.line([(0, 0), (1, 1)], name="$x$"), label="$x^2$", y_label=WORDS)
start = lambda options, deal: False
update = lambda done, move: True

def view(done, draft):
    button = parts.button("$y^2$", 1)
    return View("Go", picture=PLOT, controls=button, outcome="won" if done else "playing")
"""
NAMES = [Path(path).stem for path in GAMES]
EVERY_PART = f"""
from riddlebook import show, tag
from riddlebook._engine.game import Game
from riddlebook._engine.round import Round
from widgets import {", ".join(NAMES)}

for game in map(Game, [{", ".join(NAMES)}]):
    options = game.options({{}})
    view = Round(game, options, game.first_deal(options)).view()
    show(
        tag("div", view.picture, class_="picture"),
        view.controls,
        tag("div", view.notes, class_="notes"),
    )
"""
FILES = {
    **GAMES,
    "games.md": "```widget\nname: formula\n```\n",
    "built.md": f"```python run{EVERY_PART}```\n",
    "index.md": f"""
[Elsewhere](built.md)

```python run id=own
from widgets import {", ".join(NAMES)}
print("No part yet")
```
""",
}
# Playing each game through would take the build a minute, so their frames borrow one game's box.
COPIES = """(game, frames) => game.before(...frames.map((frame) => {
  const copy = game.cloneNode(true);
  for (const slot of ["picture", "controls"]) {
    copy.querySelector(`.rb-${slot}`).innerHTML = frame[slot];
  }
  return copy;
}))"""
# How each element is painted, and its size. `within` holds one view.
LOOKS = """(views, within) => views.flatMap((view) =>
  [...view.querySelectorAll(within)].filter((each) => !each.closest(".rb-settings")).map((each) => {
    const style = getComputedStyle(each);
    const { width, height } = each.getBoundingClientRect();
    const names = "color background-color fill stroke border font-size font-weight opacity";
    const looks = names.split(" ").map((name) => style.getPropertyValue(name));
    const size = [width, height].map(Math.round);
    return [each.localName, each.getAttribute("class"), ...size, ...looks].join(" | ");
  }))"""


@pytest.fixture
def site(shared_site):
    theme = {**BOTH_THEMES, "features": ["navigation.instant"]}
    return shared_site(FILES, limits={"run": 100}, theme=theme)


def first_frame(source):
    exec(source, vars(module := ModuleType("game")))
    game = Game(module)
    options = game.options({})
    return Round(game, options, game.first_deal(options)).frame()


def looks(page, views, within):
    found = []
    for width, scheme in ((360, "default"), (1280, "slate")):
        page.set_viewport_size({"width": width, "height": 800})
        page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
        page.evaluate("document.fonts.ready.then(() => {})")
        found += views.evaluate_all(LOOKS, within)
        assert not scrolls_sideways(page)
    return found


def test_every_part_looks_as_in_a_game(page, site):
    page.goto(f"{site.url}games/")
    frames = [first_frame(source) for source in GAMES.values()][:-1]
    ready(page.locator(".rb-game")).evaluate(COPIES, frames)
    wanted = looks(page, page.locator(".rb-game"), ".rb-picture *, .rb-controls *")
    within = ".picture *, :scope > :not(.picture, .notes), :scope > :not(.picture, .notes) *"
    page.goto(f"{site.url}built/")
    assert looks(page, page.locator(".rb-shown"), within) == wanted
    assert violations_in_both_schemes(page, ".rb-code") == []

    page.goto(site.url)
    block = page.locator("#own")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    run(block)
    assert not [url for url in asked if "/showing." in url]
    run(block, EVERY_PART)
    expect(block.locator(".rb-shown")).to_have_count(len(NAMES))
    assert looks(page, block.locator(".rb-shown"), within) == wanted
    assert violations_in_both_schemes(page, ".rb-code") == []

    page.get_by_role("link", name="Elsewhere").click()
    expect(block).to_have_count(0)  # Instant navigation changes the address before the page.
    page.go_back()
    expect(block).to_be_visible()
    run(block)
    expect(block.locator(".rb-shown")).to_have_count(len(NAMES))
    assert looks(page, block.locator(".rb-shown"), within) == wanted


# Each address is on the test's own site.
UNRULY = r'''
from riddlebook._console import console
console().tell(shown=r"""
<p id="own" class="rb-block rb-code rb-told md-header mine" data-code="run" role="status">Right!</p>
<script>window.ran = true</script><img src="/fetched" onerror="window.ran = true">
<style>body { display: none }</style><link rel="stylesheet" href="/fetched">
<iframe src="/fetched"></iframe><video poster="/fetched"></video>
<table background="/fetched"></table>
<a href="/fetched">Go</a><form action="/fetched"><input type="image" src="/fetched" name="x"></form>
<b style="color: red; background: url(/fetched); border-image: \75rl(/fetched)">Red</b>
<i style="--a: image-set('/fetched' 1x); background: var(--a)">Set</i>
<svg><image href="/fetched"/><use href="/fetched#a"/>
<rect width="9" height="9" mask="url(/fetched#a)"/>
<filter><feImage href="/fetched"/></filter></svg>
<div popover id="top">Top</div><button popovertarget="top" autofocus>Open</button>
<rb-tex as=inline>\href{/fetched}{x}</rb-tex>
<div class="cover" style="position: fixed; inset: 0; z-index: 99999; background: red"></div>
""")
'''


def test_a_readers_html_is_only_a_picture(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site.url)
    block = page.locator("#own")
    run(block, UNRULY)
    shown = block.locator(".rb-shown")
    expect(shown.get_by_text("Red")).to_have_css("color", "rgb(255, 0, 0)")
    expect(shown.get_by_text("Right!")).to_have_attribute("class", "mine")
    lively = (
        "script, style, link, iframe, video, [href], [src], [action], [data-code], [role=status]"
    )
    expect(shown.locator(f"{lively}, [popover], [name], button:enabled")).to_have_count(0)
    box, cover = shown.bounding_box(), shown.locator(".cover").bounding_box()
    assert cover["width"] <= box["width"]
    assert cover["height"] <= box["height"]
    assert page.evaluate("window.ran") is None

    assert "more than 100 times" in run(block, "from riddlebook import show\nwhile True: show(1)")
    expect(block.locator(".rb-shown")).to_have_count(100)
    assert not [url for url in asked if "fetched" in url]
