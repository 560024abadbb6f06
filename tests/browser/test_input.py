"""`input()` in the page. Where `way` is asked for, a test runs on both ways of waiting."""

import re

import pytest
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.devices import IPHONE
from support.editing import (
    BOTH_THEMES,
    answer,
    button,
    editor,
    output,
    prompt,
    run,
    start,
    verdict,
    write,
)
from support.foot import reset
from support.play import scrolls_sideways
from support.wheels import wheel

LESSON = """
[Elsewhere](other.md)

```python run id=first
from build_scripts import helper
```

```python run id=second
pass
```

```python exercise id=task
word = ""
# solution
word = "yes"
# checks
assert word == "yes"
```
"""
FILES = {
    "index.md": LESSON,
    "other.md": "[Back](index.md)",
    "build_scripts/helper.py": "def ask():\n    return input('From a module? ')",
    **wheel("extra", {"extra.py": "WORD = 'bundled'"}),
}
RUN_SECONDS = 100
GUESSING = """\
import random
secret = random.SystemRandom().randint(1, 100)
print("Guess my number.")
while True:
    try:
        guess = int(input("Guess? "))
    except:
        print("Not a number")
        continue
    if guess == secret:
        break
    print("Higher" if guess < secret else "Lower")
print("Yes", secret)"""
PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


@pytest.fixture
def site(shared_site):
    theme = {**BOTH_THEMES, "features": ["navigation.instant"]}
    packages = [path for path in FILES if path.endswith(".whl")]
    return shared_site(FILES, {"packages": packages}, {"run": RUN_SECONDS}, theme=theme)


@pytest.fixture(params=[{}, {"user_agent": IPHONE}], ids=["suspended", "run again"])
def way(request):
    return request.param


@pytest.fixture
def open_block(site, new_page):
    def open_block(clock=False, **options):
        page = new_page(**options)
        if clock:
            page.clock.install()
        page.goto(site.url)
        return page.locator("#second")

    return open_block


def lines(block):
    return output(block).text_content().splitlines()


def test_a_secret_is_kept_and_found_and_the_focus_never_leaves_the_box(open_block, way):
    block = open_block(**way)
    start(block, GUESSING)
    box = prompt(block, "Guess?")
    expect(box).to_be_focused()
    expect(block.get_by_text("Waiting for you")).to_be_visible()
    expect(block.get_by_role("progressbar")).to_be_hidden()
    box.evaluate("box => box.onblur = () => window.left ??= box.parentNode.parentNode.innerText")
    block.locator(".rb-results [aria-live]").evaluate("""voice => new MutationObserver(
        () => window.heard ||= voice.textContent).observe(voice, { childList: true })""")
    answer(block, "Guess?", "<b>ten")
    prompt(block, "Guess?")
    assert block.page.evaluate("window.heard") == "Not a number\nGuess?"
    expected, low, high = ["Guess my number.", "Guess? <b>ten", "Not a number"], 1, 100
    while not expected[-1].startswith("Yes"):
        middle = (low + high) // 2
        answer(block, "Guess?", str(middle))
        expect(output(block)).to_have_text(re.compile(rf"\? {middle}\n(\w+\nGuess\? |Yes \d+)$"))
        clue = lines(block)[len(expected) + 1]
        expected += f"Guess? {middle}", clue
        low, high = (middle + 1, high) if clue == "Higher" else (low, middle - 1)
        assert len(expected) <= 3 + 2 * 7
    assert verdict(block).startswith("Finished")
    assert lines(block) == [*expected[:-1], f"Yes {middle}"]
    assert f"Guess? {middle}\n" in block.page.evaluate("window.left")
    expect(output(block)).to_be_focused()
    assert not block.page.evaluate("crossOriginIsolated")


def test_lines_can_be_empty_pasted_hidden_and_ended(open_block, way):
    block = open_block(**way)
    source = """\
import getpass, sys
print("Name:", end=" ")
got = [input(), input("Empty? "), input("A? "), input("B? "), input("C? ")]
got.append(getpass.getpass())
print("Lines")
got.append([*sys.stdin])
print(got)
input("Last? ")"""
    start(block, source)
    box = prompt(block, "Name:")
    box.fill("x" * 1001)
    box.press("Enter")
    assert "1000 characters" in box.evaluate("box => box.validationMessage")
    box.fill("名前")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box).to_have_value("名前")
    box.evaluate("""box => [1, 2].forEach(() =>
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })))""")
    answer(block, "Empty?", "")
    prompt(block, "A?").evaluate(PASTE, "a\r\n b\nc")
    expect(prompt(block, "C?")).to_have_value("c")
    button(block, "Send").click()
    answer(block, "Password:", "hush")
    answer(block, "Lines", "one")
    prompt(block, "Type your answer")
    expect(block.get_by_text("Waiting for you")).to_be_visible()
    button(block, "No more input").click()
    prompt(block, "Last?").press("Control+d")
    assert verdict(block) == "Python stopped at line 8. EOFError: EOF when reading a line"
    assert lines(block) == [
        *("Name: 名前", "Empty? ", "A? a", "B?  b", "C? c", "Password: ", "Lines", "one"),
        r"['名前', '', 'a', ' b', 'c', 'hush', ['one\n']]",
        "Last?",
    ]


