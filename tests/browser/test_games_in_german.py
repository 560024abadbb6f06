"""German has the longest words of our languages, and 320 px is the narrowest phone."""

import pytest
import yaml

from support.fitting import misfits
from support.play import after, ready, status, turns

GAMES = {
    "hot-cold": {"high": 10**12, "guesses": 2},
    "trench-coat": {"high": 10**9, "guesses": 2},
    "coat-explorer": {"high": 10**9, "guesses": 30},
    "slide-cut": {"levels": [{"size": 200, "guesses": 2}, {"size": 16, "guesses": 4}]},
    "larger-number": {"strategy": "step", "distribution": "normal"},
    "larger-simulation": {"rounds": 100, "strategy": "ladder", "bins": 100},
}
LESSON = "\n".join(
    f"```widget\n{yaml.safe_dump({'name': name, **options})}```\n"
    for name, options in GAMES.items()
)
LONG = "Donaudampfschifffahrtsgesellschaftskapitänsmütze"


@pytest.fixture
def phone(shared_site, new_page):
    built = shared_site(LESSON, theme={"name": "material", "font": False, "language": "de"})
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(built.url)
    return page


def press(game, name):
    after(game, game.get_by_role("button", name=name, exact=True).click)


def guessing(game):
    # The first is refused, and the others are typed as the game writes them.
    for typed in ("viele", "500.000.000", "250.000.000\xa0$"):
        game.get_by_label("Dein Versuch").fill(typed)
        press(game, "Raten")
        yield
    assert "250.000.000" in status(game).inner_text()
    assert game.get_attribute("data-outcome") != "playing"


def exploring(game):
    press(game, "Versuche verringern")
    yield


def cutting(game):
    press(game, "Hier schneiden")  # At the very end, so it is refused.
    for _ in turns(game):
        yield
        game.get_by_role("slider").click()
        game.locator(".rb-sides small").nth(1).wait_for()
        yield
        press(game, "Hier schneiden")
    yield


def talking(game):
    press(game, "Start")
    for _ in turns(game):
        yield
        claims = "Meine ist größer" in status(game).inner_text()
        press(game, "Deine ist größer" if claims else "Meine ist größer")
    yield


def simulating(game):
    press(game, "100 Runden spielen")
    game.get_by_role("button", name="Noch einmal").wait_for()
    yield


def test_no_game_cuts_off_or_overlaps_its_text(phone):
    plays = guessing, guessing, exploring, cutting, talking, simulating
    for name, play in zip(GAMES, plays, strict=True):
        game = phone.locator(f"[data-widget={name}]")
        game.scroll_into_view_if_needed()
        assert misfits(ready(game)) == [], name
        for _ in play(game):
            assert misfits(game) == [], name


def test_a_string_that_is_too_long_is_found(phone):
    for name, selector, fault in (
        ("hot-cold", ".rb-dragon > b", "clipped"),
        ("hot-cold", ".rb-line text", "spills"),
        ("slide-cut", ".rb-sides b", "spills"),
        ("slide-cut", ".rb-strip > i", "overlaps"),
        ("larger-number", "option", "clipped"),
        ("trench-coat", ".rb-say span", "broken"),
    ):
        game = phone.locator(f"[data-widget={name}]")
        planted = game.locator(selector).first
        swap = "(part, words) => [part.textContent, (part.textContent = words)][0]"
        words = planted.evaluate(swap, LONG)
        assert any(each.startswith(fault) and LONG in each for each in misfits(game)), selector
        planted.evaluate(swap, words)
