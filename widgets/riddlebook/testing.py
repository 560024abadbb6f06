"""Plays a game as a careless reader would. The build does this for every game in a lesson."""

import json
from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random
from typing import Any

from riddlebook._game import Game
from riddlebook._markup import Element, elements
from riddlebook._model import Refused, View
from riddlebook._round import Frame, Round
from riddlebook._watchdog import TimedOut, Watchdog, time_limit

__all__ = ["GameFault", "play_through"]

_MOVE_SECONDS = 2
_MOST_MOVES = 40
_MOST_DEALS = 1000
_BAD_INPUT = ["", " ", "abc", "3.5", "0", "-1", "1,000", "9" * 30, "1/0", "<script>", "²"]


class GameFault(AssertionError):
    """A game broke a rule. Playing `moves` on `deal` (written as JSON) shows it again."""

    def __init__(self, what: str, fix: str, deal: str, moves: list[str]) -> None:
        where = f"after the moves {moves}" if moves else "at the start"
        dealt = "" if deal == "null" else f" with the deal {deal}"
        super().__init__(f"the game {what} {where}{dealt}; {fix}")
        self.deal = deal
        self.moves = moves


def play_through(
    game: object,
    options: Mapping[str, object] | None = None,
    *,
    win_within: int | None = None,
    rounds: int = 25,
    seed: int = 0,
) -> None:
    """Play `rounds` seeded rounds of the module `game`, with good moves and bad input.

    Raises `GameFault` if the game raises, hangs, is not repeatable, or shows its deal in its
    first frame. With `win_within`, its `hint` must also win every deal in that many moves.
    """
    rules = Game(game)
    if win_within is not None and not rules.hint:
        raise ValueError("`win_within` needs the game to have a `hint` function; add one")
    tester = _Tester(rules, rules.options(options or {}), Random(seed))
    try:
        with time_limit(_MOVE_SECONDS) as tester.watchdog:
            tester.check_first_frame()
            for _ in range(rounds):
                tester.play_carelessly()
            if win_within is not None:
                tester.check_hint_wins(win_within)
    except GameFault:
        raise
    except TimedOut as error:
        if not tester.watchdog.barked:
            raise  # The caller's own time limit.
        what = f"took more than {_MOVE_SECONDS} seconds over one step"
        raise tester.fault(what, "look for a loop that never ends") from error
    except (Exception, SystemExit) as error:
        what = f"raised {type(error).__name__} ({error})"
        fix = "fix the code, and turn a bad move down with `read_number` or `raise Refused(...)`"
        raise tester.fault(what, fix) from error


