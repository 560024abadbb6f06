import pytest
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.editing import BOTH_THEMES, button, editor, output, run, start, verdict, write
from support.play import guess, halve, ready, scrolls_sideways
from support.server import Files, serving
from support.wheels import wheel

LESSON = """
# Code

[Elsewhere](game.md)

```python run id=first
from build_scripts import sums
print("first", n := sums.SIX)
```

```python run id=second
print("second", n * 7)  # A comment that is long enough to run off the side of a narrow phone.
```

```python exercise id=double
def double(n):
    ...
# solution
def double(n):
    return n + n
# checks
assert double(2) == 4
for n in (3, 10):
    assert double(n) == 2 * n
assert double(0.5) == 1, "Halves count <b>too</b>."
```
"""
FILES = {
    "index.md": LESSON,
    "game.md": "[Code](index.md)\n\n```widget\nname: hot-cold\n```\n\n```python run\npass\n```\n",
    "build_scripts/sums.py": "SIX = 6",
    **wheel("extra", {"extra.py": "WORD = 'bundled'"}),
}
# So long that a busy machine does not end a run before the test does.
RUN_SECONDS = 100


@pytest.fixture
def site(shared_site):
    theme = {**BOTH_THEMES, "features": ["navigation.instant"]}
    packages = [path for path in FILES if path.endswith(".whl")]
    return shared_site(FILES, {"packages": packages}, {"run": RUN_SECONDS}, theme=theme)


@pytest.fixture
def block(site, page):
    page.goto(site.url)
    return page.locator("#second")


@pytest.fixture
def exercise(block):
    return block.page.locator("#double")


def test_nothing_heavy_is_fetched_until_the_reader_asks(site, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto(site.url, wait_until="networkidle")
    heavy = ("editor.", "python.", "worker.", "library.")
    assert not [name for name in fetched if name.startswith(heavy)]
    run(page.locator("#first"))
    assert all(any(name.startswith(each) for name in fetched) for each in heavy)


def test_earlier_blocks_run_silently_as_the_reader_has_them(block):
    assert run(block) == "Finished. It printed 1 line."
    expect(output(block)).to_have_text("second 42")
    write(block.page.locator("#first"), "n = 2")
    run(block)
    expect(output(block)).to_have_text("second 14")


def test_a_traceback_shows_the_readers_lines_and_marks_the_last(block):
    said = run(block, "def half(n):\n    assert n, '<b>empty'\nprint('<i>before')\nhalf(0)")
    assert said == "Python stopped at line 2. AssertionError: <b>empty"
    assert block.locator(".rb-trace").inner_text().splitlines() == [
        "Line 4: half(0)",
        "Line 2, in half: assert n, '<b>empty'",
    ]
    expect(output(block)).to_have_text("<i>before")
    expect(block.locator(".rb-fault")).to_contain_text("assert n")


def test_the_standard_library_and_extra_packages_import_without_repeating_prints(block):
    run(block, "print('once')\nimport difflib, tomllib, unittest, extra\nprint(extra.WORD)")
    expect(output(block)).to_have_text("once\nbundled")
    run(block, "print('once')\nprint(__import__('ex' + 'tra').WORD)")
    expect(output(block)).to_have_text("once\nbundled")


def test_one_run_does_not_poison_the_next(block):
    run(block, "import builtins, math\nmath.pi = 3\nbuiltins.abs = None\nsums.SIX = left = 0")
    run(block, "import math\nprint(math.pi > 3, abs(-n), 'left' in dir())")
    expect(output(block)).to_have_text("True 6 False")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print('going')\nwhile True: pass", f"more than {RUN_SECONDS} seconds"),
        ("while True: print('again')", "more than 100,000 characters"),
        ("kept = []\nwhile True: kept.append('x' * (10**6 + len(kept)))", "ran out of memory"),
        ("kept = []\nwhile True: kept.append(bytes(5000))", "ran out of memory"),
        ("import os; os._exit(1)", "Python had to stop"),
    ],
)
def test_a_runaway_is_stopped_and_the_code_and_the_round_survive(site, new_page, source, words):
    page = new_page(errors="_exit" in source)
    page.clock.install()
    page.goto(f"{site.url}game/")
    game, block = ready(page.locator("[data-widget]")), page.locator("[data-code]")
    guess(game, "abc")
    start(block, source)
    if "seconds" in words:
        expect(output(block)).to_have_text("going", timeout=60_000)
        page.clock.fast_forward(RUN_SECONDS * 1000)
    assert words in verdict(block)
    assert editor(block).inner_text() == source
    halve(game)
    expect(game).to_have_attribute("data-outcome", "won")
    assert run(block, "print(1)") == "Finished. It printed 1 line."


