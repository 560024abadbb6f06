import json
import re

import pytest
from playwright.sync_api import expect

from riddlebook._engine.game import Game
from riddlebook._engine.round import Round
from support import editing
from support.play import (
    after,
    answer,
    guess,
    halve,
    press,
    ready,
    scrolls_sideways,
    status,
    tab_to,
    turns,
)
from support.waiting import eventually

PATH = "lessons/hot-and-cold/"
LEVELS = (16, 50, 100)
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FACE = "dragon => getComputedStyle(dragon, '::after').backgroundImage"
DEAL = """(game, deal) => {
  const { key, edition } = game.dataset;
  const now = { deal, moves: [], opening: 0, outcome: "playing" };
  const entry = { kind: "game", edition, complete: false, done: [], now };
  const site = location.pathname.split("lessons/")[0];
  localStorage.setItem(`riddlebook:${site}:1:${key}`, JSON.stringify(entry));
}"""


@pytest.fixture
def lesson(page, lessons):
    page.goto(lessons.url + PATH)
    return page


def test_the_clues_alone_win_in_seven_and_no_other_host_is_asked(page, lessons):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(lessons.url + PATH)
    game = ready(page.locator("#big-round"))
    for _ in range(3):
        assert len(halve(game)) <= 7
        expect(game).to_have_attribute("data-outcome", "won")
        expect(game.locator(".rb-review")).to_contain_text("The middle each time")
        press(game, "Play again")
    assert [url for url in asked if not url.startswith(lessons.url)] == []


def test_creeping_loses_kindly(lesson):
    game = ready(lesson.locator("#big-round"))
    for _ in range(10):  # Creeping wins 7 rounds in 100.
        for number in turns(game, 7):
            guess(game, number)
        if game.get_attribute("data-outcome") == "lost":
            break
        press(game, "Play again")
    expect(game).to_have_attribute("data-outcome", "lost")
    expect(status(game)).to_contain_text("aim for the middle")
    expect(game.get_by_role("button", name="Play again")).to_be_visible()


def test_bad_guesses_cost_nothing(lesson):
    game = ready(lesson.locator("#big-round"))
    for typed in ("", "abc", "3.5", "0", "101"):
        assert "1 to 100" in guess(game, typed)
        expect(game).to_contain_text("7 guesses left")
    guess(game, " 050 ")
    expect(game).to_contain_text("6 guesses left")


def test_a_child_can_play_by_tapping_tiles(new_page, lessons):
    page = new_page(**PHONE, reduced_motion="no-preference")
    page.goto(lessons.url + PATH)
    game = ready(page.locator("#first-round"))
    for _ in turns(game):
        after(game, game.locator(".rb-tiles button:not(.rb-out)").first.tap)
    expect(game.locator(".rb-confetti")).to_be_attached()
    expect(game.locator(".rb-out")).to_have_count(9)
    big = page.locator("#big-round")
    big.locator(".rb-tiles i").nth(41).tap()
    expect(big.get_by_label("Your guess")).to_have_value("42")
    expect(big.locator("[data-chosen]")).to_have_text("42")
    big.get_by_label("Your guess").fill("7")
    expect(big.locator("[data-chosen]")).to_have_count(0)


def with_secret(page, lessons, block, secret):
    page.goto(lessons.url + PATH)
    page.locator(block).evaluate(DEAL, str(secret))
    page.reload()
    return ready(page.locator(block))


def test_the_first_rounds_tiles_and_clues_fit_a_small_phones_first_screen(new_page, lessons):
    page = new_page(**PHONE)
    game, drawings = with_secret(page, lessons, "#first-round", 7), set()
    for number, mood in ((None, "calm"), (2, "calm"), (5, "hotter"), (10, "colder"), (7, "won")):
        if number:
            after(game, game.get_by_role("button", name=str(number), exact=True).tap)
        for part in (game.locator(".rb-tiles"), game.locator(f".rb-is-{mood}"), status(game)):
            expect(part).to_be_in_viewport(ratio=0.999)
        assert page.evaluate("scrollY") == 0
        drawings.add(game.locator(".rb-dragon").evaluate(FACE))
    assert len(drawings) == 4  # Each mood has a face, and not only a colour.


