"""Runs inside Pyodide: runs programs again for each prompt. `main` takes and gives JSON."""

import gc
import json
import os
import sys
import time
import tracemalloc
from itertools import count
from pathlib import Path

from riddlebook._console import Console, sitting_at
from riddlebook._engine import library
from riddlebook._sandbox.checks import Checks
from riddlebook._sandbox.program import Output
from riddlebook._sandbox.rerun import Rerun
from riddlebook._sandbox.script import run_script

SECOND = 10**9
_numbers = count()


class Watch:
    """A clock that each reading moves on by a microsecond, and on which sleep takes no time."""

    def __init__(self):
        self.now, self.slept = 0, []

    def read(self):
        self.now += 1000
        return self.now

    def sleep(self, seconds):
        self.slept.append(seconds)
        self.now += round(seconds * SECOND)


def play(source, lines, files=(), checks=None, late=(), weigh=False):
    """The reader thinks for three seconds at each prompt. `late` modules must first be fetched."""
    folder = f"/tmp/{next(_numbers)}"
    Path(folder).mkdir()
    os.chdir(folder)
    sys.path.insert(0, folder)
    for name, content in dict(files).items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(content)
    library.watch_for({name: [name] for name in late})
    watch, news, typed, weights = Watch(), [], [], []
    time.monotonic_ns, time.sleep = watch.read, watch.sleep
    rerun = Rerun(news.append)

    def run(keyboard, hear):
        output = Output(lambda printed: hear({"printed": printed}))
        with sitting_at(Console(keyboard, hear)):
            if checks:
                return Checks(checks).mark(source, "", output)
            return run_script(source, [], output)

    if weigh:
        tracemalloc.start()
    while True:
        try:
            report = rerun.attempt(run, typed)
        except library.NotLoaded as missing:
            Path(folder, f"{missing.bundle}.py").write_text("")
            sys.path_importer_cache.clear()
            continue
        if weigh:
            gc.collect()
            weights.append(tracemalloc.get_traced_memory()[0])
        if report or len(typed) == len(lines):
            break
        watch.now += 3 * SECOND
        typed.append(lines[len(typed)])
    tracemalloc.stop()
    sys.path.remove(folder)
    sys.modules.pop("timeit", None)  # It holds this run's clock. A real worker has only one run.
    return {
        "screen": "".join(map(_as_seen, news)),
        "report": report and vars(report),
        "slept": watch.slept,
        "weights": weights,
    }


def _as_seen(news):
    if "typed" in news:
        return f"{news['typed']}\n"
    return news.get("printed") or news.get("asked") or ""


def main(cases):
    sys.dont_write_bytecode = True
    return json.dumps({name: play(**case) for name, case in json.loads(cases).items()})