class _Tester:
    watchdog: Watchdog

    def __init__(self, game: Game, options: Any, rng: Random) -> None:
        self.game, self.options, self.rng = game, options, rng
        self.deal = "null"
        self.tried: list[str] = []
        self.finished: list[Any] = []
        self.opening: list[str] = []

    def fault(self, what: str, fix: str) -> GameFault:
        return GameFault(what, fix, self.deal, self.tried)

    def check_first_frame(self) -> None:
        first = self._begin(self._deal()).frame()
        for _ in range(5):
            if self._begin(self._deal()).frame() != first:
                raise self.fault(
                    "shows a frame that depends on chance",
                    "the first frame is part of the page, so open with a Start button",
                )

    def play_carelessly(self) -> None:
        played = self._begin(self._deal())
        for move in self.opening:
            self._play(played, move)
        for _ in range(_MOST_MOVES):
            if played.over:
                break
            self._try(played, self._careless_move(played))
        self._check_repeats(played)
        view = played.view()
        if played.over:
            self.finished.append(played.state)
        shown = [view.again, self.game.tally and self.game.tally(played.state, self.finished)]
        buttons = [e.attributes.get("data-again") for e in elements(shown)]
        self.opening = json.loads(self.rng.choice([*filter(None, buttons), "[]"]))

    def check_hint_wins(self, budget: int) -> None:
        deals = list(islice(self.game.every_deal(self.options), _MOST_DEALS + 1))
        if not 0 < len(deals) <= _MOST_DEALS:
            deals = list(dict.fromkeys(self._deal() for _ in range(_MOST_DEALS // 4)))
        for deal in deals:
            played = self._begin(deal)
            while not played.over and len(played.moves) < budget:
                self._play(played, self._hint(played))
            if played.view().outcome != "won":
                raise self.fault(
                    f"is not won by its hint within {budget} moves: it is still not won",
                    "allow more moves, or improve `hint`",
                )

    def _deal(self) -> str:
        self.deal, self.tried = "null", []
        self.watchdog.feed()
        seed = self.rng.getrandbits(53)
        deal = self.game.deal(self.options, seed)
        if deal != self.game.deal(self.options, seed):
            raise self.fault("is not repeatable", "in `deal`, take all chance from its `rng`")
        return deal

    def _begin(self, deal: str) -> Round:
        self.deal, self.tried = deal, []
        self.watchdog.feed()
        return Round(self.game, self.options, deal)

    def _hint(self, played: Round) -> str:
        return str(self.game.hint(played.state)) if self.game.hint else ""

    def _play(self, played: Round, move: str) -> None:
        """Make a move that the game itself proposed."""
        if not self._try(played, move):
            self.tried.append(move)
            raise self.fault("refused a move of its own", "offer only moves that it allows")

    def _try(self, played: Round, move: str) -> bool:
        self.watchdog.feed()
        self.tried.append(move)
        played.view(move)
        try:
            played.play(move)
        except Refused:
            self.tried.pop()
            return False
        played.frame(None, self.finished)
        return True

    def _careless_move(self, played: Round) -> str:
        luck = self.rng.random()
        if luck < 0.1:
            return self.rng.choice(played.moves or _BAD_INPUT)
        if luck < 0.2 and self.game.hint:
            return self._hint(played)
        offered = list(_offered(played.view(), self.rng))
        return self.rng.choice(offered if offered and luck > 0.35 else _BAD_INPUT)

    def _check_repeats(self, played: Round) -> None:
        self.watchdog.feed()
        again: Frame | None
        try:
            again = Round(self.game, self.options, played.deal, played.moves).frame()
        except Refused:
            again = None
        if again != played.frame():
            raise self.fault(
                "is not repeatable: a second run differs",
                "keep all chance in `deal`, and return new states instead of changing old ones",
            )


def _offered(view: View, rng: Random) -> Iterator[str]:
    """A move for each of the view's controls."""
    if view.timer:
        yield view.timer.move
    for control in elements([view.picture, view.controls, view.notes]):
        move = control.attributes.get("data-move")
        if move is not None:
            fields = [e for e in elements(control) if e.name in ("input", "select")]
            yield move + "\n".join(_entry(field, rng) for field in _filled_in(fields, rng))


def _filled_in(fields: list[Element], rng: Random) -> Iterator[Element]:
    """As the page sends a form: one of each set of radio buttons, and only ticked boxes."""
    radios = [field for field in fields if field.attributes.get("type") == "radio"]
    chosen = {each.attributes.get("name"): each for each in rng.sample(radios, len(radios))}
    for field in fields:
        unticked = field.attributes.get("type") == "checkbox" and rng.random() < 0.5
        if not unticked and (field not in radios or field in chosen.values()):
            yield field


def _entry(field: Element, rng: Random) -> str:
    if field.name == "select":
        values = [e.attributes.get("value", "") for e in elements(field.children)]
        return rng.choice(values or [""])
    given = field.attributes
    if given.get("type") in ("radio", "checkbox", "hidden"):
        return given.get("value", "on")
    low, high = given.get("data-low", given.get("min")), given.get("data-high", given.get("max"))
    if low is None or high is None or (given.get("type") != "range" and rng.random() < 0.15):
        return rng.choice(_BAD_INPUT)
    ends = int(float(low)), int(float(high))
    return str(rng.choice(ends) if rng.random() < 0.15 else rng.randint(*ends))
