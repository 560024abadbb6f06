"""What is published equals a build with no cache, and an unrelated edit redoes nothing."""

import os
import py_compile
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from support.rendering import render_site
from support.sites import build_site, digests, write_site
from support.wheels import game_that_says, wheel

# A walkthrough goes through the same cache as a figure, and is much quicker to make.
SHOWN = """
import dataclasses
from riddlebook import View
Options = dataclasses.make_dataclass("Options", [("word", str)])
def start(options, deal): return options.word
def update(state, move): return state
def view(state, draft): return View(f"[{state}]", outcome=None)
"""
TOP = "import csv, ctypes, glob, importlib, os, runpy, subprocess, sys\nfrom pathlib import Path\n"


def shown(name):
    word = "{{ " + name + ".word }}"
    return f"```walkthrough\nname: shown\nword: {word}\nsteps: [{{caption: x}}]\n```\n\n"


def module(name, body, top=""):
    """Its `word` returns the last line of `body`, and logs each call."""
    *first, last = body.split("; ")
    lines = [f"open(LOG, 'a').write('{name} ')", *first, f"return str({last})"]
    top = f"{TOP}LOG = os.path.abspath('ran.log')\n{top}"
    return {f"build_scripts/{name}.py": f"{top}\ndef word():\n    " + "\n    ".join(lines)}


def site(root, bodies, files=None):
    modules = {k: v for name, body in bodies.items() for k, v in module(name, body).items()}
    page = "".join(map(shown, bodies))
    return write_site(
        root, {"index.md": page, "widgets/shown.py": SHOWN, **modules, **(files or {})}
    )


def words(built):
    return re.findall(r'class="rb-say"><span>\[(.*?)\]<', built.article())


def ran(root):
    """The jobs that have run since the last call."""
    log = root / "ran.log"
    names = log.read_text().split() if log.exists() else []
    log.unlink(missing_ok=True)
    return names


