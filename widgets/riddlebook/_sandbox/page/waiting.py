"""How a program waits for the reader's next line. It works in the browser only.

Either way the page gets the reply `waiting`, and then repeats its request with one more line.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import SimpleNamespace
from typing import Any

import _riddlebook_page

from riddlebook._console import News, nobody
from riddlebook._engine import library
from riddlebook._sandbox.page.post import Post
from riddlebook._sandbox.report import Report

Keyboard = Callable[[str], str]
Run = Callable[[Keyboard, Callable[[News], object]], Report]
WAITING: dict[str, object] = {"waiting": True}

_post = Post(lambda news: _riddlebook_page.output(json.dumps(news, check_circular=False)))
tell = _post.tell


def carry_on(run: Run, request: dict[str, Any]) -> dict[str, object]:
    """The reply to a request for `run(keyboard, hear)`. With `typed`, the code may well ask."""
    try:
        return _reply(run, request)
    finally:
        _post.flush()


def _reply(run: Run, request: dict[str, Any]) -> dict[str, object]:
    if "typed" in request and not _riddlebook_page.canSuspend():
        rerun = _rerun()
        tell({"resumed": True})
        report = rerun.attempt(run, request["typed"])
        return vars(report) if report else WAITING
    # An import that only running reveals has the page ask again; it then starts its output afresh.
    tell({"begun": True})
    if "typed" not in request:
        return vars(run(_unforeseen, tell))
    with _fetching_in_place():
        return vars(run(_next_line, tell))


@cache
def _rerun() -> Any:
    rerun = import_module("riddlebook._sandbox.rerun").Rerun(tell)
    tell({"begun": True})
    return rerun


def _unforeseen(prompt: str) -> str:
    """A module has asked, say. The page ends this worker, and starts again with `typed`."""
    tell({"unforeseen": True})
    return nobody(prompt)


def _next_line(prompt: str) -> str:
    line: str | None = _suspend(WAITING)["typed"][-1]
    if line is None:
        raise EOFError("EOF when reading a line")
    return line


def _suspend(reply: dict[str, object]) -> Any:
    """Give the page a reply now, and return its next request."""
    run_sync = import_module("pyodide.ffi").run_sync
    with _sparing_asyncio():
        return json.loads(run_sync(_riddlebook_page.suspend(json.dumps(reply)).request))


@contextmanager
def _sparing_asyncio() -> Iterator[None]:
    """`run_sync` would import it, which takes seconds, only to wrap a promise that needs none."""
    stand_in: Any = SimpleNamespace(ensure_future=lambda promise: promise)
    sys.modules.setdefault("asyncio", stand_in)
    try:
        yield
    finally:
        if sys.modules["asyncio"] is stand_in:
            del sys.modules["asyncio"]


class _Fetcher:
    """A program that has been typed at must not start again, so it waits for its imports too."""

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        bundle = library.bundle_of(name)
        if not bundle:
            return None
        tell({"fetching": True})
        _suspend({"missing": bundle})
        tell({"resumed": True})
        return PathFinder.find_spec(name, path)


@contextmanager
def _fetching_in_place() -> Iterator[None]:
    fetcher = _Fetcher()
    sys.meta_path.insert(sys.meta_path.index(PathFinder) + 1, fetcher)
    try:
        yield
    finally:
        sys.meta_path.remove(fetcher)
