import html
import json
import re

import pytest

STARTER = "def double(n):\n    ..."
SOLUTION = "def double(n):\n    return n + n  # zebra"
CHECKS = "assert double(2) == 4"
ENDLESS = "while True: abs(1)"
HALVING = "def guess(low, high): return (low + high) // 2"

COIN = """
from riddlebook import Challenge, View, parts

def deal(options, rng):
    return rng.choice(["heads", "heads", "heads", "tails"])

def start(options, side):
    return side, None

def update(state, move):
    return state[0], move

def view(state, draft):
    outcome = "playing" if state[1] is None else "won" if state[0] == state[1] else "lost"
    return View("Call it.", outcome=outcome)

challenge = Challenge(
    function="call",
    move=lambda state, strategy: strategy(),
    score=lambda state: int(state[0] == state[1]),
    best=lambda options: 0.75,
    label="Share of right calls",
)
"""


def fence(name, body):
    return f"```{name}\n{body}\n```\n\n"


def exercise(starter=STARTER, solution=SOLUTION, checks=CHECKS):
    return fence("python exercise", f"{starter}\n# solution\n{solution}\n# checks\n{checks}")


def strategy(*settings, name="hot-cold"):
    return fence("strategy", "\n".join([f"name: {name}", *settings]))


def only_mistake(rendered):
    assert not rendered.ok
    [mistake] = rendered.mistakes
    return mistake


def setups(rendered):
    found = re.findall(r'data-code="\w+"[^>]* data-setup="([^"]*)"', rendered.article())
    return [json.loads(html.unescape(setup)) for setup in found]


def searchable(built):
    return (built.site / "search/search_index.json").read_text("utf-8")


def test_run_blocks_share_names_and_show_what_they_print(render):
    page = fence("python run", "n = 6") + fence("python run", "print(n * 7, '<b>')")
    assert "42 &lt;b&gt;</pre>" in render(page + fence("output", "42 <b>")).article()


def test_a_run_block_is_the_main_module_as_in_the_browser(render):
    source = "import pickle\nclass Coin: ...\nprint(pickle.loads(pickle.dumps(Coin)).__name__)"
    assert render(fence("python run", source) + fence("output", "Coin")).ok


def test_pages_do_not_share_names(render):
    rendered = render(
        {"a.md": fence("python run", "n = 6"), "b.md": fence("python run", "print(n)")}
    )
    assert only_mistake(rendered).startswith("b.md:2: the code raised NameError")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("def broken(:", "SyntaxError"),
        ("input()", "asks for input"),
        ("while True: print('again' * 99)", "prints more than 100,000 characters"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    ],
)
def test_a_faulty_run_block_stops_the_build_at_its_line(render, line, words):
    page = "---\ntitle: Code\n---\n\n" + fence("python run", f"n = 1\n{line}\nn = 2")
    mistake = only_mistake(render(page))
    assert mistake.startswith("index.md:7: ")
    assert words in mistake


def test_stale_output_is_reported_at_the_line_that_differs(render):
    page = fence("python run", "print(1)\nprint(2)") + fence("output", "1\n3")
    mistake = only_mistake(render(page))
    assert mistake.startswith("index.md:8: the output is stale: it says '3' where")


def test_a_run_block_ships_the_modules_that_it_and_earlier_blocks_import(build):
    page = fence("python run", "from build_scripts import sums") + fence("python run", "sums.N")
    module = "N = 3\ndef draw():\n    import matplotlib\n"
    built = build({"index.md": page, "build_scripts/sums.py": module})
    first, second = setups(built)
    assert first["code"] == second["code"]
    assert (built.site / "assets/riddlebook" / first["code"]["file"]).is_file()


@pytest.mark.parametrize(
    "needy",
    [
        "import yaml\nrows = yaml.safe_load('[1]')",
        "from build_scripts.needy import rows",
        "rows = open('mkdocs.yml').readlines()",
        "import subprocess\nrows = []",
    ],
)
def test_code_that_the_browser_cannot_run_stays_a_listing_and_so_does_what_uses_it(render, needy):
    sources = [needy, "count = len(rows)", "print(count)", "print('apart')"]
    page = "".join(fence("python run", source) for source in sources)
    rendered = render({"index.md": page, "build_scripts/needy.py": "import yaml\nrows = []"})
    assert [setup["source"] for setup in setups(rendered)] == ["print('apart')"]