def test_memory_is_limited_well_below_what_the_browser_allows(block):
    assert "ran out of memory" in run(
        block, "bytearray(100_000_000)\nprint(1)\nbytearray(600_000_000)"
    )
    expect(output(block)).to_have_text("1")


def test_stop_ends_a_loop_keeps_its_output_and_hands_the_focus_on(block):
    start(block, "print('going')\nwhile True: pass")
    expect(output(block)).to_have_text("going", timeout=60_000)
    button(block, "Stop").press("Enter")
    assert verdict(block) == "Stopped. Your code is safe."
    expect(output(block)).to_have_text("going")
    expect(button(block, "Run")).to_be_focused()


def test_stop_works_while_python_is_still_loading(block):
    held = []
    block.page.route("**/python.*", lambda route: held.append(route))
    start(block)
    button(block, "Stop").click()
    assert verdict(block) == "Stopped. Your code is safe."
    block.page.unroute("**/python.*")
    run(block)
    expect(output(block)).to_have_text("second 42")


@pytest.mark.usefixtures("no_python")
def test_edits_survive_a_reload_and_the_original_can_come_back(block):
    write(block, "print('mine')")
    block.page.reload()
    expect(block.get_by_text("print('mine')")).to_be_visible()
    expect(block.get_by_text("second 42")).to_be_hidden()
    button(block, "Back to the original").click()
    expect(block.get_by_text("second 42")).to_be_visible()
    button(block, "Bring back my code").click()
    assert editor(block).inner_text() == "print('mine')"


@pytest.mark.usefixtures("no_python")
def test_an_edit_in_another_tab_shows_here(site, block):
    editor(block)
    other = block.page.context.new_page()
    other.goto(site.url)
    write(other.locator("#second"), "print('from there')")
    expect(editor(block)).to_have_text("print('from there')")


def test_an_exercise_tells_unfinished_from_wrong_from_right(exercise):
    def check(source=None):
        return run(exercise, source), exercise.get_attribute("data-result")

    said, result = check()
    assert (said[:12], result) == ("Not finished", "unmarked")
    assert check("def double(n): return n + 2") == (
        "Not quite. Check 2 of 3 does not pass. double(n) gave 5.",
        "wrong",
    )
    expect(exercise).to_contain_text("With n = 3")
    assert check("def double(n): return int(n) * 2")[0].endswith("Halves count <b>too</b>.")
    assert check("def double(n): return n * 2") == ("That's right! All 3 checks pass.", "right")
    exercise.page.reload()
    expect(exercise).to_have_attribute("data-result", "right")
    write(exercise, "pass")
    assert exercise.get_attribute("data-result") is None


@pytest.mark.usefixtures("no_python")
def test_the_keyboard_can_indent_and_leave_and_the_theme_keeps_quiet(block):
    keyboard = block.page.keyboard
    button(block, "Edit and run").press("Enter")
    expect(block.get_by_role("textbox")).to_be_focused()
    write(block, "")
    keyboard.type("if n / 2:\nspin")
    keyboard.press("Tab")
    assert editor(block).inner_text() == "if n / 2:\n        spin"
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(button(block, "Run")).to_be_focused()
    keyboard.press("Shift+Tab")
    expect(editor(block)).to_be_focused()
    keyboard.press("Escape")
    keyboard.press("Shift+Tab")
    expect(editor(block)).not_to_be_focused()


def test_a_run_makes_one_announcement(block):
    editor(block)
    block.get_by_role("status").evaluate("""status => {
        window.said = [];
        new MutationObserver(() => status.textContent && said.push(status.textContent))
            .observe(status, {childList: true, subtree: true, characterData: true});
    }""")
    said = run(block, "for n in range(50): print(n)")
    assert block.page.evaluate("said") == [said]


