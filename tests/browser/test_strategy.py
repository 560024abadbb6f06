import pytest
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.editing import BOTH_THEMES, button, output, run, start, verdict
from support.play import scrolls_sideways, status
from support.waiting import eventually

LESSON = """
/// solution | For coders
```strategy
id: hot
name: hot-cold
title: Find it fast
starter: |
  def guess(low, high):
      return low
```
///

```strategy
id: coat
name: trench-coat
starter: |
  def guess(low, high, guesses_left):
      return (low + high) // 2
```

```strategy
id: larger
name: larger-number
starter: |
  def speak(number, said):
      return "mine" if int(number * 2 ** (len(said) // 2 + 1)) % 2 else "yours"
```

```strategy
id: own
name: climb
top: 6
starter: |
  def step(left):
      return 1
```
"""
CLIMB = """
from dataclasses import dataclass
from riddlebook import Challenge, Refused, View

@dataclass(frozen=True)
class Options:
    top: int = 10

def start(options, deal):
    return options.top, 0

def update(state, move):
    if move not in ("0", "1", "2"):
        raise Refused("Climb up to two stairs.")
    return max(0, state[0] - int(move)), state[1] + 1

def view(state, draft):
    return View(f"{state[0]} to go.", outcome="playing" if state[0] else "won")

challenge = Challenge(
    function="step",
    move=lambda state, strategy: strategy(state[0]),
    score=lambda state: state[1],
    best=lambda options: (options.top + 1) // 2,
    label="Steps <i>taken</i>",
    lower_wins=True,
)
"""
HALVING = "def guess(low, high): return (low + high) // 2"
BEST_PLAY = """
def guess(low, high, guesses_left):
    return (max(low, high - 2**guesses_left + 2) + high) // 2
"""


@pytest.fixture
def url(shared_site):
    return shared_site({"index.md": LESSON, "widgets/climb.py": CLIMB}, theme=BOTH_THEMES).url


def open_block(page, url, name):
    page.goto(url)
    page.get_by_text("For coders").click()
    return page.locator(f"#{name}")


def scores(block):
    return block.locator(".rb-scores b").all_inner_texts()


def test_halving_scores_seven_at_worst_and_its_worst_round_replays(page, url):
    block = open_block(page, url, "hot")
    run(block)
    assert scores(block) == ["100", "7"]
    expect(block).to_have_attribute("data-result", "wrong")
    assert "That is the best possible" in run(block, HALVING)
    assert scores(block) == ["7", "7"]
    expect(block).to_have_attribute("data-result", "right")
    assert block.locator(".rb-spread b").all_inner_texts() == ["1", "2", "4", "8", "16", "32", "37"]
    replay = block.get_by_role("group", name="Your worst round")
    for _ in range(7):
        button(replay, "Next").click()
    expect(replay).to_contain_text("Step 8 of 8")
    expect(replay.locator(".rb-say")).to_contain_text("7 guesses")


def test_the_coat_game_is_scored_exactly(page, url):
    block = open_block(page, url, "coat")
    run(block)
    assert scores(block) == ["255.175", "380.695"]
    expect(block).to_contain_text("From all 1,000 possible rounds.")
    run(block, BEST_PLAY)
    assert scores(block) == ["380.695", "380.695"]


def test_the_larger_number_is_scored_on_the_same_draws_each_time(page, url):
    block = open_block(page, url, "larger")
    run(block)
    assert scores(block) == ["100", "100"]
    expect(block).to_contain_text("From 2,000 rounds drawn at random")
    stubborn = "def speak(number, said): return 'yours' if said else 'mine'"
    said = run(block, stubborn)
    assert 46 < float(scores(block)[0]) < 54
    assert run(block) == said


def test_an_authors_game_works_and_faults_are_told_plainly(page, url):
    page.clock.install()
    block = open_block(page, url, "own")
    assert run(block).startswith("Steps <i>taken</i>: 6. The best possible is 3.")
    expect(block.locator(".rb-scores")).to_contain_text("Steps <i>taken</i>")

    said = run(block, "def step(left):\n    print(left)\n    return 1 if left > 5 else 3")
    assert said == "The game refused your move 3. Climb up to two stairs."
    expect(output(block)).to_have_text("6\n5")
    expect(block.get_by_role("group", name="The round so far")).to_contain_text("Step 1 of 2")
    assert scores(block) == []

    assert "had not ended after 1,000 moves" in run(block, "def step(left): return 0")
    assert "line 2. ZeroDivisionError" in run(block, "def step(left):\n    return 1 // 0")
    assert "step(6) gave nothing back" in run(block, "def step(left): pass")
    expect(block).to_have_attribute("data-result", "unmarked")

    start(block, "print('going')\ndef step(left):\n    while True: pass")
    expect(output(block)).to_have_text("going", timeout=60_000)
    # Each round starts the timer afresh, so the first jump may come too early.
    eventually(lambda: page.clock.fast_forward(10_000) or status(block).inner_text())
    assert "more than 10 seconds" in verdict(block)


def test_the_chart_and_replay_are_accessible_on_a_phone(new_page, url):
    page = new_page(viewport={"width": 320, "height": 700})
    run(open_block(page, url, "hot"), HALVING)
    run(page.locator("#larger"))
    button(page.locator("#hot"), "Next").click()
    assert violations_in_both_schemes(page, ".rb-block") == []
    assert not scrolls_sideways(page)


def test_the_coat_lessons_own_code_runs_in_the_browser(lessons, page):
    page.goto(f"{lessons.url}lessons/trench-coat/")
    block = page.locator("[data-code=run]").first
    page.evaluate("for (const part of document.querySelectorAll('details')) part.open = true")
    built = block.locator(".rb-output").first.inner_text()
    assert run(block).startswith("Finished")
    expect(output(block)).to_have_text(built)
    assert "380.695" in built
