"""The disposable worker's side of a run. It works in the browser only."""

import ast
import json
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import _riddlebook_page

from riddlebook._engine import plain
from riddlebook._engine.game import Game
from riddlebook._engine.library import NotLoaded
from riddlebook._sandbox.aids.given import Plan
from riddlebook._sandbox.checks import Checks
from riddlebook._sandbox.program import Output
from riddlebook._sandbox.report import Report
from riddlebook._sandbox.script import run_script
from riddlebook._sandbox.strategy import Trial


def answer(request: dict[str, Any]) -> dict[str, object]:
    if request["kind"] == "prepare":
        return {}
    for source in (request["source"], request.get("checks", ""), *request.get("earlier", ())):
        _fetch_imports(source)
    # An import that only running reveals has the page ask again; it then starts its output afresh.
    _tell(begun=True)
    try:
        return vars(_run(request, Output(lambda printed: _tell(printed=printed))))
    except NotLoaded:
        _tell(fetching=True)
        raise


def _run(request: dict[str, Any], output: Output) -> Report:
    source = request["source"]
    if request["kind"] == "run":
        return run_script(source, request["earlier"], output)
    if request["kind"] == "exercise":
        plan = Plan(**request.get("plan", {}))
        return Checks(request["checks"], plan).mark(source, request["starter"], output)
    game = Game(request["game"])
    trial = Trial(game, game.options(plain.loads(request["options"])), source)
    trial.on_round = lambda finished: _tell(share=finished / len(trial.deals))
    report = trial.run(output)
    if request.get("maths"):
        maths = import_module("riddlebook._engine.maths")
        report.say, report.replay = (
            maths.marked_text(report.say),
            [*map(maths.marked, report.replay)],
        )
    return report


def _tell(**news: object) -> None:
    """`News` in the host's code/sandbox.ts."""
    _riddlebook_page.output(json.dumps(news))


def _fetch_imports(source: str) -> None:
    """Raise `NotLoaded` for an extra package now, before any of the code has run."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.walk(ast.parse(source)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and node.module:
                names = [node.module]
            for top in {name.partition(".")[0] for name in names} - sys.modules.keys():
                find_spec(top)
