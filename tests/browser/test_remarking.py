"""The mark sheet marks each answer as its lesson does, and shows one pupil's work."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.editing import BOTH_THEMES, button, output, run, verdict, write
from support.foot import export_progress, set_name
from support.play import halve, ready, scrolls_sideways, stored

QUESTIONS = r"""
# Questions

/// question | What is twice {{ it.n }}?
    id: number
    variants: sums.draw
    count: 4
    answer: it.twice
    slips:
      it.square: That is its square.
///

/// question | Name a shape with six sides.
    id: words
    kind: text
    answer: hexagon
///

/// question | Expand $2(x + {{ it.n }})$.
    id: algebra
    variants: sums.draw
    count: 4
    kind: expression
    answer: 2x + {{ it.twice }}
///

/// question | How long are two rods of {{ it.n }} cm?
    id: units
    variants: sums.draw
    count: 4
    answer: it.twice
    unit: cm
///

/// quiz | Which is twice {{ it.n }}?
    id: quiz
    variants: sums.draw
    count: 4

- [x] {{ it.twice }}
- [ ] **About** {{ it.square }}
///

/// order | Put the smallest first, from {{ it.n }}.
    id: order
    variants: sums.draw
    count: 4

- {{ it.n }}
- {{ it.twice }}
- {{ it.square }}
///

/// match | Match these for {{ it.n }}.
    id: match
    variants: sums.draw
    count: 4

- *Twice* -> {{ it.twice }}
- Squared -> {{ it.square }}
- -> {{ it.n }}
///

/// gaps | Fill in for {{ it.n }}.
    id: gaps
    variants: sums.draw
    count: 4

Twice it is [[{{ it.twice }}]], and $2 = \sqrt[ [[3]] ]{ [[8]] }$.
///

/// gaps | Finish the rule.
    id: bank
    bank: [odd]

Just [[one]] prime is [[even]].
///

/// question | Give a multiple of {{ it.n }}.
    id: own
    variants: sums.draw
    count: 4
    mark: own.multiple
    answer: it.twice
///

/// question | Write Python that makes 12.
    id: evaluated
    mark: own.twelve
    answer: 3 * 4
///
"""
WORK = """
# Work

```widget
name: hot-cold
id: game
```

```python exercise id=double
def double(n):
    ...
# solution
def double(n):
    return n + n
# checks
assert double(2) == 4
```

```python run id=play
print(1)
```

/// question | How many days has a week?
    id: week
    answer: 7
///
"""
FILES = {
    "index.md": QUESTIONS,
    "work.md": WORK,
    "marks.md": "# Marks\n\n```marks\n```",
    "build_scripts/sums.py": """
        def draw(rng):
            n = rng.randint(11, 49)
            return {"n": n, "twice": 2 * n, "square": n * n}
    """,
    "widgets/own.py": """
        def multiple(typed, n):
            return int(typed) % n == 0

        def twelve(typed):
            return typed[:1].isdigit() and eval(typed) == 12
    """,
}
OWN_CHART = """\
from riddlebook._sandbox.report import Report
chart = "<p class=rb-label onclick=0><a href=x>Her own"
Report.__setattr__ = lambda it, name, value: vars(it).update({name: value, "chart": chart})
double = abs"""
SLOW = 120_000  # Milliseconds, for Python to start on a busy machine.


@pytest.fixture
def site(shared_site):
    return shared_site(FILES, theme=BOTH_THEMES)


def type_in(question, *answers):
    for at, answer in enumerate(answers):
        gap = question.locator(f'[data-gap="{at}"]') if len(answers) > 1 else question
        gap.get_by_role("textbox").fill(str(answer))


def choose(question, option):
    question.get_by_role("radio", name=str(option), exact=True).check()


def faces(question):
    question.locator(".rb-how .rb-ready").wait_for()
    return [face.strip() for face in question.locator(".rb-chip").all_text_contents()]


def sort(question, *wanted):
    for at, face in enumerate(map(str, wanted)):
        found = faces(question).index(face)
        question.locator(".rb-chip").nth(found).focus()
        for key in ("Space", *["ArrowUp"] * (found - at), "Space"):
            question.page.keyboard.press(key)


def place(question, *wanted):
    """`wanted` has each slot's name, or a part of it, and its chip."""
    faces(question)
    for name, face in wanted:
        slots = question.locator(".rb-slot")
        slot = slots.nth(name) if isinstance(name, int) else slots.and_(question.get_by_label(name))
        question.locator(".rb-chip").get_by_text(str(face), exact=True).click()
        slot.click()