def test_it_is_accessible_on_a_phone_before_during_and_after_a_run(site, new_page):
    page = new_page(viewport={"width": 320, "height": 700})
    page.goto(site.url)
    exercise = page.locator("#double")
    exercise.get_by_text("Solution").click()
    assert violations_in_both_schemes(page, ".rb-block") == []
    start(exercise, "print('wide ' * 40)  # Note.\nwhile True: pass")
    expect(output(exercise)).to_be_visible(timeout=60_000)
    assert violations_in_both_schemes(page, ".rb-block") == []
    button(exercise, "Stop").click()
    run(exercise, "def double(n):\n    return n / 0 or f'{n}' or 'text' or None  # Note.")
    assert violations_in_both_schemes(page, ".rb-block") == []
    assert not scrolls_sideways(page)
    boxes = [each.bounding_box() for each in page.locator(".rb-code .rb-button:visible").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


@pytest.mark.usefixtures("no_python")
def test_without_javascript_and_on_paper_code_is_a_plain_listing(site, new_page, exercise):
    plain = new_page(java_script_enabled=False)
    plain.goto(site.url)
    expect(plain.locator("#double").get_by_text("double").first).to_be_visible()
    expect(plain.get_by_text("second 42")).to_be_visible()
    expect(plain.locator(".rb-code button")).to_have_count(0)

    page = exercise.page
    write(exercise, "print('mine')")
    page.emulate_media(media="print")
    expect(page.locator(".rb-code :is(.rb-button, .cm-editor):visible")).to_have_count(0)
    expect(exercise.locator("pre", has_text="print('mine')")).to_be_visible()


def test_the_editor_works_again_after_instant_navigation(block):
    page = block.page
    start(block, "while True: pass")
    page.evaluate("window.samePage = true")
    page.locator("article").get_by_role("link", name="Elsewhere").click()
    page.locator("article").get_by_role("link", name="Code", exact=True).click()
    expect(button(block, "Edit and run")).to_have_count(1)
    assert editor(block).inner_text() == "while True: pass"
    expect(editor(block)).to_have_css("white-space", "break-spaces")
    assert run(block, "print(n)") == "Finished. It printed 1 line."
    assert page.evaluate("window.samePage")


def test_the_editor_loads_from_a_host_with_wrong_mime_types(site, new_page):
    class Careless(Files):
        def guess_type(self, path):
            wrong = "/editor." in path or "/worker." in path
            return "text/plain" if wrong else super().guess_type(path)

    page = new_page(errors=True)
    with serving(site.site, Careless) as url:
        page.goto(url)
        assert run(page.locator("#second")) == "Finished. It printed 1 line."


def test_a_failed_download_is_told_and_can_be_tried_again(site, new_page):
    page = new_page(errors=True)
    page.goto(site.url)
    block = page.locator("#second")

    def fail_until_told(route):
        # The next run's Python is fetched straight after a verdict, before a test can step in.
        told = "downloaded" in block.get_by_role("status").inner_text()
        route.continue_() if told else route.abort()

    page.route("**/editor.*", lambda route: route.abort())
    page.route("**/python.*", fail_until_told)
    button(block, "Edit and run").click()
    assert "could not be loaded" in verdict(block)
    page.unroute("**/editor.*")
    assert "could not be downloaded" in run(block)
    page.unroute_all(behavior="wait")
    assert run(block) == "Finished. It printed 1 line."


def test_a_cached_recursion_goes_as_deep_as_in_the_build_and_deeper_is_explained(new_page, site):
    page = new_page(errors=True)  # Pyodide logs its own end.
    page.goto(site.url)
    block = page.locator("#first")
    depth = "@functools.{}\ndef depth(n):\n    return n and 1 + depth(n - 1)\nprint(depth({}))"
    assert "Finished" in run(block, "import functools\n" + depth.format("cache", 470))
    expect(output(block)).to_have_text("470")
    source = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    assert "more deeply" in run(block, source + depth.format("lru_cache(9)", 50_000))