def test_an_exercise_shows_its_starter_and_keeps_the_rest_out_of_search(build):
    built = build(exercise(checks="assert double(2) == 4, 'walrus'"))
    assert setups(built)[0]["source"] == STARTER
    assert re.search(r'(?s)<details class="rb-hidden rb-solution">.*zebra', built.article())
    assert "double" in searchable(built)
    assert not re.search("zebra|walrus", searchable(built))


@pytest.mark.parametrize(
    ("solution", "checks"),
    [("#Solution", "# CHECKS:"), ("## --- solution ---", "# === Check ===  ")],
)
def test_headings_may_be_decorated(render, solution, checks):
    body = f"\n{STARTER}\n\n{solution}\n\n{SOLUTION}\n{checks}\n{CHECKS}"
    [setup] = setups(render(fence("python exercise id=twice", body)))
    assert (setup["source"], setup["checks"]) == (STARTER, CHECKS)


@pytest.mark.parametrize(
    ("page", "line", "words"),
    [
        (exercise(starter=SOLUTION), 2, "the starter already passes"),
        (exercise(checks=f"{CHECKS}\nassert double(3) == 7"), 9, "double(3) gave 6"),
        (exercise(solution="def double(n):\n    return m"), 6, "NameError"),
        (exercise(solution="n = input()"), 5, "input()"),
        (exercise(checks="double(2) == 4"), 8, "the checks test nothing"),
        (exercise(checks=f"{CHECKS}\nassert double(2) = 4"), 9, "the checks are not Python"),
        (exercise(solution=f"import yaml\n{SOLUTION}"), 5, "`yaml`, which the browser lacks"),
        (exercise(checks=f"{CHECKS}\nassert (double(3) == 7, 'No')"), 9, "always passes"),
        (exercise(checks=f"{CHECKS}\nassert double(3), 7"), 9, "compare with `==`"),
        (exercise(checks=f"{CHECKS}\ndouble(3) == 7"), 9, "put `assert` before it"),
        (exercise(checks=f"{CHECKS}\ndef test():\n  assert double(3) == 7"), 9, "nothing runs"),
        (exercise(starter="def dubble(n):\n    ..."), 8, "use `double`, but the starter"),
        (
            exercise(solution=f"import math\n{SOLUTION}", checks="assert double(2) > math.e"),
            9,
            "use `math`, but the starter",
        ),
        (exercise(starter=""), 1, "nothing for its starter"),
        (exercise().replace("# solution", "# soluton"), 4, "did you mean `# solution`"),
        (exercise().replace("# checks\n", ""), 1, "no `# checks` line"),
        (exercise(checks=f"{CHECKS}\n# solution"), 9, "`# solution` twice"),
    ],
)
def test_a_faulty_exercise_stops_the_build_at_its_line(render, page, line, words):
    mistake = only_mistake(render(page))
    assert mistake.startswith(f"index.md:{line}: ")
    assert words in mistake


@pytest.mark.parametrize(
    ("page", "start"),
    [
        (fence("python run", f"n = 1\n{ENDLESS}\nn = 2"), "index.md:3: the code"),
        (exercise(solution=ENDLESS), "index.md:5: the solution"),
        (exercise(starter=ENDLESS), "index.md:2: the starter"),
    ],
)
def test_endless_code_stops_the_build_at_its_line(render, page, start):
    mistake = only_mistake(render(page, {"time_limit": 0.25}))
    assert mistake.startswith(f"{start} ran for more than 0.25 seconds")


def test_checks_may_have_their_own_names_and_expect_an_error(render):
    checks = """
import math
def agrees(n):
    assert double(n) == math.prod([2, n]), n
for each in [m for m in range(3)]:
    agrees(each)
try:
    double(None)
    assert False, "It should refuse."
except TypeError as error:
    assert str(error) and printed == ""
"""
    assert render(exercise(starter="# Write a function called double.", checks=checks)).ok


