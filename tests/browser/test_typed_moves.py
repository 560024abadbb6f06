"""A number that is typed into a game, on a site that is not in English."""

from playwright.sync_api import expect

from support.play import after, press, ready, saved, status
from support.sites import SLICED
from support.slices import MISSED_MARK, SLICED_MARK
from support.toys import widget

GAME = "```widget\nname: hot-cold\nhigh: 1000000\nguesses: 20\n```"
GERMAN = {"name": "material", "font": False, "language": "de"}


def test_it_is_read_on_the_slice_and_saved_for_any_language(build, host_site, page):
    page.goto(host_site(build(GAME, SLICED, theme=GERMAN).site).url)
    game = ready(page.locator("[data-widget]"))

    def guess(typed):
        game.get_by_role("textbox").fill(typed)
        return after(game, lambda: page.keyboard.press("Enter"))

    assert "2.500" in guess("2.500")
    assert "ganze Zahlen" in guess("2,500")
    assert "Meinst du 3.000?" in guess("3,000")
    assert "12.000" in guess("12.000,00 €")
    for typed in ("987.654,321", "zwölf", "-3"):
        guess(typed)
    assert "4.999" in guess("4.999")
    assert saved(game)["now"]["moves"] == ["2500", "12000", "4999"]
    assert (page.evaluate(SLICED_MARK), page.evaluate(MISSED_MARK)) == (1, 0)
    page.reload()
    expect(status(ready(game))).to_contain_text("4.999")


def test_a_tile_fills_the_box_with_its_float_as_python_writes_it(build, host_site, page):
    tiles = """
        from riddlebook import View, gestures, parts, tag

        def start(options, deal):
            return ""

        def update(state, move):
            return move

        def view(state, draft):
            tiles = tag("div", tag("button", 0.5), tag("button", "2,3"), gesture=gestures.Fill())
            form = parts.form(parts.text_box("Zahl"), submit="Los")
            return View(state, picture=tiles, controls=form, outcome=None)
    """
    files = {"index.md": widget("tiles"), "widgets/tiles.py": tiles}
    page.goto(host_site(build(files, theme=GERMAN).site).url)
    game = ready(page.locator("[data-widget]"))
    for tile, move in (("0,5", "0.5"), ("2,3", "2,3")):
        game.get_by_role("button", name=tile).click()
        assert press(game, "Los") == move
