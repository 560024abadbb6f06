"""The gallery's sheet of every kind of question, and the practice in our lessons."""

import json
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.play import scrolls_sideways

PHONE = {"width": 320, "height": 640}


def numbers_in(text):
    return [Fraction(each) for each in re.findall(r"\d+(?:\.\d+)?", text)]


def tab_to(target):
    """Forwards only, so this fails if the focus is lost or the page is out of order."""
    for _ in range(40):
        if target.evaluate("target => target === document.activeElement"):
            return
        target.page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {target}")


def press(question, *keys):
    for key in keys:
        question.page.keyboard.press(key)


def faces(question):
    question.locator(".rb-how .rb-ready").wait_for()
    return ["".join(face.split()) for face in question.locator(".rb-chip").all_text_contents()]


def type_in(question, *answers):
    for box, answer in zip(question.get_by_role("textbox").all(), answers, strict=True):
        tab_to(box)
        question.page.keyboard.type(str(answer))


def choose(question, option):
    tab_to(question.get_by_role("radio").first)
    at = question.locator(".rb-choice").all_inner_texts().index(option)
    press(question, "Space", *["ArrowDown"] * at)


def sort(question, *wanted):
    faces(question)
    tab_to(question.locator(".rb-chip").first)
    for at, face in enumerate(map(str, wanted)):
        found = faces(question).index(face)
        press(question, "Home", *["ArrowDown"] * found)
        press(question, "Space", *["ArrowUp"] * (found - at), "Space")


def place(question, *wanted):
    offered = faces(question)
    for slot, face in zip(question.locator(".rb-slot").all(), wanted, strict=True):
        tab_to(slot)
        press(question, "Enter", "Home", *["ArrowRight"] * offered.index(face), "Enter")


def check(question):
    tab_to(question.get_by_role("button", name="Check"))
    press(question, "Enter")
    expect(question).to_have_attribute("data-result", "right")


def test_a_sheet_of_every_kind_is_finished_by_keyboard_on_a_phone(new_page, lessons):
    page = new_page(viewport=PHONE)
    page.goto(f"{lessons.url}questions/")
    sheet = page.locator(".rb-ask").all()
    times, words, algebra, several, area, quiz, order, match, table, bank, own = sheet
    a, b = numbers_in(times.locator("legend").inner_text())
    base, height = numbers_in(area.get_by_role("img").get_attribute("aria-label"))
    faces(match)  # Its script names the slots, and puts them in this reader's order.
    lefts = [slot.get_attribute("aria-label") for slot in match.locator(".rb-slot").all()]
    types = [type(json.loads(left.split(":")[0])).__name__ for left in lefts]
    for question, answer, *given in (
        (times, type_in, f"{a * b} apples"),
        (words, type_in, "A  Hexagon."),
        (algebra, type_in, "9 + 6x + x²"),
        (several, type_in, "x = -7 or x = 7"),
        (area, type_in, f"{base * height * 50} mm²"),
        (quiz, choose, "0.9"),
        (order, sort, "13", "40%", "0.45", "12"),
        (match, place, *types),
        (table, type_in, 3, "pentagon", "eight"),
        (bank, place, "two", "factors", "even"),
        (own, type_in, 996),
    ):
        answer(question, *given)
        check(question)
    assert violations(page) == []
    assert not scrolls_sideways(page)
    page.reload()
    for question in sheet:
        expect(question).to_have_attribute("data-result", "right")


def halving(secret, low, high):
    middle = (low + high) // 2
    if middle == secret:
        return [middle]
    return [
        middle,
        *halving(secret, *((middle + 1, high) if secret > middle else (low, middle - 1))),
    ]


def clue(text, low, high, guess):
    return (guess + 1, high) if "“higher”" in text else (low, guess - 1)


def talk(text, martina, olivia):
    middle = 0.75 if martina > 0.5 else 0.25
    return "mine" if martina > 0.5 else "yours", middle, "mine" if olivia > middle else "yours"


# Each answer is worked out from the numbers that the reader sees, by other means than the lesson's.
PRACTICE = {
    "hot-and-cold": {
        "clue": clue,
        "middle": lambda text, low, high: [(low + high) / 2],
        "hunt": lambda text, secret, low, high: halving(secret, low, high),
    },
    "trench-coat": {
        "first-guess": lambda text, low, high, guesses: [high + 1 - 2 ** (guesses - 1)],
        "chance": lambda text, guesses, low, high: [(2**guesses - 1) / high],
        "formula": lambda text, guesses: [f"1 + H - 2^{guesses - 1}"],
    },
    "larger-number": {
        "talk": talk,
        "belief": lambda text, low, high, olivia: [(olivia - low) / (high - low)],
    },
}


@pytest.mark.parametrize("lesson", PRACTICE)
def test_every_variant_of_the_practice_takes_the_true_answer(page, no_python, lessons, lesson):
    page.goto(f"{lessons.url}lessons/{lesson}/")
    for name, solve in PRACTICE[lesson].items():
        question, seen = page.locator(f"#practice-{name}"), set()
        question.scroll_into_view_if_needed()
        for _ in range(int(question.get_attribute("data-variants"))):
            asked = question.locator("legend" if name == "hunt" else "fieldset").inner_text()
            seen.add(asked)
            answers = solve(asked, *numbers_in(asked))
            if name == "hunt":
                sort(question, *answers)
            else:
                for box, answer in zip(question.get_by_role("textbox").all(), answers, strict=True):
                    box.fill(str(answer))
            question.get_by_role("button", name="Check").press("Enter")
            expect(question).to_have_attribute("data-result", "right")
            question.get_by_role("button", name="Another like this").press("Enter")
        assert len(seen) == int(question.get_attribute("data-variants")) > 5
