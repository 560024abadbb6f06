"""A game of an author's own, with its strings, its style and controls written by hand."""

import pytest
from playwright.sync_api import expect

from support.play import after, press, ready
from support.server import serving
from support.sites import build_site, write_site
from support.toys import AS_FOLDER, LAMPS, widget

BY_HAND = """
    from riddlebook import View, tag

    def start(options, deal):
        return "nothing"

    def update(state, move):
        return move

    def view(state, draft):
        slider = tag("input", type="range", min=1, max=9, value=4, data_draft=True)
        more = tag("button", "More", type="button", data_step=2)
        menu = [tag("option", name, value=name) for name in "ab"]
        controls = [
            tag("button", "Press", data_move="pressed"),
            tag("select", menu, data_move="picked "),
            tag("form", slider, more, tag("button", "Send"), data_move="sent "),
            tag("button", "Again", data_again='["dealt"]'),
        ]
        picture = tag("samp", draft), tag("svg", tag("use", href="#none"))
        return View(state, picture=picture, controls=controls, outcome=None)
"""


@pytest.mark.parametrize("form", LAMPS)
def test_it_plays_in_its_own_words_and_style(page, publish, form):
    strings = {"lamp.flicks": ["{n} clic", "{n} clics"]}
    page.goto(publish({"index.md": widget("lamp"), **LAMPS[form]}, {"strings": strings}))
    game = ready(page.locator("[data-widget=lamp]"))
    expect(game.locator(".lamp")).to_have_css("height", "20px")
    assert press(game, "Flick") == "1 clic"
    expect(game.locator(".lamp")).to_have_text("Lumos")
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(game.locator(".lamp")).to_have_css("height", "30px")


def test_its_style_comes_and_goes_with_its_page_and_yields_to_the_sites(page, tmp_path):
    files = {
        "index.md": "[There](lamp.md)",
        "lamp.md": widget("lamp") + "\n[Home again](index.md)",
        "docs/site.css": ".lamp { color: rgb(9, 9, 9) }",
        **AS_FOLDER,
    }
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    plugins = ["riddlebook", {"minify": {"minify_html": True}}]
    write_site(tmp_path, files, theme=theme, plugins=plugins, extra_css=["site.css"])
    with serving(tmp_path / "site") as url:
        assert build_site(tmp_path, site_url=url).ok
        with page.expect_response("**/sitemap.xml") as sitemap:
            page.goto(url)
        sitemap.value.finished()
        # It runs before the browser can paint the new page.
        page.evaluate("""() => new MutationObserver(() => {
            const lamp = document.querySelector(".lamp");
            const look = lamp && getComputedStyle(lamp);
            if (look) window.firstLook ??= [look.height, look.color];
        }).observe(document.body, { childList: true, subtree: true })""")
        page.get_by_role("link", name="There").click()
        ready(page.locator("[data-widget=lamp]"))
        assert page.evaluate("window.firstLook") == ["20px", "rgb(9, 9, 9)"]
        page.get_by_role("link", name="Home again").click()
        expect(page.locator("style[data-game-styles]")).to_have_count(0)


def test_controls_written_by_hand_make_their_moves(page, publish):
    page.goto(publish({"index.md": widget("hand"), "widgets/hand.py": BY_HAND}))
    game = ready(page.locator("[data-widget=hand]"))
    assert press(game, "Press") == "pressed"
    assert after(game, lambda: game.locator("select").select_option("b")) == "picked b"
    game.get_by_role("button", name="More").click()
    expect(game.locator("samp")).to_have_text("sent 6")
    assert press(game, "Send") == "sent 6"
    assert press(game, "Again") == "dealt"
    # Material fails on a plain `href` in SVG.
    assert game.locator("use").evaluate("use => use.getAttributeNames()") == ["xlink:href"]


def test_a_tapped_tile_fills_the_box_keeps_its_mark_and_sends_no_draft(page, publish):
    tiles = """
        from riddlebook import View, gestures, tag

        def start(options, deal):
            return ""

        def update(state, move):
            return state + move

        def view(state, draft):
            tiles = tag("div", [tag("button", n) for n in "78"], gesture=gestures.Fill())
            box = tag("input", type="text", data_draft=True, aria_label="Number")
            form = tag("form", box, tag("button", "Send"), gesture=gestures.Send())
            return View(state, picture=[tiles, tag("samp", draft)], controls=form, outcome=None)
    """
    page.add_init_script("addEventListener('input', () => { window.typed = true; }, true)")
    page.goto(publish({"index.md": widget("tiles"), "widgets/tiles.py": tiles}))
    game = ready(page.locator("[data-widget=tiles]"))
    for tile, said in (("7", "7"), ("8", "78")):
        game.get_by_role("button", name=tile).click()
        expect(game.locator("[data-chosen]")).to_have_text(tile)
        assert press(game, "Send") == said
    assert not page.evaluate("window.typed")
