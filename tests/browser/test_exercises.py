"""Exercises whose programs read input or draw."""

import json

import pytest
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.devices import IPHONE
from support.editing import BOTH_THEMES, answer, button, editor, prompt, start, verdict, write
from support.foot import download_progress, set_name
from support.manual import examples
from support.paper import blank_of, lay_out_handout
from support.play import scrolls_sideways
from support.sites import ROOT

ADD = 'a = int(input("One? "))\nb = int(input("Two? "))\nprint(a + b)'
GAME = """import random, time
secret, clue = random.randint(1, 100), ""
while True:
    try:
        guess = int(input(clue + "Guess: "))
    except:
        continue
    time.sleep(5)
    if guess == secret:
        {}
    clue = "TOO HIGH! " if guess > secret else "TOO LOW! "
"""
SQUARE = """import turtle
t = turtle.Turtle()
def square(side):
    for corner in [(0, side), (side, side), (side, 0), (0, {})]:
        t.goto(corner)
square(30)
t.left(45)
turtle.done()
"""


@pytest.fixture
def site(shared_site):
    """The manual's own exercises."""
    files = {**examples(ROOT / "docs/exercises.md"), "marks.md": "# Marks\n\n```marks\n```\n"}
    return shared_site(files, {}, {"run": 100}, theme=BOTH_THEMES)


@pytest.fixture
def lesson(site, page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site.url)
    return page


def check(block, source):
    write(block, source)
    button(block, "Check").click()
    return verdict(block)


def saved(block):
    find = "key => Object.entries(localStorage).find(([name]) => name.endsWith(key))[1]"
    return json.loads(block.page.evaluate(find, block.get_attribute("data-key")))


def test_a_reader_tries_her_program_and_then_has_it_checked(lesson):
    block = lesson.locator("#add")
    start(block, ADD)
    answer(block, "One?", "20")
    answer(block, "Two?", "22")
    assert verdict(block).startswith("Finished.")
    assert block.get_attribute("data-result") is None
    untried = saved(block)

    # Check takes over from a run that is waiting for a line.
    button(block, "Run").click()
    prompt(block, "One?")
    assert "looked for “100”" in check(block, ADD.replace("a + b", "7"))
    expect(block.get_by_role("group", name="typed “98”, “2”")).to_have_text("One? 98\nTwo? 2\n7")
    expect(block.get_by_role("textbox", name="One?")).to_have_count(0)
    assert saved(block).keys() > untried.keys()
    assert not scrolls_sideways(lesson)
    assert not violations_in_both_schemes(lesson, ".md-content")

    assert check(block, ADD).startswith("That's right!")
    button(block, "Run").click()
    prompt(block, "One?")
    button(block, "Stop").click()
    assert verdict(block).startswith("Stopped.")
    assert block.get_attribute("data-result") == "right"

    plain = lesson.locator("#middle")
    editor(plain)
    expect(button(plain, "Run")).to_have_count(0)


def test_checks_play_her_game_and_type_the_authors_lines_where_python_cannot_wait(site, new_page):
    page = new_page(user_agent=IPHONE)
    page.goto(site.url)
    game, age, plain = (page.locator(f"#{id_}") for id_ in ("game", "age", "middle"))
    assert "Should it have ended?" in check(game, GAME.format("clue = 'Yes! '; continue"))
    assert check(game, GAME.format("exit()")).startswith("That's right!")
    assert check(age, "age = int(input('Age? '))").startswith("That's right!")
    expect(age.locator(".rb-results")).to_contain_text("Age? 10")

    start(plain, "by = int(input('By? '))\ndef middle(low, high): return (low + high) // by")
    answer(plain, "By?", "2")
    assert verdict(plain).startswith("That's right!")


def test_a_drawing_is_compared_with_the_one_on_the_page_and_reaches_the_teacher(site, lesson):
    block = lesson.locator("#square")
    expect(block.get_by_role("img", name="A square, 50 steps")).to_be_visible()
    pictures = block.locator(".rb-results svg[role=img]")
    assert check(block, SQUARE.format("side")).startswith("Not quite. Check 1 of 2")
    expect(pictures.first).to_be_visible()
    assert not scrolls_sideways(lesson)
    assert check(block, SQUARE.format(0)).startswith("That's right!")
    expect(pictures).to_have_count(1)
    assert not violations_in_both_schemes(lesson, ".md-content")

    set_name(lesson, "Ada")
    handed_in = download_progress(lesson).path()
    lay_out_handout(lesson)
    expect(blank_of(block).locator("svg[role=img]")).to_have_count(1)
    expect(blank_of(block).locator("svg[role=img]")).to_be_visible()
    lesson.emulate_media(media="screen")

    lesson.goto(f"{site.url}marks/")
    lesson.locator("[data-marks] input[type=file]").set_input_files(handed_in)
    lesson.locator(".rb-marks-table").get_by_role("button", name="Ada").click()
    lesson.get_by_role("button", name="Open in the editor").click()
    copy = lesson.frame_locator("iframe").locator("#square")
    expect(copy.get_by_role("img", name="A square, 50 steps")).to_be_visible()
    expect(editor(copy)).to_contain_text("t.goto(corner)")
    button(copy, "Run").click()
    assert verdict(copy).startswith("Finished.")
    expect(copy.locator(".rb-turtle-player")).to_be_visible()
