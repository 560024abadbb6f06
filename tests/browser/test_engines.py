"""What must work in every engine. Each test runs in Chromium, in Firefox and in WebKit."""

import pytest

from support.devices import WASM_GC_SEEN, as_on_an_ipad, watch_wasm
from support.drivers import ENTER
from support.sites import ROOT, SLICED
from support.slices import ANSWER, MISSED_MARK, RARE, SITE, SLICED_MARK, WHOLE, WHOLE_IS_KEPT
from support.waiting import eventually

ROUND = "# Guess\n\nSeven guesses reach $2^7 - 1$.\n\n```widget\nname: hot-cold\nhigh: 100\n```\n"
CODE = "```python run\n{}\n```\n"
GAME = "document.querySelector('[data-widget]')"
STATUS = "[data-widget] [role=status]"
KEPT = """Promise.all([navigator.serviceWorker.ready, caches.match(location.href)])
    .then(([, page]) => Boolean(page))"""


def started(driver):
    driver.wait(f"{GAME}.dataset.state !== 'waiting'")
    assert driver.evaluate(f"{GAME}.dataset.state") == "ready", driver.text("[data-widget]")


def guess(driver, typed):
    """Returns the game's reply, which must differ from its last."""
    before = driver.text(STATUS)
    driver.type("[data-widget] input", f"{typed}{ENTER}")
    eventually(lambda: driver.text(STATUS) != before)
    return driver.text(STATUS)


def win_by_halving(driver):
    low, high = 1, 100
    for _ in range(7):
        middle = (low + high) // 2
        clue = guess(driver, middle)
        if driver.evaluate(f"{GAME}.dataset.outcome") == "won":
            return
        low, high = (middle + 1, high) if "higher" in clue else (low, middle - 1)
    raise AssertionError(f"seven guesses did not win: {clue}")


def press_run(driver, typed=""):
    """Opens the editor, adds to its code, and runs it."""
    button = "[data-code] .rb-row button"
    driver.click(button)
    driver.wait("document.querySelector('.rb-editing')?.contains(document.activeElement)")
    if typed:
        driver.type("[data-code] [role=textbox]", typed)
    driver.click(button)


def ending(driver):
    """The verdict and the output."""
    verdict = eventually(lambda: driver.text("[data-code] [role=status]"))
    return verdict, driver.text(".rb-results .rb-output").strip()


def run_code(driver, typed=""):
    press_run(driver, typed)
    return ending(driver)


def test_a_round_is_won_and_then_another_offline(driver, build, host_site):
    host = host_site(build(ROUND).site)
    host.headers["Cache-Control"] = "no-store"
    driver.go(host.url)
    started(driver)
    win_by_halving(driver)
    assert host.count(r"\.wasm") == 1

    driver.wait(KEPT)
    host.unplug()
    driver.go("about:blank")  # Firefox's Refresh would bypass the service worker.
    driver.go(host.url)
    started(driver)
    assert driver.evaluate(f"{GAME}.dataset.outcome") == "won"
    driver.click("[data-again]")
    driver.wait(f"{GAME}.dataset.outcome === 'playing'")
    win_by_halving(driver)


def test_a_round_is_won_on_its_slice(driver, shared_site, host_site):
    host = host_site(shared_site(SITE, SLICED).site)
    host.faults[WHOLE] = "missing"
    driver.go(f"{host.url}guess/")
    started(driver)
    win_by_halving(driver)
    assert (driver.evaluate(SLICED_MARK), driver.evaluate(MISSED_MARK)) == (1, 0)


def test_a_miss_is_survived_online_and_then_offline(driver, shared_site, host_site):
    def play():
        driver.go(host.url)
        started(driver)
        assert guess(driver, 1) == "Heard 1"
        assert (driver.evaluate(SLICED_MARK), driver.evaluate(MISSED_MARK)) == (1, 0)
        driver.type("[data-widget] input", f"{RARE}{ENTER}")
        eventually(lambda: driver.text(STATUS) == f"Heard 1 {ANSWER}")
        assert driver.evaluate(MISSED_MARK) == 1
        assert guess(driver, "Stop") == f"Heard 1 {ANSWER} Stop"
        driver.click("[data-again]")
        eventually(lambda: driver.text(STATUS) == "Heard")

    host = host_site(shared_site(SITE, SLICED).site)
    host.headers["Cache-Control"] = "no-store"
    play()
    driver.wait(KEPT)
    driver.wait(WHOLE_IS_KEPT)
    assert host.count(WHOLE) == 1
    host.unplug()
    driver.go("about:blank")
    play()


def test_a_readers_code_runs_beside_a_game_on_its_slice(driver, shared_site, host_site):
    driver.go(host_site(shared_site(SITE, SLICED).site).url + "code/")
    started(driver)
    assert run_code(driver, "import math; print(round(math.erf(0.5), 4))")[1] == ANSWER
    assert guess(driver, 1) == "Heard 1"
    assert (driver.evaluate(SLICED_MARK), driver.evaluate(MISSED_MARK)) == (1, 0)


def test_a_readers_code_runs_with_the_whole_library(driver, build, host_site):
    host = host_site(build(CODE.format("")).site)
    driver.go(host.url)
    verdict, output = run_code(driver, "import shlex; print(len(shlex.split(str(7))) + 41)")
    assert "Finished" in verdict
    assert output == "42"
    assert host.count(r"/library\.") == 1


