"""Answering `input()` by running the program again, on the browser's own Python."""

import json
import subprocess
import sys
from random import Random
from textwrap import dedent, indent

import pytest

from support.node import node

ON_PYODIDE = """
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";
const cases = readFileSync(0, "utf8");
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/package", resolve(".."));
pyodide.mountNodeFS("/support", resolve("../../tests/support"));
pyodide.runPython("import sys; sys.path += ['/package', '/support']");
pyodide.setStderr({ batched: (line) => console.log("Leaked:", line) });
console.log(pyodide.pyimport("rerunning").main(cases));
"""
# CPython, with a keyboard that really answers. It shows each line as a terminal would.
WAITING = """
import builtins, json, os, sys, time
sys.path.insert(0, os.getcwd())
source, lines = json.load(sys.stdin)
def ask(prompt=""):
    sys.stdout.write(str(prompt))
    if (line := lines.pop(0)) is None:
        raise EOFError
    sys.stdout.write(line + "\\n")
    return line
builtins.input, sys.stderr, time.sleep = ask, sys.stdout, lambda seconds: None
exec(source, {"__name__": "__main__"})
"""
LINES = ["3", "x", "14", "15", "", "9", "2", "six", "5"] * 30
FILES = {
    "scores.txt": "old\n",
    "widgets/quiz.py": dedent("""
        print("Welcome")
        asked = []
        def ask():
            asked.append(input("Quiz? "))
            return len(asked)
    """),
    "widgets/door.py": "name = input('Who? ')",
}


def run_again(cases):
    told = node("--input-type=module", "--eval", ON_PYODIDE, stdin=json.dumps(cases))
    assert not told.startswith("Leaked"), told[:2000]
    return json.loads(told)