def test_a_double_tap_keeps_the_clue_and_a_crossed_out_tile_is_free(new_page, lessons):
    page = new_page(**PHONE)
    page.goto(lessons.url + PATH)
    page.locator("#crafty-round").evaluate(DEAL, "10")
    game = with_secret(page, lessons, "#first-round", 10)
    five, six = (game.get_by_role("button", name=name, exact=True) for name in "56")
    # The second tap comes once before the reply, and once after it.
    after(game, lambda: five.evaluate("tile => { tile.click(); tile.click(); }"))
    game.get_by_role("button", name="5, crossed out").tap(force=True)
    expect(status(game)).to_contain_text("higher than 5")
    assert "free" in after(game, game.get_by_role("button", name="3, crossed out").tap)
    after(game, six.tap)
    expect(game.locator(".rb-history b")).to_have_text(["5", "6"])

    page.get_by_text("Bonus: is hotter").tap()
    crafty = ready(page.locator("#crafty-round"))
    guess(crafty, 5)
    crafty.get_by_label("Your guess").fill("3")
    expect(crafty.get_by_role("alert")).to_contain_text("3 is already out")
    assert "Colder" in press(crafty, "Guess")
    expect(crafty.get_by_role("alert")).to_have_count(0)


def span(slider):
    return int(slider.get_attribute("min")) + 1, int(slider.get_attribute("max"))


