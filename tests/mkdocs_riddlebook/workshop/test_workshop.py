"""An author's code that forks, starts processes, or rearranges its surroundings."""

import os
import re
import signal
import subprocess

import pytest

from mkdocs_riddlebook._workshop import effort
from mkdocs_riddlebook._workshop.client import Site, Workshop
from mkdocs_riddlebook._workshop.jobs import games
from riddlebook._inner import ENGLISH
from support.processes import running_mkdocs
from support.sites import write_site

posix = pytest.mark.skipif(os.name != "posix", reason="It forks, or sends signals.")


def run(source):
    return f"```python run\n{source}\n```\n\n"


def printed(rendered):
    return re.findall(r'(?s)<pre class="rb-output">(.*?)</pre>', rendered.article())


@posix
def test_code_that_forks_gives_one_answer(render):
    code = "import os\ndef a():\n    os.fork()\n    return 1\nb, c = 2, 3"
    widget = "```widget\nname: hot-cold\nlow: {{ f.a }}\nhigh: 9\n```\n\n"
    page = "{{ f.a }} {{ f.b }} {{ f.c }}\n\n" + widget + widget.replace("9", "8")
    article = render({"index.md": page, "build_scripts/f.py": code}).article()
    assert "<p>1 2 3</p>" in article
    assert list(dict.fromkeys(re.findall(r"from 1 to (\d)", article))) == ["9", "8"]


@posix
@pytest.mark.usefixtures("cold")
def test_pools_work_however_they_start_their_processes(render):
    code = """
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor
        def square(n): return n * n
        def total(method):
            with multiprocessing.get_context(method).Pool(1) as pool:
                return sum(pool.map(square, [1, 2]))
        def totals(): return [total(each) for each in ("fork", "spawn", "forkserver")]
        def executed():
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                return pool.submit(square, 3).result()
    """
    page = "{{ sums.totals }}\n\n```widget\nname: hot-cold\nhigh: {{ sums.executed }}\n```\n\n"
    page += run("from build_scripts import sums\nprint(sums.total('spawn'))")
    rendered = render({"index.md": page, "build_scripts/sums.py": code})
    assert "<p>5, 5, 5</p>" in rendered.article()
    assert "from 1 to 9" in rendered.article()
    assert printed(rendered) == ["5"]


def test_a_pages_function_cannot_go_to_a_new_process_and_is_told_so(render):
    source = "import multiprocessing as m\ndef half(n): ...\n"
    (mistake,) = render(run(source + "m.get_context('spawn').Pool(1).map(half, [1])")).mistakes
    assert mistake.startswith("index.md:4: ")
    assert "`half` is defined in a page" in mistake


def test_standard_output_is_like_the_real_one(render):
    sources = [
        "import io, os, sys\nsys.stdout.reconfigure(encoding='utf-8')\nprint('é')",
        "sys.stdin.reconfigure(encoding='utf-8')\nprint(sys.stdout.encoding)",
        "print(1, end='')\nsys.stdout.buffer.write(b'2')\nos.write(sys.stdout.fileno(), b'3')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'latin-1')\nprint('ü')",
        "sys.stdout = open(sys.stdout.fileno(), 'w')\nprint(4)",
        "print(5)\nsys.stdout.close()",
        "print(6)\nsys.stdout = None",
        "print(7)",
    ]
    assert printed(render("".join(map(run, sources)))) == ["é", "utf-8", "123", "ü", *"4567"]


def test_an_exercise_may_set_up_its_output(render):
    solution = "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nsys.stdout.buffer.write(b'a')"
    page = f"```python exercise\n...\n# solution\n{solution}\n# checks\nassert printed == 'a'\n```"
    assert render(page).ok


def test_a_change_of_folder_stays_with_the_code_that_made_it(render):
    read = "def word(): return open('word').read()\nagain = word"
    page = (
        run("import os\nos.chdir('data')") + "{{ moves.word }} {{ stays.word }} {{ moves.again }}"
    )
    files = {
        "index.md": page + "\n\n" + run("print(open('word').read())"),
        "build_scripts/moves.py": f"import os\nos.chdir(os.path.dirname(__file__))\n{read}",
        "build_scripts/stays.py": read,
        "word": "site",
        "data/word": "data",
        "build_scripts/word": "module",
    }
    rendered = render(files)
    assert "module site module" in rendered.article()
    assert printed(rendered) == ["data"]


# Each process holds the test's pipe, which therefore ends only when they all have.
BROOD = """
import ctypes, os, subprocess, sys
def x():
    alive = open("alive", "w")
    child = [sys.executable, "-Sc", "import signal; signal.pause()"]
    subprocess.Popen(child, stdout=alive)
    subprocess.Popen(child, stdout=alive, start_new_session=sys.platform == "linux")
    print("started", file=alive, flush=True)
    return {}
"""
# In C, and holding the interpreter's lock, so that no thread of the workshop can step in.
STUCK = "ctypes.PyDLL(None).pause()"
NO_GRACE = "from mkdocs_riddlebook._workshop import client\nclient.GRACE_SECONDS = 0"
VALUE, OPTION = "{{ brood.x }}", "```widget\nname: hot-cold\nhigh: {{ brood.x }}\n```"


