"""The workshop's main loop: `python -m mkdocs_riddlebook._workshop.server ROOT [PATH...]`."""

import os
import pickle
import random
import signal
import sys
from collections.abc import Callable
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import CodeType
from typing import Any

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.guard import NoInput, capture, explain
from mkdocs_riddlebook._workshop.reads import Read, Watcher
from riddlebook._watchdog import time_limit


class FromSource(SourceFileLoader):
    """Skips `__pycache__`, which misses a quick edit and would set off a rebuild."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def mount(folder: Path) -> None:
    """Make the folder a package without putting it on `sys.path`, where it could shadow one."""
    spec = ModuleSpec(folder.name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[folder.name] = module_from_spec(spec)
    sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (FromSource, [".py"]))


def perform(what: str, job: Callable[..., Any], arguments: Any, seconds: float) -> tuple[str, Any]:
    random.seed(0)  # Code that draws without a seed still builds the same page every time.
    try:
        with capture(), time_limit(seconds):
            return "result", job(*arguments)
    except Mistake as mistake:
        return "mistake", mistake
    except BaseException as error:
        return "mistake", explain(what, error, seconds)


def main(root: str, *paths: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdin = NoInput()
    sys.path[:0] = paths
    for name in ("widgets", "build_scripts"):
        mount(Path(root, name))

    def send(reply: tuple[str, Any]) -> None:
        replies.write(pickle.dumps(reply))
        replies.flush()

    reads: list[Read] = []
    watcher = Watcher(Path(root), reads.append)
    sys.addaudithook(watcher)
    while requests.peek(1):
        request = pickle.load(requests)
        # A job's own slow imports, such as matplotlib's, are not the author's time.
        getattr(sys.modules[request[1].__module__], "prepare", lambda: None)()
        send(("started", None))
        watcher.written.clear()
        reply = perform(*request)
        if reads:
            send(("reads", list(dict.fromkeys(reads))))
            reads.clear()
        send(reply)


if __name__ == "__main__":
    main(*sys.argv[1:])