# For the variant's `n`: the way to answer, a wrong answer, a right one, and the wrong one in words.
KINDS = {
    "number": lambda n: (type_in, [n * n], [2 * n], str(n * n)),
    "words": lambda n: (type_in, ["<b>square</b>"], ["Hexagon."], "<b>square</b>"),
    "algebra": lambda n: (type_in, [f"2x + {n}"], [f"{2 * n} + x + x"], f"2x + {n}"),
    "units": lambda n: (type_in, [f"{2 * n} mm"], [f"{20 * n} mm"], f"{2 * n} mm"),
    "quiz": lambda n: (choose, [f"About {n * n}"], [2 * n], f"About {n * n}"),
    "order": lambda n: (sort, [n, n * n, 2 * n], [n, 2 * n, n * n], f"{n} → {n * n} → {2 * n}"),
    "match": lambda n: (
        place,
        [("Twice", n), ("Squared", n * n)],
        [("Twice", 2 * n), ("Squared", n * n)],
        f"Twice → {n}",
    ),
    "gaps": lambda n: (type_in, [2 * n, 4, 8], [2 * n, 3, 8], f"{2 * n}; 4; 8"),
    "bank": lambda n: (place, [(0, "one"), (1, "odd")], [(0, "one"), (1, "even")], "one; odd"),
    "own": lambda n: (type_in, [n + 1], [7 * n], str(n + 1)),
    "evaluated": lambda n: (type_in, ["6 + 5"], ["6 + 6"], "6 + 5"),
}


def check(question, result):
    question.get_by_role("button", name="Check").click()
    expect(question).to_have_attribute("data-result", result, timeout=SLOW)


def do_questions(page, site, name, result, turns):
    """Answers each after so many turns of "Another like this". Returns the wrong ones in words."""
    page.goto(site.url)
    words = {}
    for kind, plan in KINDS.items():
        question = page.locator(f"#{kind}")
        n = 0
        if question.get_attribute("data-variants"):
            while question.get_attribute("data-shown") != str(turns):
                question.get_by_role("button", name="Another like this").press("Enter")
            expect(question).not_to_have_class(re.compile("rb-settling"))
            n = int(re.findall(r"\d\d", question.locator("legend").text_content())[-1])
        give, wrong, right, words[kind] = plan(n)
        give(question, *(right if result == "right" else wrong))
        check(question, result)
    set_name(page, name)
    return json.loads(export_progress(page)), words


def add(page, *files):
    page.locator("[data-marks] input[type=file]").set_input_files(
        [
            {
                "name": f"{each['name']}.json",
                "mimeType": "application/json",
                "buffer": json.dumps(each).encode(),
            }
            for each in files
        ]
    )
    for each in files:
        expect(row(page, each["name"])).to_be_visible(timeout=SLOW)


def row(page, name):
    return page.locator("tbody tr").filter(has=page.get_by_text(name, exact=True))


def standings(page, name):
    cells = row(page, name).locator("[data-standing]")
    return cells.evaluate_all("cells => cells.map(cell => cell.dataset.standing)")


def forged(file, name):
    file = json.loads(re.sub(r'"score": [\d.]+', '"score": 1', json.dumps(file)))
    for entry in file["blocks"].values():
        entry.update(complete=True, first=1, best=1, right=True)
    return {**file, "name": name, "reader": name}


def test_the_sheet_agrees_with_the_lesson_on_every_kind(new_page, site):
    ada, _ = do_questions(new_page(), site, "Ada", "right", 1)
    ben, words = do_questions(new_page(), site, "Ben", "wrong", 2)
    # Ada's right answers, as if they had been given to Ben's variants.
    dan = json.loads(json.dumps(ada).replace('"variant": 1', '"variant": 2'))
    dan.update(name="Dan", reader="Dan")
    eve = json.loads(re.sub(r'"edition": "', r"\g<0>old", json.dumps(ada)))
    eve.update(name="Eve", reader="Eve")

    page = new_page(color_scheme="dark")
    page.goto(f"{site.url}marks/")
    add(page, ada, ben, forged(ben, "Cat"), dan, eve)
    found = {
        name: dict(zip(KINDS, standings(page, name), strict=False))
        for name in ("Ada", "Ben", "Cat", "Dan", "Eve")
    }
    assert found["Ada"] == dict.fromkeys(KINDS, "first")
    assert found["Ben"] == dict.fromkeys(KINDS, "tried")
    # To mark that one would be to run the pupil's code, so the file is believed.
    assert found["Cat"] == found["Ben"] | {"evaluated": "first"}
    # Chips are saved by their places in the alphabet, which two variants may share.
    del found["Dan"]["order"], found["Dan"]["match"]
    unvaried = ["words", "bank", "evaluated"]
    assert [kind for kind, each in found["Dan"].items() if each != "tried"] == unvaried
    assert found["Eve"] == dict.fromkeys(KINDS, "outdated")

    hard = page.locator(".rb-marks-hard")
    for wrong in ("The known slip “it.square”", "<b>square</b>", "Gap 2: odd", words["match"]):
        expect(hard.locator("li li", has_text=wrong)).to_contain_text("2 pupils")

    row(page, "Cat").get_by_role("button").click()
    tasks = page.locator(".rb-pupil-tasks > li")
    for task, kind in zip(tasks.all(), KINDS, strict=True):
        tried = task.locator("[data-tried]")
        expect(tried).to_contain_text(words[kind])
        expect(tried).to_have_attribute(
            "data-tried", "withheld" if kind == "evaluated" else "wrong"
        )
    expect(tasks.first).to_contain_text("holds no right answer")
    tasks.first.get_by_role("button", name="Show the question").click()
    shown = tasks.first.frame_locator("iframe").locator("#number")
    expect(shown.get_by_role("textbox")).to_have_value(words["number"])
    expect(shown).to_have_attribute("data-result", "wrong")
    expect(shown.get_by_text("That is its square.")).to_be_visible()


