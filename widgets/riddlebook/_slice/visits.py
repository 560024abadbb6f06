"""Seeded visits to a page: all that its host would ask of the bridge, spelt as a browser would."""

import json
from random import Random
from typing import Any

from riddlebook._engine import plain
from riddlebook._engine.controls import controls, gestures_in, offered_moves
from riddlebook._engine.game import Game
from riddlebook._engine.handwritten import filled_in
from riddlebook._engine.round import Round
from riddlebook._gesture import BAD_INPUT, Field
from riddlebook._model import Refused, View
from riddlebook._slice.shelf import SITE_FOLDER
from riddlebook._words.locale import current
from riddlebook.gestures import Again, Pick

_MOST_MOVES, _MOVES_IN_A_GLANCE, _MOST_TICKS, _LONG_DRAG = 24, 4, 100, 40
# Python stores text in one of four ways, by its widest character.
_TYPED = [*BAD_INPUT, "é", "½", "−5", "５", "🙂", " 7 ", "7.", "+7", "007", "seven", "Seven", "1e2"]
_TYPED += ["$7", "$1,001", "1 000", "12,345,678", "7%", "2,5"]
_TYPED_ELSEWHERE = ["1.000", "7,00 €", "2,500", "1.234,5", "1\u202f000", "1'000", "٧"]
_TYPED_ELSEWHERE += ["1\xa0234,5", "1.234.567", "1’000", "5,", "1,2,3", "0,25", "€5", "£1.200"]
_TYPED_ELSEWHERE += ["¿Abcdefghijklmnopqrstuvwxyz àáâäçèéêëíîïñóôöùúûüßœ?", "\u200f٠١٢٣٤٥٦٧٨٩٫٥"]

Record = dict[str, Any]
_finished: dict[tuple[str, str], list[Record]] = {}  # Rounds from earlier visits, to come back to.
_typed_into: set[str] = set()
_dragged: set[tuple[str, str]] = set()
_watched: set[str] = set()  # The games whose timer has once been left to run its course.


def make(widgets: list[list[Any]], seed: int, glance: bool) -> object:
    """The first of the `widgets`, each as the build orders it, is played. The rest are opened.

    A `glance` is only a few moves long. If a game raises, the result is that `fault`.
    """
    rng, requests = Random(seed), list[str]()
    numbers = rng.sample(range(1, rng.choice([4, 30, 300]) + len(widgets)), len(widgets))
    tables = [_Table(*each, rng, requests) for each in zip(numbers, widgets, strict=True)]
    at = 0
    try:
        for at in rng.sample(range(len(tables)), len(tables)):
            tables[at].arrive()
        at = 0
        if glance:
            tables[0].play(_MOVES_IN_A_GLANCE)
        else:
            tables[0].stay()
    except (Exception, SystemExit) as error:
        return {"at": at, "fault": tables[at].describe(error)}
    return {"requests": requests}


def _is_dragged(field: Field) -> bool:
    return not field.is_typed and not isinstance(field, Pick)


def _boxes_in(view: View) -> list[str]:
    """How the move starts, for each control in which a reader can type anything."""
    return [start for start, fields in controls(view) if any(each.is_typed for each in fields)]