def cut_by_keys(game, slider):
    low, high = span(slider)
    expect(slider).to_be_focused()
    game.page.keyboard.press("Home")
    for _ in range((high - low + 1) // 2):
        game.page.keyboard.press("ArrowRight")
    after(game, lambda: game.page.keyboard.press("Enter"))


def cut_by_dragging(game, slider):
    low, high = span(slider)
    slider.scroll_into_view_if_needed()
    row, mouse = slider.bounding_box(), game.page.mouse
    half = (high - low + 1) // 2
    y, thumb = row["y"] + row["height"] / 2, 28
    mouse.move(row["x"] + row["width"] * 0.2, y)
    mouse.down()
    mouse.move(row["x"] + thumb / 2 + (row["width"] - thumb) * half / (high - low + 1), y, steps=4)
    mouse.up()
    expect(game.locator(".rb-sides b").first).to_have_text(f"{half} tile{'s' * (half > 1)}")
    press(game, "Cut here")


@pytest.mark.parametrize("cut", [cut_by_keys, cut_by_dragging])
def test_all_three_cut_levels_can_be_cleared(lesson, cut):
    game = ready(lesson.locator("#cut-game"))
    slider = game.get_by_role("slider")
    slider.focus()
    for size in LEVELS:
        assert span(slider) == (1, size)
        for _ in turns(game):
            cut(game, slider)
        expect(game).to_have_attribute("data-outcome", "won")
        finale = game.get_by_text("You found all 3 stars!")
        expect(finale).to_have_count(int(size == LEVELS[-1]))
        if size != LEVELS[-1] and cut is cut_by_keys:
            lesson.keyboard.press("Tab")
            after(game, lambda: lesson.keyboard.press("Enter"))
        elif size != LEVELS[-1]:
            press(game, "Next level")
    lesson.reload()
    expect(game.locator(".rb-levels")).to_have_text("Level 1 ✓Level 2 ✓Level 3 ✓")


def test_the_cut_can_be_placed_with_taps(lesson):
    game = ready(lesson.locator("#cut-game"))
    for name in ("right", "right", "right", "left"):
        game.locator(".rb-slider button").nth(int(name == "right")).click()
    expect(game.locator(".rb-sides b")).to_have_text(["2 tiles", "14 tiles"])
    game.locator(".rb-strip").get_by_text("11").click()
    expect(game.locator(".rb-sides b")).to_have_text(["11 tiles", "5 tiles"])


def test_a_second_enter_and_a_level_button_cost_nothing(page, lessons):
    page.clock.install()
    page.goto(lessons.url + PATH)
    game = ready(page.locator("#cut-game"))
    slider = game.get_by_role("slider")
    slider.fill("8")
    after(game, lambda: slider.press("Enter"))
    page.clock.fast_forward(2_000)  # Too late for a double press.
    assert "that cut was free" in after(game, lambda: slider.press("Enter"))
    assert "Finish this level first" in press(game, "Level 2")
    expect(slider).to_have_value("8")
    expect(game).to_contain_text("5 cuts left")


@pytest.mark.usefixtures("no_python")
def test_the_quiz_gives_each_options_feedback(lesson):
    quiz = lesson.locator("[data-quiz]")
    quiz.get_by_role("button", name="Check").click()
    expect(quiz).to_have_attribute("data-result", "unmarked")
    for option, result, left in (("51", "wrong", 49), ("100", "wrong", 49), ("75", "right", 25)):
        quiz.get_by_role("radio", name=option).check()
        expect(quiz.locator(".rb-feedback:visible")).to_have_count(0)
        quiz.get_by_role("button", name="Check").click()
        expect(quiz).to_have_attribute("data-result", result)
        expect(quiz.locator(".rb-feedback:visible")).to_contain_text(f"{left} numbers")
    expect(quiz.get_by_text("76 is just as good")).to_be_visible()


@pytest.mark.usefixtures("no_python")
def test_the_walkthrough_steps_both_ways(lesson):
    walkthrough = lesson.locator("#halving")
    step = walkthrough.locator(".rb-steps > li:visible")
    for run, left in (("51 to 100", 50), ("51 to 74", 24), ("63 to 74", 12), ("63 to 67", 5)):
        walkthrough.get_by_role("button", name="Next").click()
        expect(step.get_by_role("img", name=f"Tiles {run} are standing")).to_be_visible()
        expect(step.locator(".rb-tiles i:not(.rb-out)")).to_have_count(left)
        expect(status(walkthrough)).to_contain_text(f"standing: {left} numbers")
    walkthrough.get_by_role("button", name="Back").click()
    expect(step.locator(".rb-coming")).to_have_text("68")


@pytest.mark.usefixtures("no_python")
def test_a_walkthroughs_tiles_fall_when_their_step_comes(lesson):
    lesson.emulate_media(reduced_motion="no-preference")
    lesson.evaluate("""() => {
      window.fallen = [];
      addEventListener("animationstart", ({ target }) => fallen.push(Number(target.textContent)));
    }""")
    for first, last in ((1, 50), (75, 100)):
        lesson.locator("#halving").get_by_role("button", name="Next").click()
        lesson.wait_for_function("fallen.length")
        assert sorted(lesson.evaluate("fallen.splice(0)")) == list(range(first, last + 1))


@pytest.mark.usefixtures("no_python")
def test_the_closing_question_is_checked(lesson):
    question = lesson.locator("#ten-guesses")
    assert [answer(question, typed) for typed in ("1024", "1,023")] == ["wrong", "right"]


def test_it_reads_without_javascript(new_page, lessons):
    page = new_page(java_script_enabled=False)
    page.goto(lessons.url + PATH)
    expect(page.locator("#halving .rb-steps > li:visible")).to_have_count(6)
    page.get_by_role("radio", name="51").check()
    expect(page.locator(".rb-feedback:visible")).to_contain_text("49 numbers")
    page.get_by_text("Show the answer").first.click()
    expect(page.get_by_text("76 is just as good")).to_be_visible()
    expect(page.locator("#big-round .rb-no-script")).to_be_visible()


def test_it_can_be_finished_by_keyboard_at_320_pixels(new_page, lessons):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(lessons.url + PATH)
    keys = page.keyboard

    def win(game, high):
        tab_to(ready(game).get_by_label("Your guess"))
        low = 1
        for _ in turns(game):
            middle = (low + high) // 2
            keys.type(str(middle))
            clue = after(game, lambda: keys.press("Enter"))
            low, high = (middle + 1, high) if "higher" in clue else (low, middle - 1)
            assert not scrolls_sideways(page)
        assert game.evaluate("game => game.contains(document.activeElement)")

    win(page.locator("#first-round"), 10)
    tab_to(page.locator("#halving").get_by_role("button", name="Next"))
    keys.press("Enter")
    tab_to(page.get_by_role("radio", name="51"))
    for key in ("ArrowDown", "Tab", "Enter"):
        keys.press(key)
    expect(page.locator("[data-quiz]")).to_have_attribute("data-result", "right")
    win(page.locator("#big-round"), 100)
    cut = page.locator("#cut-game")
    tab_to(cut.get_by_role("slider"))
    for _ in turns(cut):
        cut_by_keys(cut, cut.get_by_role("slider"))
    tab_to(page.locator("summary", has_text="Bonus"))
    keys.press("Enter")
    win(page.locator("#crafty-round"), 10)
    assert not scrolls_sideways(page)


RECORD_FRAMES = """
    window.replies = [];
    const Real = Worker;
    window.Worker = class extends Real {
      constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => {
          const reply = typeof data === "string" ? data : data?.reply; // A slice's is bare.
          if (reply) replies.push(reply);
        });
      }
    };
"""


@pytest.mark.parametrize(
    ("path", "name", "moves"),
    [
        (PATH, "hot-cold", ["3", "9", "1", "10", "5"]),
        (PATH, "slide-cut", ["level 3", "50"]),
        ("lessons/trench-coat/", "trench-coat", ["745", "100", "999", "500"]),
        ("lessons/larger-number/", "larger-number", ["start", "mine", "yours"]),
    ],
)
def test_pyodide_and_cpython_give_the_same_frames(page, lessons, path, name, moves):
    page.add_init_script(RECORD_FRAMES)
    page.goto(lessons.url + path)
    page.wait_for_function("!document.querySelector('[data-state=waiting]')", timeout=60_000)
    widget = page.locator(f"[data-widget={name}]").first
    setup = json.loads(widget.get_attribute("data-setup"))
    game = Game(setup["game"])
    options, played = game.options(json.loads(setup["options"])), None
    send = """(root, move) => {
      const button = root.appendChild(document.createElement("button"));
      button.dataset.move = move;
      button.click();
      button.remove();
    }"""
    for move in moves:
        after(widget, lambda move=move: widget.evaluate(send, move))
        reply = json.loads(page.evaluate("replies.at(-1)"))
        played = played or Round(game, options, reply["deal"])
        played.play(move)
        assert reply["frame"] == json.loads(json.dumps(played.frame()))
        if played.over:
            break


def test_a_coder_writes_the_game_plays_it_and_has_it_checked(lesson):
    lesson.get_by_text("For coders: write the game yourself").click()
    block = lesson.locator("#own-game")
    editing.start(block, block.locator(".rb-solution code").text_content())
    low, high, clue = 1, 100, ""
    clues = re.compile("Higher!|Lower!|Yes!")
    for turn in range(1, 8):
        editing.answer(block, "Your guess?", str(middle := (low + high) // 2))
        said = eventually(lambda n=turn: clues.findall(editing.output(block).inner_text())[n - 1 :])
        if (clue := said[0]) == "Yes!":
            break
        low, high = (middle + 1, high) if clue == "Higher!" else (low, middle - 1)
    assert (clue, editing.verdict(block)[:8]) == ("Yes!", "Finished")
    assert block.get_attribute("data-result") is None
    editing.button(block, "Check").click()
    expect(block).to_have_attribute("data-result", "right", timeout=120_000)
