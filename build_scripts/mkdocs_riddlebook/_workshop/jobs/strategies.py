"""Tries a `strategy` block's starter and solution, as the browser would."""

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.jobs.games import Request, load_game
from mkdocs_riddlebook._workshop.references import describe, load
from riddlebook import Challenge
from riddlebook._inner import Game, NotAGame, Output, Report, Trial, figure

KEYS = ("starter", "solution")
STARTER_ROUNDS = 25


def outline(module: str) -> tuple[str, list[str], int]:
    """The name of the reader's function, the names of the game's options, and its version."""
    try:
        game = Game(load(module))
    except NotAGame as error:
        raise Mistake(str(error), key="name") from None
    if not isinstance(game.challenge, Challenge):
        has = "no `challenge`"
        if game.challenge is not None:
            has = f"{describe(game.challenge)} as its `challenge`"
        message = f"the game has {has}; add `challenge = Challenge(...)` to its module"
        raise Mistake(message, key="name")
    options = getattr(game.options_type, "__dataclass_fields__", {})
    return game.challenge.function, list(options), game.version


def try_starter(request: Request, source: str) -> str:
    """Returns the game's options as JSON. A starter may play badly, but it has to run."""
    game, options, written, _ = load_game(request, *KEYS)
    trial = Trial(game, options, source)
    del trial.deals[STARTER_ROUNDS:]
    report = trial.run(Output())
    if trial.raised:
        raise _fault("starter", report)
    return written


def try_solution(request: Request, source: str) -> None:
    game, options, _, _ = load_game(request, *KEYS)
    trial = Trial(game, options, source)
    report = trial.run(Output())
    if trial.score is None:
        raise _fault("solution", report)
    if report.result != "right":
        raise Mistake(
            f"the solution scores {figure(trial.score, trial.best)}, but the best possible is "
            f"{figure(trial.best, trial.score)}; fix the solution, or the challenge's `best`",
            key="solution",
        )


def _fault(key: str, report: Report) -> Mistake:
    details = "".join(f"\n    {detail}" for detail in report.details)
    return Mistake(f"the {key} cannot play ({report.say}); fix it{details}", key=key)
