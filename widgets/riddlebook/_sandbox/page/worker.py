"""The disposable worker's side of a run. It works in the browser only."""

import ast
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from riddlebook._console import News
from riddlebook._engine import plain
from riddlebook._engine.game import Game
from riddlebook._engine.library import NotLoaded
from riddlebook._sandbox.checks import Checks
from riddlebook._sandbox.checks.aids import Plan
from riddlebook._sandbox.page.waiting import Keyboard, carry_on, tell
from riddlebook._sandbox.page.watched import watched
from riddlebook._sandbox.program import Output
from riddlebook._sandbox.report import Report
from riddlebook._sandbox.script import Earlier, run_script
from riddlebook._sandbox.strategy import Trial


def answer(request: dict[str, Any]) -> dict[str, object]:
    if request["kind"] == "prepare":
        return {}
    earlier = (each["source"] for each in request.get("earlier", ()))
    for source in (request["source"], request.get("checks", ""), *earlier):
        _fetch_imports(source)
    try:
        if request["kind"] == "strategy":
            return vars(_try_out(request))
        return carry_on(partial(_run, request), request)
    except NotLoaded:
        tell({"fetching": True})
        raise


def _run(request: dict[str, Any], keyboard: Keyboard, hear: Callable[[News], object]) -> Report:
    source = request["source"]
    with watched(keyboard, hear) as output:
        if request["kind"] == "run":
            earlier = [Earlier(**each) for each in request["earlier"]]
            return run_script(source, earlier, output, request.get("raises"), request.get("seed"))
        plan = Plan(**request.get("plan", {}))
        return Checks(request["checks"], plan).mark(source, request["starter"], output)


def _try_out(request: dict[str, Any]) -> Report:
    tell({"begun": True})
    game = Game(request["game"])
    trial = Trial(game, game.options(plain.loads(request["options"])), request["source"])
    trial.on_round = lambda finished: tell({"share": finished / len(trial.deals)})
    report = trial.run(Output(lambda printed: tell({"printed": printed})))
    if request.get("maths"):
        maths = import_module("riddlebook._engine.maths")
        report.say, report.replay = (
            maths.marked_text(report.say),
            [*map(maths.marked, report.replay)],
        )
    return report


def _fetch_imports(source: str) -> None:
    """Raise `NotLoaded` for an extra package now, before any of the code has run."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.walk(ast.parse(source)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and node.module:
                names = [node.module]
            for top in {name.partition(".")[0] for name in names} - sys.modules.keys():
                find_spec(top)