class _Table:
    def __init__(self, number: int, widget: list[Any], rng: Random, requests: list[str]) -> None:
        self.number, self.rng, self.requests = number, rng, requests
        self.module, self.written, _, has_maths = widget
        self.flags = {"maths": True} if has_maths else {}
        self.done: list[Record] = []
        self.states: list[Any] = []
        self.dealt, self.tried, self.opening = "null", list[str](), 0

    def arrive(self) -> None:
        self.game = Game(self.module)
        self.options = self.game.options(plain.loads(self.written))
        if (earlier := _finished.get((self.module, self.written))) and self.rng.random() < 0.3:
            self.done = self.rng.choices(earlier, k=self.rng.choice([1, 2, 9]))
        if self.rng.random() < 0.1:
            self._open({"deal": "{", "moves": []})  # A damaged record gives way to a new round.
        elif self.game.shows_deal and self.rng.random() < 0.5:
            self._begin(0)
            self._open({"deal": self.dealt, "moves": []})
        else:
            self._open(None)

    def stay(self) -> None:
        rng = self.rng
        for _ in range(rng.choice([1, 1, 2, 3])):
            self.play(_MOST_MOVES)
            if self.round.over:
                _finished.setdefault((self.module, self.written), []).append(self._record())
                if rng.random() < 0.3:
                    steps = range(self.opening, len(self.round.moves) + 1)
                    for at in (*steps[: rng.randint(0, 4)], steps[-1]):
                        self._ask("replay", at=at)
            if rng.random() < 0.2:
                self._ask("close")
                self._open(self._record())
            self._again()
            if self.done and rng.random() < 0.3:
                earlier = rng.choice(self.done)
                for at in (earlier["opening"], len(earlier["moves"])):
                    self._ask("replay", at=at, round=earlier)
        self._ask("close")

    def play(self, most: int) -> None:
        rng = self.rng
        skill = rng.choice([0, 0.3, 0.9]) if self.game.hint else 0
        for _ in range(most):
            if self.round.view().timer and self.module not in _watched:
                _watched.add(self.module)
                self._wait(_MOST_TICKS)
            self._wait(rng.choice([0, 1, 3]))
            if self.round.over:
                return
            view = self.round.view()
            if rng.random() < skill and self.game.hint:
                move = str(self.game.hint(self.round.state))
            elif rng.random() < 0.15 and (boxes := _boxes_in(view)):
                *others, move = [rng.choice(boxes) + typed for typed in self._oddities()]
                for other in others:
                    self._draft(other)
                    self._move(other)
                    if self.round.over:
                        self._again()
            elif rng.random() < 0.05 and self.dealt.isdigit() and (boxes := _boxes_in(view)):
                move = boxes[0] + self.dealt  # A lucky guess.
            elif rng.random() < 0.05 and self.round.moves:
                move = self.round.moves[-1]  # A double tap.
            elif offered := list(offered_moves(view, rng)):
                move = rng.choice(offered)
            else:
                return
            self._drag(view, move)
            if rng.random() < 0.2:
                self._draft(move)
            self._move(move)
            if rng.random() < 0.02:
                self._open(self._record())  # A reload, or a change from another tab.
            if self.game.undoes and rng.random() < 0.15:
                self._undo(rng.choice([1, 1, 3]))

    def describe(self, error: BaseException) -> str:
        place, trace = "", error.__traceback__
        while trace:
            if (file := trace.tb_frame.f_code.co_filename).startswith(SITE_FOLDER):
                place = f" at {file.removeprefix(SITE_FOLDER)}:{trace.tb_lineno}"
            trace = trace.tb_next
        when = f"after the moves {self.tried}" if self.tried else "at the start"
        dealt = "" if self.dealt == "null" else f" with the deal {self.dealt}"
        return f"raised {type(error).__name__} ({error}){place}, {when}{dealt}"

    def _oddities(self) -> list[str]:
        """The first time, a game gets them all."""
        is_first = self.module not in _typed_into
        _typed_into.add(self.module)
        typed = _TYPED if current().language.is_english else _TYPED + _TYPED_ELSEWHERE
        return typed if is_first else [self.rng.choice(typed)]

    def _wait(self, ticks: int) -> None:
        while ticks and not self.round.over and (timer := self.round.view().timer):
            self._move(timer.move)
            ticks -= 1

    def _drag(self, view: View, move: str) -> None:
        """A slider or a handle drafts the values on its way. The first time, it gets a long run."""
        for start, fields in controls(view):
            if move.startswith(start) and any(map(_is_dragged, fields)):
                is_first = (self.module, start) not in _dragged
                _dragged.add((self.module, start))
                for _ in range(_LONG_DRAG if is_first else self.rng.choice([0, 1, 2])):
                    entries = (each.sample(self.rng) for each in filled_in(fields, self.rng))
                    self._draft(start + "\n".join(entries))

    def _draft(self, move: str) -> None:
        self._ask("draft", move=move)
        self.tried.append(move)
        self.round.as_meant(self.round.view, move)
        self.tried.pop()

    def _move(self, move: str) -> None:
        self._ask("move", move=move)
        self.tried.append(move)
        try:
            self.round.as_meant(self.round.play, move)
        except Refused:
            self.tried.pop()
        self.round.view()

    def _undo(self, times: int) -> None:
        while times and (at := self.round.undo_point) is not None and at >= self.opening:
            self._ask("undo", at=at)
            self.round.undo(at)
            del self.tried[at:]
            times -= 1

    def _again(self) -> None:
        shown = [self.round.view().again]
        if self.round.over:
            self.done.append(self._record())
            self.states.append(self.round.state)
        if self.game.tally:
            shown.append(self.game.tally(self.round.state, tuple(self.states)))
        openings = [each.moves for each in gestures_in(shown) if isinstance(each, Again)]
        settings = self.game.settings(self.round.state) if self.game.settings else ()
        moves = self.rng.choice(openings or [list(map(str, settings)) if self.round.over else []])
        seed = self.rng.getrandbits(53)
        self._begin(seed)
        shared = {"deal": self.dealt} if self.rng.random() < 0.15 else {}
        self._ask("deal", moves=moves, **shared, seed=seed)
        for move in moves:
            self.tried.append(move)
            self.round.play(move)
        self.opening = len(moves)

    def _open(self, now: Record | None) -> None:
        seed = self.rng.getrandbits(53)
        saved = {"done": self.done, **({"now": now} if now else {})}
        self._ask("open", game=self.module, options=self.written, **self.flags, **saved, seed=seed)
        if not now or now["deal"] != self.dealt:
            self._begin(seed)

    def _begin(self, seed: int) -> None:
        self.dealt, self.tried, self.opening = "null", [], 0
        self.dealt = self.game.deal(self.options, seed)
        self.round = Round(self.game, self.options, self.dealt)
        self.round.view()

    def _record(self) -> Record:
        moves, outcome = list(self.round.moves), self.round.view().outcome
        return {"deal": self.dealt, "moves": moves, "opening": self.opening, "outcome": outcome}

    def _ask(self, action: str, **fields: object) -> None:
        request = {"action": action, "table": self.number, **fields}
        self.requests.append(json.dumps(request, separators=(",", ":"), ensure_ascii=False))