@posix
@pytest.mark.parametrize(
    ("page", "last", "stop", "seconds"),
    [
        (OPTION, "9", None, 60),
        (VALUE, "os._exit(1)", None, 60),
        (VALUE, STUCK, None, 1),
        (VALUE, STUCK, "SIGINT", 60),
        (VALUE, STUCK, "SIGTERM", 60),
        (OPTION, STUCK, "SIGKILL", 60),
    ],
    ids=["good", "failed", "overrun", "SIGINT", "SIGTERM", "SIGKILL"],
)
def test_no_process_outlives_the_build(tmp_path, page, last, stop, seconds):
    files = {"index.md": page, "build_scripts/brood.py": BROOD.format(last), "hook.py": NO_GRACE}
    write_site(tmp_path, files, {"time_limit": seconds}, hooks=["hook.py"])
    os.mkfifo(tmp_path / "alive")
    with (
        subprocess.Popen(["cat", "alive"], cwd=tmp_path, stdout=subprocess.PIPE) as listener,
        running_mkdocs(tmp_path, "build") as mkdocs,
    ):
        try:
            assert listener.stdout.readline() == b"started\n"
            if stop:
                os.killpg(mkdocs.pid, getattr(signal, stop))
            assert (mkdocs.wait(50) == 0) == (last == "9")
            assert listener.wait(50) == 0
        finally:
            listener.kill()


def test_the_rounds_played_follow_the_work_in_one():
    def rounds(steps):
        return effort.affordable(lambda: [None for _ in range(steps)], 100_000)

    assert rounds(100) == rounds(100) > 24 > rounds(10_000) > rounds(10**9) == 1


def test_a_game_that_thinks_gets_fewer_rounds(tmp_path):
    game = """
        from mkdocs_riddlebook._workshop.jobs import games
        from riddlebook import View, parts
        games.MORE_LINES = 2_000_000
        def start(options, deal): return 0
        def update(state, move):
            open("moves.log", "a").write("x")
            return len([None for _ in range({})])
        def view(state, draft):
            return View("Go.", controls=parts.choices([1]), outcome="won" if state else "playing")
    """
    write_site(
        tmp_path, {"widgets/quick.py": game.format(1), "widgets/deep.py": game.format(50_000)}
    )
    workshop, moves = Workshop(Site(tmp_path, 20, [], ENGLISH)), []
    for name in ("quick", "deep"):
        workshop.run(name, games.open_game, games.Request(f"widgets.{name}", {}), games.ROUNDS)
        moves.append(len((tmp_path / "moves.log").read_text()))
        (tmp_path / "moves.log").unlink()
    workshop.close()
    assert moves[0] > 2 * games.ROUNDS > moves[1] > 4


def test_a_fault_in_one_setting_names_that_settings_line(render):
    game = """
        from riddlebook import View
        def start(options, deal): return 0
        def update(state, move): return 1 // int(move)
        def view(state, draft): return View("Go.")
    """
    blocks = [
        "widget\nname: hot-cold\nlow: 1\nhigh: {{ sums.gone }}",
        "widget\nname: hot-cold\nlow: 1\nhigh: {{ sums.broken }}",
        "widget\nname: hot-cold\nlow: 1\nhigh: {{ sums.odd }}",
        "widget\nname: hot-cold\nguesses: 6\nwin_within: 6",
        "walkthrough\nname: hot-cold\nsteps: [50]\ndeal: {{ sums.broken }}",
        "walkthrough\nname: divide\nsteps:\n  - 0",
        "strategy\nname: hot-cold\nstarter: x\nhigh: {{ sums.gone }}",
        "figure\ndraw: sums.plot\nalt: x\nsize: [1, {{ sums.broken }}]",
    ]
    files = {f"{n}.md": f"```{block}\n```" for n, block in enumerate(blocks)}
    files["build_scripts/sums.py"] = "odd = object()\ndef broken(): 1 / 0\ndef plot(size): ..."
    mistakes = render(files | {"widgets/divide.py": game}).mistakes
    assert [each.split(": ")[0] for each in mistakes] == [f"{n}.md:4" for n in range(len(blocks))]


def test_a_module_that_fails_to_import_is_reported_once_for_all_kinds_of_job(render):
    page = "```widget\nname: hot-cold\nhigh: {{ bad.a }}\n```\n\n"
    rendered = render(
        {"index.md": page + "{{ bad.b }}\n\n" + page, "build_scripts/bad.py": "1 / 0"}
    )
    (mistake,) = rendered.mistakes
    assert mistake.startswith("index.md:3: ")