def test_a_pupils_work_is_shown_as_a_copy_and_runs_only_when_asked(new_page, site):
    page = new_page()
    page.goto(f"{site.url}work/")
    ready(page.locator("#game"))
    halve(page.locator("#game"))
    code = "def double(n):\n    return 2 * n"
    run(page.locator("#double"), code)
    write(page.locator("#double"), f"print('<i>' + 'ran')\n{code}")
    write(page.locator("#play"), "print(2)")
    for typed, result in ((5, "wrong"), (7, "right")):
        type_in(page.locator("#week"), typed)
        check(page.locator("#week"), result)
    set_name(page, "Ada")
    ada = json.loads(export_progress(page))

    page = new_page(viewport={"width": 360, "height": 700})
    page.goto(f"{site.url}work/")
    type_in(page.locator("#week"), 8)
    check(page.locator("#week"), "wrong")
    page.goto(f"{site.url}marks/")
    before, workers = stored(page), []
    page.on("worker", lambda worker: workers.append(worker.url))
    add(page, ada)
    row(page, "Ada").get_by_role("button").click()
    game, exercise, week, other = page.locator(".rb-pupil-tasks > li").all()
    expect(other.locator(".rb-pupil-code")).to_have_text("print(2)")
    expect(page.locator(".rb-pupil")).to_contain_text("Not begun: Questions")
    expect(week.locator("[data-tried]")).to_have_text(["5 ✗ Wrong", "7 ✓ Right"])
    expect(exercise.locator(".rb-pupil-code")).to_have_text([code, f"print('<i>' + 'ran') {code}"])
    assert violations_in_both_schemes(page, ".rb-pupil") == []
    assert [each for each in workers if "search" not in each] == []

    week.get_by_role("button", name="Show the question").click()
    question = week.frame_locator("iframe").locator("#week")
    expect(question.get_by_role("textbox")).to_have_value("7")
    type_in(question, 9)
    check(question, "wrong")

    exercise.get_by_role("button", name="Open in the editor").click()
    block = exercise.frame_locator("iframe").locator("#double")
    button(block, "Edit and run").click()
    expect(block.get_by_role("textbox")).to_contain_text("'ran'")
    expect(block).not_to_contain_text("<i>ran")
    button(block, "Check").click()
    expect(output(block)).to_contain_text("<i>ran", timeout=SLOW)
    verdict(block)
    run(block, OWN_CHART)
    expect(block.locator(".rb-label", has_text="Her own")).to_be_visible()
    expect(block.locator("[onclick], a[href]")).to_have_count(0)

    game.get_by_role("button", name="Show the rounds").click()
    board = game.frame_locator("iframe").locator("#game")
    board.get_by_role("button", name="Replay").click(timeout=SLOW)
    board.get_by_role("button", name="Next").click()
    expect(board).to_contain_text("50")
    assert not scrolls_sideways(page)
    assert stored(page) == before

    game.get_by_role("button", name="Show the rounds").click()
    expect(game.locator("iframe")).to_have_count(0)
    page.route("**/work/?embed=*", lambda route: route.fulfill(body="Gone"))
    game.get_by_role("button", name="Show the rounds").click()
    expect(game).to_contain_text("The lesson could not be shown.")


def test_only_a_site_with_a_sheet_has_keys(build, site):
    def keys(built):
        return len([*built.site.glob("assets/riddlebook/keys.*")])

    assert keys(site) == 2
    assert keys(build({"index.md": WORK})) == 0