@pytest.mark.parametrize(
    ("starter", "checks"),
    [
        (STARTER, f"{CHECKS}\ntry:\n    double(1) < 'a'\nexcept TypeError:\n    pass"),
        (STARTER, "def top(stack): return stack[-1]\nassert top([double(2)]) == 4, 2"),
        (STARTER, f"def test():\n    {CHECKS}\nglobals()['test']()"),
        (f"from math import *\n{STARTER}", "assert floor(double(2)) == 4"),
        ("योग = µ = ...", "assert योग == µ == 4"),
    ],
)
def test_unusual_but_sound_checks_are_no_mistake(render, starter, checks):
    solution = f"from math import *\n{SOLUTION}\nयोग = µ = 4"
    rendered = render(exercise(starter, solution, checks))
    assert rendered.ok, rendered.log


def test_a_starter_may_have_gaps_that_are_not_python(render):
    assert render(exercise(starter="def double(n):\n    return n ?? 2")).ok


def test_saved_work_outlasts_a_new_starter_but_not_new_checks(render):
    def edition(**changes):
        return re.search(r'data-edition="(\w+)"', render(exercise(**changes)).article())[1]

    assert (
        edition() == edition(starter="# Write double.") != edition(checks="assert double(1) == 2")
    )


def test_a_strategy_keeps_its_solution_out_of_search(build):
    solution = f"solution: |\n  {HALVING}  # zebra"
    built = build(strategy("title: <b>Mine", "high: 20", f"starter: '{HALVING}'", solution))
    assert json.loads(setups(built)[0]["options"]) == {"high": 20}
    assert "&lt;b&gt;Mine" in built.article()
    assert "zebra" in built.article()
    assert "zebra" not in searchable(built)


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ([], 1, "has no `starter`"),
        ([f"strater: '{HALVING}'"], 3, "did you mean `starter`"),
        ([f"starter: '{HALVING}'", "solutoin: x"], 4, "did you mean `solution`"),
        ([f"starter: '{HALVING}'", "hihg: 9"], 4, "did you mean `high`"),
        (["starter: 'def play(low, high): ...'"], 3, "a function called guess"),
        (["starter: 'def guess(low): return low'"], 3, "TypeError"),
        (["starter: |", "  n = 1", "  import yaml"], 5, "`yaml`, which the browser lacks"),
        (
            [f"starter: '{HALVING}'", "high: 9", "solution: 'def guess(low, high): return low'"],
            5,
            "the solution scores 9, but the best possible is 4",
        ),
        (
            [f"starter: '{HALVING}'", "solution: 'def guess(low, high): return 0'"],
            4,
            "refused your move 0",
        ),
    ],
)
def test_a_faulty_strategy_stops_the_build_at_its_line(render, settings, line, words):
    mistake = only_mistake(render(strategy(*settings)))
    assert mistake.startswith(f"index.md:{line}: ")
    assert words in mistake


def test_a_game_needs_a_challenge(render):
    mistake = only_mistake(render(strategy("starter: x", name="slide-cut")))
    assert mistake.startswith("index.md:2: the game has no `challenge`")


@pytest.mark.parametrize(("side", "ok"), [("heads", True), ("tails", False)])
def test_drawn_deals_allow_for_sampling_error_and_no_more(render, side, ok):
    settings = ["starter: 'def call(): ...'", f"solution: 'def call(): return \"{side}\"'"]
    rendered = render({"index.md": strategy(*settings, name="coin"), "widgets/coin.py": COIN})
    assert rendered.ok == ok
    assert ("the best possible is 0.75" in rendered.log) != ok


def test_a_games_option_wins_over_the_blocks_key(render):
    options = "import dataclasses\n@dataclasses.dataclass\nclass Options:\n    starter: str = ''\n"
    files = {"index.md": strategy("starter: Ann", name="coin"), "widgets/coin.py": options + COIN}
    [setup] = setups(render(files))
    assert json.loads(setup["options"]) == {"starter": "Ann"}
    assert setup["source"].startswith("def call(")


def test_an_error_in_the_challenge_shows_the_authors_line(render):
    game = COIN.replace("strategy()", "strategy(state.missing)")
    rendered = render(
        {"index.md": strategy("starter: 'call = max'", name="coin"), "widgets/coin.py": game}
    )
    assert "AttributeError" in only_mistake(rendered)
    assert re.search(r"widgets/coin.py:\d+: move=", rendered.log)