def test_typing_and_sleeping_are_not_running(open_block, way):
    block = open_block(clock=True, **way)
    clock = block.page.clock
    start(block, "import time\ninput('Go? ')\nprint('asleep')\ntime.sleep(110)")
    prompt(block, "Go?")
    clock.fast_forward(3_600_000)
    answer(block, "Go?", "yes")
    expect(output(block)).to_contain_text("asleep")
    clock.fast_forward((RUN_SECONDS + 5) * 1000)
    expect(button(block, "Stop")).to_be_visible()
    clock.fast_forward(110_000)
    assert f"more than {RUN_SECONDS} seconds" in verdict(block)
    assert "sleep for more than 120 seconds" in run(block, "import time\ntime.sleep(121)")


def test_a_late_import_and_deep_recursion_and_the_limits_hold_after_a_line(open_block, way):
    block = open_block(**way)
    source = """\
import functools, random, sys, time
secret = random.random(), time.time()
print(secret)
name = input("Name? ")
print("once", "asyncio" in sys.modules)
print(__import__("ex" + "tra").WORD, name)
@functools.cache
def depth(n):
    return n and 1 + depth(n - 1) if n else len(input("Deep? "))
print(depth(450))
print(secret)
try:
    bytearray(600_000_000)
except MemoryError:
    input("?" * 100_000)"""
    start(block, source)
    answer(block, "Name?", "Ada")
    answer(block, "Deep?", "ab")
    assert "more than 100,000 characters" in verdict(block)
    secret, *between, again = lines(block)
    assert between == ["Name? Ada", "once False", "bundled Ada", "Deep? ab", "452"]
    assert secret == again


def test_a_module_may_ask_though_the_code_never_says_so(open_block, way):
    block = open_block(**way)
    start(block, "print('once')\nprint(helper.ask())")
    answer(block, "From a module?", "yes")
    verdict(block)
    assert lines(block) == ["once", "From a module? yes", "yes"]


def test_a_program_that_waits_gives_way_to_whatever_the_reader_does_next(open_block):
    block = open_block()
    page, task = block.page, block.page.locator("#task")
    boxes = page.locator(".rb-output input")
    asking = "import random\nprint(random.random())\nprint(input('Word? '))"
    start(block, asking)
    prompt(block, "Word?")
    first = lines(block)[0]
    button(block, "Run").click()
    expect(output(block)).not_to_contain_text(first)
    prompt(block, "Word?")
    assert lines(block)[0] != first

    start(task, "word = input('Well? ')")
    answer(task, "Well?", "yes")
    assert verdict(task).startswith("That's right")
    write(block, f"{asking}\n# More")
    answer(block, "Word?", "still here")
    assert verdict(block).startswith("Finished")

    start(block)
    editor(task).focus()
    expect(prompt(block, "Word?")).not_to_be_focused()
    button(block, "Stop").click()
    assert verdict(block) == "Stopped. Your code is safe."
    expect(boxes).to_have_count(0)
    assert lines(block)[1] == "Word?"

    start(block)
    prompt(block, "Word?")
    button(block, "Back to the original").click()
    expect(boxes).to_have_count(0)
    expect(block.get_by_text("Waiting for you")).to_be_hidden()

    start(block, asking)
    prompt(block, "Word?")
    page.get_by_role("article").get_by_role("link", name="Elsewhere").click()
    page.get_by_role("article").get_by_role("link", name="Back", exact=True).click()
    expect(button(block, "Edit and run")).to_have_count(1)
    start(block)
    expect(prompt(block, "Word?")).to_have_css("font-size", "16px")
    reset(page)
    expect(boxes).to_have_count(0)
    expect(button(block, "Stop")).to_be_hidden()


def test_pieces_keep_their_order_and_a_failed_script_is_told_and_tried_again(open_block):
    block = open_block(errors=True, viewport={"width": 320, "height": 700})
    page, fetched = block.page, []
    page.on("request", lambda request: fetched.append(request.url))
    run(block, r"print('\x1b[31mgone\x1b[2J10%\r100%\x1b[0m')")
    assert lines(block) == ["100%"]
    assert not [url for url in fetched if re.search(r"/(terminal|showing|drawing|rerun)\.", url)]

    source = """\
from riddlebook import show, tag
print("before")
show(tag("p", "middle"))
print("after")
input("A rather long question, for such a narrow telephone as this? ")"""
    scripts = re.compile(r"/(terminal|showing)\.")
    page.route(scripts, lambda route: route.abort())
    assert "box to type in could not be loaded" in run(block, source)
    pieces = block.locator(".rb-outputs > :visible")
    expect(pieces).to_contain_text(["before", "A picture could not be loaded", "after"])
    page.unroute(scripts)
    start(block)
    box = block.locator(".rb-output input")
    expect(box).to_be_in_viewport(timeout=120_000)
    expect(pieces).to_contain_text(["before", "middle", "after"])
    box.fill("wide " * 50)
    assert violations_in_both_schemes(page, ".rb-block") == []
    assert not scrolls_sideways(page)
    expect(button(block, "Send")).to_be_in_viewport(ratio=1)

    start(block, "input('Go? ')\nprint(*range(99), sep='\\n')")
    answer(block, "Go?", "")
    verdict(block)
    assert output(block).evaluate("it => it.scrollHeight - it.scrollTop - it.clientHeight") < 4