def test_a_program_that_asks_keeps_its_secret_with_no_isolation_headers(driver, build, host_site):
    source = """\
import random
secret = random.random()
print(secret)
for question in "Name? ", "Age? ":
    try:
        print("Heard", input(question))
    except:
        print("Swallowed")
print(secret)"""
    lesson = f"{CODE.format(source)}\n```input\na\nb\n```\n"
    driver.go(host_site(build(lesson).site).url)
    press_run(driver)
    for label, line in (("Name?", "Ada"), ("Age?", "10")):
        driver.wait(f"document.activeElement.getAttribute('aria-label') === '{label}'")
        driver.type(".rb-output input", f"{line}{ENTER}")
    verdict, output = ending(driver)
    secret, *between, again = output.splitlines()
    assert between == ["Name? Ada", "Heard Ada", "Age? 10", "Heard 10"], verdict
    assert secret == again
    assert not driver.evaluate("crossOriginIsolated")


def test_a_round_and_a_readers_code_run_without_wasm_gc_on_an_ipad(driver, build, host_site):
    site = build(ROUND + CODE.format("")).site
    driver.go(host_site(as_on_an_ipad(watch_wasm(site))).url)
    started(driver)
    win_by_halving(driver)
    assert run_code(driver, f"import js; print(js.{WASM_GC_SEEN})")[1] == "0"


def test_a_disc_is_dragged_to_another_peg(driver, build, host_site):
    source = (ROOT / "widgets/hanoi.py").read_text("utf-8")
    built = build({"index.md": "```widget\nname: hanoi\n```\n", "widgets/hanoi.py": source})
    driver.go(host_site(built.site).url)
    started(driver)
    driver.wait("performance.getEntriesByType('resource').some(({ name }) => /hands/.test(name))")
    driver.drag("[data-piece='disc 1']", "[data-place=C]")
    eventually(lambda: driver.text(STATUS).endswith("Moves so far: 1."))
    assert driver.text("[data-place=C] [data-piece]") == "1"
    assert driver.evaluate("!document.querySelector('[data-lifted], [data-dragged]')")


def test_rows_and_chips_are_dragged(driver, build, host_site):
    blocks = "/// order | Go\n- a\n- b\n- c\n///\n\n/// match | Go\n- a -> x\n- b -> y\n///\n"
    driver.go(host_site(build(blocks).site).url)
    driver.wait("document.querySelectorAll('[data-ready]').length === 2")
    first, third = (f".rb-order > :nth-child({n}) .rb-chip" for n in (1, 3))
    words = driver.text(first)
    driver.drag(first, third)
    assert driver.text(third) == words
    driver.drag(".rb-bank .rb-chip", ".rb-slot")
    assert driver.text(".rb-slot") == driver.text(".rb-bank .rb-chip")


def test_a_lessons_foot_sums_it_up_in_the_room_that_it_was_given(driver, build, host_site):
    question = "/// question | How many?\n    answer: 7\n///\n"
    driver.go(host_site(build(question).site).url)
    driver.type("[data-question] input", "7")
    driver.click("[data-question] button")
    driver.wait("document.querySelector('.rb-cheer')?.textContent === 'You did it!'")
    height, room = driver.evaluate("""[document.querySelector(".rb-summary")].flatMap(
        (summary) => [`${summary.offsetHeight}px`, getComputedStyle(summary).minHeight])""")
    assert height == room
    driver.click(".rb-tools > summary")
    driver.type(".rb-tools input[type=text]", "Ada")
    eventually(lambda: driver.text(".rb-cheer") == "You did it, Ada!")


RUN_AGAIN = {
    "index.md": """```python run
import secrets, time
from datetime import datetime
from build_scripts import helper
from riddlebook import parts, show

past, words = (secrets.token_hex(), datetime.now()), []
print(past)
for turn in range(2):
    words.append(helper.ask())
    __import__("turtle").forward(secrets.randbelow(50))
    show(parts.plot(lambda x: x * turn, x=(0, 5), y=(0, 5), label="A line"))
    time.sleep(0.01)
helper.ask()
print(*words)
print(past)
```

```input
a
b
c
```
""",
    "build_scripts/helper.py": """asked = []

def ask():
    asked.append(1)
    return input(f"Word {len(asked)}? ")
""",
}


@pytest.mark.parametrize("_engine", ["webkit"], indirect=True)
def test_a_program_that_is_run_again_shows_each_thing_once(driver, shared_site, host_site):
    """The turtle has to be fetched between the first prompt and the second."""
    host = host_site(as_on_an_ipad(shared_site(RUN_AGAIN, limits={"run": 100}).site))
    driver.go(host.url)
    press_run(driver)
    for number, word in enumerate(("red", "green", "blue"), 1):
        driver.wait(f"document.querySelector('[aria-label=\"Word {number}?\"]')")
        driver.type(".rb-output input", f"{word}{ENTER}")
    verdict, _ = ending(driver)
    texts, plots = driver.evaluate("""[".rb-output", ".rb-shown"].map((piece) =>
        [...document.querySelectorAll(`.rb-results ${piece}`)].map((each) => each.textContent))""")
    past, *between, again = "".join(texts).splitlines()
    assert between == ["Word 1? red", "Word 2? green", "Word 3? blue", "red green"], verdict
    assert (past, len(plots)) == (again, 2)
    assert host.count(r"/rerun\.\w+\.zip") == 1
