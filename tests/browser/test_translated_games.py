"""A French page's games, on their slice and on the whole runtime."""

import re

import pytest

from support.fidelity import compare
from support.languages import TRANSLATED, theme
from support.play import after, press, ready
from support.sites import SLICED
from support.slices import MISSED_MARK, SLICE, SLICED_MARK
from support.toys import widget

BULB = TRANSLATED["file"]["widgets/lamp.py"] + "NAME = text('flick') + '!'"
SITE = TRANSLATED["folder"] | {
    "index.md": "\n".join(map(widget, ["hot-cold", "lamp", "bulb"])),
    "widgets/bulb.py": BULB,
    "languages/fr.json": '{"bulb.flicks": ["{n} éclair", "{n} éclairs"]}',
}


@pytest.fixture
def site(shared_site):
    return shared_site(SITE, SLICED | {"strings": {"parts.guess": "Devine"}}, theme=theme("fr"))


@pytest.mark.parametrize("sliced", [True, False])
def test_games_answer_in_french(site, host_site, new_page, sliced):
    host, page = host_site(site.site), new_page(errors=not sliced)
    if not sliced:
        host.faults[SLICE] = "missing"
    page.goto(host.url)
    stock, lamp, bulb = map(ready, page.locator("[data-widget]").all())
    stock.get_by_role("textbox").fill("1")
    assert re.search(
        "plus (grand|haut)", after(stock, stock.get_by_text("Devine", exact=True).click)
    )
    assert [press(lamp, "Basculer") for _ in range(2)] == ["1 bascule", "2 bascules"]
    assert press(bulb, "Basculer") == "1 éclair"
    assert "Basculer!" in bulb.inner_text()
    assert page.evaluate(SLICED_MARK) == sliced
    assert bool(page.evaluate(MISSED_MARK)) != sliced


def test_a_french_slice_replies_as_the_whole_runtime_does(site):
    for count in compare(site.site, "index.html", 10, 2).values():
        assert (count["missed"], count["different"]) == (0, 0)
        assert count["replies"]