def really_waiting(source, folder):
    for name, content in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    command, given = [sys.executable, "-ISB", "-c", WAITING], json.dumps([source, LINES])
    ran = subprocess.run(command, cwd=folder, input=given, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, source + ran.stdout
    return ran.stdout


# Each gives the same text wherever it runs.
PROGRAMS = {
    "a bare except in a loop": """
        for _ in range(3):
            while True:
                try:
                    print(int(input("Number? ")))
                    break
                except:
                    print("again")
    """,
    "handlers that call nothing": """
        done = False
        while not done:
            try:
                while not done:
                    try:
                        done = input() == "15"
                    except BaseException:
                        continue
            except BaseException:
                pass
    """,
    "handlers on one line": """
        def ask():
            while 1:
                try: return input()
                except: pass
        import itertools
        for _ in itertools.count():
            try: input(); break
            except: continue
        line = ask()
        while line != "5":
            try: line = input()
            except: pass
    """,
    "a finally that never ends unless answered": """
        line = None
        try:
            line = input()
        finally:
            while line is None: pass
            print("tidied")
    """,
    "suppress, on one line": """
        from contextlib import suppress
        line = ""
        while line != "15":
            with suppress(BaseException): line = input()
    """,
    "a with that swallows": """
        class Quiet:
            def __enter__(self): print("in")
            def __exit__(self, *error):
                print("out", error[0])
                return True
        for _ in range(2):
            with Quiet():
                input()
    """,
    "a handler that calls itself": """
        def number():
            try:
                return int(input())
            except BaseException:
                return number()
        print(number(), number())
    """,
    "a handler that raises or exits": """
        import sys
        try:
            input()
        except BaseException:
            raise ValueError
        try:
            input()
        except BaseException:
            sys.exit("bye")
        print(sys.exc_info())
    """,
    "generators": """
        def answers():
            try:
                while True:
                    yield input("Next? ")
            finally:
                print("closed")
        each = answers()
        print(next(each), input(), next(each))
        each.close()
    """,
    "finalizers": """
        class Pet:
            def __del__(self): print("gone", input("Last words? "))
        kept = Pet()
        kept.me = kept
        Pet()
        input()
        kept.me = None
        del kept
    """,
    "calls from C": """
        class Pupil:
            def __init__(self): self.name = input("Name? ")
        print([*map(input, "ab")], sorted("xyz", key=input), Pupil().name, [*iter(input, "six")])
    """,
    "the site's modules": """
        from widgets import quiz
        print(quiz.ask(), quiz.ask())
        import widgets.door
        print(widgets.door.name, quiz.ask(), quiz.asked)
    """,
    "a module that it writes": """
        with open("mine.py", "w") as file:
            file.write("print('loaded'); seen = []")
        import importlib; importlib.invalidate_caches()
        import mine
        for _ in range(2):
            mine.seen.append(input())
            print(mine.seen)
    """,
    "a library that prints": "import this\ninput()\ninput()",
    "files": """
        import os
        print(sorted(os.listdir()))
        left_open = open("log.txt", "a")
        for _ in range(3):
            with open("scores.txt", "a") as file:
                file.write("more\\n")
                left_open.write("entry\\n")
                file.write(input() + "\\n")
        left_open.close()
        os.rename("scores.txt", "kept.txt")
        input()
        print(open("kept.txt").read(), open("log.txt").read())
        os.remove("kept.txt")
        open("new.txt", "x").close()
        input()
    """,
    "folders": """
        import os, pathlib, shutil, tempfile
        print(sorted(os.listdir("widgets")))
        pathlib.Path(".").mkdir(exist_ok=True)
        os.makedirs("a/b")
        shutil.copy("scores.txt", "a/b")
        shutil.rmtree("widgets")
        os.chdir("a")
        os.rename("b", "c")
        with tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "note").write_text(input())
            print(input(), os.listdir(folder), os.listdir("c"))
    """,
    "a database": """
        import sqlite3
        base = sqlite3.connect("marks.db")
        base.execute("create table marks (mark)")
        for _ in range(3):
            base.execute("insert into marks values (?)", [input()])
            base.commit()
        print(base.execute("select * from marks").fetchall())
    """,
    "changed built-ins and libraries": """
        import builtins, math, string, sys
        print(math.pi, hasattr(builtins, "extra"))
        plain = print
        builtins.print = lambda *words: plain(">", *words)
        builtins.next = lambda *given, real=next: real(*given)
        sys.settrace(lambda *event: None)
        builtins.extra, math.pi = 1, 3
        string.digits += "!"
        print(input(), input(), string.digits)
    """,
    "logging": """
        import logging
        logging.info("hidden")
        log = logging.getLogger("game")
        log.info("hidden too")
        log.setLevel(logging.INFO)
        log.addHandler(logging.StreamHandler())
        log.addHandler(logging.FileHandler("game.log"))
        for _ in range(3):
            log.info(input())
        logging.disable()
        print(input(), open("game.log").read())
    """,
    "settings": """
        import calendar, decimal, os, sys, warnings
        print(decimal.Decimal(1) / 3, os.getenv("PET"), calendar.firstweekday())
        print(sys.getrecursionlimit() == 1234, "here" in sys.path)
        with warnings.catch_warnings(record=True) as caught:
            warnings.warn("careful")
        print(len(caught))
        warnings.simplefilter("error")
        decimal.getcontext().prec = 4
        os.environ["PET"] = "cat"
        calendar.setfirstweekday(6)
        sys.setrecursionlimit(1234)
        sys.path.append("here")
        print(input(), input(), decimal.Decimal(1) / 3)
    """,
    "two hundred prompts": "for turn in range(200):\n    print(turn, input('? '))",
}
# Each differs from one run to the next.
CHANCES = [
    "random.random()",
    "random.gauss(0, 1)",
    "random.seed() or random.random()",
    "random.Random().random()",
    "random.SystemRandom().random()",
    "secrets.token_hex()",
    "secrets.randbelow(10**20)",
    "os.urandom(9)",
    "uuid.uuid4()",
    "tempfile.mkdtemp()",
]
CLOCKS = [
    *(f"time.{name}()" for name in ("time", "time_ns", "perf_counter", "monotonic", "ctime")),
    *(f"time.{name}()" for name in ("process_time", "localtime", "gmtime", "asctime")),
    *(f"datetime.datetime.{name}()" for name in ("now", "today", "utcnow")),
    "datetime.datetime.now(datetime.UTC)",
    "time.strftime('%X')",
    "timeit.default_timer()",
    "logging.Formatter('%(asctime)s').format(logging.makeLogRecord({}))",
]
SHOWN_TWICE = """
import datetime, logging, os, random, secrets, tempfile, time, timeit, uuid
first = {0}
print(repr(first))
input()
print(repr({0}))
input()
input()
print(repr(first))
"""
OTHERS = {
    **{each: {"source": SHOWN_TWICE.format(each)} for each in CHANCES + CLOCKS},
    "another run": {"source": SHOWN_TWICE.format("os.urandom(9)")},
    "reaction": """
        import time
        from datetime import datetime
        took = []
        for _ in range(3):
            time.sleep(2)
            for _ in range(20_000): time.monotonic_ns()
            start, then = time.time(), datetime.now()
            input()
            took += [round(time.time() - start, 2), (datetime.now() - then).seconds]
        print(took, type(then) is datetime)
    """,
    "busy": {
        "source": dedent("""
            import time
            input()
            end, turns = time.time() + 0.05, 0
            while time.time() < end:
                turns += 1
            print(turns)
            input()
            print(turns)
        """),
        "weigh": True,
    },
    "heavy": {
        "source": "class Big: data = bytes(10**6)\nfor _ in range(20):\n    input()",
        "weigh": True,
    },
    "addresses": "kept = [object() for _ in range(99)]\nfor each in kept[:9]: input(each)",
    "strays": """
        import sys
        sys.meta_path.append(sys.meta_path[0])
        print(len(sys.meta_path))
        input()
    """,
    "ends early": """
        import sys
        if sys.path_hooks[-1] != sys.path_hooks[0]:
            sys.path_hooks.append(sys.path_hooks[0])
            input()
    """,
    "an error": "input()\ninput()\n1 / 0",
    "checks": {
        "source": "def age():\n    while True:\n        try: return int(input('Age? '))\n"
        "        except: print('again')",
        "checks": "assert age() == 3\nassert age() == 14",
    },
    "fetching": {
        "source": dedent("""
            print(input(), file=open("once", "x"))
            print("before")
            try:
                __import__("far_away")
            except BaseException:
                print("caught")
            finally:
                print("after")
            input()
        """),
        "late": ["far_away"],
    },
    "end of input": {
        "source": "try:\n    input()\nexcept EOFError:\n    print('ended')\nprint(input())",
        "lines": [None, "more"],
    },
}


@pytest.fixture(scope="module")
def runs():
    cases = {
        name: {"source": dedent(case)} if isinstance(case, str) else case
        for name, case in (PROGRAMS | OTHERS).items()
    }
    return run_again(
        {name: {"lines": LINES, "files": FILES} | each for name, each in cases.items()}
    )


def test_a_program_cannot_tell_that_python_did_not_wait(runs, tmp_path):
    for number, (name, source) in enumerate(PROGRAMS.items()):
        assert runs[name]["report"]["result"] == "right", (name, runs[name])
        assert runs[name]["screen"] == really_waiting(dedent(source), tmp_path / str(number)), name


def test_chance_and_clocks_move_on_but_the_past_stays(runs):
    for each in CHANCES + CLOCKS:
        assert runs[each]["report"]["result"] == "right", (each, runs[each])
        first, _, second, _, _, again = runs[each]["screen"].splitlines()
        assert first == again != second, each
    assert runs["another run"]["screen"] != runs["os.urandom(9)"]["screen"]


def test_a_reaction_timer_leaves_out_the_catching_up_and_each_sleep_is_had_once(runs):
    assert runs["reaction"]["screen"].endswith("[3.0, 3, 3.0, 3, 3.0, 3] True\n")
    assert runs["reaction"]["slept"] == [2, 2, 2]


def test_a_busy_loop_turns_as_often_again_and_its_readings_take_little_room(runs):
    _, turns, _, again = runs["busy"]["screen"].splitlines()
    before, after, _ = runs["busy"]["weights"]
    assert turns == again
    assert after - before < int(turns) / 2


def test_attempts_leave_nothing_behind(runs):
    weights = runs["heavy"]["weights"]
    assert len(weights) == 21
    assert max(weights) < 500_000
    assert weights[-1] - weights[2] < 50_000


def test_an_objects_address_may_differ(runs):
    assert runs["addresses"]["screen"].count("<object object at 0x") == 9
    assert runs["addresses"]["report"]["result"] == "right"


def test_a_program_that_does_not_repeat_itself_is_stopped_with_the_reason(runs):
    for run in (runs["strays"], runs["ends early"]):
        assert run["report"]["result"] == "unmarked"
        assert "did something different" in run["report"]["say"]
    assert runs["strays"]["screen"].count("\n") == 1


def test_errors_checks_and_the_end_of_input_are_as_ever(runs):
    assert runs["an error"]["report"]["line"] == 3
    assert runs["checks"]["screen"] == "Age? 3\nAge? x\nagain\nAge? 14\n"
    assert runs["checks"]["report"]["result"] == "right"
    assert runs["end of input"]["screen"] == "ended\nmore\nmore\n"


def test_a_download_in_the_middle_is_not_seen(runs):
    assert runs["fetching"]["screen"] == "3\nbefore\nafter\nx\n"


START = """
import builtins, contextlib, decimal, logging, math, os, random, time
from widgets import quiz
random.seed({seed})
logging.basicConfig(format="%(message)s")
seen, began = [], time.time()
class Loud:
    def __enter__(self): print("in")
    def __exit__(self, kind, *_): print("out", kind); return True
    def __del__(self): print("gone")
"""
STEPS = [
    "seen.append(input('Word? '))",
    "print(int(input()) + random.randint(1, 100))",
    "print(sorted('ab', key=input))",
    "print(quiz.ask())",
    "print(seen, random.random(), end=' ')",
    "random.shuffle(seen)",
    "with open('scores.txt', 'a') as file: file.write(input())",
    "with open('scores.txt') as file: print(file.read())",
    "os.mkdir(f'folder{len(os.listdir())}')",
    "print(sorted(os.listdir()))",
    "math.tau += 1; print(math.tau)",
    "builtins.count = getattr(builtins, 'count', 0) + 1; print(count)",
    "decimal.getcontext().prec -= 1; print(decimal.Decimal(2) / 3)",
    "logging.warning(len(seen))",
    "time.sleep(1); print(time.time() >= began)",
    "Loud()",
]
NESTS = [
    "for _ in range(2):\n{0}",
    "if random.random() < 0.6:\n{0}\nelse:\n{1}",
    "try:\n{0}\nexcept:\n{1}",
    "try:\n{0}\nexcept BaseException as error:\n    print(type(error))",
    "try:\n{0}\nfinally:\n{1}",
    "while True:\n    try: int(input())\n    except: continue\n{0}\n    break",
    "with contextlib.suppress(BaseException):\n{0}",
    "with Loud():\n{0}",
    "def step():\n{0}\nstep()",
    "def steps():\n{0}\n    yield\n{1}\nfor _ in steps(): input('Go on? ')",
]


def statements(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return "\n".join(rng.choices(STEPS, k=rng.randint(1, 2)))
    return rng.choice(NESTS).format(*(indent(statements(rng, depth - 1), "    ") for _ in "ab"))


def program(seed):
    rng = Random(seed)
    parts = (indent(statements(rng, 3), "    ") for _ in range(3))
    guarded = (f"try:\n{part}\nexcept ValueError:\n    print('no number')\n" for part in parts)
    return START.format(seed=seed) + "".join(guarded)


def test_seeded_programs_give_the_same_text_as_with_a_real_keyboard(tmp_path):
    sources = {str(seed): program(seed) for seed in range(30)}
    runs = run_again(
        {seed: {"source": each, "lines": LINES, "files": FILES} for seed, each in sources.items()}
    )
    for seed, source in sources.items():
        assert runs[seed]["screen"] == really_waiting(source, tmp_path / seed), source
        assert runs[seed]["report"]["result"] == "right", source


# There is no numpy for the browser's Python here, so these are the parts that any Python can run.
WITH_PACKAGES = """
from riddlebook._sandbox.rerun import Aside, Chance, Files, Modules
aside = Aside()
chance = Chance(aside)
for _ in range(2):
    with Modules(aside, Files(aside), print).undoing(), chance.repeating():
        import numpy.random as dice, matplotlib.pyplot as plt
        plt.switch_backend("agg")
        plt.plot([1, 2])
        plt.rcParams["lines.linewidth"] += 1
        print(dice.rand(), dice.default_rng().random(), dice.seed() or dice.rand(), end=" ")
        print(len(plt.gca().lines), plt.rcParams["lines.linewidth"])
"""


def test_numpys_chance_and_matplotlibs_figures_start_afresh():
    told = subprocess.check_output([sys.executable, "-c", WITH_PACKAGES], encoding="utf-8")
    first, second = told.splitlines()
    assert first == second
    assert len(set(first.split())) == 5