def put(path, text):
    """An edit that keeps the file's time, as a quick one seems to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    before = path.stat() if path.exists() else None
    path.write_text(text)
    if before:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def text(name):
    return lambda root, n: put(root / name, f"{n}")


def code(name):
    def edit(root, n):
        first = not (root / name).exists()
        put(root / name, f"W = {n}")
        if first:
            py_compile.compile(root / name)

    return edit


def comes_and_goes(name):
    def edit(root, n):
        put(root / name, "W = 'here'")
        if n % 2 == 0:
            (root / name).unlink()

    return edit


def grows(name):
    return lambda root, n: put(root / name, "x" * n)


def ages(root, n):
    put(root / "aged", "")
    os.utime(root / "aged", (n, n))


def relinks(root, n):
    put(root / f"targets/{n}", f"{n}")
    (root / "link").unlink(missing_ok=True)
    (root / "link").symlink_to(f"targets/{n}")


def sets_variable(root, n):
    os.environ["LESSON_WORD"] = str(n)


def upgrades(root, n):
    (root / "../site-packages").mkdir(exist_ok=True)
    (root / "../site-packages/dice.py").write_text(f"W = {n} {'#' * n}")


def stores(root, n):
    with closing(sqlite3.connect(root / "db")) as database:
        database.execute(f"pragma user_version = {n}")


# How a job learns its word, and an edit that changes the word whenever `n` goes up by one.
SEEN = {
    "subpackage": ("from build_scripts.lib import a; a.W", code("build_scripts/lib/a.py")),
    "on_path": ("sys.path.append('shared'); import b; b.W", code("shared/b.py")),
    "dynamic": ("importlib.import_module('build_scripts.c').W", code("build_scripts/c.py")),
    "run_path": ("runpy.run_path('scripts/d.py')['W']", code("scripts/d.py")),
    "as_data": ("Path('scripts/e.py').read_text()", code("scripts/e.py")),
    "optional": (
        "import importlib.util; bool(importlib.util.find_spec('build_scripts.f'))",
        comes_and_goes("build_scripts/f.py"),
    ),
    "shadowed": (
        "sys.path.insert(0, 'first'); import colorsys; hasattr(colorsys, 'W')",
        comes_and_goes("first/colorsys.py"),
    ),
    "exists": ("os.path.exists('g')", comes_and_goes("g")),
    "is_file": ("Path('h/h').is_file()", comes_and_goes("h/h")),
    "access": ("os.access('i', os.R_OK)", comes_and_goes("i")),
    "globbed": ("len(glob.glob('j/**/*.txt', recursive=True))", comes_and_goes("j/j/j.txt")),
    "literal": ("len(list(Path('s').glob('s')))", comes_and_goes("s/s")),
    "size": ("os.path.getsize('k')", grows("k")),
    "entry": ("sum(each.stat().st_size for each in os.scandir('l'))", grows("l/l")),
    "age": ("Path('aged').stat().st_mtime", ages),
    "outside": ("next(csv.reader(open('../m.csv')))[0]", text("../m.csv")),
    "elsewhere": ("os.chdir('n'); open('n').read()", text("n/n")),
    "by_numpy": ("import numpy; numpy.fromfile('o', sep=' ')[0]", text("o")),
    "copied": ("import shutil; open(shutil.copy2('p', 'p2')).read()", text("p")),
    "linked": ("open('link').read()", relinks),
    "variable": ("os.getenv('LESSON_WORD')", sets_variable),
    "installed": ("sys.path.append('../site-packages'); import dice; dice.W", upgrades),
}
UNSEEN = {
    "program": (
        "subprocess.check_output([sys.executable, '-Sc', 'print(*open(\"q\"))'], text=True)[:-1]",
        text("q"),
    ),
    "foreign": ("ctypes.CDLL(None).access(b'r', 0)", comes_and_goes("r")),
    "database": (
        "import sqlite3; sqlite3.connect('db').execute('pragma user_version').fetchone()[0]",
        stores,
    ),
}
KINDS = SEEN | UNSEEN


@pytest.fixture
def every_kind(tmp_path, monkeypatch):
    monkeypatch.setenv("LESSON_WORD", "")
    root = site(tmp_path / "site", {name: body for name, (body, _) in KINDS.items()})
    for _, edit in KINDS.values():
        edit(root, 10)
    return root


def published(built):
    assert built.ok, built.log
    return digests(built.site)


def test_a_site_edited_at_random_is_published_as_with_no_cache(every_kind):
    root, rng, cache = every_kind, Random(1), every_kind / ".cache"
    before = dict(zip(KINDS, words(build_site(root)), strict=True))
    versions = dict.fromkeys(KINDS, 10)
    order = rng.sample(list(KINDS), len(KINDS))
    for turn in range(2):
        edited = {*order[turn::2], *rng.sample(order, 3)}
        for name in edited:
            versions[name] += 1
            KINDS[name][1](root, versions[name])
        names = rng.sample(order, len(order))
        write_site(root, {"index.md": "".join(map(shown, names)), f"data/{turn}": "Unread."})
        write_site(root, {f"build_scripts/unused{turn}.py": ""})
        ran(root)

        built = build_site(root)
        cached, after = published(built), dict(zip(names, words(built), strict=True))
        assert {name for name in names if after[name] != before[name]} == edited
        # Copying gives the copy a new status each time, so that job may always be done again.
        assert set(ran(root)) - {"copied"} == (edited | set(UNSEEN)) - {"copied"}
        cache.rename(root / "kept")
        assert published(build_site(root)) == cached
        shutil.rmtree(cache)
        (root / "kept").rename(cache)
        before = after


def test_a_job_that_asks_for_the_date_or_the_network_is_not_kept(tmp_path):
    unsure = {
        "day": "import datetime; datetime.date.today()",
        "moment": "from datetime import datetime; datetime.now().year",
        "year": "from time import strftime; strftime('%Y')",
        "online": "import socket; socket.socket().close()",
        "compiled": "import _quickjs; 1",
    }
    sure = {
        "dated": "import datetime; datetime.date(2000, 1, 1).strftime('%Y')",
        "logged": "import logging; logging.warning('x')",
        "scratch": "import tempfile; d = tempfile.TemporaryDirectory(); "
        "Path(d.name, 'a').write_text('a'); Path(d.name, 'a').read_text()",
    }
    root = site(tmp_path, unsure | sure)
    for expected in (unsure | sure, unsure):
        assert render_site(root).ok
        assert ran(root) == list(expected)


@pytest.mark.parametrize("apart", ["forked", "single"] if sys.platform == "linux" else ["single"])
def test_no_job_sees_what_another_has_done(tmp_path, monkeypatch, apart):
    monkeypatch.setattr("mkdocs_riddlebook._workshop.client.APART", apart)
    state = """
        import decimal, os, random, numpy
        rng, calls, lines = random.Random(1), [], open("lines")
        def word():
            calls.append(1)
            decimal.getcontext().prec -= 1
            os.environ["TIMES"] = os.getenv("TIMES", "") + "x"
            drawn = rng.random(), random.random(), numpy.random.random()
            kept = len(calls), decimal.getcontext().prec, os.environ["TIMES"], lines.readline()
            return " ".join(map(str, [*kept, *drawn]))
        first = second = word
    """
    page = shown("state").replace(".word", ".first") + shown("state").replace(".word", ".second")
    files = {"index.md": page + "{{ state.word }}", "build_scripts/state.py": state, "lines": "a"}
    rendered = render_site(site(tmp_path, {}, files))
    first, second = words(rendered)
    assert first == second
    assert first.startswith("1 27 x a ")
    assert f"<p>{first}</p>" in rendered.article()
    assert render_site(tmp_path).article() == rendered.article()


def test_a_file_rewritten_between_two_jobs_is_read_again(tmp_path):
    def page(*said):
        write = "```python run\nopen('a', 'w').write('{}')\n```\n\n"
        return {"index.md": "".join(write.format(word) + shown("reader") for word in said)}

    root = site(tmp_path, {}, module("reader", "A", top="A = Path('a').read_text()"))
    for said in (["1", "2"], ["2", "2", "3"]):
        assert words(render_site(write_site(root, page(*said)))) == said


def test_what_a_skipped_job_would_have_written_is_there_for_later_code(tmp_path):
    bodies = {
        "writer": "Path('made').write_text('made')",
        "one": "open('list', 'a').write('1')",
        "two": "open('list', 'a').write('2')",
    }
    root = site(tmp_path, bodies)
    assert render_site(root).ok
    (root / "made").write_text("spoilt")
    (root / "list").write_text("0")
    bodies["two"] = "open('list', 'a').write('3')"
    reader = "```python run\nprint(open('made').read(), open('list').read())\n```"
    ran(root)
    rendered = render_site(site(root, bodies, {"index.md": "".join(map(shown, bodies)) + reader}))
    assert ">made 013</pre>" in rendered.article()
    assert ran(root) == ["writer", "two"]


def test_a_job_that_reads_its_own_log_is_done_every_time(tmp_path):
    root = site(tmp_path, {"tally": "open('n', 'a').write('x'); Path('n').read_text()"})
    assert [words(render_site(root)) for _ in range(2)] == [["x"], ["xx"]]


@pytest.mark.usefixtures("cold")
def test_a_figure_follows_its_style_file(tmp_path):
    plots = """
        import matplotlib.pyplot as plt
        def draw():
            open("ran.log", "a").write("draw ")
            plt.style.use("./look.mplstyle")
            plt.title("$x^2$")
            return plt.gcf()
    """
    page = "```figure\ndraw: plots.draw\nalt: Axes\n```"
    write_site(tmp_path, {"index.md": page, "build_scripts/plots.py": plots})
    for width, drawn in (("3.25", ["draw"]), ("3.25", []), ("4.75", ["draw"])):
        rendered = render_site(write_site(tmp_path, {"look.mplstyle": f"axes.linewidth: {width}"}))
        assert re.search(rf"stroke-width: ?{width}", rendered.article())
        assert ran(tmp_path) == drawn


def test_a_pass_is_not_kept_once_the_data_makes_it_fail(tmp_path):
    page = "```python exercise\nn = 0\n# solution\nn = 5\n# checks\n"
    page += "import os\nassert n == 5 and not os.path.exists('stop')\n```"
    assert render_site(write_site(tmp_path, {"index.md": page})).ok
    (mistake,) = render_site(write_site(tmp_path, {"stop": ""})).mistakes
    assert "the solution does not pass" in mistake


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere each job imports for itself.")
def test_jobs_share_one_import_unless_it_starts_a_thread(tmp_path):
    top = "open(LOG, 'a').write('import ')\nfirst = second = lambda: {}"
    pool = "import concurrent.futures as f\npool = f.ThreadPoolExecutor(1)\npool.submit(int)\n"
    files = module("plain", "0", top.format("'1'"))
    files |= module("pooled", "0", pool + top.format("pool.submit(str, 2).result()"))
    jobs = [(name, part) for part in ("first", "second") for name in ("plain", "pooled")]
    page = "".join(shown(name).replace(".word", f".{part}") for name, part in jobs)
    assert words(render_site(site(tmp_path, {}, {**files, "index.md": page}))) == list("1212")
    assert ran(tmp_path) == ["import"] * 3


DAMAGE = {
    "wrong shape": lambda content: b"[1,{}]",
    "truncated": lambda content: content[: len(content) // 2],
    "altered": lambda content: content.replace(b"6", b"7"),
}


def test_a_damaged_cache_is_ignored(tmp_path):
    dice = wheel("dice", {"dice.py": "SIDES = 6"})
    files = game_that_says("import dice", "0")
    files["widgets/probe.py"] = files["widgets/probe.py"].replace('"Ready."', "f'{dice.SIDES}!'")
    root = write_site(tmp_path, files | dice, {"packages": [*dice]})
    sound = render_site(root).article()
    assert "6!" in sound
    for damage in DAMAGE.values():
        kept = [path for path in (root / ".cache").rglob("*") if path.is_file()]
        assert {".json", ".py"} <= {path.suffix for path in kept}
        for path in kept:
            path.write_bytes(damage(path.read_bytes()))
        assert render_site(root).article() == sound
